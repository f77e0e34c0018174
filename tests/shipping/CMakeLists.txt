if(NOT TARGET games OR NOT REPRISE_WINDOW)
  return()
endif()

reprise_add_test(projects SOURCES projects.c PROGRAMS reprise_tool LABELS builds)
add_dependencies(test_projects games)
reprise_add_test(packages SOURCES packages.c LABELS wide)
set_tests_properties(packages PROPERTIES TIMEOUT 1200)
