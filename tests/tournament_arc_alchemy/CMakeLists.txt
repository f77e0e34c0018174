if(NOT TARGET tournament-arc)
  return()
endif()

reprise_add_test(
  tournament_arc_alchemy
  SOURCES brewers.c pot.c stove.c
  LIBRARIES fighter_rig)
