add_library(arena_service STATIC arena_service.c)
target_link_libraries(arena_service PRIVATE Reprise::api)
reprise_add_game(arena SOURCES arena.c duel.c HEADLESS SERVICE arena_service)
# The same game as a web or cross build has it.
reprise_add_game(arena_alone SOURCES arena.c duel.c HEADLESS)
target_compile_definitions(arena_alone_objects PRIVATE RP_NO_SERVICE)
set_target_properties(arena arena_alone PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                   ${PROJECT_BINARY_DIR}/tests/bin)

reprise_add_test(
  referee
  SOURCES clients.c frames.c messages.c programs.c ring.c rules.c services.c sub_games.c
  LIBRARIES arena_alone_objects reprise_test_rig
  PROGRAMS arena arena_alone)
