#include "draw/stage.h"

static RpSprite sprite;
static RpSpriteDesc desc;
static RpColor background;

static void paint(RpCanvas *canvas) {
    rp_background(canvas, background);
    rp_sprite_(canvas, sprite, &desc);
}

#define SHOW(name, ...)     \
    (sprite = SPRITE(name), \
     desc = (RpSpriteDesc){.scale = 1, .stretch = {1, 1}, .at = __VA_ARGS__}, render(paint))

static Stage *open_over(RpColor color) {
    background = color;
    return open_stage();
}

TEST(a_sprite_is_centred_and_flips_about_its_pivot) {
    open_over(0);
    assert_rows(SHOW(QUAD, {2, 2}), 0, 0, ".... .12. .34. ....");
    assert_rows(SHOW(QUAD, {2, 2}, .flip_x = true), 0, 0, ".... .21. .43. ....");
    assert_rows(SHOW(QUAD, {2, 2}, .flip_y = true), 0, 0, ".... .34. .12. ....");
    assert_rows(SHOW(FLAG, {4, 0}), 0, 0, "........ .....12. .....3..");
    assert_rows(SHOW(FLAG, {4, 0}, .flip_x = true), 0, 0, "........ .21..... ..3.....");
    assert_rows(SHOW(QUAD, {0, 0}), 0, 0, "4. ..");
}

TEST(a_sprite_scales_and_turns_clockwise) {
    open_over(0);
    assert_rows(SHOW(QUAD, {2, 2}, .scale = 2), 0, 0, "1122. 1122. 3344. 3344. .....");
    assert_rows(SHOW(QUAD, {3, 1}, .stretch = {3, 1}), 0, 0, "111222. 333444. .......");
    assert_rows(SHOW(QUAD, {2, 2}, .angle = RP_PI / 2), 0, 0, ".... .31. .42. ....");
    assert_rows(SHOW(QUAD, {2, 2}, .angle = RP_PI), 0, 0, ".... .43. .21. ....");
}

static void paint_shrunk_away(RpCanvas *canvas) {
    rp_sprite(canvas, SPRITE(QUAD), rp_vec2(4, 4), .scale = 0);
    rp_sprite(canvas, SPRITE(QUAD), rp_vec2(4, 4), .stretch = {0, 1});
    rp_text(canvas, "H", rp_vec2(4, 4), .scale = 0);
    rp_sprite(canvas, SPRITE(QUAD), rp_vec2(1, 1));
}

TEST(a_scale_of_zero_draws_nothing_and_none_at_all_means_one) {
    open_over(0);
    assert_int_equal(count_color(render(paint_shrunk_away), BLACK), WIDTH * HEIGHT - 4);
}

TEST(a_moving_sprite_never_gains_or_loses_a_column) {
    open_over(0);
    for (int i = 0; i < 40; i++) {
        Picture picture = SHOW(ODD, {5 + (float)i * 0.05f, 5}, .flip_x = i % 2);
        assert_int_equal(count_color(picture, BLACK), WIDTH * HEIGHT - 3);
        assert_true(count_color(picture, RED) == 1 && count_color(picture, BLUE) == 1);
    }
}

TEST(a_sprite_of_odd_size_keeps_every_pixel_through_a_quarter_turn) {
    open_over(0);
    for (int quarter = 1; quarter <= 8; quarter++) {
        int tall = quarter <= 4 ? 1 : 2;
        Picture picture = SHOW(ODD, {5, 5}, .angle = quarter * RP_PI / 2, .stretch = {1, tall});
        expect(count_color(picture, RED) == tall && count_color(picture, GREEN) == tall &&
                   count_color(picture, BLUE) == tall,
               "quarter %d", quarter);
    }
    assert_rows(SHOW(ODD, {2, 1}), 0, 1, ".123.");
    assert_rows(SHOW(ODD, {2, 1}, .angle = 0.01f), 0, 1, ".123.");
}

TEST(no_scale_or_angle_lets_a_neighbour_in_the_atlas_bleed) {
    open_over(RP_RGB(DARK));
    for (int i = 0; i < 60; i++) {
        Picture picture = SHOW(TILE, {16.3f, 12.7f}, .scale = 0.6f + (float)i * 0.07f,
                               .angle = i % 2 ? (float)i : 0);
        assert_true(count_color(picture, GREEN));
        assert_int_equal(count_color(picture, GREEN) + count_color(picture, DARK), WIDTH * HEIGHT);
    }
}

TEST(tint_fade_flash_and_silhouette_change_its_colours) {
    Stage *stage = open_over(0);
    assert_rows(SHOW(QUAD, {1, 1}, .tint = RP_PALETTE(1)), 0, 0, "1. .1");
    assert_rows(SHOW(FLAG, {0, 0}, .flash = 1), 0, 1, ".44. .4..");
    assert_rows(SHOW(FLAG, {0, 0}, .silhouette = RP_RGB(DIM)), 0, 1, ".66. .6..");
    assert_true(is_about(pixel_at(SHOW(QUAD, {1, 1}, .fade = 0.5f), 0, 0), 0x800000));
    Picture picture = SHOW(QUAD, {1, 1}, .flash = 0.5f, .flash_color = RP_RGB(BLUE));
    assert_true(is_about(pixel_at(picture, 0, 0), 0x800080));
    stage->settings.reduce_flashes = true;
    assert_true(is_about(pixel_at(SHOW(QUAD, {1, 1}, .flash = 1), 0, 0), 0xff4d4d));
}

TEST(half_clear_pixels_blend_and_additive_ones_add) {
    open_over(RP_RGB(BLUE));
    assert_true(is_about(pixel_at(SHOW(STRAY, {1, 0}), 1, 0), 0x8080ff));
    assert_int_equal(pixel_at(SHOW(QUAD, {1, 1}, .additive = true), 0, 0), 0xff00ff);
}

TEST(a_palette_swap_changes_only_the_colours_that_both_palettes_have) {
    open_over(0);
    RpPalette swapped = rp_asset_id("PALETTE_SWAPPED");
    assert_rows(SHOW(QUAD, {1, 1}, .palette = swapped), 0, 0, "31 34");
    assert_int_equal(pixel_at(SHOW(STRAY, {1, 0}, .palette = swapped), 0, 0), 0x123456);
}

TEST(an_animation_loops_or_holds_by_its_frames_durations) {
    static const struct {
        const char *animation;
        float seconds;
        int frame;
        const char *shown;
    } cases[] = {{"go", 0.09f, 0, "1"},  {"go", 0.1f, 0, "2"}, {"go", 0.2f, 0, "1"},
                 {"go", -0.05f, 0, "2"}, {"go", 0, 3, "2"},    {"fall", 0.49f, 0, "3"},
                 {"fall", 99, 0, "4"},   {"fall", 0, -4, "3"}, {NULL, 0.8f, 0, "4"}};
    open_over(0);
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_rows(SHOW(WALK, {0, 0}, cases[i].animation, cases[i].seconds, cases[i].frame), 0, 0,
                    cases[i].shown);
    }
}

TEST(sprites_draw_from_every_page_of_the_atlas) {
    assert_true(open_over(0)->screen.list.pack->atlas_pages > 1);
    assert_rows(SHOW(TOWER0, {-513, -548}), 0, 0, "... .1. ...");
    assert_rows(SHOW(TOWER1, {-513, -548}), 0, 0, "... .2. ...");
}

TEST(a_wrong_sprite_colour_or_animation_fails_the_frame_by_name) {
    open_over(0);
    SHOW(WALK, {NAN, INFINITY}, .seconds = NAN, .fade = NAN);
    desc = (RpSpriteDesc){.animation = "fal"};
    assert_contains(render_error(paint), "the nearest is 'fall'");
    desc = (RpSpriteDesc){.tint = RP_PALETTE(8)};
    assert_contains(render_error(paint), "RP_PALETTE(8) is past the game's palette of 8 colours");
    sprite = rp_asset_id("PALETTE_MAIN");
    assert_contains(render_error(paint), "PALETTE_MAIN is used where a SPRITE_ constant belongs");
}

static bool takes_short_cuts;

/* Setting the layer ends a run of one sprite, and one flash keeps a frame from the simple shader.
 */
static void paint_swarm(RpCanvas *canvas) {
    static uint64_t seed;
    RpRng rng = rp_rng(seed += takes_short_cuts);
    RpCamera camera = {.offset = rp_random_vec2(&rng, 0, 9), .zoom = 1 + (float)(seed % 3) / 2};
    RpVec2 middle = {WIDTH / 2.0f, HEIGHT / 2.0f};
    rp_view(canvas, &camera);
    for (int i = 0; i < 120; i++) {
        RpVec2 at = rp_vec2_add(middle, rp_random_vec2(&rng, 0, 24));
        RpColor tint = rp_random_bits(&rng) | (i % 3 ? 0xff : 0x80);
        if (!takes_short_cuts || i % 25 == 0) {
            rp_layer(canvas, -i / 25);
        }
        rp_sprite(canvas, i % 40 < 20 ? SPRITE(FLAG) : SPRITE(STRAY), at, .tint = i % 5 ? tint : 0,
                  .flip_x = i % 7 == 0, .additive = i % 11 == 0);
    }
    rp_sprite(canvas, SPRITE(QUAD), middle, .flash = takes_short_cuts ? 0 : 0.004f);
}

TEST(the_short_cuts_for_runs_plain_frames_and_unscaled_windows_change_no_pixel) {
    open_stage();
    for (int round = 0; round < 12; round++) {
        takes_short_cuts = true;
        Picture quick = render(paint_swarm);
        takes_short_cuts = false;
        Picture usual = render_at(paint_swarm, 2 * WIDTH, 2 * HEIGHT);
        assert_in_range(count_color(quick, BLACK), 1, WIDTH * HEIGHT * 9 / 10);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint32_t got = pixel_at(quick, i % WIDTH, i / WIDTH);
            uint32_t wanted = pixel_at(usual, i % WIDTH * 2, i / WIDTH * 2);
            expect(is_about(got, wanted), "round %d, pixel %d: %06x, not %06x", round, i, got,
                   wanted);
        }
    }
}
