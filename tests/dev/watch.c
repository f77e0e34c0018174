/* `reprise watch` on a new project, in a real window, while its files are edited. */
#include "support/support.h"

/* The hero's beak is the only thing of its colour. The game is three times its size. */
enum { BEAK = 0xffb13d, PINK = 0xff00ff, PROBLEM = 0xff6b78, SCALE = 3 };

static Process *game;

static const char *in_game(const char *name) {
    return format("%s/%s", temp_path("My Owl"), name);
}

static const char *edited(const char *name, const char *old, const char *new) {
    const char *text = read_text(in_game(name));
    const char *at = strstr(text, old);
    expect(at, "%s lacks %s", name, old);
    return format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static void save(const char *name, const char *old, const char *new) {
    write_text(in_game(name), edited(name, old, new));
}

/* As Vim does it: the file is away for a moment, and then is another file. */
static void save_by_renaming(const char *name, const char *old, const char *new) {
    const char *fresh = write_text(in_game(format("%s.tmp", name)), edited(name, old, new));
    assert_int_equal(rename(in_game(name), in_game(format("%s~", name))), 0);
    assert_int_equal(rename(fresh, in_game(name)), 0);
}

static RpRect bounds(uint32_t color) {
    expect(!process_ended(game), "the game ended:\n%s", read_text(game->err_path));
    return color_bounds(display_capture(), color);
}

static bool said(const char *words) {
    return strstr(read_text(game->err_path), words);
}

/* A script walks the hero away from where a fresh start would put him. A bar shows `reach`. */
static void start_watching(void) {
    assert_exit(RUN(PROGRAM_REPRISE_TOOL, "new", in_game("")), 0);
    save("game.c", "    draw_meadow(canvas);\n",
         "    draw_meadow(canvas);\n    float bar = ((const Tuning *)canvas->tuning)->reach;\n"
         "    rp_box(canvas, rp_rect(0, 170, bar, 4), RP_RGB(0x00ffff));\n");
    display_start(1360, 760);
    game = START(PROGRAM_REPRISE_TOOL, "watch", in_game(""), "--", "--state", temp_path("state"),
                 "--set", "speed=120", "--inputs", write_text(temp_path("walk"), "1 left\n31\n"));
    WAIT_UNTIL(bounds(0x00ffff).width == 10 * SCALE);
    WAIT_UNTIL(bounds(BEAK).x < 71 * SCALE);
}

static void expect_hero_in_place(uint32_t beak) {
    assert_near(bounds(beak).x, 70 * SCALE, 2 * SCALE);
}

TEST(each_kind_of_edit_reaches_the_screen_and_leaves_the_hero_in_place) {
    start_watching();
    save("assets/hero.sprite", "#ffb13d", "#ff00ff");
    WAIT_UNTIL(bounds(PINK).width);
    expect_hero_in_place(PINK);

    save_by_renaming("assets/tuning.ini", "reach = 10", "reach = 25");
    WAIT_UNTIL(bounds(0x00ffff).width == 25 * SCALE);
    expect_hero_in_place(PINK);

    save_by_renaming("game.c", "0x16263d", "0x203010");
    WAIT_UNTIL(bounds(0x203010).width);
    expect_hero_in_place(PINK);

    save("game.c", "RP_STRUCT(World, (RpRng, rng),",
         "RP_STRUCT(World, (double, age), (RpRng, rng),");
    save("game.c", "world->since_catch += tick->seconds;", "world->age = 40;");
    save("game.c", "170, bar, 4", "170, bar + (float)world->age, 4");
    WAIT_UNTIL(bounds(0x00ffff).width == 65 * SCALE);
    expect_hero_in_place(PINK);

    display_focus("^My Owl$");
    XDOTOOL("key", "F5");
    save("assets/hero.sprite", "#ff00ff", "#ffb13d");
    WAIT_UNTIL(bounds(BEAK).width);
    assert_exit(process_stop(game, SIGTERM), 0);
    assert_near(number_at(load_json(temp_path("state")), "hero.x"), 70, 0.01);
    assert_near(number_at(load_json(temp_path("state")), "age"), 40, 0);
}

static void break_and_mend(const char *name, const char *good, const char *bad, const char *words) {
    save(name, good, bad);
    WAIT_UNTIL(bounds(PROBLEM).width && said(words));
    expect_hero_in_place(BEAK);
    save(name, bad, good);
    WAIT_UNTIL(!bounds(PROBLEM).width);
}

TEST(a_broken_edit_shows_its_line_over_the_old_game_and_a_good_one_recovers) {
    start_watching();
    break_and_mend("game.c", "world->score++", "world->scor++", "game.c:30:");
    break_and_mend("assets/hero.sprite", "seconds: 0.18", "seconds: soon", "hero.sprite:8:");
    break_and_mend("assets/tuning.ini", "reach = 10", "reach = far", "tuning.ini:3:");
    write_text(in_game("sky.c"), "unsigned sky(void) { return 0x405060ff; }\n");
    save("game.c", "    rp_background(canvas, RP_RGB(0x16263d));",
         "    unsigned sky(void);\n    rp_background(canvas, sky());");
    WAIT_UNTIL(bounds(0x405060).width);
    expect_hero_in_place(BEAK);
}
