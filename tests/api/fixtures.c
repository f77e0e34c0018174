/* A program that was written for an earlier version still builds, and plays the same. */
#include "support/support.h"

#define VERSION_1 PROGRAM_API_VERSION_1, "--headless", "--bot=busy", "--bot=busy"

TEST(version_1_reaches_the_same_state) {
    Result result = RUN(VERSION_1, "--sync-test", "--events", temp_path("events"));
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_string_equal(text_at(summary_of(result), "hash"), "770a63c3dd1b48aa");
}

TEST(version_1_has_the_same_effects) {
    Result result =
        RUN(VERSION_1, "--events", temp_path("events"), "--save-dir", temp_path("saves"));
    json_t *events = load_events(temp_path("events"));
    assert_contains(result.err, "leaving on tick 590");
    assert_near(number_at(summary_of(result), "ticks"), 590, 0);
    assert_near(number_at(find_event(events, "chosen", "bow"), "player"), 2, 0);
    assert_near(number_at(find_event(events, "rung", NULL), "player"), 0, 0);
    assert_int_equal(count_events(events, "match_ending", "time"), 1);
    assert_true(file_exists(temp_path("saves/profile.sav")));
}

#if HAS_WINDOW
TEST(version_1_still_draws) {
    Result result = RUN(VERSION_1, "--ticks=200", "--screenshot", temp_path("last.png"));
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_true(count_color(load_png(temp_path("last.png")), 0x12ab34) > 0);
}
#endif
