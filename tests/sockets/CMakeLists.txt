if(NOT REPRISE_NETWORK)
  return()
endif()

foreach(name udp seal websocket)
  reprise_add_test(sockets_${name} SOURCES ${name}.c LIBRARIES reprise_test_relay)
endforeach()
