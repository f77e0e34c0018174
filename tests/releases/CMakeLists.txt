if(TARGET games)
  reprise_add_test(released_saves SOURCES saves.c kept.c
                   PROGRAMS trench-run feast-night of-all-trades tournament-arc)
endif()
if(TARGET arc_network)
  reprise_add_test(released_worlds SOURCES worlds.c kept.c LIBRARIES arc_test_rig)
  reprise_add_test(
    released_interfaces
    SOURCES interfaces.c kept.c ../tournament_arc_server/program.c
    LIBRARIES arc_test_rig
    PROGRAMS reprise_tool tournament-arc tournament-arc-server tournament-arc-bots)
endif()
