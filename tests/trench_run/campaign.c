/* The campaign across real restarts of the program. */
#include "support/support.h"

#define SAVED PROGRAM_TRENCH_RUN, "--headless", "--save-dir", temp_path("saves")
#define REPORTS "--events", temp_path("events"), "--state", temp_path("state")
/* A run too short to lose. */
#define EASY "--set", "run.seconds=2"

static json_t *events(void) {
    return load_events(temp_path("events"));
}

static json_t *state(void) {
    return load_json(temp_path("state"));
}

static void lose_a_ship(int number) {
    assert_exit(RUN(SAVED, REPORTS, "--scene", "flight", "--bot", "idle", "--ticks", "4000",
                    "--seed", format("%d", number)),
                0);
    assert_int_equal(count_events(events(), "launch", format("%d", number)), 1);
    assert_int_equal(count_events(events(), "ship_lost", NULL), 1);
}

static const char *script(const char *text) {
    return write_text(temp_path("script"), text);
}

TEST(losing_twelve_ships_across_restarts_locks_the_game_until_the_save_is_reset) {
    for (int ship = 1; ship <= 12; ship++) {
        lose_a_ship(ship);
        assert_int_equal(count_events(events(), "ending", "all_lost"), ship == 12);
    }
    static const char *const scenes[] = {"splash", "menu", "caption", "flight"};
    for (int i = 0; i < RP_LENGTH(scenes); i++) {
        assert_exit(RUN(SAVED, REPORTS, "--scene", scenes[i], "--bot", "demo", "--ticks", "3000"),
                    0);
        assert_int_equal(count_events(events(), "launch", NULL), 0);
        assert_string_equal(text_at(state(), "scenes.current"), "menu");
    }
    assert_exit(RUN(SAVED, "--scene", "menu", "--inputs", script("5 menu=reset"), "--ticks", "9"),
                0);
    lose_a_ship(1);
}

TEST(quitting_mid_run_does_not_give_the_ship_back) {
    for (int ship = 1; ship <= 12; ship++) {
        assert_exit(RUN(SAVED, REPORTS, "--scene", "flight", "--ticks", "30"), 0);
        assert_int_equal(count_events(events(), "launch", format("%d", ship)), 1);
    }
    Result locked = RUN(SAVED, REPORTS, "--bot", "demo");
    assert_string_equal(text_at(summary_of(locked), "ending"), "all_lost");
    assert_int_equal(count_events(events(), "launch", NULL), 0);
}

TEST(nor_does_being_killed) {
    Process *game = START(SAVED, REPORTS, "--scene", "flight", "--set", "ship.hull=99999", "--set",
                          "run.seconds=99999", "--ticks", "99999999");
    WAIT_UNTIL(count_events(events(), "launch", "1"));
    process_stop(game, SIGKILL);
    lose_a_ship(2);
}

TEST(a_wreck_is_still_there_after_a_restart) {
    lose_a_ship(1);
    double fell = number_at(find_event(events(), "ship_lost", NULL), "tick");
    assert_exit(RUN(SAVED, REPORTS, "--scene", "flight", "--set", "ship.hull=99", "--ticks",
                    format("%.0f", fell)),
                0);
    json_t *things = json_at(state(), "flight.things.entities");
    int wrecks = 0;
    for (size_t i = 0; i < json_array_size(things); i++) {
        json_t *parts = json_at(json_array_get(things, i), "components");
        if (json_object_get(parts, "wreck")) {
            assert_near(number_at(parts, "position.x"), 64, 0.1);
            assert_near(number_at(parts, "position.y"), 104, 0.1);
            wrecks++;
        }
    }
    assert_int_equal(wrecks, 1);
}

static double arrive_and_read_record(void) {
    assert_string_equal(text_at(summary_of(RUN(SAVED, REPORTS, EASY, "--bot", "demo")), "ending"),
                        "arrived");
    return number_at(state(), "campaign.fewest_lost");
}

TEST(a_new_campaign_refills_the_hangar_and_keeps_the_fewest_lost) {
    lose_a_ship(1);
    lose_a_ship(2);
    assert_near(arrive_and_read_record(), 2, 0);
    for (int ship = 1; ship <= 3; ship++) {
        lose_a_ship(ship);
    }
    assert_near(arrive_and_read_record(), 2, 0);
    assert_near(arrive_and_read_record(), 0, 0);
    assert_int_equal(count_events(events(), "launch", "1"), 1);
    assert_int_equal(json_array_size(json_at(state(), "campaign.falls")), 0);
}

TEST(a_reset_in_flight_leaves_a_fresh_save) {
    lose_a_ship(1);
    assert_exit(RUN(SAVED, REPORTS, "--scene", "flight", "--inputs", script("50 menu=reset"),
                    "--ticks", "3000"),
                0);
    assert_string_equal(text_at(state(), "scenes.current"), "menu");
    lose_a_ship(1);
}

TEST(the_sync_test_passes_under_the_random_and_demo_bots) {
    assert_exit(RUN(PROGRAM_TRENCH_RUN, "--headless", "--sync-test", "--bot", "random", "--bot",
                    "random", "--ticks", "30000", REPORTS),
                0);
    assert_true(count_events(events(), "ship_lost", NULL) > 3);
    Result demo = RUN(PROGRAM_TRENCH_RUN, "--headless", "--sync-test", "--bot", "demo", "--set",
                      "ship.hull=99");
    assert_exit(demo, 0);
    assert_string_equal(text_at(summary_of(demo), "ending"), "arrived");
}

TEST(tuning_that_could_not_be_played_is_refused) {
    static const char *const settings[][2] = {{"campaign.ships=13", "campaign.ships"},
                                              {"ship.hull=0", "ship.hull"},
                                              {"ship.rounds=9", "ship.most_rounds"},
                                              {"run.seconds=0", "run.seconds"},
                                              {"ship.start=3e38 3e38", "ship.start"},
                                              {"waves.picket.columns=1 2", "waves.csv"},
                                              {"ship.sped=3", "ship.speed"}};
    for (int i = 0; i < RP_LENGTH(settings); i++) {
        Result result =
            RUN(PROGRAM_TRENCH_RUN, "--headless", "--ticks", "1", "--set", settings[i][0]);
        assert_exit(result, 2);
        assert_contains(result.err, settings[i][1]);
    }
}
