/* The rules of a brew, against figures worked out by hand. */
#include "tournament_arc_alchemy/stove.h"

/* The fire stays wherever it is left. */
#define STEADY_FIRE "recipes.mending.wane=0", "alchemy.fire.chill=0"

static void expect_tint(const Brew *brew, float red, float green, float blue) {
    assert_float_equal(brew->pot.tint.channels[0], red, 0.01f);
    assert_float_equal(brew->pot.tint.channels[1], green, 0.01f);
    assert_float_equal(brew->pot.tint.channels[2], blue, 0.01f);
}

TEST(a_herb_moves_the_colour_by_its_share_of_the_new_mass) {
    const Tuning *tuning = usual_tuning();
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("cinnabar_cap", "dusk_iris"), 5);
    expect_tint(brew, 128, 128, 128);
    drop_from(brew, tuning, 0); /* 10 of (224, 48, 40) into 20 */
    expect_tint(brew, 160, 101.333f, 98.667f);
    drop_from(brew, tuning, 1); /* 16 of (136, 48, 216) into 30 */
    expect_tint(brew, 151.652f, 82.783f, 139.478f);
    assert_float_equal(brew->pot.mass, 46, 0);
}

TEST(every_channel_drifts_up_when_hot_and_down_when_cold_faster_the_further_off) {
    static const float heats_and_drifts[][2] = {{100, 24}, {80, 12}, {60, 0},
                                                {40, 0},   {30, -6}, {0, -24}};
    const Tuning *tuning = open_arc(ARGUMENTS(STEADY_FIRE))->tuning;
    for (int i = 0; i < RP_LENGTH(heats_and_drifts); i++) {
        Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 1);
        float drift = heats_and_drifts[i][1];
        drop_from(brew, tuning, 0);
        brew->heat = heats_and_drifts[i][0];
        simmer_for(brew, tuning, TICK_RATE, 0);
        expect_tint(brew, 104 + drift, 144 + drift, 109.333f + drift);
    }
}

TEST(up_fans_the_fire_down_damps_it_and_left_alone_it_wanes) {
    const Tuning *tuning = open_arc(ARGUMENTS("alchemy.pot.wait_seconds=0"))->tuning;
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 1);
    simmer_for(brew, tuning, TICK_RATE, 0);
    assert_float_equal(brew->heat, 47, 0.01f);
    simmer_for(brew, tuning, TICK_RATE, 1u << ACTION_UP);
    assert_float_equal(brew->heat, 80, 0.01f);
    simmer_for(brew, tuning, TICK_RATE, 1u << ACTION_DOWN);
    assert_float_equal(brew->heat, 51, 0.01f);
}

/* Plain water against (128, 176, 80) give or take 26. Green and blue each leave their range 4.33 s
 * into the shift of 8, and are 22 outside it for the hold of 10: 2 × (22 × 3.67 / 2 + 220). */
TEST(quality_falls_with_the_area_between_the_paths) {
    const Tuning *tuning = open_arc(ARGUMENTS(STEADY_FIRE, "recipes.mending.ruin=60"))->tuning;
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 1);
    simmer_for(brew, tuning, (12 + 4) * TICK_RATE, 0);
    assert_float_equal(brew_result(brew, tuning).quality, 1, 0);
    simmer_for(brew, tuning, 14 * TICK_RATE, 0);
    assert_true(brew->done);
    assert_float_equal(brew->area, 520.67f, 0.5f);
    assert_float_equal(brew_result(brew, tuning).quality, 0.5179f, 0.001f); /* of 60 × 18 */
    brew->skill = 0.2f;
    assert_float_equal(brew_result(brew, tuning).quality, 0.6215f, 0.001f);
    brew->skill = 2;
    assert_float_equal(brew_result(brew, tuning).quality, 1, 0);
}

TEST(the_mass_decides_the_pills_and_the_pot_holds_only_so_much) {
    static const int herbs_and_pills[][2] = {{2, 0}, {3, 1}, {8, 2}, {9, 3}, {30, 10}, {36, 10}};
    const Tuning *tuning = open_arc(ARGUMENTS("recipes.mending.ruin=1000"))->tuning;
    for (int i = 0; i < RP_LENGTH(herbs_and_pills); i++) {
        Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 99);
        for (int herb = 0; herb < herbs_and_pills[i][0]; herb++) {
            drop_from(brew, tuning, 0);
        }
        simmer_for(brew, tuning, 20 * TICK_RATE, 0);
        BrewResult result = brew_result(brew, tuning);
        assert_true(brew_is_over(brew));
        assert_int_equal(result.pills, herbs_and_pills[i][1]);
        assert_int_equal(result.used[0], rp_min_int(herbs_and_pills[i][0], 30));
    }
}

TEST(nothing_comes_from_an_empty_jar_a_held_button_or_what_is_no_herb) {
    const Tuning *tuning = usual_tuning();
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern", "steamed_bun"), 2);
    simmer_for(brew, tuning, 40, 1u << jar_action(0));
    assert_int_equal(brew->used[0], 1);
    for (int i = 0; i < 3 * MOST_JARS; i++) {
        drop_from(brew, tuning, i % MOST_JARS);
    }
    assert_memory_equal(brew->used, (int32_t[MOST_JARS]){2}, sizeof brew->used);
    assert_float_equal(brew->pot.mass, 40, 0);
}

TEST(the_lid_keeps_out_herbs_that_would_only_add_mass_at_the_last) {
    const Tuning *tuning = open_arc(ARGUMENTS("recipes.mending.ruin=1000"))->tuning;
    Brew *brew = start_brew(tuning, "mending", ARGUMENTS("jade_fern"), 9);
    drop_from(brew, tuning, 0);
    simmer_for(brew, tuning, 15 * TICK_RATE - 1 - brew->clock, 0);
    drop_from(brew, tuning, 0);
    drop_from(brew, tuning, 0);
    assert_false(brew->done);
    assert_int_equal(brew->used[0], 2);
}

TEST(tables_that_could_not_be_brewed_are_refused) {
    static const char *const faults[][2] = {{"recipes.wind.holds=5", "as many holds"},
                                            {"recipes.wind.shift=40", "80 at most"},
                                            {"recipes.wind.pill_mass=301", "fit in the pot"},
                                            {"recipes.mending.ruin=0", "ruin above 0"}};
    for (int i = 0; i < RP_LENGTH(faults); i++) {
        const char *error = game_error(&rp_program, open_arc(NULL)->pack, faults[i][0]);
        expect(strstr(error, faults[i][1]), "%s gives: %s", faults[i][0], error);
    }
}
