reprise_add_test(compiler SOURCES compiler.c LABELS builds DEFINITIONS COMPILER="${CMAKE_C_COMPILER}")
reprise_add_test(game_build SOURCES game_build.c LABELS builds
                 DEFINITIONS CMAKE="${CMAKE_COMMAND}" COMPILER="${CMAKE_C_COMPILER}")
if(TARGET reprise-bench)
  reprise_add_test(bench SOURCES bench.c PROGRAMS reprise-bench)
endif()
if(TARGET reprise-bench AND REPRISE_WINDOW)
  reprise_add_test(bench_peers SOURCES peers.c PROGRAMS reprise-bench LABELS wide)
endif()
