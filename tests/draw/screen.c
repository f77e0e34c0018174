/* From the game's picture to the window: scaling, the overlay and transitions. */
#include "draw/stage.h"

static void paint_corner(RpCanvas *canvas) {
    rp_background(canvas, RP_RGB(BLUE));
    rp_sprite(canvas, SPRITE(QUAD), rp_vec2(1, 1));
}

TEST(the_picture_is_scaled_crisply_and_letterboxed) {
    open_stage();
    Picture wide = render_at(paint_corner, 101, 48);
    assert_rows(wide, 17, 0, ".11223 .11223 .33443 .33443 .33333");
    assert_bounds(wide, BLUE, 18, 0, 64, 48);
    assert_bounds(render_at(paint_corner, 100, 200), BLUE, 2, 64, 96, 72);
    assert_bounds(render_at(paint_corner, 16, 16), BLUE, 0, 2, 16, 12);
}

TEST(a_fractional_scale_blends_only_the_seams_between_pixels) {
    open_stage();
    Picture picture = render_at(paint_corner, 80, 60);
    assert_rows(picture, 0, 0, "11?223 11?223 ?????3 33?443 33?443 333333");
    assert_int_equal(pixel_at(picture, 79, 59), BLUE);
}

static bool blends_after(RpRenderer *renderer, int frames, int late_every) {
    for (int i = 1; i <= frames; i++) {
        rp_renderer_note_interval(renderer, rp_vec2(80, 60), i % late_every ? 1 / 60.0 : 0.02);
    }
    Picture picture = render_at(paint_corner, 80, 60);
    return pixel_at(picture, 2, 0) != pixel_at(picture, 1, 0) &&
           pixel_at(picture, 2, 0) != pixel_at(picture, 3, 0);
}

TEST(a_software_renderer_that_is_often_late_stops_blending_until_the_window_changes) {
    RpRenderer *renderer = &open_stage()->screen.renderer;
    bool was_software = renderer->software;
    renderer->software = false;
    assert_true(blends_after(renderer, 100, 1));
    renderer->software = true;
    assert_true(blends_after(renderer, 4, 1));
    assert_true(blends_after(renderer, 1000, 50));
    assert_false(blends_after(renderer, 200, 10));
    assert_false(blends_after(renderer, 1000, 2000));
    rp_renderer_note_interval(renderer, rp_vec2(81, 60), 1);
    assert_true(blends_after(renderer, 1, 2));
    renderer->software = was_software;
}

static void paint_overlay(RpCanvas *canvas) {
    rp_overlay(canvas, true);
    rp_layer(canvas, -128);
    rp_box(canvas, rp_rect(1.25f, 0.5f, 0.5f, 0.25f), RP_RGB(RED));
    rp_box(canvas, rp_rect(-9, 20, 99, 1), RP_RGB(WHITE));
    rp_overlay(canvas, false);
    rp_layer(canvas, 127);
    rp_box(canvas, rp_rect(0, 0, WIDTH, HEIGHT), RP_RGB(GREEN));
}

TEST(the_overlay_is_on_top_at_the_windows_resolution_and_inside_the_picture) {
    Stage *stage = open_stage();
    Picture picture = render_at(paint_overlay, 148, 96);
    assert_bounds(picture, RED, 15, 2, 2, 1);
    assert_bounds(picture, WHITE, 10, 80, 128, 4);
    assert_int_equal(stage->screen.renderer.draw_calls, 3);
}

static void paint_palette(RpCanvas *canvas) {
    for (int i = 0; i < 8; i++) {
        rp_box(canvas, rp_rect(i, 0, 1, 1), RP_PALETTE(i));
    }
    rp_box(canvas, rp_rect(0, 1, 1, 1), RP_RGB(0x804020));
}

TEST(the_fade_sinks_down_the_palette_and_never_leaves_it) {
    Stage *stage = open_stage();
    char ramp[16] = "";
    for (int step = 0; step <= 16; step++) {
        *stage->scenes = (RpScenes){0, 0, RP_SCENE_FADING_OUT, 0, step, 16};
        Picture picture = render(paint_palette);
        static const uint32_t colors[] = {BLACK, RED, GREEN, BLUE, WHITE, LIGHT, DIM, DARK};
        int on_palette = 0;
        for (int i = 0; i < 8; i++) {
            on_palette += count_color(picture, colors[i]);
            if (pixel_at(picture, 4, 0) == colors[i] && !strchr(ramp, '0' + i)) {
                ramp[strlen(ramp)] = (char)('0' + i);
            }
        }
        assert_int_equal(on_palette, WIDTH * HEIGHT - (step < 15));
        assert_true(step != 8 || is_about(pixel_at(picture, 0, 1), 0x402010));
        assert_true(step != 16 || count_color(picture, BLACK) == WIDTH * HEIGHT);
    }
    assert_string_equal(ramp, "45670");
}

static void paint_old_scene(RpCanvas *canvas) {
    rp_background(canvas, RP_RGB(RED));
    rp_box(canvas, rp_rect(4, -50, 1, 100), RP_RGB(GREEN));
    rp_clip(canvas, rp_rect(6, 0, 1, 1));
    rp_box(canvas, rp_rect(0, 0, 9, 9), RP_RGB(WHITE));
}

static void paint_new_scene(RpCanvas *canvas) {
    rp_background(canvas, RP_RGB(BLUE));
    rp_box(canvas, rp_rect(8, -50, 1, 100), RP_RGB(BLACK));
    rp_overlay(canvas, true);
    rp_box(canvas, rp_rect(10, 0, 1, 1), RP_RGB(WHITE));
}

TEST(a_cross_fade_mixes_two_whole_pictures) {
    Stage *stage = open_stage();
    stage->second = paint_old_scene;
    *stage->scenes = (RpScenes){0, 0, RP_SCENE_CROSSING, 1, 1, 4};
    Picture picture = render(paint_new_scene);
    for (int y = 0; y < HEIGHT; y++) {
        assert_true(is_about(pixel_at(picture, 0, y), 0xbf0040));
        assert_true(is_about(pixel_at(picture, 4, y), 0x00bf40));
        assert_true(is_about(pixel_at(picture, 6, y), y ? 0xbf0040 : 0xbfbfff));
        assert_true(is_about(pixel_at(picture, 8, y), 0xbf0000));
    }
    assert_true(is_about(pixel_at(picture, 10, 0), 0xcf4070));
}

static void paint_everything(RpCanvas *canvas) {
    for (int i = 0; i < 5000; i++) {
        rp_layer(canvas, i % 7);
        rp_overlay(canvas, i % 11 == 0);
        rp_clip(canvas, rp_rect(i % 5, 0, 20, 20));
        rp_sprite(canvas, i % 2 ? SPRITE(QUAD) : SPRITE(ODD), rp_vec2(i % 30, i % 20),
                  .additive = i % 3, .palette = i % 4 ? 0 : rp_asset_id("PALETTE_SWAPPED"));
    }
    rp_text(canvas, "Hi", rp_vec2(2, 2), .outline = RP_RGB(RED));
}

TEST(every_feature_at_once_takes_three_draw_calls_and_no_new_memory) {
    Stage *stage = open_stage();
    const RpDrawList *list = &stage->screen.list;
    stage->second = paint_everything;
    *stage->scenes = (RpScenes){0, 0, RP_SCENE_CROSSING, 1, 1, 4};
    size_t capacities[3];
    for (int frame = 0; frame < 3; frame++) {
        render_at(paint_everything, 80, 60);
        assert_int_equal(stage->screen.renderer.draw_calls, 3);
        capacities[frame] = list->quads.capacity + list->spare_quads.capacity;
    }
    assert_int_equal(capacities[1], capacities[2]);
}
