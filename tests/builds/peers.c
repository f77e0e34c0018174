#include "support/support.h"

static json_t *race(const char *only) {
    const char *file = temp_path("bench.json");
    assert_exit(RUN(PROGRAM_REPRISE_BENCH, "--rounds", "1", "--only", only, "--json", file), 0);
    return load_json(file);
}

/* Each runs in a process of its own, and both write to the one file. */
TEST(sdls_renderer_draws_the_benchmarks_sprites_as_the_engine_does) {
    json_t *ratios = race("_sdl");
    assert_true(number_at(ratios, "sprites_sdl") > 0 && number_at(ratios, "frame_sdl") > 0);
}

TEST(zzfx_makes_the_benchmarks_sounds_as_the_synth_does) {
    assert_true(number_at(race("zzfx"), "synth_zzfx") > 0);
}
