foreach(subject rollback comings)
  reprise_add_test(net_${subject} SOURCES ${subject}.c arena.c LIBRARIES reprise_test_rig)
endforeach()

reprise_add_test(net_parts SOURCES parts.c LIBRARIES reprise_test_rig)

if(TARGET games AND REPRISE_NETWORK)
  reprise_add_test(net_matches SOURCES matches.c
                   PROGRAMS fixture fixture_next fixture_drifted trench-run platformer hello reprise_tool)
endif()
if(REPRISE_WINDOW AND REPRISE_NETWORK)
  reprise_add_test(net_lobby SOURCES lobby.c PROGRAMS fixture reprise_tool)
endif()
