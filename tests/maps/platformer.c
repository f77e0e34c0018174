#include "support/support.h"

/* Over the hill, on to the raft and off it, up through the planks, and on to the cliff. */
#define ROUTE                                                                                 \
    "1 right\n70 right a\n95 right\n160\n285 right\n307\n440 right\n590 right a\n610 right\n" \
    "640 right a\n660 right\n900\n"

static Result play(const char *script) {
    Result result = RUN(PROGRAM_PLATFORMER, "--headless", "--sync-test", "--inputs",
                        write_text(temp_path("script"), script), "--state", temp_path("state"),
                        "--events", temp_path("events"));
    assert_exit(result, 0);
    return result;
}

TEST(a_fox_reaches_the_flag_by_ordinary_input_and_stays_in_sync) {
    assert_string_equal(text_at(summary_of(play(ROUTE)), "ending"), "won");
    assert_true(number_at(load_json(temp_path("state")), "score") > 0);
}

TEST(running_straight_on_ends_in_the_water) {
    assert_true(json_is_null(json_at(summary_of(play("1 right\n250\n")), "ending")));
    assert_int_equal(count_events(load_events(temp_path("events")), "splash", NULL), 1);
}

TEST(the_second_fox_joins_and_climbs_the_hill_by_itself) {
    play("1 p2:right\n100\n");
    json_t *state = load_json(temp_path("state"));
    assert_near(number_at(state, "foxes.0.box.x"), 36, 0);
    assert_near(number_at(state, "foxes.1.box.y"), 116, 0);
}

TEST(the_example_is_under_200_lines) {
    int lines = 0;
    for (const char *at = read_text(SOURCE_FOLDER "/examples/platformer/platformer.c"); *at; at++) {
        lines += *at == '\n';
    }
    assert_in_range(lines, 1, 199);
}
