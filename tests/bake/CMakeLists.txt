reprise_add_test(baker SOURCES sprites.c formats.c folders.c commands.c emoji.c
                 LIBRARIES reprise_test_rig PROGRAMS reprise_tool)
reprise_add_test(png_suite SOURCES png_suite.c LIBRARIES reprise_test_rig ZLIB::ZLIB
                 PROGRAMS reprise_tool)
add_library(aseprite_writer STATIC aseprite_writer.c)
target_link_libraries(aseprite_writer PUBLIC reprise_test_rig)
reprise_add_test(aseprite SOURCES aseprite.c aseprite_samples.c cache.c
                 LIBRARIES aseprite_writer PROGRAMS reprise_tool)
reprise_add_test(fonts SOURCES fonts.c LIBRARIES reprise_test_rig ${REPRISE_HARFBUZZ}
                 PROGRAMS reprise_tool)
target_include_directories(test_fonts SYSTEM PRIVATE ${REPRISE_HARFBUZZ_FOLDER})
