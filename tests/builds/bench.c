#include "support/support.h"

TEST(both_sides_of_every_race_agree_and_the_ratios_are_written) {
    Result result = RUN(PROGRAM_REPRISE_BENCH, "--rounds", "1", "--json", temp_path("bench.json"));
    assert_exit(result, 0);
    json_t *ratios = load_json(temp_path("bench.json"));
    assert_true(json_is_number(json_at(ratios, "iterate_array")));
    assert_true(json_is_number(json_at(ratios, "snapshot_memcpy")));
    assert_contains(result.out, "hash_xxh3_halved");
}

TEST(the_benchmark_refuses_bad_usage) {
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--json"), 2);
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--rounds", "0"), 2);
    assert_contains(RUN(PROGRAM_REPRISE_BENCH, "--help").out, "--json FILE");
}
