#include "support/support.h"

static json_t *events(void) {
    return load_events(temp_path("events"));
}

static const char *ending_of(const char *bot, int seed) {
    Result result = RUN(PROGRAM_TABLE_TALK, "--headless", "--bot", bot, "--seed",
                        format("%d", seed), "--events", temp_path("events"));
    return text_at(summary_of(result), "ending");
}

TEST(kindness_ends_in_a_drink_and_no_card_is_played) {
    assert_string_equal(ending_of("demo", 1), "friends");
    assert_int_equal(count_events(events(), "give", "cat"), 1);
    assert_int_equal(count_events(events(), "give", "flower"), 1);
    assert_int_equal(count_events(events(), "card", NULL), 0);
}

TEST(the_brawler_wins_with_the_cards_that_its_gifts_earned) {
    assert_string_equal(ending_of("brawler", 1), "won");
    assert_int_equal(count_events(events(), "card", "Claw Marks"), 1);
    int wins = 0;
    for (int seed = 1; seed <= 20; seed++) {
        wins += !strcmp(ending_of("brawler", seed), "won");
    }
    assert_in_range(wins, 19, 20);
}

/* The duel's song has 120 beats a minute, and a card resolves on its bar's fourth beat. */
TEST(a_guest_who_plays_nothing_loses_on_the_beat) {
    Result result = RUN(PROGRAM_TABLE_TALK, "--headless", "--scene=duel", "--ticks=9000",
                        "--events", temp_path("events"));
    assert_exit(result, 0);
    json_t *all = events();
    assert_int_equal(count_events(all, "ending", "lost"), 1);
    int first = (int)number_at(find_event(all, "card", NULL), "tick");
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *event = json_array_get(all, i);
        if (!strcmp(text_at(event, "name"), "card")) {
            int off = ((int)number_at(event, "tick") - first + 1) % (4 * 30);
            assert_in_range(off, 0, 2);
        }
    }
}

TEST(talks_tweens_and_cards_survive_rollback) {
    assert_exit(RUN(PROGRAM_TABLE_TALK, "--headless", "--bot=brawler", "--sync-test"), 0);
    assert_exit(
        RUN(PROGRAM_TABLE_TALK, "--headless", "--bot=random", "--ticks=6000", "--sync-test"), 0);
}

TEST(gifts_stay_with_whoever_was_given_them) {
    assert_exit(RUN(PROGRAM_TABLE_TALK, "--headless", "--bot=demo", "--state", temp_path("state")),
                0);
    json_t *state = load_json(temp_path("state"));
    assert_string_equal(text_at(state, "room.given_to.cat"), "wizard");
    assert_string_equal(text_at(state, "room.given_to.flower"), "ladybird");
}

TEST(a_guest_who_plays_whatever_comes_loses_more_often_than_one_who_keeps_the_wobble) {
    const char *script = "";
    for (int tick = 1; tick < 6000; tick += 20) {
        script = format("%s%d confirm\n%d\n", script, tick, tick + 2);
    }
    const char *path = write_text(temp_path("script"), script);
    int careless = 0;
    int careful = 0;
    for (int seed = 1; seed <= 20; seed++) {
        const char *flag = format("--seed=%d", seed);
        careless += !!strstr(
            RUN(PROGRAM_TABLE_TALK, "--headless", "--scene=duel", flag, "--inputs", path).out,
            "\"won\"");
        careful += !!strstr(
            RUN(PROGRAM_TABLE_TALK, "--headless", "--scene=duel", flag, "--bot=brawler").out,
            "\"won\"");
    }
    assert_in_range(careless, 1, 12);
    assert_in_range(careful, 16, 20);
}

/* The hero arrives beside the wizard. Six presses end the first talk, and two more follow. */
TEST(a_press_just_after_a_talk_does_not_begin_another) {
    const char *script = "";
    for (int tick = 4; tick <= 8 * 4; tick += 4) {
        script = format("%s%d confirm\n%d\n", script, tick, tick + 2);
    }
    assert_exit(RUN(PROGRAM_TABLE_TALK, "--headless", "--scene=room", "--set=door=150,160",
                    "--inputs", write_text(temp_path("script"), script), "--state",
                    temp_path("state")),
                0);
    assert_true(number_at(load_json(temp_path("state")), "room.hush") > 0);
    assert_string_equal(text_at(load_json(temp_path("state")), "box.page"), "");
}
