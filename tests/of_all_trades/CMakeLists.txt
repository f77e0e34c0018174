if(NOT TARGET of-all-trades)
  return()
endif()

# The game's own code and assets, for tests that run it inside their process.
add_library(of_all_trades_rig STATIC rig.c $<TARGET_OBJECTS:of-all-trades_objects>
                                     $<TARGET_OBJECTS:of-all-trades_pack>)
target_include_directories(of_all_trades_rig PUBLIC ${PROJECT_SOURCE_DIR}/games/of-all-trades)
target_link_libraries(of_all_trades_rig PUBLIC reprise_test_rig of-all-trades_assets)

reprise_add_test(of_all_trades_lands SOURCES lands.c LIBRARIES of_all_trades_rig)
reprise_add_test(of_all_trades_journeys SOURCES journeys.c LIBRARIES of_all_trades_rig)
reprise_add_test(of_all_trades_rules SOURCES asking.c touch.c walking.c
                 LIBRARIES of_all_trades_rig)
reprise_add_test(of_all_trades_saves SOURCES saves.c LIBRARIES of_all_trades_rig
                 PROGRAMS of-all-trades)
if(REPRISE_WINDOW)
  reprise_add_test(of_all_trades_window SOURCES window.c LIBRARIES of_all_trades_rig
                   PROGRAMS of-all-trades)
endif()
