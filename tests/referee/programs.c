/* The arena as a real program, with its service and without. */
#include "support/support.h"

static Result play_arena(void) {
    Result result = RUN(PROGRAM_ARENA, "--headless", "--bot", "random", "--sync-test", "--record",
                        temp_path("replay"), "--state", temp_path("state"), "--events",
                        temp_path("events"), "--save-dir", temp_folder());
    assert_exit(result, 0);
    return result;
}

TEST(a_game_plays_two_refereed_matches_and_is_late_for_the_second) {
    Result result = play_arena();
    assert_string_equal(result.err, "the service opened, in memory\nthe service closed\n");
    assert_string_equal(text_at(summary_of(result), "ending"), "played");
    assert_int_equal(count_events(load_events(temp_path("events")), "match_ending", "time"), 2);
    json_t *state = load_json(temp_path("state"));
    assert_true(number_at(state, "results.0.agreed") && number_at(state, "results.1.agreed"));
    assert_near(number_at(state, "results.0.missed_ticks"), 0, 0);
    assert_near(number_at(state, "results.0.rollbacks"), 0, 0);
    /* Some 80 ticks before it joined, and some 20 while its inputs were held up. */
    assert_in_range((int)number_at(state, "results.1.missed_ticks"), 90, 110);
    assert_true(number_at(state, "results.1.rollbacks") > 0);
}

TEST(its_replay_matches_with_no_server) {
    const char *hash = text_at(summary_of(play_arena()), "hash");
    set_environment("ARENA_SHUT", "1");
    const char *programs[] = {PROGRAM_ARENA, PROGRAM_ARENA_ALONE};
    for (int i = 0; i < RP_LENGTH(programs); i++) {
        Result again =
            RUN(programs[i], "--headless", "--replay", temp_path("replay"), "--sync-test",
                "--events", temp_path("again"), "--record", temp_path("copy"));
        assert_exit(again, 0);
        assert_string_equal(again.err, "");
        assert_string_equal(text_at(summary_of(again), "hash"), hash);
        assert_true(same_files(temp_path("events"), temp_path("again")));
        assert_true(same_files(temp_path("replay"), temp_path("copy")));
    }
}

TEST(a_service_that_cannot_open_refuses_the_run) {
    set_environment("ARENA_SHUT", "1");
    Result result =
        RUN(PROGRAM_ARENA, "--headless", "--ticks", "9", "--record", temp_path("replay"));
    assert_exit(result, 2);
    assert_contains(result.err, "arena: the service: the arena is shut");
    assert_lacks(result.err, "closed");
    assert_false(file_exists(temp_path("replay")));
}

TEST(with_no_service_messages_go_nowhere) {
    Result result =
        RUN(PROGRAM_ARENA_ALONE, "--headless", "--ticks", "60", "--state", temp_path("state"));
    assert_exit(result, 0);
    assert_string_equal(text_at(load_json(temp_path("state")), "bout.match.status"), "none");
}
