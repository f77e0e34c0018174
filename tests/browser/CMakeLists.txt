if(NOT TARGET games OR NOT REPRISE_WINDOW)
  return()
endif()

# They play what `make web` built. Two browsers at once would starve each other of frames.
foreach(subject games page online adventure servers)
  set(wrapper "")
  if(subject STREQUAL online)
    set(wrapper ${CMAKE_CURRENT_SOURCE_DIR}/loopback.sh)
  endif()
  add_test(NAME browser_${subject} COMMAND ${wrapper} node ${CMAKE_CURRENT_SOURCE_DIR}/${subject}.js)
  set_tests_properties(browser_${subject} PROPERTIES LABELS wide TIMEOUT 900 RESOURCE_LOCK browser COST 100
                                                     ENVIRONMENT REPRISE_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# It draws seldom, and is long, so it starts first and runs beside the others.
set_tests_properties(browser_servers PROPERTIES RESOURCE_LOCK "" COST 200)
