/* The pause menu and the devices around it, with the fixture game linked in. */
#include "host/couch.h"

TEST(pausing_stops_the_game_and_keeps_its_keys_from_it) {
    launch();
    run_frames(3);
    tap(KEYS, RP_KEY_ESCAPE);
    tap(KEYS, RP_KEY_LEFT);
    run_frames(3);
    assert_int_equal(host.simulation.clock.tick, 3);
    tap(KEYS, KEY_Z);
    run_frames(2);
    assert_int_equal(host.simulation.clock.tick, 5);
    assert_near(state_number("profile.shots"), 0, 0);
    assert_near(state_number("heroes.0.at.x"), 100, 0);
}

TEST(losing_focus_pauses_and_releases_everything) {
    launch();
    rp_console_control(&console, KEYS, RP_KEY_RIGHT, true);
    run_frames(2);
    rp_console_lose_focus(&console);
    assert_true(console.menu.open);
    choose("Resume");
    run_frames(2);
    assert_near(state_number("heroes.0.at.x"), 102, 0);
}

TEST(a_minimised_game_neither_steps_nor_draws) {
    launch();
    console.hidden = true;
    run_frames(5);
    assert_int_equal(host.simulation.clock.tick + host.screen.frames, 0);
}

TEST(settings_and_bindings_outlast_a_restart_in_the_usual_folder) {
    launch();
    tap(KEYS, RP_KEY_ESCAPE);
    select_row("Music");
    tap(KEYS, RP_KEY_LEFT);
    rp_console_repeat(&console, RP_KEY_LEFT);
    choose("Screen shake");
    choose("Controls");
    choose("Fire");
    tap(KEYS, KEY_Q);
    assert_string_equal(select_row("Fire")->value, "Q");
    assert_true(file_exists(temp_path("data/reprise/fixture/settings.sav")));
    tap(KEYS, RP_KEY_F11);

    launch();
    assert_int_equal(host.settings.music_volume, 6);
    assert_true(host.settings.reduce_shake && is_fullscreen);
    assert_string_equal(host.screen.prompts.actions[0][ACTION_FIRE], "Q");
    for (int i = 0; i < 2; i++) {
        tap(KEYS, i ? KEY_Q : KEY_Z);
        run_frames(2);
        assert_near(state_number("profile.shots"), i, 0);
    }
    tap(KEYS, RP_KEY_ESCAPE);
    choose("Controls");
    choose("Restore defaults");

    launch();
    assert_string_equal(host.screen.prompts.actions[0][ACTION_FIRE], "Z");
}

TEST(escape_cancels_a_rebinding) {
    launch();
    tap(KEYS, RP_KEY_ESCAPE);
    choose("Controls");
    choose("Fire");
    tap(KEYS, RP_KEY_ESCAPE);
    assert_true(console.menu.open);
    assert_string_equal(select_row("Fire")->value, "Z");
}

TEST(a_games_own_entry_asks_first_and_then_reaches_step) {
    launch();
    for (int yes = 0; yes < 2; yes++) {
        tap(KEYS, RP_KEY_ESCAPE);
        choose("Forget me");
        run_frames(1);
        choose(yes ? "Yes" : "No");
        rp_menu_hide(&console.menu);
        run_frames(1);
        assert_near(state_number("profile.runs"), !yes, 0);
    }
}

static void click_in(RpRect area, float across) {
    rp_console_point(&console, rp_vec2(area.x + area.width * across, area.y + area.height / 2));
    tap(KEYS, RP_MOUSE_LEFT);
}

TEST(the_mouse_sets_a_volume_and_quits) {
    launch();
    tap(KEYS, RP_KEY_ESCAPE);
    run_frames(1);
    RpRect quit = select_row("Quit")->area;
    click_in(select_row("Sounds")->bar, 0.25f);
    assert_int_equal(host.settings.effects_volume, 3);
    assert_false(host.stopped);
    click_in(quit, 0.5f);
    assert_true(host.stopped);
}

TEST(a_pad_shows_in_prompts_and_pauses_the_game_when_unplugged) {
    launch();
    int pad = rp_seats_plug(&host.seats, 7);
    for (int i = 0; i < 4; i++) {
        rp_console_axis(&console, pad, RP_AXIS_RIGHT_TRIGGER, i % 2 ? 0.45f : 0.55f);
        run_frames(2);
    }
    assert_near(state_number("profile.shots"), 1, 0);
    assert_int_equal(host.screen.prompts.devices[0], RP_DEVICE_GAMEPAD);
    assert_string_equal(host.screen.prompts.actions[0][ACTION_FIRE], "A");
    rp_console_unplug(&console, pad);
    assert_string_equal(console.menu.title, "Gamepad disconnected");
    tap(rp_seats_plug(&host.seats, 7), RP_PAD_START);
    assert_false(console.menu.open);
}

TEST(a_damaged_save_is_announced_on_screen_for_a_while) {
    write_text(temp_path("data/reprise/fixture/profile.sav"), "damage");
    launch();
    run_frames(1);
    assert_contains(host.screen.notice, "profile.sav was damaged");
    assert_int_equal(host.screen.renderer.draw_calls, 3);
    for (int tick = 0; tick < 601; tick++) {
        rp_host_tick(&host, 0);
    }
    run_frames(1);
    assert_int_equal(host.screen.renderer.draw_calls, 2);
}

TEST(a_pad_spells_a_room_code_and_a_relay_that_is_typed_is_kept) {
    static const int spelling[] = {RP_PAD_RIGHT, RP_PAD_DOWN,  RP_PAD_RIGHT,
                                   RP_PAD_UP,    RP_PAD_RIGHT, RP_PAD_LEFT};
    launch();
    int pad = rp_seats_plug(&host.seats, 1);
    tap(KEYS, RP_KEY_ESCAPE);
    choose("Play online");
    choose("Join a room");
    for (int i = 0; i < RP_LENGTH(spelling); i++) {
        tap(pad, spelling[i]);
    }
    run_frames(1);
    assert_string_equal(console.menu.entry, "B/");
    tap(pad, RP_PAD_SOUTH);
    assert_contains(console.menu.note, "no room code");
    choose("OK");
    choose("Relay");
    assert_true(rp_console_wants_typing(&console));
    rp_seats_type(&host.seats, " 127.0.0.1:99\b");
    tap(KEYS, RP_KEY_ENTER);
    launch();
    assert_string_equal(host.settings.relay, "ws://127.0.0.1:9");
}

TEST(the_clock_rate_stretches_the_ticks) {
    launch();
    for (int frame = 0; frame < 1200; frame++) {
        host.clock_rate = 0.95;
        run_frames(1);
    }
    assert_in_range(host.simulation.clock.tick, 1135, 1146);
}
