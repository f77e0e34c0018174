if(NOT TARGET feast-night)
  return()
endif()

add_library(feast_night_rig STATIC rig.c $<TARGET_OBJECTS:feast-night_objects>
                                   $<TARGET_OBJECTS:feast-night_pack>)
target_include_directories(feast_night_rig PUBLIC ${PROJECT_SOURCE_DIR}/games/feast-night)
target_link_libraries(feast_night_rig PUBLIC reprise_test_rig feast-night_assets)

reprise_add_test(feast_night_rules SOURCES talks.c fight.c endings.c LIBRARIES feast_night_rig)
reprise_add_test(feast_night_bots SOURCES bots.c LIBRARIES feast_night_rig PROGRAMS feast-night)

if(REPRISE_WINDOW)
  reprise_add_test(feast_night_picture SOURCES picture.c LIBRARIES feast_night_rig reprise_test_gl
                   PROGRAMS feast-night glade)
  reprise_add_test(feast_night_window SOURCES window.c PROGRAMS feast-night)
endif()
