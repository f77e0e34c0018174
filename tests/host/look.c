/* The captured mouse. */
#include "host/couch.h"

static RpVec2 turn_by(float right, float down) {
    RpVec2 before = {(float)state_number("heroes.0.turned.x"),
                     (float)state_number("heroes.0.turned.y")};
    rp_console_move_mouse(&console, rp_vec2(right, down));
    run_frames(2);
    return rp_vec2((float)state_number("heroes.0.turned.x") - before.x,
                   (float)state_number("heroes.0.turned.y") - before.y);
}

TEST(the_mouse_is_captured_only_while_the_game_asks_and_the_menu_is_shut) {
    launch();
    run_frames(1);
    assert_false(rp_console_captures_mouse(&console));
    assert_near(turn_by(100, 0).x, 0, 0);
    launch_in("tower");
    run_frames(1);
    assert_true(rp_console_captures_mouse(&console));
    tap(KEYS, RP_KEY_ESCAPE);
    assert_false(rp_console_captures_mouse(&console));
    rp_console_move_mouse(&console, rp_vec2(500, 0));
    choose("Resume");
    RpVec2 turned = turn_by(100, -50);
    assert_near(turned.x, 10, 0.02);
    assert_near(turned.y, 5, 0.02);
}

TEST(a_frame_between_ticks_shows_the_look_that_no_tick_has_seen) {
    launch_in("tower");
    run_frames(1);
    int32_t tick = host.simulation.clock.tick;
    rp_console_move_mouse(&console, rp_vec2(30, 0));
    console.pacer.usual_frame = 0.41;
    rp_console_frame(&console, console.pacer.last_seconds + 0.41 / 60, 640, 400);
    assert_int_equal(host.simulation.clock.tick, tick);
    assert_near(host.screen.prompts.looks[0].x, 3, 0.001);
    run_frames(2);
    assert_near(host.screen.prompts.looks[0].x, 0, 0);
    assert_near(state_number("heroes.0.turned.x"), 3, 0.02);
}

TEST(look_speed_and_inversion_apply_and_are_kept) {
    launch_in("tower");
    run_frames(1);
    tap(KEYS, RP_KEY_ESCAPE);
    select_row("Look speed");
    for (int step = 0; step < 3; step++) {
        tap(KEYS, RP_KEY_RIGHT);
    }
    choose("Invert look");
    launch_in("tower");
    run_frames(1);
    RpVec2 turned = turn_by(100, -50);
    assert_near(turned.x, 20, 0.05);
    assert_near(turned.y, -10, 0.05);
}
