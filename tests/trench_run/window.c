/* The real program in a real window, played with real keys. */
#include "support/support.h"

enum { SCALE = 6, WHITE = 0xf2f4ff, PAUSE_PANEL = 0x14172b };

static json_t *events(void) {
    return load_events(temp_path("events"));
}

static Process *open_window(const char *scene) {
    Process *game =
        START(PROGRAM_TRENCH_RUN, "--scene", scene, "--save-dir", temp_path("saves"), "--events",
              temp_path("events"), "--state", temp_path("state"), "--record", temp_path("replay"),
              "--set", "run.first_wave=999", "--set", "rocks.first=999");
    display_focus("Trench Run");
    return game;
}

/* The column of the ship's white nose, in the game's pixels, or -1. */
static int ship_column(void) {
    Picture screen = display_capture();
    for (int x = 8; x < 120; x++) {
        if (pixel_at(screen, x * SCALE, 99 * SCALE) == WHITE) {
            return x;
        }
    }
    return -1;
}

static bool is_paused(void) {
    return count_color(display_capture(), PAUSE_PANEL) > 10000;
}

/* One press at a time until it happens, since a press during a fade does nothing. */
static bool press_for(const char *key, const char *event, const char *detail) {
    if (count_events(events(), event, detail)) {
        return true;
    }
    XDOTOOL("key", key, "sleep", "0.25");
    return false;
}

TEST(real_keys_launch_the_ship_move_it_and_fire) {
    display_start(1024, 900);
    Process *game = open_window("splash");
    WAIT_UNTIL(press_for("z", "launch", "1"));
    WAIT_UNTIL(ship_column() == 64);

    XDOTOOL("keydown", "Left");
    WAIT_UNTIL(ship_column() == 11);
    XDOTOOL("keyup", "Left", "keydown", "d");
    WAIT_UNTIL(ship_column() == 117);
    XDOTOOL("keyup", "d");

    int shots = count_events(events(), "fire", NULL);
    XDOTOOL("key", "space");
    WAIT_UNTIL(count_events(events(), "fire", NULL) == shots + 1);

    XDOTOOL("key", "Escape");
    WAIT_UNTIL(is_paused());
    /* In flight, Quit asks first. */
    XDOTOOL("key", "Up", "Return", "sleep", "0.3");
    assert_false(process_ended(game));
    XDOTOOL("key", "Down", "Return");
    assert_exit(process_finish(game), 0);
    assert_near(number_at(load_json(temp_path("state")), "campaign.launched"), 1, 0);

    Result replayed = RUN(PROGRAM_TRENCH_RUN, "--headless", "--replay", temp_path("replay"),
                          "--state", temp_path("replayed"));
    assert_exit(replayed, 0);
    assert_true(same_files(temp_path("state"), temp_path("replayed")));
}

TEST(the_pause_menu_resets_a_locked_game_after_asking) {
    Result lost = RUN(PROGRAM_TRENCH_RUN, "--headless", "--bot", "sitter", "--ticks", "30000",
                      "--save-dir", temp_path("saves"));
    assert_string_equal(text_at(summary_of(lost), "ending"), "all_lost");
    const char *locked = read_file(temp_path("saves/profile.sav")).data;
    size_t size = read_file(temp_path("saves/profile.sav")).size;

    display_start(1024, 900);
    Process *game = open_window("menu");
    XDOTOOL("key", "z", "Escape");
    WAIT_UNTIL(is_paused());
    /* The question starts on "No". */
    XDOTOOL("key", "Up", "Up", "Return", "Return", "Escape");
    WAIT_UNTIL(!is_paused());
    assert_int_equal(read_file(temp_path("saves/profile.sav")).size, size);
    assert_memory_equal(read_file(temp_path("saves/profile.sav")).data, locked, size);
    assert_int_equal(count_events(events(), "launch", NULL), 0);

    XDOTOOL("key", "Escape", "Up", "Up", "Return", "Down", "Return");
    WAIT_UNTIL(press_for("z", "launch", "1"));
    assert_exit(process_stop(game, SIGTERM), 0);
}
