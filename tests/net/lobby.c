/* "Play online" in a real window. */
#include "net/programs.h"

enum { MENU_PANEL = 0x14172b, ACCENT = 0xffd36b, REMOTE_LEAD = 0xff00ff };

static bool shows_panel(void) {
    return count_color(display_capture(), MENU_PANEL) > 10000;
}

TEST(a_player_hosts_from_the_menu_plays_is_left_and_joins_a_second_match_by_its_code) {
    const char *url = start_relay();
    display_start(1400, 800);
    Process *player = START(PROGRAM_FIXTURE, "--relay", url, "--record", temp_path("replay"));
    display_focus("Fixture");
    XDOTOOL("key", "Escape", "Down", "Return", "Return");
    const char *code = printed_after(player->err_path, "hosting room ");
    assert_int_equal(strlen(code), 5);
    WAIT_UNTIL(shows_panel());
    Process *friend = START(PROGRAM_FIXTURE, "--headless", "--relay", url, "--room", code,
                            "--ticks", "100000", "--events", temp_path("first"));
    WAIT_UNTIL(!shows_panel());
    assert_int_equal(count_color(display_capture(), REMOTE_LEAD), 0);
    XDOTOOL("key", "z");
    WAIT_UNTIL(count_events(load_events(temp_path("first")), "fire", NULL));
    assert_exit(process_stop(friend, SIGINT), 0);
    printed_after(player->err_path, "Player 2 left");

    friend = START(PROGRAM_FIXTURE, "--headless", "--relay", url, "--room", "Wasd", "--ticks",
                   "100000", "--events", temp_path("second"));
    printed_after(friend->err_path, "hosting room ");
    XDOTOOL("key", "Escape", "Down", "Return", "Down", "Down", "Return");
    WAIT_UNTIL(RUN(PROGRAM_FIXTURE, "--headless", "--replay", temp_path("replay")).exit == 0 &&
               !strstr(RUN(PROGRAM_FIXTURE, "--headless", "--replay", temp_path("replay")).err,
                       "cut off"));
    XDOTOOL("key", "Down", "Return", "sleep", "1", "type", "--delay", "60", "wasdx");
    XDOTOOL("key", "BackSpace", "Return");
    printed_after(player->err_path, "joining room WASD");
    WAIT_UNTIL(RUN("xdotool", "key", "z").exit == 0 &&
               count_events(load_events(temp_path("second")), "fire", NULL));
    assert_near(number_at(find_event(load_events(temp_path("second")), "fire", NULL), "player"), 2,
                0);
    WAIT_UNTIL(count_color(display_capture(), REMOTE_LEAD));
    assert_exit(process_stop(friend, SIGINT), 0);
    printed_after(player->err_path, "The host left");
    WAIT_UNTIL(shows_panel() && count_color(display_capture(), ACCENT));
    assert_exit(process_stop(player, SIGINT), 0);
}
