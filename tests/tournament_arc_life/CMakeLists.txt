if(NOT TARGET arc_network)
  return()
endif()

reprise_add_test(
  tournament_arc_life
  SOURCES arts.c brews.c cultivation.c guilds.c market.c monkeys.c shops.c territory.c vigour.c work.c
  LIBRARIES arc_test_rig)
reprise_add_test(
  tournament_arc_journeys
  SOURCES artisan.c war.c
  LIBRARIES arc_test_rig)
reprise_precompile(test_tournament_arc_life ../tournament_arc_world/rig.h)
