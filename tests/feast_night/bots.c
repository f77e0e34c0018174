#include "feast_night/rig.h"

static Play *night_of(void (*bot)(const World *, RpBot *), uint64_t seed) {
    Play *play = begin(SCENE_TITLE, seed, NULL, NULL);
    UNTIL(play->world->scenes.current == SCENE_JUDGEMENT, let_bot(play, bot));
    return play;
}

TEST(demo_reaches_heaven_on_100_seeds_in_five_to_eight_minutes) {
    int shortest = INT32_MAX;
    int longest = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Play *play = night_of(play_demo, seed);
        expect(play->world->judgement.ending == ENDING_HEAVEN, "seed %d", (int)seed);
        shortest = rp_min_int(shortest, play->simulation->clock.tick / 60);
        longest = rp_max_int(longest, play->simulation->clock.tick / 60);
    }
    print_message("demo's nights took %d to %d seconds\n", shortest, longest);
    assert_true(shortest >= 5 * 60 && longest <= 8 * 60);
}

TEST(always_yes_and_always_no_save_nobody_on_100_seeds) {
    int caught = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Play *play = night_of(seed % 2 ? play_always_yes : play_always_no, (seed + 1) / 2);
        assert_int_not_equal(play->world->judgement.ending, ENDING_HEAVEN);
        assert_int_equal(logged(play, "<soul_saved"), 0);
        assert_int_equal(logged(play, "<turned"), 1);
        assert_int_equal(logged(play, seed % 2 ? "<answer no>" : "<answer yes>"), 0);
        caught += play->night->caught;
    }
    print_message("they were caught on %d nights of 200, and refused on the rest\n", caught);
}

TEST(slayer_takes_the_throne_on_10_seeds) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Play *play = night_of(play_slayer, seed);
        expect(play->world->judgement.ending == ENDING_NEW_DEVIL, "seed %d: %d kills", (int)seed,
               play->night->kills);
    }
}

#define LAUNCH(...)                                                                                \
    summary_of(RUN(PROGRAM_FEAST_NIGHT, "--headless", "--save-dir", temp_path("saves"), "--state", \
                   temp_path("state"), __VA_ARGS__))

TEST(the_twelfth_night_is_purgatory_across_restarts_until_a_reset_that_keeps_the_endings) {
    for (int night = 1; night <= NIGHTS; night++) {
        LAUNCH("--scene", "church", "--ticks", "600");
        assert_string_equal(text_at(LAUNCH("--bot", "silent"), "ending"), "refused");
        assert_near(number_at(load_json(temp_path("state")), "profile.nights"), night, 0);
    }
    assert_string_equal(text_at(LAUNCH("--bot", "demo"), "ending"), "purgatory");
    static const char *const scenes[] = {"title", "church", "forest"};
    for (int i = 0; i < RP_LENGTH(scenes); i++) {
        json_t *summary = LAUNCH("--scene", scenes[i], "--bot", "random", "--ticks", "2000");
        assert_string_equal(text_at(summary, "scene"), "judgement");
        assert_string_equal(text_at(summary, "ending"), "purgatory");
    }
    LAUNCH("--inputs", write_text(temp_path("script"), "5 menu=reset\n9\n"), "--ticks", "9");
    assert_string_equal(text_at(LAUNCH("--bot", "demo"), "ending"), "heaven");
    json_t *profile = json_at(load_json(temp_path("state")), "profile");
    assert_near(number_at(profile, "nights"), 1, 0);
    assert_near(number_at(profile, "seen.refused") + number_at(profile, "seen.purgatory"), 2, 0);
}

TEST(talks_fights_and_random_play_survive_the_sync_test) {
    assert_exit(RUN(PROGRAM_FEAST_NIGHT, "--headless", "--sync-test", "--bot", "slayer"), 0);
    assert_exit(RUN(PROGRAM_FEAST_NIGHT, "--headless", "--sync-test", "--scene", "forest", "--bot",
                    "random", "--ticks", "4000"),
                0);
}

TEST(tuning_that_could_not_be_played_is_refused) {
    assert_contains(game_error(&rp_program, game_pack(), "rules.revellers=10"), "rules.revellers");
    assert_contains(game_error(&rp_program, game_pack(), "cannon.reload_seconds=0"), "above 0");
    assert_contains(game_error(&rp_program, game_pack(), "talk.nightly=night_1"), "eleven");
}
