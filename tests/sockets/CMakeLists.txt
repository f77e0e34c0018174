if(NOT REPRISE_NETWORK)
  return()
endif()

add_library(reprise_test_calls STATIC calls.c)
target_link_libraries(reprise_test_calls PUBLIC reprise_test_relay)

foreach(name udp seal websocket)
  reprise_add_test(sockets_${name} SOURCES ${name}.c LIBRARIES reprise_test_calls)
endforeach()
reprise_add_test(sockets_remote SOURCES remote.c LIBRARIES reprise_test_calls reprise_test_rig
                 PROGRAMS arena fixture)
