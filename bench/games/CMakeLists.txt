if(NOT TARGET Reprise::sdl OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_library(bench_probe MODULE probe.c)
target_compile_definitions(bench_probe PRIVATE _GNU_SOURCE)
target_link_libraries(bench_probe PRIVATE SDL3::Headers ${CMAKE_DL_LIBS})

reprise_add_bench(games SOURCES main.c ../display.c LIBRARIES reprise_os ZLIB::ZLIB)
target_compile_definitions(
  reprise-bench-games PRIVATE _GNU_SOURCE BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                              PROBE="$<TARGET_FILE:bench_probe>")
add_dependencies(reprise-bench-games bench_probe games)
target_include_directories(reprise-bench-games PRIVATE ..)
