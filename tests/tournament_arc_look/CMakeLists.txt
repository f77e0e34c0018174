if(NOT TARGET tournament-arc)
  return()
endif()

add_library(tournament_arc_studio STATIC studio.c $<TARGET_OBJECTS:tournament-arc_objects>
                                         $<TARGET_OBJECTS:tournament-arc_pack>)
target_include_directories(tournament_arc_studio PUBLIC ${PROJECT_SOURCE_DIR}/games/tournament-arc)
target_link_libraries(tournament_arc_studio PUBLIC reprise_test_rig tournament-arc_assets)
if(TARGET arc_hub)
  target_link_libraries(tournament_arc_studio PUBLIC arc_hub)
endif()

reprise_add_test(tournament_arc_look SOURCES poses.c pictures.c sounds.c
                 LIBRARIES tournament_arc_studio)
