file(GLOB_RECURSE sources CONFIGURE_DEPENDS fight/*.c world/*.c client/*.c)
reprise_add_game(tournament-arc SOURCES game.c tuning.c ${sources})
target_include_directories(tournament-arc_objects PUBLIC .)
