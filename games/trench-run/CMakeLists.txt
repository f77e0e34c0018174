reprise_sources(sources)
reprise_add_game(trench-run SOURCES ${sources})
target_include_directories(trench-run_objects PUBLIC .)
reprise_precompile(trench-run_objects world.h)
