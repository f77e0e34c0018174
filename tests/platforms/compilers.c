#include "platforms/replays.h"

TEST(every_game_replays_to_the_same_hash_under_gcc_O0) {
    check_replays(
        "env", build_games("gcc", ARGUMENTS("-DCMAKE_C_COMPILER=gcc", "-DCMAKE_C_FLAGS=-O0")), "");
}

/* The native instruction set brings fused multiply-add, which the build must keep out. */
TEST(every_game_replays_to_the_same_hash_under_clang_O3) {
    const char *const *options =
        ARGUMENTS("-DCMAKE_C_COMPILER=clang", "-DCMAKE_C_FLAGS=-O3 -march=native");
    check_replays("env", build_games("clang", options), "");
}
