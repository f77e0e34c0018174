if(NOT TARGET tournament-arc)
  return()
endif()

reprise_add_test(
  tournament_arc_alchemy
  SOURCES brewers.c pot.c practice.c stove.c
  LIBRARIES fighter_rig
  PROGRAMS tournament-arc)
reprise_precompile(test_tournament_arc_alchemy stove.h)
