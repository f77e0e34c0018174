/* Boxes, circles, lines and particles. */
#include "draw/stage.h"

static void paint_shapes(RpCanvas *canvas) {
    rp_box(canvas, rp_rect(0, 0, 4, 4), RP_RGB(RED), .thickness = 1);
    rp_circle(canvas, rp_vec2(7.5f, 2.5f), 2.5f, RP_RGB(GREEN));
    rp_circle(canvas, rp_vec2(14, 3), 3, RP_RGB(BLUE), .thickness = 1);
    rp_box(canvas, rp_rect(20, 0, -2, 2), RP_RGB(RED));
}

TEST(boxes_and_circles_are_whole_pixels_and_symmetrical) {
    open_stage();
    assert_rows(render(paint_shapes), 0, 0,
                "1111..222...3333..... "
                "1..1.22222.33..33.... "
                "1..1.22222.3....3.... "
                "1111.22222.3....3.... "
                "......222..33..33.... "
                "............3333.....");
}

static RpVec2 line_end;

static void paint_line(RpCanvas *canvas) {
    rp_line(canvas, rp_vec2(12, 12), line_end, RP_RGB(RED));
}

TEST(a_line_has_one_pixel_for_each_step_and_both_its_ends) {
    open_stage();
    for (int x = -6; x <= 6; x++) {
        for (int y = -6; y <= 6; y++) {
            line_end = rp_vec2(12 + x, 12 + y);
            Picture picture = render(paint_line);
            expect(count_color(picture, RED) == rp_max_int(abs(x), abs(y)) + 1 &&
                       pixel_at(picture, 12, 12) == RED && pixel_at(picture, 12 + x, 12 + y) == RED,
                   "the line by %d,%d", x, y);
        }
    }
}

static void paint_flash(RpCanvas *canvas) {
    rp_flash(canvas, RP_RGB(WHITE), 1);
}

TEST(a_flash_covers_the_screen_unless_the_player_reduces_it) {
    Stage *stage = open_stage();
    assert_int_equal(count_color(render(paint_flash), WHITE), WIDTH * HEIGHT);
    stage->settings.reduce_flashes = true;
    assert_true(is_about(pixel_at(render(paint_flash), 5, 5), 0x262626));
}

static RpParticlesDesc burst;

static void paint_burst(RpCanvas *canvas) {
    rp_particles_from(canvas, &burst);
}

static Picture burst_at(float age) {
    burst.age = age;
    return render(paint_burst);
}

TEST(particles_fly_within_their_cone_change_colour_and_die) {
    open_stage();
    burst = (RpParticlesDesc){{4, 12},      .count = 200,   .seconds = 1,
                              .speed = 100, .spread = 0.5f, .colors = {RP_RGB(RED), RP_RGB(BLUE)}};
    assert_int_equal(count_color(burst_at(-0.1f), BLACK), WIDTH * HEIGHT);
    assert_bounds(burst_at(0), RED, 4, 12, 1, 1);
    RpRect cloud = color_bounds(burst_at(0.2f), RED);
    assert_near(cloud.x, 4 + 3, 1);
    assert_near(cloud.x + cloud.width, 4 + 20, 1);
    assert_near(cloud.height, 2 * 20 * sin(0.25), 2);
    assert_true(count_color(burst_at(0.5f), BLUE) && !count_color(burst_at(0.5f), RED));
    burst.speed = 1;
    assert_int_equal(count_color(burst_at(1), BLACK), WIDTH * HEIGHT);
    burst.stream = true;
    assert_true(count_color(burst_at(100), BLACK) < WIDTH * HEIGHT);
}

TEST(particles_depend_only_on_their_seed_and_age) {
    enum { BYTES = WIDTH * HEIGHT * 4 };
    open_stage();
    burst = (RpParticlesDesc){{16, 12}, .seed = 1};
    Picture first = burst_at(0.15f);
    burst_at(0.3f);
    assert_memory_equal(burst_at(0.15f).rgba, first.rgba, BYTES);
    burst.seed = 2;
    assert_memory_not_equal(burst_at(0.15f).rgba, first.rgba, BYTES);
}
