if(NOT TARGET trench-run)
  return()
endif()

# The game's own code and assets, for tests that run it inside their process.
add_library(trench_run_rig STATIC rig.c $<TARGET_OBJECTS:trench-run_objects>
                                  $<TARGET_OBJECTS:trench-run_pack>)
target_include_directories(trench_run_rig PUBLIC ${PROJECT_SOURCE_DIR}/games/trench-run)
target_link_libraries(trench_run_rig PUBLIC reprise_test_rig trench-run_assets)

foreach(subject ship enemies trench bots)
  reprise_add_test(trench_run_${subject} SOURCES ${subject}.c LIBRARIES trench_run_rig)
endforeach()
reprise_add_test(trench_run_campaign SOURCES campaign.c PROGRAMS trench-run)

if(REPRISE_WINDOW)
  reprise_add_test(trench_run_picture SOURCES picture.c LIBRARIES trench_run_rig
                   PROGRAMS trench-run)
  reprise_add_test(trench_run_window SOURCES window.c PROGRAMS trench-run)
  reprise_add_test(trench_run_gamepad SOURCES gamepad.c LIBRARIES trench_run_rig reprise_window)
endif()
