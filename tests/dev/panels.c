/* The inspector, the sliders and the views, worked with the mouse and keys. */
#include "dev/desk.h"

/* A game of 320 by 180 is three times its size, this far down. */
enum { SCALE = 3, TOP = 60, HERO = 0x00ff00, MARK = 0x7fe0a8, PROBLEM = 0xff6b78 };

static float row_y(int row) {
    return 51 + 22 * (float)row;
}

static void pause_after(int ticks) {
    advance(ticks);
    function_key(5);
}

TEST(a_value_is_typed_over_in_the_tree_and_a_bad_one_changes_nothing) {
    OPEN_FIXTURE("--dev");
    pause_after(10);
    click(1000, row_y(2));
    click(1300, row_y(4));
    assert_string_equal(dev->ui.editing, "profile.shots");
    enter("41");
    assert_string_equal(shown("profile.shots"), "41");
    assert_int_equal(rp_history_segment_start(&dev->reel.history, 10), 10);
    uint64_t before = hash();
    click(1300, row_y(4));
    enter("many");
    assert_contains(host.screen.notice, "profile.shots: 'many'");
    edit("heroes.0.at.x", "nan");
    edit("scenes.current", "cellar");
    edit("shots.3.position.x", "1");
    assert_contains(host.screen.notice, "no longer there");
    assert_int_equal(hash(), before);
}

TEST(a_click_picks_the_entity_under_it_and_its_components_can_be_edited) {
    OPEN_FIXTURE("--bot=demo");
    pause_after(32);
    edit("shots.0.position.x", "250");
    edit("shots.0.position.y", "150");
    click(250 * SCALE, TOP + 150 * SCALE);
    assert_string_equal(dev->inspector.selected, "shots.0");
    click(132 * SCALE, TOP + 50 * SCALE);
    assert_string_equal(dev->inspector.selected, "heroes.0");
    click(20 * SCALE, TOP + 170 * SCALE);
    assert_string_equal(dev->inspector.selected, "");
}

RP_STRUCT(Boxer, (RpVec2, at));
RP_STRUCT(Ring, (Boxer, boxers, 2));

static void start_ring(Ring *ring, RpTick *tick) {
    (void)tick;
    ring->boxers[0].at.x = -60;
    ring->boxers[1].at.x = 60;
}

static void draw_ring(const Ring *ring, RpCanvas *canvas) {
    rp_box(canvas, rp_rect(0, 100, 320, 80), RP_RGB(0x808080));
    for (int i = 0; i < 2; i++) {
        rp_box(canvas, rp_rect(150 + ring->boxers[i].at.x, 90 + ring->boxers[i].at.y, 20, 60),
               RP_WHITE);
    }
}

RP_PROGRAM_(boxing, Ring, .id = "boxing", .start = start_ring, .draw = draw_ring);

TEST(a_click_picks_a_thing_that_is_drawn_away_from_its_coordinates) {
    open_desk(&boxing, bake(temp_folder()), ARGUMENTS("game"));
    pause_after(1);
    uint64_t before = hash();
    click(220 * SCALE, TOP + 120 * SCALE);
    assert_string_equal(dev->inspector.selected, "boxers.1");
    click(300 * SCALE, TOP + 120 * SCALE);
    assert_string_equal(dev->inspector.selected, "");
    assert_int_equal(hash(), before);
}

TEST(a_slider_tries_values_and_writes_the_last_between_the_files_comments) {
    const char *path = write_text(temp_path("assets/rules/tuning.ini"),
                                  "# Mine.\r\nspeed = 1     # a tick\r\ngoal = 300\r\n");
    OPEN_FIXTURE("--set=speed=1");
    dev->reloader.watcher.sites[RP_SITE_ASSETS] = temp_path("assets");
    pause_after(1);
    function_key(4);
    point_at(972 + 372 * 0.25f, 68);
    key(RP_MOUSE_LEFT, true);
    frames(1);
    assert_near(*(const float *)host.cartridge.tuning, 0.5, 0);
    assert_contains(read_text(path), "speed = 1 ");
    point_at(972 + 372 * 0.75f, 68);
    frames(1);
    key(RP_MOUSE_LEFT, false);
    frames(1);
    assert_near(*(const float *)host.cartridge.tuning, 1.5, 0);
    click(1330, 93);
    enter("far");
    assert_contains(host.screen.notice, "'far' is not a number");
    assert_string_equal(read_text(path), "# Mine.\r\nspeed = 1.5   # a tick\r\ngoal = 300\r\n");
}

static const char *replaced(const char *text, const char *name, const char *value) {
    RpBytes *file = new_bytes();
    RpBytes *out = new_bytes();
    RpError error;
    rp_bytes_print(file, "%s", text);
    return rp_ini_replace(file, name, value, out, &error) ? rp_bytes_text(out)
                                                          : format("%s", error.text);
}

TEST(writing_a_value_back_changes_no_other_byte) {
    assert_string_equal(replaced("# x = 0\nx=1\n[ship] # it\n  x = 2 ; why\n", "ship.x", "300"),
                        "# x = 0\nx=1\n[ship] # it\n  x = 300 ; why\n");
    assert_string_equal(replaced("\xef\xbb\xbfx = 1", "x", "2"), "\xef\xbb\xbfx = 2");
    assert_string_equal(replaced("x = \"a # b\" # c\n", "x", "d"), "x = \"d\"     # c\n");
    assert_string_equal(replaced("x = a\n", "x", "b # c"), "x = \"b # c\"\n");
    assert_string_equal(replaced("x = #ff0000 # red\n", "x", "#00ff00"), "x = #00ff00 # red\n");
    assert_contains(replaced("# y = 1\n", "y", "2"), "no line for y");
}

TEST(hitboxes_lie_over_their_things_and_f1_gives_the_game_the_window) {
    OPEN_FIXTURE("--dev");
    pause_after(1);
    assert_int_not_equal(pixel_at(look(), 100 * SCALE, TOP + 100 * SCALE), MARK);
    function_key(2);
    assert_int_equal(pixel_at(look(), 100 * SCALE, TOP + 100 * SCALE), MARK);
    function_key(2);
    function_key(1);
    assert_near(color_bounds(look(), 0x000080).width, 1280, 0);
}

TEST(the_free_camera_pans_and_zooms_and_the_game_knows_nothing_of_it) {
    OPEN_FIXTURE("--dev");
    frames(1);
    RpRect own = color_bounds(look(), HERO);
    function_key(3);
    key(RP_KEY_A, true);
    frames(10);
    key(RP_KEY_A, false);
    assert_near(color_bounds(look(), HERO).x, own.x + 30 * SCALE, SCALE);
    assert_string_equal(shown("heroes.0.at"), "100, 50");
    point_at(own.x, own.y);
    for (int i = 0; i < 3; i++) {
        key(RP_MOUSE_WHEEL_UP, true);
    }
    assert_near(color_bounds(look(), HERO).width, 2 * own.width, SCALE);
    function_key(3);
    assert_near(color_bounds(look(), HERO).x, own.x, 0);
}

RP_STRUCT(Field, (RpVec3, at));

static RpVec2 projected;

static void draw_field(const Field *field, RpCanvas *canvas) {
    const RpEye eye = {0};
    rp_space(canvas, eye);
    rp_project(canvas, rp_vec3_advance(field->at, rp_eye_forward(eye), 10), &projected);
}

RP_PROGRAM_(in_space, Field, .id = "in-space", .draw = draw_field);

TEST(the_free_camera_flies_and_turns_in_3d) {
    open_desk(&in_space, bake(temp_folder()), ARGUMENTS("game"));
    frames(1);
    function_key(3);
    assert_near(projected.y, 90, 0.1);
    key(RP_KEY_E, true);
    frames(10);
    key(RP_KEY_E, false);
    assert_true(projected.y > 100);
    point_at(400, 300);
    key(RP_MOUSE_RIGHT, true);
    point_at(500, 300);
    frames(1);
    assert_true(projected.x < 150);
    function_key(3);
    assert_near(projected.x, 160, 0.1);
}

TEST(the_graphs_follow_the_state_and_the_draw_calls) {
    OPEN_FIXTURE("--set=fault=flood");
    pause_after(60);
    float small = dev->graphs[RP_GAUGE_STATE][RP_GRAPH_SAMPLES - 1];
    function_key(5);
    function_key(4);
    function_key(4);
    frames(10);
    assert_true(dev->graphs[RP_GAUGE_STATE][RP_GRAPH_SAMPLES - 1] > small + 0.5f);
    assert_near(dev->graphs[RP_GAUGE_DRAW_CALLS][RP_GRAPH_SAMPLES - 1], 3, 0);
}

TEST(a_frame_that_fails_shows_why_and_the_run_goes_on) {
    OPEN_FIXTURE("--set=fault=draw");
    frames(1);
    assert_int_equal(count_color(look(), PROBLEM), 0);
    advance(70);
    frames(1);
    assert_true(count_color(look(), PROBLEM) > 0);
    assert_contains(dev->draw_failure.text, "run");
    assert_false(host.stopped);
}
