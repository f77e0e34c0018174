/* --record and --replay, through real processes. */
#include "host/fixture.h"

#define RECORD(...) hash_of(HEADLESS("--record", temp_path("run.replay"), __VA_ARGS__))
#define REPLAY(program, ...) \
    RUN(program, "--headless", "--replay", temp_path("run.replay"), __VA_ARGS__)

TEST(a_replay_brings_its_seed_overrides_profile_and_inputs) {
    const char *saves = temp_folder();
    assert_exit(HEADLESS("--ticks=1", "--save-dir", saves), 0);
    const char *hash = RECORD("--ticks=500", "--bot=random", "--bot=demo", "--seed=5",
                              "--set=speed=1.5", "--save-dir", saves);
    Result result = REPLAY(PROGRAM_FIXTURE, "--state", temp_path("state.json"), "--record",
                           temp_path("again.replay"));
    assert_string_equal(hash_of(result), hash);
    assert_string_equal(result.err, "");
    assert_near(number_at(state_after(result), "profile.runs"), 2, 0);
    assert_true(same_files(temp_path("run.replay"), temp_path("again.replay")));
}

TEST(a_replay_brings_its_scene_and_menu_choices) {
    const char *script = write_text(temp_path("script"), "3 text=hi menu=forget\n9");
    const char *hash = RECORD("--scene=desk", "--inputs", script);
    assert_string_equal(hash_of(REPLAY(PROGRAM_FIXTURE, "--sync-test")), hash);
}

TEST(playing_a_replay_never_writes_the_profile) {
    const char *saves = temp_folder();
    RECORD("--ticks=50", "--set=save_every=5");
    assert_exit(REPLAY(PROGRAM_FIXTURE, "--save-dir", saves), 0);
    assert_int_equal(count_files(saves), 0);
}

TEST(a_replay_that_diverges_exits_1_and_names_the_tick) {
    RECORD("--ticks=300", "--bot=random");
    Result result = REPLAY(PROGRAM_FIXTURE_DRIFTED, NULL);
    assert_exit(result, 1);
    assert_contains(result.err, "diverged at tick 120");
    assert_contains(result.err, "last agreed at tick 60");
    RECORD("--ticks=75");
    assert_contains(REPLAY(PROGRAM_FIXTURE_DRIFTED, NULL).err, "diverged at tick 75");
}

TEST(a_game_that_quits_before_its_replay_ends_has_diverged) {
    RECORD("--ticks=300", "--set=speed=2");
    Result result = REPLAY(PROGRAM_FIXTURE_DRIFTED, NULL);
    assert_exit(result, 1);
    assert_contains(result.err, "diverged at tick 70");
    const char *hash = RECORD("--ticks=300", "--set=fault=quit");
    assert_string_equal(hash_of(REPLAY(PROGRAM_FIXTURE, NULL)), hash);
}

TEST(against_a_changed_game_it_plays_unverified_by_name_and_says_what_changed) {
    RECORD("--bot=demo");
    Result result = REPLAY(PROGRAM_FIXTURE_NEXT, "--state", temp_path("state.json"));
    assert_contains(result.err, "plays unverified: since it was recorded, the rules went from 1 to "
                                "2, the state's layout changed\n");
    assert_near(number_at(state_after(result), "heroes.0.at.x"), 300, 0);
    assert_near(number_at(state_after(result), "profile.shots"), 10, 0);
    result = REPLAY(PROGRAM_FIXTURE, "--set=speed=2");
    assert_exit(result, 0);
    assert_contains(result.err, "recorded, the simulation data (tuning, tables or timing) changed");
}

TEST(a_cut_off_replay_plays_as_far_as_it_goes_and_says_so) {
    RECORD("--ticks=200", "--bot=random");
    File file = read_file(temp_path("run.replay"));
    write_file(temp_path("run.replay"), file.data, file.size - 1);
    Result result = REPLAY(PROGRAM_FIXTURE, NULL);
    assert_contains(result.err, "is cut off; it plays as far as tick 180");
    assert_string_equal(hash_of(result), hash_of(HEADLESS("--ticks=180", "--bot=random")));
}

TEST(a_damaged_replay_is_refused_with_a_remedy_that_works) {
    RECORD("--ticks=200", "--bot=random");
    File file = read_file(temp_path("run.replay"));
    file.data[file.size - 6] ^= 1;
    write_file(temp_path("run.replay"), file.data, file.size);
    Result result = REPLAY(PROGRAM_FIXTURE, NULL);
    assert_exit(result, 2);
    assert_contains(result.err, "run.replay: the replay is damaged after tick 180");
    const char *remedy = strstr(result.err, "its first ");
    expect(remedy, "%s", result.err);
    write_file(temp_path("run.replay"), file.data, strtoul(remedy + 10, NULL, 10));
    assert_int_equal(ticks_of(REPLAY(PROGRAM_FIXTURE, NULL)), 180);
}

TEST(a_crash_leaves_the_replay_that_leads_to_it) {
    const char *saves = temp_folder();
    const char *replay = format("%s/crash.replay", saves);
    Result result =
        HEADLESS("--ticks=99", "--bot=random", "--set=fault=crash", "--save-dir", saves);
    assert_exit(result, 128 + SIGABRT);
    assert_contains(result.err, replay);
    assert_exit(HEADLESS("--replay", replay), 128 + SIGABRT);
    assert_int_equal(ticks_of(HEADLESS("--replay", replay, "--set=fault=none")), 70);
}

TEST(a_failed_check_leaves_its_replay_too) {
    const char *saves = temp_folder();
    assert_exit(HEADLESS("--ticks=99", "--set=fault=nan", "--save-dir", saves), 1);
    assert_contains(HEADLESS("--replay", format("%s/crash.replay", saves)).err, "tick 70: heroes");
}

TEST(a_recording_that_is_killed_still_plays) {
    Process *game = START(PROGRAM_FIXTURE, "--headless", "--ticks=2000000000", "--bot=random",
                          "--record", temp_path("run.replay"));
    WAIT_UNTIL(file_exists(temp_path("run.replay")) &&
               read_file(temp_path("run.replay")).size > 2000);
    process_stop(game, SIGKILL);
    Result result = REPLAY(PROGRAM_FIXTURE, NULL);
    assert_exit(result, 0);
    assert_true(ticks_of(result) >= 60);
}

TEST(a_version_1_replay_still_verifies) {
    Result result = HEADLESS("--replay", DATA("version_1.replay"));
    assert_string_equal(result.err, "");
    assert_string_equal(hash_of(result), "a6bd836d5d88f34b");
}
