if(NOT TARGET tournament-arc)
  return()
endif()

reprise_add_test(tournament_arc_look
                 SOURCES studio.c poses.c pictures.c sounds.c arts.c
                         $<TARGET_OBJECTS:tournament-arc_objects>
                         $<TARGET_OBJECTS:tournament-arc_pack>
                 LIBRARIES reprise_test_rig tournament-arc_assets $<TARGET_NAME_IF_EXISTS:arc_hub>)
target_include_directories(test_tournament_arc_look PRIVATE
                           ${PROJECT_SOURCE_DIR}/games/tournament-arc)
reprise_precompile(test_tournament_arc_look studio.h)
