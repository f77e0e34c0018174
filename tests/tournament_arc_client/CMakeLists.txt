if(NOT TARGET arc_hub)
  return()
endif()

set(table table.c hands.c errands.c $<TARGET_OBJECTS:tournament-arc_objects>
          $<TARGET_OBJECTS:tournament-arc_pack>)
reprise_add_test(tournament_arc_client SOURCES ${table} accounts.c town.c company.c work.c
                 market.c guilds.c arts.c goals.c fingers.c
                 LIBRARIES reprise_test_rig tournament-arc_assets arc_hub)
reprise_add_test(tournament_arc_client_bots SOURCES ${table} runs.c mashing.c
                 LIBRARIES reprise_test_rig tournament-arc_assets arc_hub
                 PROGRAMS tournament-arc)
reprise_precompile(test_tournament_arc_client table.h)
reprise_precompile(test_tournament_arc_client_bots table.h)
