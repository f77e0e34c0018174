add_executable(reprise-bench main.c dialog.c store.c)
target_include_directories(reprise-bench SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/private)
target_compile_definitions(reprise-bench PRIVATE _POSIX_C_SOURCE=200809L)
# Both sides of every ratio get the same flags, whatever the build type.
target_compile_options(reprise-bench PRIVATE -O3)
target_link_libraries(reprise-bench PRIVATE reprise_baker)
# A small loop that straddles a cache line runs at half speed, whichever side it happens to.
target_compile_options(reprise-bench PRIVATE -falign-loops=32)
