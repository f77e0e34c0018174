reprise_add_game(api_version_1 SOURCES version_1/game.c version_1/parts.c version_1/online.c
                                       version_1/picture.c ASSETS version_1/assets)
# It runs for a moment, so optimising it would cost more than it saves.
target_compile_options(api_version_1_objects PRIVATE -O0)
set_target_properties(api_version_1 PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                               ${PROJECT_BINARY_DIR}/tests/bin)
reprise_add_test(api SOURCES fixtures.c names.c version_1/declarations.c PROGRAMS api_version_1
                 LIBRARIES api_version_1_assets DEFINITIONS HAS_WINDOW=$<BOOL:${REPRISE_WINDOW}>)
