/* The real program: long runs of bots. */
#include "support/support.h"

#define ARC PROGRAM_TOURNAMENT_ARC

TEST(a_million_ticks_of_random_input_pass_the_sync_test) {
    const char *events = temp_path("events");
    Result result = RUN(ARC, "--headless", "--scene", "versus", "--bot", "random", "--bot",
                        "random", "--sync-test", "--ticks", "1000000", "--events", events);
    assert_exit(result, 0);
    assert_near(number_at(summary_of(result), "ticks"), 1000000, 0);
    /* They wander through every mode, and most of the time goes in the adventure. */
    json_t *happened = load_events(events);
    assert_true(count_events(happened, "ko", NULL) > 20);
    assert_true(count_events(happened, "herb", NULL) > 100);
}

TEST(demo_climbs_the_ladder_from_the_title_and_its_record_is_kept) {
    const char *saves = temp_folder();
    const char *events = temp_path("events");
    Result result =
        RUN(ARC, "--headless", "--bot", "demo", "--save-dir", saves, "--events", events);
    assert_string_equal(text_at(summary_of(result), "ending"), "p1");
    assert_int_equal(count_events(load_events(events), "rung", NULL), 8);
    assert_exit(RUN(ARC, "--headless", "--ticks", "1", "--save-dir", saves, "--state", events), 0);
    const char *class;
    json_t *laurel;
    int crowned = 0;
    json_t *laurels = json_at(load_json(events), "profile.laurels");
    json_object_foreach(laurels, class, laurel) {
        crowned += number_at(laurel, "rungs") == 8 && number_at(laurel, "best_ticks") > 0;
    }
    assert_int_equal(crowned, 1);
}

TEST(the_bots_have_the_strengths_of_their_names) {
    static const char *const matches[][3] = {
        {"hard", "easy", "p1"}, {"easy", "normal", "p2"}, {"random", "demo", "p2"}};
    for (int i = 0; i < RP_LENGTH(matches); i++) {
        Result result = RUN(ARC, "--headless", "--scene", "versus", "--bot", matches[i][0], "--bot",
                            matches[i][1]);
        assert_string_equal(text_at(summary_of(result), "ending"), matches[i][2]);
    }
}
