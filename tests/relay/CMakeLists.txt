if(NOT REPRISE_NETWORK)
  return()
endif()

add_library(reprise_test_relay STATIC clients.c)
target_link_libraries(reprise_test_relay PUBLIC reprise_test_support reprise_sockets)
target_compile_definitions(reprise_test_relay PUBLIC PROGRAM_TOOL="$<TARGET_FILE:reprise_tool>")
add_dependencies(reprise_test_relay reprise_tool)

foreach(name rooms limits clock serving)
  reprise_add_test(relay_${name} SOURCES ${name}.c LIBRARIES reprise_test_relay reprise_relay)
endforeach()
