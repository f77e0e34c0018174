/* The real program: long runs of bots. */
#include "support/support.h"

#define ARC PROGRAM_TOURNAMENT_ARC

/* In one long run they would leave by a menu, and spend most of it outside the ring. */
TEST(a_million_ticks_of_random_input_pass_the_sync_test) {
    static const char *const classes[] = {"warrior", "wizard", "thief"};
    const char *events = temp_path("events");
    int knockouts = 0;
    for (int seed = 0; seed < 200; seed++) {
        Result result = RUN(ARC, "--headless", "--scene=versus", "--bot=random", "--bot=random",
                            "--sync-test", "--ticks=5000", format("--seed=%d", seed),
                            format("--set=p1.class=%s", classes[seed % 3]),
                            format("--set=p2.class=%s", classes[seed / 3 % 3]), "--events", events);
        assert_exit(result, 0);
        assert_near(number_at(summary_of(result), "ticks"), 5000, 0);
        knockouts += count_events(load_events(events), "ko", NULL);
    }
    assert_true(knockouts > 100);
}

TEST(random_input_passes_the_sync_test_in_the_other_modes) {
    static const char *const scenes[] = {"training", "arcade", "alchemy", "adventure"};
    for (int i = 0; i < RP_LENGTH(scenes); i++) {
        assert_exit(RUN(ARC, "--headless", "--scene", scenes[i], "--bot=random", "--sync-test",
                        "--ticks=20000"),
                    0);
    }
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
