#include "support/support.h"

TEST(both_sides_of_a_race_agree_and_the_ratios_are_written) {
    static const char *const names[] = {"iterate_array", "snapshot_memcpy", "hash_xxh3"};
    const char *file = temp_path("bench.json");
    for (int i = 0; i < RP_LENGTH(names); i++) {
        Result result =
            RUN(PROGRAM_REPRISE_BENCH, "--rounds", "1", "--only", names[i], "--json", file);
        assert_exit(result, 0);
        assert_true(json_is_number(json_at(load_json(file), names[i])));
        assert_contains(result.out, format("%s_halved", names[i]));
        assert_lacks(result.out, "growth");
    }
}

TEST(the_benchmark_refuses_bad_usage) {
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--json"), 2);
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--only"), 2);
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--rounds", "0"), 2);
    assert_contains(RUN(PROGRAM_REPRISE_BENCH, "--help").out, "--json FILE");
}
