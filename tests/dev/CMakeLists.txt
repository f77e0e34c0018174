reprise_add_test(records SOURCES records.c PROGRAMS reprise_tool fixture fixture_drifted)
if(NOT REPRISE_WINDOW)
  return()
endif()

find_library(REPRISE_GIF gif REQUIRED)
reprise_add_test(tools SOURCES desk.c panels.c time.c versions.c
                 LIBRARIES reprise_test_gl fixture_objects fixture_pack ${REPRISE_GIF}
                 PROGRAMS fixture)
target_include_directories(test_tools SYSTEM PRIVATE ${REPRISE_GIF_FOLDER})
target_link_options(test_tools PRIVATE -Wl,--wrap=rp_os_seconds)

if(TARGET reprise_whole)
  reprise_add_test(watch SOURCES watch.c PROGRAMS reprise_tool LABELS builds)
  add_dependencies(test_watch reprise_whole)
endif()
