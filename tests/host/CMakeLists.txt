set(fixtures fixture fixture_next fixture_drifted)
reprise_add_test(command_line SOURCES flags.c script.c PROGRAMS ${fixtures})
reprise_add_test(replays SOURCES replays.c PROGRAMS ${fixtures})
reprise_add_test(saves SOURCES saves.c LIBRARIES reprise_test_rig PROGRAMS ${fixtures})
target_link_options(test_saves PRIVATE -Wl,--wrap=write)
reprise_add_test(input SOURCES pacer.c seats.c LIBRARIES reprise_test_rig)

if(REPRISE_WINDOW)
  find_library(REPRISE_GIF gif REQUIRED)
  reprise_add_test(outputs SOURCES outputs.c LIBRARIES reprise_test_rig ${REPRISE_GIF}
                   PROGRAMS fixture)
  target_include_directories(test_outputs SYSTEM PRIVATE ${REPRISE_GIF_FOLDER})
  reprise_add_test(console SOURCES console.c couch.c finger_menu.c look.c touch.c
                   LIBRARIES reprise_test_gl fixture_objects fixture_pack)
  reprise_add_test(window SOURCES window.c PROGRAMS fixture)
endif()
