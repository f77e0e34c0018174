if(NOT TARGET arc_network)
  return()
endif()

add_library(arc_test_rig STATIC rig.c postgresql.c)
target_link_libraries(arc_test_rig PUBLIC reprise_test_support arc_network)

reprise_add_test(
  tournament_arc_world
  SOURCES fights.c goods.c land.c liars.c neighbours.c progress.c stakes.c tournament.c trades.c
  LIBRARIES arc_test_rig)
reprise_precompile(test_tournament_arc_world rig.h)
