/* Layers, clips and cameras. */
#include "draw/stage.h"

static void paint_layers(RpCanvas *canvas) {
    static const int layers[] = {127, 0, 0, -128};
    for (int i = 0; i < 4; i++) {
        rp_layer(canvas, layers[i]);
        rp_box(canvas, rp_rect(0, 0, i == 1 ? 3 : i == 2 ? 2 : i + 1, 1), RP_PALETTE(i + 1));
    }
}

TEST(higher_layers_and_then_later_calls_are_on_top) {
    open_stage();
    assert_rows(render(paint_layers), 0, 0, "1324.");
}

static void paint_clipped(RpCanvas *canvas) {
    rp_clip(canvas, rp_rect(2, 3, 4, 5));
    rp_sprite(canvas, SPRITE(TILE), rp_vec2(4, 4), .scale = 9, .angle = 1);
    rp_clip(canvas, (RpRect){0});
    rp_box(canvas, rp_rect(10, 10, 2, 2), RP_RGB(RED));
}

TEST(a_clip_cuts_even_a_turned_sprite_until_it_is_lifted) {
    open_stage();
    Picture picture = render(paint_clipped);
    assert_bounds(picture, GREEN, 2, 3, 4, 5);
    assert_int_equal(count_color(picture, GREEN), 20);
    assert_int_equal(count_color(picture, RED), 4);
}

static int clip_count;

static void paint_many_clips(RpCanvas *canvas) {
    for (int i = 0; i < clip_count; i++) {
        int row = i / WIDTH;
        rp_clip(canvas, rp_rect(i % WIDTH, row, 1, 1));
        rp_box(canvas, rp_rect(0, 0, WIDTH, HEIGHT), RP_RGB(RED));
    }
}

TEST(a_frame_takes_125_clips_and_refuses_many_more) {
    open_stage();
    clip_count = 125;
    assert_int_equal(count_color(render(paint_many_clips), RED), 125);
    clip_count = 128;
    assert_contains(render_error(paint_many_clips), "125 different clips");
}

static RpCamera camera;
static RpViewDesc view;
static RpRect seen;

static void paint_world(RpCanvas *canvas) {
    rp_view_(canvas, &view);
    seen = rp_view_bounds(canvas);
    rp_box(canvas, rp_rect(-500, -500, 1000, 1000), RP_RGB(BLUE));
    rp_box(canvas, rp_rect(20, 14, 2, 2), RP_RGB(RED));
    rp_view(canvas, NULL);
    rp_box(canvas, rp_rect(0, 0, 1, 1), RP_RGB(GREEN));
}

static Picture look(RpCamera through, RpVec2 parallax, RpRect viewport) {
    camera = through;
    view = (RpViewDesc){&camera, parallax, viewport};
    Picture picture = render(paint_world);
    assert_bounds(picture, GREEN, 0, 0, 1, 1);
    return picture;
}

TEST(a_camera_moves_zooms_and_has_parallax) {
    open_stage();
    assert_bounds(look((RpCamera){0}, rp_vec2(0, 0), (RpRect){0}), RED, 20, 14, 2, 2);
    assert_bounds(look((RpCamera){{8, 4}}, rp_vec2(0, 0), (RpRect){0}), RED, 12, 10, 2, 2);
    assert_bounds(look((RpCamera){{8, 4}}, rp_vec2(0.5f, 1), (RpRect){0}), RED, 16, 14, 2, 2);
    assert_bounds(look((RpCamera){{2, 0}, 2}, rp_vec2(0, 0), (RpRect){0}), RED, 20, 16, 4, 4);
    assert_string_equal(rect_text(seen), "10,6 16x12");
}

TEST(a_viewport_centres_the_view_and_keeps_it_inside) {
    open_stage();
    Picture picture = look((RpCamera){{4, 2}}, rp_vec2(0, 0), rp_rect(16, 0, 16, 24));
    assert_bounds(picture, BLUE, 16, 0, 16, 24);
    assert_bounds(picture, RED, 24, 12, 2, 2);
}

TEST(a_shake_moves_the_view_unless_the_player_reduces_it) {
    Stage *stage = open_stage();
    RpCamera shaken = {.shake_pixels = 4, .shake_seconds = 1};
    RpRect place = color_bounds(look(shaken, rp_vec2(0, 0), (RpRect){0}), RED);
    assert_near(hypotf(place.x - 20, place.y - 14), 3.2, 1.6);
    stage->settings.reduce_shake = true;
    assert_bounds(look(shaken, rp_vec2(0, 0), (RpRect){0}), RED, 20, 14, 2, 2);
}

/* Half clear, so that an overlap shows as plainly as a gap. */
static void paint_tiles(RpCanvas *canvas) {
    rp_view(canvas, &camera);
    for (int x = -12; x < 22; x++) {
        for (int y = -10; y < 16; y++) {
            rp_sprite(canvas, SPRITE(TILE), rp_vec2(x * 4, y * 4), .fade = 0.5f);
        }
    }
}

TEST(tiles_have_no_seams_at_any_zoom_or_offset) {
    RpRng rng = rp_rng(1);
    open_stage();
    for (int i = 0; i < 100; i++) {
        camera = (RpCamera){rp_random_vec2(&rng, 0, 9)};
        camera.zoom = rp_random_between(&rng, 0.5f, 4);
        Picture picture = render(paint_tiles);
        assert_true(is_about(pixel_at(picture, 0, 0), 0x008000));
        assert_int_equal(count_color(picture, pixel_at(picture, 0, 0)), WIDTH * HEIGHT);
    }
}
