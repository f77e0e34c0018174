if(NOT TARGET games)
  return()
endif()

list(JOIN game_names " " names)
set(definitions CMAKE="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" GAMES="${names}")
reprise_add_test(compilers SOURCES compilers.c replays.c PROGRAMS ${game_names}
                 DEFINITIONS ${definitions} LABELS wide)
reprise_add_test(processors SOURCES processors.c replays.c PROGRAMS ${game_names}
                 DEFINITIONS ${definitions} LABELS wide)
