/* A game in a project of its own, built as its author would build it. The stages share one test,
 * since each would otherwise compile the whole engine. */
#include "support/support.h"

#include <sys/stat.h>
#include <unistd.h>

static const char project[] = "cmake_minimum_required(VERSION 3.21)\n"
                              "project(Mine C)\n"
                              "set(REPRISE_WINDOW OFF)\n"
                              "add_subdirectory(\"" SOURCE_FOLDER "\" reprise)\n"
                              "reprise_add_game(mine SOURCES mine.c)\n";

static const char source[] = "#include <reprise/reprise.h>\n"
                             "#include <stdlib.h>\n"
                             "#include \"assets.h\"\n"
                             "RP_STRUCT(Tuning, (float, speed));\n"
                             "RP_STRUCT(World, (float, speed), (float, x));\n"
                             "static void step(World *world, RpTick *tick) {\n"
                             "    world->speed = ((const Tuning *)tick->tuning)->speed;\n"
                             "    world->x = sinf((float)rand());\n"
                             "    rp_play(tick, SOUND_HOP);\n"
                             "}\n"
                             "RP_GAME(World, .id = \"mine\", .step = step,\n"
                             "        .tuning = RP_TYPE(Tuning));\n";

static const char *in_game(const char *name) {
    return temp_path(format("my game/%s", name));
}

static Result build(void) {
    return RUN(CMAKE, "--build", in_game("build"), "-j", "2");
}

static double changed_at(const char *path) {
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    return (double)about.st_mtim.tv_sec + (double)about.st_mtim.tv_nsec * 1e-9;
}

/* File times are coarse, so it writes until the edit is newer than the last build. */
static Result build_after_editing(const char *name, const char *text) {
    double built = changed_at(write_text(in_game("build/now"), "now"));
    WAIT_UNTIL(changed_at(write_text(in_game(name), text)) > built);
    return build();
}

static double speed_in_game(void) {
    assert_exit(
        RUN(in_game("build/mine"), "--headless", "--ticks=1", "--state", temp_path("state")), 0);
    return number_at(load_json(temp_path("state")), "speed");
}

static void first_build_warns_of_what_breaks_replays(void) {
    write_text(in_game("CMakeLists.txt"), project);
    write_text(in_game("mine.c"), source);
    write_text(in_game("assets/tuning.ini"), "speed = 1\n");
    write_text(in_game("assets/sounds/hop.zzfx"), "[1]");
    write_text(in_game("assets/dot.sprite"), "color: x = #ffffff\nx\n");
    write_text(in_game("assets/greeting.dialog"), "Ada: Good morning.\n");
    assert_exit(RUN(CMAKE, "-S", in_game(""), "-B", in_game("build"), "-G", "Ninja",
                    "-DCMAKE_C_COMPILER=" COMPILER),
                0);
    Result result = build();
    assert_exit(result, 0);
    assert_contains(result.out,
                    "mine.c: warning: rand can break replays and netplay; use an RpRng");
    assert_contains(result.out, "mine.c: warning: sinf can break replays and netplay; use rp_sin");
    assert_contains(build().out, "no work to do");
}

static void editing_an_asset_recompiles_no_game_source(void) {
    Result result = build_after_editing("assets/tuning.ini", "speed = 2\n");
    assert_exit(result, 0);
    assert_lacks(result.out, "mine.c.o");
    assert_near(speed_in_game(), 2, 0);
    write_text(in_game("assets/dot.sprite"), "color: x = #ff0000\nxx\nx.\n");
    result = build_after_editing("assets/greeting.dialog", "Ada: Good evening.\n");
    assert_exit(result, 0);
    assert_lacks(result.out, "mine.c.o");
    File program = read_file(in_game("build/mine"));
    assert_non_null(memmem(program.data, program.size, "Good evening.", 13));
}

static void a_bad_tuning_value_fails_every_build_until_it_is_fixed(void) {
    Result result = build_after_editing("assets/tuning.ini", "\nspeed = fast\n");
    assert_int_not_equal(result.exit, 0);
    assert_contains(result.out, "tuning.ini:2: speed: 'fast' is not a number");
    assert_int_not_equal(build().exit, 0);
    assert_exit(build_after_editing("assets/tuning.ini", "speed = 3\n"), 0);
    assert_near(speed_in_game(), 3, 0);
}

static void adding_and_removing_assets_is_noticed(void) {
    assert_contains(build_after_editing("assets/sounds/new one.zzfx", "[2]").out, "mine.c.o");
    assert_contains(read_text(in_game("build/mine_assets/assets_sounds.h")), "SOUND_NEW_ONE");
    assert_contains(build().out, "no work to do");
    assert_int_equal(unlink(in_game("assets/sounds/hop.zzfx")), 0);
    Result result = build();
    assert_int_not_equal(result.exit, 0);
    assert_contains(result.out, "SOUND_HOP");
}

TEST(a_games_build_follows_its_assets) {
    first_build_warns_of_what_breaks_replays();
    editing_an_asset_recompiles_no_game_source();
    a_bad_tuning_value_fails_every_build_until_it_is_fixed();
    adding_and_removing_assets_is_noticed();
}
