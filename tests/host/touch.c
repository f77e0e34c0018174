#include "host/couch.h"

#include <reprise/overlap.h>

enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_CLICK = 5 };

static RpTouchLayout begin_in(const char *scene) {
    launch_in(scene);
    run_frames(1);
    return rp_touch_layout(&console.touch, &host);
}

static void finger(int id, RpFingerPhase phase, RpVec2 from, float right, float down) {
    rp_console_touch(&console, id, phase, rp_vec2(from.x + right, from.y + down));
}

static void tap_at(RpVec2 at) {
    finger(9, RP_FINGER_DOWN, at, 0, 0);
    finger(9, RP_FINGER_UP, at, 0, 0);
    run_frames(2);
}

static const RpInput *input(void) {
    run_frames(1);
    return &host.simulation.inputs.seats[0];
}

TEST(the_stick_is_analogue_past_a_dead_zone_and_holds_the_directions) {
    RpDisc stick = begin_in("field").stick;
    finger(1, RP_FINGER_DOWN, stick.center, 4, 0);
    assert_int_equal(input()->stick_x, 0);
    finger(1, RP_FINGER_MOVE, stick.center, stick.radius * 0.3f, 0);
    assert_in_range(input()->stick_x, 20, 50);
    assert_int_equal(input()->held, 0);
    finger(1, RP_FINGER_MOVE, stick.center, -300, -300);
    assert_int_equal(input()->held, 1 << ACTION_LEFT | 1 << ACTION_UP);
    assert_int_equal(input()->stick_x, -90);
    finger(1, RP_FINGER_CANCEL, stick.center, 0, 0);
    assert_int_equal(input()->held | input()->stick_x | input()->stick_y, 0);
}

TEST(a_tap_on_a_button_inside_one_tick_is_seen_and_is_no_click) {
    RpVec2 fire = begin_in("field").buttons[ACTION_FIRE].center;
    finger(1, RP_FINGER_DOWN, fire, 0, 0);
    finger(1, RP_FINGER_UP, fire, 0, 0);
    assert_int_equal(input()->held, 1 << ACTION_FIRE);
    assert_int_equal(input()->held, 0);
}

TEST(a_thumb_that_drifts_off_its_button_still_holds_it_until_focus_is_lost) {
    RpVec2 fire = begin_in("field").buttons[ACTION_FIRE].center;
    finger(1, RP_FINGER_DOWN, fire, 0, 0);
    finger(1, RP_FINGER_MOVE, fire, -150, -150);
    run_frames(3);
    assert_int_equal(input()->held, 1 << ACTION_FIRE);
    rp_console_lose_focus(&console);
    choose("Resume");
    finger(1, RP_FINGER_MOVE, fire, 0, 0);
    assert_int_equal(input()->held, 0);
}

TEST(a_finger_elsewhere_is_the_pointer_until_a_newer_one_clicks_in_its_place) {
    begin_in("field");
    finger(2, RP_FINGER_DOWN, rp_vec2(400, 60), 0, 0);
    assert_int_equal(input()->held, 1 << ACTION_CLICK);
    finger(1, RP_FINGER_DOWN, rp_vec2(200, 120), 0, 0);
    assert_int_equal(input()->held, 0);
    finger(2, RP_FINGER_UP, rp_vec2(400, 60), 0, 0);
    run_frames(2);
    assert_int_equal(input()->held, 1 << ACTION_CLICK);
    assert_int_equal(input()->pointer_x, 100);
    assert_int_equal(input()->pointer_y, 50);
    finger(1, RP_FINGER_UP, rp_vec2(200, 120), 0, 0);
    assert_int_equal(input()->held, 0);
}

TEST(with_the_mouse_captured_the_stick_comes_to_the_thumb_a_drag_looks_and_a_tap_clicks) {
    begin_in("tower");
    finger(1, RP_FINGER_DOWN, rp_vec2(200, 100), 0, 0);
    finger(1, RP_FINGER_MOVE, rp_vec2(200, 100), 0, 60);
    finger(2, RP_FINGER_DOWN, rp_vec2(400, 100), 0, 0);
    finger(2, RP_FINGER_UP, rp_vec2(400, 100), 40, -20);
    assert_int_equal(input()->held, 1 << ACTION_DOWN);
    assert_near(state_number("heroes.0.turned.x"), 10, 0.02);
    assert_near(state_number("heroes.0.turned.y"), 5, 0.02);
    finger(2, RP_FINGER_DOWN, rp_vec2(400, 100), 0, 0);
    finger(2, RP_FINGER_UP, rp_vec2(400, 100), 2, 0);
    assert_int_equal(input()->held, 1 << ACTION_DOWN | 1 << ACTION_CLICK);
}

/* The desk hides them once something has been typed. */
TEST(a_finger_on_a_hidden_control_is_the_pointer) {
    RpTouchLayout shown = begin_in("desk");
    finger(1, RP_FINGER_DOWN, shown.stick.center, -40, 0);
    assert_int_equal(input()->held, 1 << ACTION_LEFT);
    rp_seats_type(&host.seats, "a");
    run_frames(2);
    finger(1, RP_FINGER_MOVE, shown.stick.center, -41, 0);
    assert_int_equal(input()->held | input()->stick_x, 0);
    finger(2, RP_FINGER_DOWN, shown.buttons[ACTION_FIRE].center, 0, 0);
    assert_int_equal(input()->held, 1 << ACTION_CLICK);
}

TEST(with_click_hidden_the_stick_comes_to_the_thumb_and_the_right_can_still_be_tapped) {
    begin_in("field");
    host.hidden_touches = 1 << ACTION_CLICK;
    finger(1, RP_FINGER_DOWN, rp_vec2(200, 100), 0, 0);
    finger(1, RP_FINGER_MOVE, rp_vec2(200, 100), 60, 0);
    finger(2, RP_FINGER_DOWN, rp_vec2(400, 100), 0, 0);
    assert_int_equal(input()->held, 1 << ACTION_RIGHT | 1 << ACTION_CLICK);
}

TEST(a_tap_beside_the_pause_button_is_the_games) {
    RpDisc pause = begin_in("field").pause;
    finger(1, RP_FINGER_DOWN, pause.center, -1.5f * pause.radius, 0);
    assert_int_equal(input()->held, 1 << ACTION_CLICK);
}

TEST(prompts_follow_the_last_thing_used) {
    const RpPrompts *prompts = &host.screen.prompts;
    begin_in("field");
    tap_at(rp_vec2(300, 100));
    assert_int_equal(prompts->devices[0], RP_DEVICE_TOUCH);
    assert_string_equal(prompts->actions[0][ACTION_FIRE], "Fire");
    assert_string_equal(prompts->actions[0][ACTION_LEFT], "Stick");
    assert_string_equal(prompts->actions[0][ACTION_CLICK], "Tap");
    tap(KEYS, KEY_Z);
    assert_int_equal(prompts->devices[0], RP_DEVICE_KEYBOARD);
    assert_string_equal(prompts->actions[0][ACTION_FIRE], "Z");
}

static void tap_row(const char *label) {
    RpRect area = select_row(label)->area;
    tap_at(rp_vec2(area.x + 20, area.y + 5));
}

TEST(fingers_work_the_menu_and_a_tap_never_becomes_a_binding) {
    tap_at(begin_in("field").pause.center);
    tap_row("Controls");
    tap_row("Fire");
    assert_true(console.menu.listening);
    tap_at(rp_vec2(300, 200));
    assert_false(console.menu.listening);
    assert_int_equal(host.settings.bindings.count, 0);
    tap_row("Back");
    tap_row("Resume");
    assert_false(console.menu.open);
}

static int quads_above_the_picture(int width, int height) {
    const RpDrawList *list = &host.screen.list;
    int count = 0;
    rp_console_draw(&console, width, height);
    for (int i = list->overlay_start; i < RP_ITEM_COUNT(RpQuad, &list->quads); i++) {
        RpVec2 at = RP_ITEMS(RpQuad, &list->quads)[i].corner;
        count += at.y > 70 && at.y < list->placement.offset.y;
    }
    return count;
}

TEST(an_upright_phone_is_told_to_turn_for_a_wide_game) {
    begin_in("field");
    assert_int_equal(quads_above_the_picture(390, 844), 0);
    tap_at(rp_vec2(200, 100));
    assert_true(quads_above_the_picture(390, 844) > 20);
    assert_int_equal(quads_above_the_picture(844, 390), 0);
}

TEST(no_two_controls_overlap_or_leave_a_phones_screen) {
    static const int screens[][2] = {{360, 640}, {640, 360}, {390, 844}, {844, 340}, {1024, 768}};
    launch();
    host.cartridge.action_count = 12;
    for (int action = ACTION_CLICK + 1; action < host.cartridge.action_count; action++) {
        host.cartridge.game.actions[action].name = "more";
    }
    for (int i = 0; i < RP_LENGTH(screens); i++) {
        host.screen.width = screens[i][0] * 3;
        host.screen.height = screens[i][1] * 3;
        RpTouchLayout layout = rp_touch_layout(&(RpTouch){.density = 3}, &host);
        layout.buttons[0] = layout.stick;
        layout.buttons[1] = layout.pause;
        for (const RpDisc *a = layout.buttons; a < layout.buttons + 12; a++) {
            RpRect room = rp_rect(a->radius, a->radius, (float)host.screen.width - 2 * a->radius,
                                  (float)host.screen.height - 2 * a->radius);
            assert_true(rp_overlap_point_rect(a->center, room));
            for (const RpDisc *b = layout.buttons; a->radius > 0 && b < a; b++) {
                expect(b->radius == 0 ||
                           !rp_overlap_circles(a->center, a->radius, b->center, b->radius),
                       "controls %td and %td overlap on screen %d", a - layout.buttons,
                       b - layout.buttons, i);
            }
        }
    }
}

TEST(six_buttons_stay_at_the_edge_of_a_short_screen_and_fit_a_finger) {
    launch();
    host.cartridge.action_count = ACTION_CLICK + 6;
    for (int action = ACTION_CLICK + 1; action < host.cartridge.action_count; action++) {
        host.cartridge.game.actions[action].name = "more";
    }
    for (int density = 2; density <= 3; density++) {
        host.screen.width = 740 * density;
        host.screen.height = 280 * density;
        RpTouchLayout layout = rp_touch_layout(&(RpTouch){.density = (float)density}, &host);
        RpDisc last = layout.buttons[host.cartridge.action_count - 1];
        assert_true(last.center.x - last.radius > 0.8f * (float)host.screen.width);
        assert_true(2 * last.radius >= 48 * (float)density);
    }
}
