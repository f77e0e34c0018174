if(TARGET of-all-trades)
  find_package(Threads REQUIRED)
  reprise_add_bench(
    of-all-trades
    SOURCES main.c journey.c $<TARGET_OBJECTS:of-all-trades_objects>
            $<TARGET_OBJECTS:of-all-trades_pack>
    LIBRARIES reprise_host of-all-trades_assets Threads::Threads)
  target_include_directories(reprise-bench-of-all-trades
                             PRIVATE ${PROJECT_SOURCE_DIR}/games/of-all-trades)
endif()
