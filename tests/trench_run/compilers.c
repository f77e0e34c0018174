#include "support/support.h"

/* Its folder is kept, so that the next run only rebuilds what changed. */
static const char *build_with(const char *compiler, const char *flags) {
    const char *folder = format("%s/%s", BUILD_FOLDER, compiler);
    assert_exit(RUN(CMAKE, "-S", SOURCE_FOLDER, "-B", folder, "-G", "Ninja", "-DREPRISE_WINDOW=OFF",
                    "-DREPRISE_TESTS=OFF", "-DREPRISE_WERROR=ON", "-DCMAKE_BUILD_TYPE=Plain",
                    format("-DCMAKE_C_COMPILER=%s", compiler), format("-DCMAKE_C_FLAGS=%s", flags)),
                0);
    assert_exit(RUN(CMAKE, "--build", folder, "--target", "trench-run"), 0);
    return format("%s/bin/trench-run", folder);
}

TEST(a_recorded_run_replays_to_the_same_hash_under_gcc_O0_and_clang_O3) {
    const char *replay = temp_path("run.replay");
    Result recorded = RUN(PROGRAM_TRENCH_RUN, "--headless", "--seed", "7", "--bot", "demo", "--bot",
                          "random", "--record", replay);
    assert_string_equal(text_at(summary_of(recorded), "ending"), "arrived");
    /* The native instruction set brings fused multiply-add, which the build must keep out. */
    const char *programs[] = {build_with("gcc", "-O0"), build_with("clang", "-O3 -march=native")};
    for (int i = 0; i < RP_LENGTH(programs); i++) {
        Result replayed = RUN(programs[i], "--headless", "--replay", replay);
        assert_exit(replayed, 0);
        assert_lacks(replayed.err, "unverified");
        assert_string_equal(text_at(summary_of(replayed), "hash"),
                            text_at(summary_of(recorded), "hash"));
    }
}
