reprise_add_test(audio SOURCES synth.c sequencer.c mixer.c LIBRARIES reprise_test_rig)
target_link_options(test_audio PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)

reprise_add_test(zzfx SOURCES zzfx.c random_sounds.c LIBRARIES reprise_test_rig LABELS wide)

reprise_add_game(jukebox SOURCES jukebox/jukebox.c ASSETS jukebox/assets HEADLESS)
set_target_properties(jukebox PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
reprise_add_test(recordings SOURCES recordings.c LIBRARIES reprise_test_rig
                 PROGRAMS reprise_tool jukebox fixture_next DEFINITIONS NM="${CMAKE_NM}")
