reprise_sources(sources)
reprise_add_game(feast-night SOURCES ${sources})
target_include_directories(feast-night_objects PUBLIC .)
reprise_precompile(feast-night_objects night/night.h)
