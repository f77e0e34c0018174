/* `reprise new`, `run`, `test` and `export`, from the build folder. */
#include "support/support.h"

#define TOOL PROGRAM_REPRISE_TOOL

static const char *game(void) {
    return temp_path("Café Noir");
}

static const char *in_game(const char *name) {
    return format("%s/%s", game(), name);
}

static void make_game(void) {
    assert_exit(RUN(TOOL, "new", game()), 0);
}

static void edit(const char *name, const char *old, const char *new) {
    const char *text = read_text(in_game(name));
    const char *at = strstr(text, old);
    expect(at, "%s lacks %s", name, old);
    write_text(in_game(name), format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

static void assert_refused(Result result, int exit, const char *words) {
    assert_exit(result, exit);
    assert_contains(result.err, words);
}

static bool has_tools(const char *program) {
    File file = read_file(program);
    return memmem(file.data, file.size, "Free camera", strlen("Free camera"));
}

TEST(a_new_game_runs_and_passes_its_test) {
    make_game();
    assert_contains(read_text(in_game("game.c")), "RP_STRUCT(World, ");
    assert_contains(read_text(in_game(".gitignore")), "/build/");
    Result result =
        RUN(TOOL, "run", game(), "--", "--headless", "--bot", "demo", "--set", "night_seconds=2");
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_int_equal(result.out[0], '{');
    assert_string_equal(text_at(summary_of(result), "game"), "cafe-noir");
    assert_string_equal(text_at(summary_of(result), "ending"), "dawn");
    assert_contains(RUN(TOOL, "run", game(), "--", "--help").out, "Café Noir\n\nUsage: cafe-noir");
    assert_true(has_tools(in_game("build/run/cafe-noir")));
    assert_refused(RUN(TOOL, "run", game(), "--", "--sed"), 2, "--seed");
    result = RUN("env", "-C", game(), TOOL, "test");
    assert_exit(result, 0);
    assert_contains(result.err, "ok         tests/first_catch.inputs (2 expected)");
    assert_contains(result.err, "ok         sync test");
}

TEST(any_folder_name_gives_a_game_that_builds) {
    static const char *const names[][2] = {
        {"test", "my-test"},
        {"2048", "2048"},
        {"Who's \"it\"?\?!", "who-s-it"},
        {"猫", "u732b"},
        {"+", "my-game"},
        {"a very long name that goes on and on and on", "a-very-long-name-that-goes-on-a"}};
    for (int i = 0; i < RP_LENGTH(names); i++) {
        /* CMake cannot build under a quotation mark, so each is built somewhere plainer. */
        const char *plain = temp_path(format("plain %d", i));
        assert_exit(RUN(TOOL, "new", temp_path(names[i][0])), 0);
        assert_int_equal(rename(temp_path(names[i][0]), plain), 0);
        assert_contains(RUN(TOOL, "run", plain, "--", "--help").out,
                        format("%s\n\nUsage: %s ", names[i][0], names[i][1]));
    }
}

TEST(new_overwrites_nothing) {
    write_text(in_game("game.c"), "mine");
    assert_refused(RUN(TOOL, "new", game()), 2, "already holds game.c");
    assert_string_equal(read_text(in_game("game.c")), "mine");
    assert_int_equal(count_files(game()), 1);
    assert_refused(RUN(TOOL, "new", in_game("game.c")), 2, "check the path");
    write_text(temp_path("clone/.gitignore"), "mine");
    assert_exit(RUN(TOOL, "new", temp_path("clone")), 0);
    assert_string_equal(read_text(temp_path("clone/.gitignore")), "mine");
}

TEST(a_folder_that_is_no_game_is_refused) {
    assert_refused(RUN(TOOL, "run", game()), 2, "check the path");
    write_text(in_game("notes"), "");
    assert_refused(RUN(TOOL, "test", game()), 2, "has no CMakeLists.txt");
    write_text(in_game("CMakeLists.txt"), "nonsense(\n");
    assert_refused(RUN(TOOL, "run", game()), 2, "CMakeLists.txt:1");
    write_text(in_game("CMakeLists.txt"),
               "cmake_minimum_required(VERSION 3.21)\nproject(x NONE)\n");
    assert_refused(RUN(TOOL, "run", game()), 2, "call reprise_add_game");
}

TEST(a_broken_build_names_its_line_and_a_moved_game_builds_again) {
    make_game();
    edit("game.c", "world->score++;", "world->scor++;");
    assert_refused(RUN(TOOL, "run", game(), "--", "--check"), 2, "game.c:");
    edit("game.c", "world->scor++;", "world->score++;");
    assert_exit(RUN(TOOL, "run", game(), "--", "--check"), 0);
    assert_int_equal(rename(game(), temp_path("moved")), 0);
    assert_exit(RUN(TOOL, "test", temp_path("moved")), 0);
}

TEST(expectations_are_checked_against_the_state_and_the_summary) {
    static const char *const met[] = {"score == 0",    "score<1",      "score >= 0",
                                      "score != 3",    "hero.x = 130", "seconds_left <= 0 # dawn",
                                      "ending = dawn", "ticks > 59",   "scene = null"};
    static const char *const unmet[] = {
        "score = 1",     "score > 0",     "score != 0",   "hero.x < 130", "hero.x = 130.01",
        "ending = dusk", "ending < dawn", "score = many", "scor = 0",     "hero.x.y = 1"};
    const char *script = "# with --set night_seconds=1\n100\n";
    make_game();
    for (int i = 0; i < RP_LENGTH(met); i++) {
        script = format("%s# expect %s\n", script, met[i]);
    }
    write_text(in_game("tests/idle.txt"), script);
    assert_refused(RUN(TOOL, "test", game()), 0, "ok         tests/idle.txt (9 expected)");
    for (int i = 0; i < RP_LENGTH(unmet); i++) {
        script = format("%s#Expect: %s\r\n", script, unmet[i]);
    }
    write_text(in_game("tests/idle.txt"), script);
    Result result = RUN(TOOL, "test", game());
    assert_refused(result, 1, "line 12: expected score = 1, and it is 0\n");
    for (int i = 0; i < RP_LENGTH(met) + RP_LENGTH(unmet); i++) {
        check_text(result.err, format("line %d:", i + 3), i >= RP_LENGTH(met), __FILE__, __LINE__);
    }
    write_text(in_game("tests/idle.txt"), "5\n# expect a win\n");
    assert_refused(RUN(TOOL, "test", game()), 2, "idle.txt:2: write an expectation like");
    write_text(in_game("tests/idle.txt"), "5 rihgt\n");
    assert_refused(RUN(TOOL, "test", game()), 2, "rihgt");
}

TEST(test_finds_a_replay_that_diverges_hidden_state_and_a_faulty_talk) {
    make_game();
    assert_exit(RUN(TOOL, "run", game(), "--", "--headless", "--bot", "demo", "--record",
                    in_game("tests/night.replay")),
                0);
    assert_refused(RUN(TOOL, "test", game()), 0, "ok         tests/night.replay");
    edit("assets/tuning.ini", "reach = 10", "reach = 11");
    assert_refused(RUN(TOOL, "test", game()), 0, "unverified tests/night.replay");
    edit("assets/tuning.ini", "reach = 11", "reach = 10");
    edit("game.c", "world->since_catch += tick->seconds;",
         "static float hidden; world->since_catch = hidden++;");
    Result result = RUN(TOOL, "test", game());
    assert_refused(result, 1, "FAILED     tests/night.replay");
    assert_contains(result.err, "FAILED     sync test");
    assert_contains(result.err, "since_catch");
    assert_contains(result.err, "2 of 3 tests failed");
    write_text(in_game("assets/talk.dialog"), "Ada: Hello.\nvar: a\ngoto: a\n");
    result = RUN(TOOL, "test", game());
    assert_refused(result, 1, "FAILED     dialog");
    assert_contains(result.err, "talk.dialog:3");
}

TEST(test_seats_every_player_plays_on_past_a_quit_and_draws) {
    make_game();
    edit("game.c", "RP_GAME(World, ", "RP_GAME(World, .players = 2, ");
    edit("game.c", "world->since_catch += tick->seconds;",
         "static int hidden; world->score += rp_joined(tick, 1) && tick->seed > 4 ? hidden++ : 0; "
         "if (tick->number == 300) { rp_quit(tick); }");
    assert_refused(RUN(TOOL, "test", game()), 1, "--seed=5 --bot=random --bot=random");
    edit("game.c", "SPRITE_HERO, world->hero,", "SPRITE_HERO, world->hero, \"walk\",");
    assert_refused(RUN(TOOL, "test", game()), 1,
                   "hero: no animation of the sprite is named 'walk'");
}

TEST(export_refuses_bad_usage_before_it_builds) {
    const char *out = temp_path("out");
    make_game();
    assert_refused(RUN(TOOL, "export", game(), "-o", out), 2, "one of --web and --native");
    assert_refused(RUN(TOOL, "export", game(), "--web", "--native", "-o", out), 2, "one of");
    assert_refused(RUN(TOOL, "export", game(), "--web"), 2, "-o is missing");
    static const char *const urls[] = {"https://a.test", "wss://", "wss://a\"b", "a.test:80"};
    for (int i = 0; i < RP_LENGTH(urls); i++) {
        assert_refused(RUN(TOOL, "export", game(), "--web", "-o", out, "--relay", urls[i]), 2,
                       "wss://");
    }
    assert_false(file_exists(out) || file_exists(in_game("build")));
}

TEST(a_native_export_has_its_libraries_and_notices_and_replaces_only_its_own_files) {
    const char *out = temp_path("à publier");
    make_game();
    write_text(in_game("assets/assets.ini"), "[font.serif]\nfamily = Noto Serif\n");
    write_text(in_game("licenses/été.txt"), "my own");
    Result result = RUN("env", "LC_ALL=C", TOOL, "export", game(), "--native", "-o",
                        format("%s/", out), "--relay", "ws://127.0.0.1:9");
    assert_exit(result, 0);
    assert_lacks(result.err, "warning");
    assert_contains(RUN(format("%s/cafe-noir", out), "--version").out, "Relay: ws://127.0.0.1:9\n");
    assert_contains(RUN("ldd", format("%s/cafe-noir", out)).out,
                    format("%s/lib/libSDL3.so.0", out));
    assert_false(has_tools(format("%s/cafe-noir", out)));
    assert_contains(read_text(format("%s/licenses/libSDL3.txt", out)), "Sam Lantinga");
    assert_contains(read_text(format("%s/licenses/libpng16.txt", out)), "PNG");
    assert_contains(read_text(format("%s/licenses/NotoSerif-Regular.txt", out)),
                    "Open Font License");
    assert_contains(read_text(format("%s/licenses/été.txt", out)), "my own");
    result = RUN("env", "LC_ALL=C.UTF-8", "cmake", "-E", "tar", "tf", format("%s.zip", out));
    assert_contains(result.out, "\nlib/libSDL3.so.0\n");
    assert_contains(result.out, "\nlicenses/été.txt\n");

    write_text(format("%s/manual.txt", out), "mine");
    write_text(in_game("assets/assets.ini"), "");
    assert_exit(RUN(TOOL, "export", game(), "--native", "-o", out), 0);
    assert_lacks(RUN(format("%s/cafe-noir", out), "--version").out, "Relay");
    assert_false(file_exists(format("%s/licenses/NotoSerif-Regular.txt", out)));
    assert_string_equal(read_text(format("%s/manual.txt", out)), "mine");
    assert_refused(RUN(TOOL, "export", game(), "--native", "-o", game()), 2, "no earlier export");
    edit("game.c", "world->score++;", "broken");
    assert_exit(RUN(TOOL, "export", game(), "--native", "-o", out), 2);
    assert_exit(RUN(format("%s/cafe-noir", out), "--check"), 0);
}
