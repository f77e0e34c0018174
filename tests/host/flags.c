/* The flags that every game takes, through real processes. */
#include "host/fixture.h"

#include <reprise/game.h>

#include <sys/socket.h>
#include <unistd.h>

TEST(help_names_every_flag_and_the_games_own_words) {
    static const char *const words[] = {
        "--seed",      "--headless", "--ticks",    "--scene",         "--set",
        "--bot",       "--inputs",   "--record",   "--replay",        "--screenshot",
        "--gif",       "--wav",      "--state",    "--events",        "--save-dir",
        "--sync-test", "down fire",  "field desk", "demo random idle"};
    Result result = RUN(PROGRAM_FIXTURE, "--help");
    assert_exit(result, 0);
    for (int i = 0; i < RP_LENGTH(words); i++) {
        assert_contains(result.out, words[i]);
    }
    assert_string_equal(RUN(PROGRAM_FIXTURE, "--version").out,
                        "fixture (Reprise " RP_VERSION ")\nPlayers: 2\n");
}

TEST(a_headless_run_prints_one_summary_line_and_stores_nothing) {
    Result result = HEADLESS("--ticks=90");
    json_t *summary = summary_of(result);
    assert_string_equal(result.err, "");
    assert_string_equal(strchr(result.out, '\n'), "\n");
    assert_contains(result.out, "{\"game\":\"fixture\",\"ticks\":90,\"hash\":\"");
    assert_contains(
        result.out,
        "\"scene\":\"field\",\"ending\":null,\"frames\":0,\"draw_calls\":0,\"seconds\":");
    assert_int_equal(strspn(text_at(summary, "hash"), "0123456789abcdef"), 16);
    assert_false(file_exists(getenv("XDG_DATA_HOME")));
    assert_int_equal(ticks_of(HEADLESS("--ticks", "0")), 0);
}

TEST(the_seed_decides_the_run_and_is_1_by_default) {
    const char *usual = hash_of(HEADLESS("--ticks", "300", "--bot", "random"));
    assert_string_equal(hash_of(HEADLESS("--ticks", "300", "--bot", "random", "--seed", "1")),
                        usual);
    assert_string_not_equal(
        hash_of(HEADLESS("--ticks", "300", "--bot", "random", "--seed", "18446744073709551615")),
        usual);
}

TEST(a_bot_plays_to_the_first_ending_unless_ticks_are_given) {
    Result result = HEADLESS("--bot", "demo");
    assert_int_equal(ticks_of(result), 200);
    assert_string_equal(text_at(summary_of(result), "ending"), "far \"right\"");
    assert_int_equal(ticks_of(HEADLESS("--bot", "demo", "--ticks", "250")), 250);
    assert_int_equal(ticks_of(HEADLESS("--bot", "demo", "--set", "speed=2", "--set=goal=120")), 10);
}

TEST(each_bot_takes_the_next_seat) {
    json_t *state = FINAL_STATE("--bot", "idle", "--bot", "demo", "--ticks", "10");
    assert_near(number_at(state, "heroes.0.at.x"), 100, 0);
    assert_near(number_at(state, "heroes.1.at.x"), 110, 0);
    assert_true(number_at(state, "heroes.1.joined"));
}

TEST(a_run_starts_in_the_scene_that_is_named) {
    assert_string_equal(text_at(FINAL_STATE("--scene", "desk", "--ticks", "1"), "scenes.current"),
                        "desk");
}

TEST(events_are_written_a_line_each_and_once_under_rollback) {
    const char *path = temp_path("events");
    assert_exit(HEADLESS("--bot", "demo", "--set", "goal=130", "--sync-test", "--events", path), 0);
    assert_string_equal(
        read_text(path),
        "{\"tick\":20,\"name\":\"fire\",\"detail\":\"\",\"player\":1}\n"
        "{\"tick\":30,\"name\":\"ending\",\"detail\":\"far \\\"right\\\"\",\"player\":1}\n");
}

TEST(bad_usage_exits_2_and_says_what_to_do) {
    static const char *const cases[][7] = {
        {"this headless run would never stop"},
        {"no flag is named '--tick'; the nearest is '--ticks'", "--tick", "5"},
        {"--ticks needs a value", "--ticks"},
        {"--ticks needs a value", "--ticks", "--sync-test"},
        {"--ticks: -1 is out of range", "--ticks", "-1"},
        {"--ticks: 'many' is not a number; write one like 12\n", "--ticks", "many"},
        {"'run.replay' is not a flag", "run.replay"},
        {"--seed: 18446744073709551616 is out of range", "--seed=18446744073709551616"},
        {"--sync-test takes no value", "--sync-test=yes"},
        {"no scene is named 'feld'; the nearest is 'field'", "--ticks=1", "--scene=feld"},
        {"no bot is named 'rando'; the nearest is 'random'", "--bot=rando"},
        {"need 3 seats, and this game has 2", "--bot=idle", "--bot=idle", "--bot=idle"},
        {"the nearest is 'speed'", "--ticks=1", "--set", "sped=1"},
        {"a replay has its own seed", "--replay=a", "--seed=1"},
        {"--record and --replay both name a", "--replay=a", "--record=a"},
        {"no/such: cannot read it", "--replay=no/such"},
        {"no/such: cannot read it", "--inputs=no/such"},
        {"no/such: cannot write it", "--ticks=1", "--state=no/such"},
        {"/dev/null: cannot make a folder", "--ticks=1", "--save-dir=/dev/null"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = HEADLESS(cases[i][1], cases[i][2], cases[i][3]);
        assert_contains(result.err, cases[i][0]);
        assert_exit(result, 2);
        assert_string_equal(result.out, "");
    }
}

TEST(a_refused_run_leaves_earlier_outputs_as_they_were) {
    const char *folder = temp_folder();
    const char *events = write_text(format("%s/events", folder), "precious");
    assert_exit(HEADLESS("--ticks=1", "--events", events, "--wav", folder), 2);
    assert_string_equal(read_text(events), "precious");
    assert_int_equal(count_files(folder), 1);
}

TEST(an_output_that_cannot_be_finished_exits_2_and_leaves_no_part) {
    const char *folder = temp_folder();
    Result result = RUN("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh", PROGRAM_FIXTURE, "--headless",
                        "--ticks=600", "--wav", format("%s/run.wav", folder));
    assert_exit(result, 2);
    assert_contains(result.err, "run.wav: cannot write it");
    assert_int_equal(count_files(folder), 0);
}

TEST(a_summary_that_cannot_be_printed_exits_2) {
    if (!file_exists("/dev/full")) {
        skip();
    }
    Result result = RUN("sh", "-c", "exec \"$0\" --headless --ticks=1 >/dev/full", PROGRAM_FIXTURE);
    assert_exit(result, 2);
    assert_contains(result.err, "standard output");
}

TEST(a_window_or_picture_that_cannot_be_had_is_refused) {
    Result result = RUN(PROGRAM_FIXTURE_NEXT, "--headless", "--ticks=1", "--gif", temp_path("a"));
    assert_exit(result, 2);
    assert_contains(result.err, "this build has no graphics");
    result = RUN(PROGRAM_FIXTURE, "--ticks=1");
    assert_exit(result, 2);
    assert_contains(result.err, "--headless");
}

TEST(the_sync_test_passes_an_honest_game_and_changes_nothing) {
    assert_string_equal(
        hash_of(HEADLESS("--ticks=3000", "--bot=random", "--bot=random", "--sync-test")),
        hash_of(HEADLESS("--ticks=3000", "--bot=random", "--bot=random")));
}

TEST(the_sync_test_names_the_field_that_a_hidden_global_reaches) {
    Result result = HEADLESS("--ticks=100", "--sync-test", "--set=fault=global");
    assert_exit(result, 1);
    assert_contains(result.err, "tick 70, run twice: heroes[1].secret is 1, then 2");
    result = HEADLESS("--ticks=100", "--sync-test", "--set=fault=global_event");
    assert_exit(result, 1);
    assert_contains(result.err, "its sounds or events differ");
}

TEST(the_sync_test_finds_a_global_that_only_a_long_rollback_shows) {
    Result result = HEADLESS("--ticks=100", "--sync-test", "--set=fault=hindsight");
    assert_exit(result, 1);
    assert_contains(result.err, "heroes[1].secret is 70, then 72");
}

TEST(a_nan_stops_the_run_and_is_named) {
    Result result = HEADLESS("--ticks=100", "--set=fault=nan", "--state", temp_path("state"));
    assert_exit(result, 1);
    assert_contains(result.err, "tick 70: heroes[0].at.y is NaN");
    assert_string_equal(text_at(load_json(temp_path("state")), "heroes.0.at.y"), "nan");
}

TEST(a_full_store_is_warned_of_once) {
    Result result = HEADLESS("--ticks=300", "--set=fault=flood");
    assert_exit(result, 0);
    assert_string_equal(result.err, "fixture: warning: shots was full at 100 entities and refused "
                                    "a spawn; give Shots more room\n");
}

TEST(a_game_can_print_and_quit) {
    Result result = HEADLESS("--ticks=300", "--set=fault=quit", "--sync-test");
    assert_exit(result, 0);
    assert_int_equal(ticks_of(result), 70);
    assert_string_equal(result.err, "leaving on tick 70\n");
}

TEST(an_interrupt_finishes_the_outputs) {
    const char *replay = temp_path("replay");
    Process *game = START(PROGRAM_FIXTURE, "--headless", "--ticks=2000000000", "--bot=random",
                          "--record", replay, "--events", temp_path("events"));
    WAIT_UNTIL(*read_text(temp_path("events")));
    const char *hash = hash_of(process_stop(game, SIGINT));
    Result again = HEADLESS("--replay", replay);
    assert_string_equal(hash_of(again), hash);
    assert_string_equal(again.err, "");
}

TEST(an_output_never_replaces_an_input_however_its_path_is_spelt) {
    const char *script = write_text(temp_path("in/script"), "5 fire\n");
    const char *link = temp_path("link");
    assert_exit(RUN("ln", "-s", script, link), 0);
    const char *const spellings[] = {temp_path("in/./script"), temp_path("in/../in/script"), link};
    for (int i = 0; i < RP_LENGTH(spellings); i++) {
        Result result = HEADLESS("--inputs", script, "--events", spellings[i]);
        assert_exit(result, 2);
        assert_contains(result.err, "both name");
    }
    assert_string_equal(read_text(script), "5 fire\n");
    assert_exit(
        HEADLESS("--ticks", "1", "--state", temp_path("in/new"), "--events", temp_path("in/./new")),
        2);
}

TEST(a_dash_is_standard_output) {
    Result result = HEADLESS("--ticks", "1", "--state", "-", "--events", "-");
    assert_exit(result, 0);
    assert_contains(result.out, "\"scenes\":{");
    assert_contains(result.out, "\"ticks\":1");
}

/* Node gives its children one. */
TEST(a_dash_is_standard_input_even_if_that_is_a_socket) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_int_equal(write(ends[1], "1 right\n7\n", 10), 10);
    close(ends[1]);
    Result result =
        RUN("bash", "-c", format("\"$0\" --headless --inputs - <&%d", ends[0]), PROGRAM_FIXTURE);
    close(ends[0]);
    assert_exit(result, 0);
    assert_near(number_at(summary_of(result), "ticks"), 7, 0);
}

TEST(a_closed_terminal_finishes_the_outputs_and_says_so) {
    Process *game =
        START("env", "--default-signal=HUP", PROGRAM_FIXTURE, "--headless", "--ticks", "2000000000",
              "--record", temp_path("replay"), "--state", temp_path("state"));
    WAIT_UNTIL(file_exists(temp_path("replay")) && read_file(temp_path("replay")).size);
    Result result = process_stop(game, SIGHUP);
    assert_exit(result, 0);
    assert_contains(result.err, "interrupted at tick");
    assert_true(json_is_object(load_json(temp_path("state"))));
}
