reprise_sources(sources)
reprise_add_game(of-all-trades SOURCES ${sources})
target_include_directories(of-all-trades_objects PUBLIC .)
reprise_precompile(of-all-trades_objects play/play.h)
