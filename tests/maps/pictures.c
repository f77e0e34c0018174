#include "maps/easel.h"

enum { RED = 0xff0000, GREEN = 0x00ff00 };

#define ART                                                                               \
    "art.sprite", "color: r = #ff0000\ncolor: g = #00ff00\nrrr g..\nrrr ...\nrrr ...\n\n" \
                  "animation: blink\nrrr ggg\nrrr ggg\nrrr ggg\n"
#define KEY "size: 3x3\nsprite: art\ntile: r = 0\ntile: g = 1\ntile: f = 1 flip\ntile: b = blink\n"

static RpCamera camera;
static RpMapDesc wanted;
static float seconds;
static RpError error;

static void draw_level(RpCanvas *canvas) {
    canvas->seconds = seconds;
    wanted.map = LEVEL;
    rp_view(canvas, &camera);
    rp_map_(canvas, &wanted);
}

static RpScreen *open_level(const char *rows) {
    camera = (RpCamera){0};
    wanted = (RpMapDesc){0};
    seconds = 0;
    return open_easel(ASSETS(ART, "level.map", format(KEY "%s", rows)));
}

TEST(layers_draw_in_order_or_one_by_name) {
    RpScreen *screen = open_level("layer: back\nrr\nlayer: front\ngf\n");
    wanted.at = rp_vec2(10, 20);
    Picture picture = paint(screen, draw_level, &error);
    assert_int_equal(count_color(picture, RED), 16);
    assert_int_equal(pixel_at(picture, 10, 20), GREEN);
    assert_int_equal(pixel_at(picture, 15, 20), GREEN);
    wanted.layer = "back";
    assert_int_equal(count_color(paint(screen, draw_level, &error), RED), 18);
    wanted.layer = "frnt";
    assert_null(paint(screen, draw_level, &error).rgba);
    assert_contains(error.text, "front");
}

TEST(a_tile_plays_its_animation) {
    RpScreen *screen = open_level("b\n");
    for (int i = 0; i < 4; i++) {
        seconds = 0.05f + 0.1f * (float)i;
        assert_int_equal(count_color(paint(screen, draw_level, &error), i % 2 ? GREEN : RED), 9);
    }
}

TEST(a_large_map_has_no_seams_at_any_zoom_and_draws_only_what_shows) {
    enum { SIDE = 400 };
    char *rows = scratch(SIDE * (SIDE + 1) + 1);
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        rows[i] = i % (SIDE + 1) == SIDE ? '\n' : 'r';
    }
    RpScreen *screen = open_level(rows);
    RpRng rng = rp_rng(1);
    for (int i = 0; i < 40; i++) {
        camera.offset = rp_random_in_rect(&rng, rp_rect(200, 200, 700, 700));
        camera.zoom = rp_random_between(&rng, 0.7f, 5);
        wanted.at = rp_random_vec2(&rng, 0, 9);
        assert_int_equal(count_color(paint(screen, draw_level, &error), RED),
                         EASEL_WIDTH * EASEL_HEIGHT);
        assert_in_range(RP_ITEM_COUNT(RpQuad, &screen->list.quads), 1, 3200);
    }
}

static void mark_signs(RpCanvas *canvas) {
    rp_box(canvas, rp_map_bounds(canvas, LEVEL), RP_RGB(GREEN));
    for (RpMapObject sign = {0}; rp_map_next(canvas, LEVEL, "sign", &sign);) {
        RpRect rect = rp_map_tile(canvas, LEVEL, rp_rect_center(sign.rect)).rect;
        rect.height = rp_map_number(canvas, &sign, "height", 0);
        rp_box(canvas, rect, RP_RGB(RED));
    }
}

TEST(draw_reads_a_map_as_step_does) {
    Picture picture = paint(open_level("object: s = sign height=2\nrrs\n"), mark_signs, &error);
    assert_int_equal(count_color(picture, GREEN), 9 * 3 - 3 * 2);
    assert_int_equal(pixel_at(picture, 6, 1), RED);
}

TEST(a_bad_property_fails_the_frame_that_reads_it) {
    assert_null(paint(open_level("object: s = sign height=tall\ns\n"), mark_signs, &error).rgba);
    assert_contains(error.text, "level.map:7: the property 'height'");
}
