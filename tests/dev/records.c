/* `reprise info` and `reprise diff`. */
#include "host/fixture.h"

#define TOOL PROGRAM_REPRISE_TOOL

static const char *record(const char *program, const char *name, const char *script,
                          const char *flag) {
    assert_exit(RUN(program, "--headless", "--inputs", write_text(temp_path("script"), script),
                    "--record", temp_path(name), "--save-dir", temp_path(format("%s.d", name)),
                    flag),
                0);
    return temp_path(name);
}

TEST(info_explains_a_replay_and_a_save) {
    const char *replay =
        record(PROGRAM_FIXTURE, "a", "5 fire\n6\n9 fire left\n130\n", "--set=speed=2");
    Result result = RUN(TOOL, "info", replay);
    assert_exit(result, 0);
    assert_contains(result.out, "game: fixture\n");
    assert_contains(result.out, "overrides: speed=2\n");
    assert_contains(result.out, "last tick: 130\nending: whole\n");
    assert_contains(result.out, "presses of player 1: left 1, fire 2\n");
    assert_contains(result.out, format("last hash: %s\n", hash_of(HEADLESS("--replay", replay))));
    File file = read_file(replay);
    assert_contains(RUN(TOOL, "info", write_file(replay, file.data, file.size - 3)).out, "cut off");
    assert_contains(RUN(TOOL, "info", temp_path("a.d/profile.sav")).out, "saved.runs: 1\n");
}

TEST(diff_names_the_first_input_and_the_first_state_that_differ) {
    const char *a = record(PROGRAM_FIXTURE, "a", "1 right\n80\n200\n", NULL);
    const char *b = record(PROGRAM_FIXTURE, "b", "1 right\n75 fire\n80\n200\n", NULL);
    Result result = RUN(TOOL, "diff", a, b);
    assert_exit(result, 1);
    assert_contains(result.out, "tick 75: player 1 has right in A, fire in B\n");
    assert_contains(result.out, "the inputs differ on 5 ticks");
    assert_contains(result.out, "agree at tick 60\nthe states differ at tick 120\n");
    assert_lacks(result.out, "deterministic");
    assert_exit(RUN(TOOL, "diff", a, a), 0);
}

TEST(diff_tells_another_start_from_a_game_that_changed) {
    const char *a = record(PROGRAM_FIXTURE, "a", "200\n", NULL);
    Result result = RUN(TOOL, "diff", a, record(PROGRAM_FIXTURE, "b", "200\n", "--seed=2"));
    assert_contains(result.out, "seed: 1 in A, 2 in B\n");
    assert_lacks(result.out, "deterministic");
    result = RUN(TOOL, "diff", a, record(PROGRAM_FIXTURE_DRIFTED, "c", "200\n", NULL));
    assert_exit(result, 1);
    assert_contains(result.out, "the code changed or is not deterministic");
}

TEST(diff_compares_saves_by_field) {
    record(PROGRAM_FIXTURE, "a", "1\n", NULL);
    record(PROGRAM_FIXTURE, "a", "1\n", NULL);
    Result result =
        RUN(TOOL, "diff", temp_path("a.d/profile.sav.previous"), temp_path("a.d/profile.sav"));
    assert_exit(result, 1);
    assert_string_equal(result.out, "saved.runs: 1 in A, 2 in B\n");
}

TEST(what_is_neither_or_is_damaged_is_refused_by_name) {
    File save = read_file(DATA("version_1_profile.sav"));
    save.data[save.size / 2] ^= 1;
    const char *const cases[][2] = {
        {temp_path("absent"), "absent"},
        {write_text(temp_path("empty"), ""), "empty: this is neither a replay nor a save"},
        {write_text(temp_path("stub"), "RPRP"), "stub: "},
        {write_file(temp_path("bad.sav"), save.data, save.size), "bad.sav: the save is damaged"},
        {DATA("version_1_profile.sav"), "two of a kind"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = RUN(TOOL, "diff", DATA("version_1.replay"), cases[i][0]);
        assert_exit(result, 2);
        assert_contains(result.err, cases[i][1]);
    }
}
