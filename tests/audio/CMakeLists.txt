reprise_add_test(audio SOURCES synth.c sequencer.c mixer.c LIBRARIES reprise_test_rig)
target_link_options(test_audio PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)

reprise_add_test(zzfx SOURCES zzfx.c LIBRARIES reprise_test_rig LABELS wide)
