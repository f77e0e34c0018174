#include "trench_run/rig.h"

#include "draw/frame.h"
#include "view/view.h"

enum { SCALE = 6, MINT_RGB = 0x9cf28a, CYAN_RGB = 0x2fc6d0 };

#define SHOT(...) \
    shot_of(      \
        RUN(PROGRAM_TRENCH_RUN, "--headless", "--screenshot", temp_path("shot.png"), __VA_ARGS__))

static Picture shot_of(Result result) {
    assert_exit(result, 0);
    assert_in_range(number_at(summary_of(result), "draw_calls"), 1, 3);
    return load_png(temp_path("shot.png"));
}

static int count_palette_colors(Picture picture) {
    const char *palette = read_text(SOURCE_FOLDER "/games/trench-run/assets/trench.hex");
    int used = 0;
    int pixels = 0;
    int lines = 0;
    for (const char *line = palette; *line; line = strchr(line, '\n') + 1, lines++) {
        int count = count_color(picture, (uint32_t)strtoul(line, NULL, 16));
        used += count > 0;
        pixels += count;
    }
    assert_int_equal(lines, 16);
    assert_int_equal(pixels, picture.width * picture.height);
    return used;
}

TEST(every_screen_and_fade_keeps_to_the_sixteen_colours) {
    static const char *const ticks[] = {"60",   "108",   "200",   "330",   "1500", "5000",
                                        "8000", "10300", "11600", "11850", "12000"};
    for (int i = 0; i < RP_LENGTH(ticks); i++) {
        Picture picture = SHOT("--bot", "demo", "--set", "ship.hull=16", "--ticks", ticks[i]);
        assert_int_equal(picture.width, SCREEN * SCALE);
        expect(count_palette_colors(picture) >= 4, "tick %s is nearly blank", ticks[i]);
    }
}

#define ALONE "--scene", "flight", "--set", "run.first_wave=999", "--set", "rocks.first=999"

static int pixels_near_ship(Picture picture, uint32_t color, int left, int width) {
    int count = 0;
    for (int y = 96; y < 112; y++) {
        for (int x = 64 + left; x < 64 + left + width; x++) {
            count += pixel_at(picture, x * SCALE, y * SCALE) == color;
        }
    }
    return count;
}

TEST(pips_beside_the_ship_count_its_hull_and_rounds) {
    Picture full = SHOT(ALONE, "--ticks", "700");
    Picture other = SHOT(ALONE, "--ticks", "700", "--set", "ship.hull=3", "--set", "ship.rounds=7");
    assert_int_equal(pixels_near_ship(full, CYAN_RGB, -12, 6), 4 * 4);
    assert_int_equal(pixels_near_ship(other, CYAN_RGB, -12, 6), 3 * 4);
    assert_int_equal(pixels_near_ship(full, MINT_RGB, 7, 6), 4 * 2);
    assert_int_equal(pixels_near_ship(other, MINT_RGB, 7, 6), 7 * 2);
}

TEST(focus_and_the_debug_setting_each_show_the_hitbox) {
    const char *focus = write_text(temp_path("script"), "1 focus");
    assert_int_equal(pixels_near_ship(SHOT(ALONE, "--ticks", "700"), MINT_RGB, -3, 6), 0);
    assert_int_equal(pixels_near_ship(SHOT(ALONE, "--ticks", "700", "--set", "debug.hitboxes=true"),
                                      MINT_RGB, -3, 6),
                     2 * 6);
    /* It blinks between orange and yellow, and is yellow on this tick. */
    assert_int_equal(
        pixels_near_ship(SHOT(ALONE, "--ticks", "696", "--inputs", focus), 0xffe27a, -3, 6), 2 * 6);
}

/* Where in the finished list the sprite's first frame is drawn last, or -1. */
static int place_of(const RpDrawList *list, RpSprite id) {
    const RpPackSprite *sprite = rp_pack_asset(list->pack, RP_ASSET_SPRITE, id);
    const RpPackFrame *frame = RP_PACK_ITEMS(RpPackFrame, list->pack, sprite->frames);
    int place = -1;
    for (int i = 0; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        const RpQuad *quad = &RP_ITEMS(RpQuad, &list->quads)[i];
        place = quad->texels[0] == frame->x && quad->texels[1] == frame->y ? i : place;
    }
    return place;
}

static void close_list(void *list) {
    rp_draw_close(list);
}

static const RpDrawList *drawing_of(const Game *game) {
    RpDrawList *list = at_test_end(close_list, scratch(sizeof *list));
    rp_draw_open(list, game->simulation.cartridge);
    rp_draw_begin(list, SCREEN, SCREEN);
    rp_draw_game(list, &game->simulation, (RpCanvas){0});
    assert_true(rp_draw_finish(list));
    return list;
}

TEST(enemy_bullets_draw_above_explosions) {
    Game *game = FLY(QUIET);
    put_bullet(game, rp_vec2(40, 40), rp_vec2(0, 0));
    show_effect(&game->world->flight, EFFECT_BLAST, rp_vec2(40, 40));
    const RpDrawList *list = drawing_of(game);
    assert_true(place_of(list, SPRITE_BLAST_LARGE) >= 0);
    assert_true(place_of(list, SPRITE_BULLET) > place_of(list, SPRITE_BLAST_LARGE));
}

/* How many quads a call adds between the enemy and the bullet. */
static int words_between(Game *game) {
    int between[2];
    for (int called = 0; called < 2; called++) {
        game->world->flight.has_call = called;
        game->world->flight.since_call = 2;
        const RpDrawList *list = drawing_of(game);
        assert_true(place_of(list, SPRITE_SCOUT) >= 0);
        between[called] = place_of(list, SPRITE_BULLET) - place_of(list, SPRITE_SCOUT);
    }
    return between[1] - between[0];
}

TEST(a_call_is_over_enemies_and_under_bullets_until_a_ship_comes_down_to_it) {
    Game *game = FLY(QUIET);
    put_enemy(game, ENEMY_SCOUT, rp_vec2(30, 118));
    play(game, 2, 0);
    put_bullet(game, rp_vec2(50, 118), rp_vec2(0, 0));
    assert_true(words_between(game) > 30);
    position_of(game, LEAD)->y = 118;
    assert_int_equal(words_between(game), 0);
}

TEST(every_line_of_the_story_fits_its_box) {
    const Game *game = FLY(QUIET);
    RpDrawList list;
    rp_draw_open(&list, game->simulation.cartridge);
    rp_draw_begin(&list, SCREEN, SCREEN);
    RpCanvas canvas = rp_window_canvas(&list, rp_vec2(SCREEN, SCREEN));
    float parting = 0;
    float last_words = 0;
    float story = 0;
    for (int ship = 1; ship <= MOST_SHIPS; ship++) {
        const Pilot *pilot = pilot_of(game->tuning, ship);
        parting = rp_max(parting, rp_text_size(&canvas, pilot->parting, .wrap = 113).y);
        last_words = rp_max(last_words, rp_text_size(&canvas, pilot->last_words, .wrap = 85).y);
    }
    for (int i = 0; i < game->tuning->story.count; i++) {
        story =
            rp_max(story, rp_text_size(&canvas, game->tuning->story.items[i].text, .wrap = 120).y);
    }
    float calls = 0;
    for (int i = 0; i < game->tuning->calls.count; i++) {
        const Call *call = &game->tuning->calls.items[i];
        const char *text = format("%s: %s", call->caller, call->text);
        calls = rp_max(calls, rp_text_size(&canvas, text, .wrap = 124, .font = FONT_TINY).y);
    }
    rp_draw_close(&list);
    assert_in_range(calls, 5, 5 + 7);
    assert_in_range(parting, 7, 7 + 3 * 11);
    assert_in_range(last_words, 7, 7 + 2 * 11);
    assert_in_range(story, 7, 7 + 2 * 11);
}
