add_executable(reprise-bench main.c dialog.c store.c xxh3_avx2.c)
reprise_use_avx2(xxh3_avx2.c)
target_include_directories(reprise-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(reprise-bench SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/private)
target_compile_definitions(reprise-bench PRIVATE _POSIX_C_SOURCE=200809L)
# Both sides of every ratio get the same flags, whatever the build type.
target_compile_options(reprise-bench PRIVATE -O3)
target_link_libraries(reprise-bench PRIVATE reprise_baker)
# A small loop that straddles a cache line runs at half speed, whichever side it happens to.
target_compile_options(reprise-bench PRIVATE -falign-loops=32)

# `make bench` runs the engine's races, and then each game's own measurements.
add_custom_target(benches)
add_dependencies(benches reprise-bench)

# reprise_add_bench(NAME SOURCES file... [LIBRARIES target...]) builds bin/reprise-bench-NAME.
function(reprise_add_bench name)
  cmake_parse_arguments(PARSE_ARGV 1 bench "" "" "SOURCES;LIBRARIES")
  add_executable(reprise-bench-${name} ${bench_SOURCES})
  target_compile_definitions(reprise-bench-${name} PRIVATE _POSIX_C_SOURCE=200809L)
  target_include_directories(reprise-bench-${name} PRIVATE ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(reprise-bench-${name} PRIVATE ${bench_LIBRARIES})
  add_dependencies(benches reprise-bench-${name})
endfunction()

reprise_subfolders(folders ${CMAKE_CURRENT_SOURCE_DIR})
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
