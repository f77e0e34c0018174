if(NOT TARGET tournament-arc)
  return()
endif()

reprise_add_test(tournament_arc_look
                 SOURCES studio.c poses.c pictures.c sounds.c
                         $<TARGET_OBJECTS:tournament-arc_objects>
                         $<TARGET_OBJECTS:tournament-arc_pack>
                 LIBRARIES reprise_test_rig tournament-arc_objects tournament-arc_assets)
