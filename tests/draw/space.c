/* 3D drawing. With a field of view of 90 degrees, a metre at 12 metres is one pixel. */
#include "draw/stage.h"

#define SQUARE_ON .field_of_view = RP_PI / 2

static const RpEye north;
static RpEye eye;

static void paint_flag(RpCanvas *canvas) {
    rp_space(canvas, eye, SQUARE_ON);
    rp_billboard(canvas, SPRITE(QUAD), rp_vec3(0, 0, 0), 2);
}

TEST(a_billboard_faces_the_eye_from_every_side_and_shrinks_with_distance) {
    open_stage();
    for (int side = 0; side < 5; side++) {
        eye = (RpEye){.yaw = 1.3f * (float)side};
        eye.at = rp_vec3_scale(rp_eye_forward(eye), -12);
        assert_rows(render(paint_flag), 13, 10, ".1122. .1122. .3344. .3344. ......");
    }
    eye = (RpEye){{0, 0, -24}};
    assert_rows(render(paint_flag), 14, 10, ".... .12. .34. ....");
    eye.at.z = 12;
    assert_int_equal(count_color(render(paint_flag), BLACK), WIDTH * HEIGHT);
}

static void paint_depths(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON);
    rp_box(canvas, rp_rect(19, 15, 1, 1), RP_RGB(LIGHT));
    rp_billboard(canvas, SPRITE(FLAG), rp_vec3(-1, 1, 6), 1);
    rp_panel(canvas, rp_vec3(-1, 2, 12), rp_vec3(6, 0, 0), rp_vec3(0, -6, 0), SPRITE(TILE),
             .tint = RP_RGB(0x00a000));
    /* This one is sorted first, and pierces the other. */
    rp_panel(canvas, rp_vec3(3, -2, 11), rp_vec3(2, 0, 2), rp_vec3(0, -1, 0), SPRITE(ODD));
}

TEST(nearer_texels_hide_farther_ones_cut_out_ones_do_not_and_2d_is_on_top) {
    Stage *stage = open_stage();
    Picture picture = render(paint_depths);
    assert_rows(picture, 15, 11, "?????? ?1122? ?1122? ?33?1? ?33?5?");
    assert_int_equal(stage->screen.renderer.draw_calls, 2);
}

static void paint_block(RpCanvas *canvas) {
    rp_space(canvas, eye, SQUARE_ON);
    rp_box3(canvas, ((RpBox3){{-4, -2, 12}, {4, 2, 20}}), SPRITE(QUAD), .texel = 2);
}

TEST(a_block_repeats_its_sprite_and_shows_only_the_faces_toward_the_eye) {
    Stage *stage = open_stage();
    eye = (RpEye){0};
    Picture picture = render(paint_block);
    assert_true(is_about(pixel_at(picture, 12, 10), 0xe50000));
    assert_true(is_about(pixel_at(picture, 14, 10), 0x00e500));
    assert_true(is_about(pixel_at(picture, 16, 10), 0xe50000));
    assert_int_equal(count_color(picture, BLACK), WIDTH * HEIGHT - 8 * 4);
    assert_int_equal(stage->screen.list.overlay_start, 1 + 1);
    eye.at = rp_vec3(8, 6, 0);
    assert_true(count_color(render(paint_block), RED) > 0);
    assert_int_equal(stage->screen.list.overlay_start, 1 + 3);
}

static float distance;
static bool never_culled;

static void paint_fog(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON, .fog = RP_RGB(BLUE), .fog_density = 0.1f);
    rp_billboard(canvas, SPRITE(QUAD), rp_vec3(0, 0, distance), distance / 6,
                 .never_culled = never_culled);
}

TEST(fog_is_exponential_squared_and_what_it_hides_is_culled_unless_kept) {
    Stage *stage = open_stage();
    never_culled = false;
    for (int metres = 2; metres <= 20; metres += 3) {
        distance = (float)metres;
        uint32_t red = (uint32_t)rp_round(255 * rp_exp(-distance * distance / 100));
        Picture picture = render(paint_fog);
        assert_true(is_about(pixel_at(picture, 15, 11), red << 16 | (255 - red)));
        assert_int_equal(pixel_at(picture, 16, 12), WHITE);
    }
    distance = 30;
    assert_int_equal(count_color(render(paint_fog), BLUE), WIDTH * HEIGHT);
    assert_int_equal(stage->screen.list.overlay_start, 1);
    never_culled = true;
    assert_rows(render(paint_fog), 14, 11, "3333 3344");
}

static void paint_lights(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON, .ambient = RP_RGB(0x202020));
    rp_panel(canvas, rp_vec3(-16, 12, 12), rp_vec3(32, 0, 0), rp_vec3(0, -24, 0), SPRITE(TILE));
    for (int i = 0; i < 20; i++) {
        rp_light(canvas, rp_vec3(0, 0, 40 + (float)i), 2, RP_RGB(WHITE), 1);
    }
    rp_light(canvas, rp_vec3(-7.5f, -0.5f, 12), 6, RP_RGB(WHITE), 0.5f);
    rp_light(canvas, rp_vec3(8.5f, -0.5f, 12), 6, RP_RGB(RED), 1);
}

TEST(the_nearest_lights_shine_in_their_colour_and_fade_to_their_radius) {
    open_stage();
    Picture picture = render(paint_lights);
    assert_true(is_about(pixel_at(picture, 8, 12), 0x00a000));
    assert_true(is_about(pixel_at(picture, 11, 12), 0x002000 + (40 << 8)));
    assert_true(is_about(pixel_at(picture, 15, 12), 0x002000));
    assert_true(is_about(pixel_at(picture, 24, 12), 0x002000));
}

static void paint_veils(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON);
    rp_billboard(canvas, SPRITE(TILE), rp_vec3(0, 0, 6), 1, .fade = 0.5f);
    rp_billboard(canvas, SPRITE(QUAD), rp_vec3(0, 0, 12), 2);
    rp_glow(canvas, rp_vec3(-10, 0, 12), 4, RP_RGB(RED), 1);
}

TEST(faded_billboards_and_glows_blend_over_what_is_behind_them) {
    open_stage();
    Picture picture = render(paint_veils);
    assert_true(is_about(pixel_at(picture, 15, 11), 0x808000));
    assert_true(pixel_at(picture, 6, 12) > 0xc00000);
    assert_in_range(pixel_at(picture, 4, 12), 0x100000, 0xc00000);
}

static float age;

static void paint_sparks(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON);
    rp_particles3(canvas, rp_vec3(0, 0, 12), age, .count = 60, .seconds = 4, .speed = 4,
                  .gravity = {0, -6, 0}, .size = 1.5f, .colors = {RP_RGB(RED)});
}

TEST(particles_spread_fall_and_end) {
    open_stage();
    age = 0.1f;
    RpRect young = color_bounds(render(paint_sparks), RED);
    age = 1;
    RpRect old = color_bounds(render(paint_sparks), RED);
    assert_in_range(young.width, 1, 4);
    assert_true(old.width > 5 && old.y + old.height / 2 > 14);
    age = 4;
    assert_int_equal(count_color(render(paint_sparks), RED), 0);
}

static void paint_marker(RpCanvas *canvas) {
    RpVec3 point = {5, 3, 9};
    RpVec2 pixel;
    rp_space(canvas, ((RpEye){{1, 1, 0}, 0.2f, 0.4f}));
    rp_billboard(canvas, SPRITE(TILE), point, 0.5f, .tilts = true);
    assert_false(rp_project(canvas, rp_vec3(0, 0, -5), &pixel));
    assert_true(rp_project(canvas, point, &pixel));
    rp_box(canvas, rp_rect_around(pixel, rp_vec2(1, 1)), RP_RGB(RED));
}

TEST(a_projected_point_is_where_a_billboard_there_is_drawn) {
    open_stage();
    Picture picture = render(paint_marker);
    RpRect mark = color_bounds(picture, RED);
    assert_rows(picture, (int)mark.x - 1, (int)mark.y - 1, "222 212 222");
}

static void paint_red_fog(RpCanvas *canvas) {
    rp_space(canvas, north, SQUARE_ON, .fog = RP_RGB(RED));
    rp_billboard(canvas, SPRITE(TILE), rp_vec3(0, 12, 12), 2, .tilts = true);
}

TEST(two_3d_scenes_cross_fade_each_with_its_own_camera) {
    Stage *stage = open_stage();
    stage->second = paint_red_fog;
    *stage->scenes = (RpScenes){0, 0, RP_SCENE_CROSSING, 1, 5, 10};
    eye = (RpEye){{0, 0, -12}};
    Picture picture = render(paint_flag);
    assert_true(is_about(pixel_at(picture, 14, 13), 0x800080));
    assert_true(is_about(pixel_at(picture, 16, 1), 0x008000));
    assert_true(is_about(pixel_at(picture, 16, 22), 0x800000));
}

static void paint_everything(RpCanvas *canvas) {
    paint_flag(canvas);
    rp_clip(canvas, rp_rect(0, 0, 1, 2));
    rp_sprite(canvas, SPRITE(QUAD), rp_vec2(1, 1), .palette = rp_asset_id("PALETTE_SWAPPED"));
    rp_clip(canvas, rp_rect(0, 0, 0, 0));
    rp_overlay(canvas, true);
    rp_box(canvas, rp_rect(14, 10, 1, 1), RP_RGB(DIM));
}

TEST(clips_swaps_and_an_overlay_join_a_3d_frame_in_three_draw_calls_and_after_reopening) {
    Stage *stage = open_stage();
    RpError error;
    eye = (RpEye){{0, 0, -12}};
    for (int i = 0; i < 2; i++) {
        Picture picture = render(paint_everything);
        assert_rows(picture, 0, 0, "3. 3.");
        assert_rows(picture, 14, 10, "6122 1122");
        assert_int_equal(stage->screen.renderer.draw_calls, 3);
        assert_true(
            rp_renderer_open(&stage->screen.renderer, offscreen_gl(), &stage->screen.list, &error));
    }
}

static void paint_without_camera(RpCanvas *canvas) {
    rp_billboard(canvas, SPRITE(QUAD), rp_vec3(0, 0, 1));
}

static void paint_in_degrees(RpCanvas *canvas) {
    rp_space(canvas, eye, .field_of_view = 60);
}

static void paint_twice(RpCanvas *canvas) {
    paint_flag(canvas);
    paint_flag(canvas);
}

TEST(misuse_of_3d_names_its_cause) {
    open_stage();
    assert_contains(render_error(paint_without_camera), "call rp_space first");
    assert_contains(render_error(paint_in_degrees), "radians");
    assert_contains(render_error(paint_twice), "call it once");
}
