/* The fixture game in a real window, under real keys and a real mouse. */
#include "host/fixture.h"

#include <unistd.h>

enum { GREEN = 0x00ff00, MENU_PANEL = 0x14172b, SCALE = 2 };

static const char *window;

static bool shows(uint32_t color) {
    return count_color(display_capture(), color);
}

static bool has_event(const char *name, const char *detail) {
    return find_event(load_events(temp_path("events")), name, detail);
}

static Process *open_window(const char *flag) {
    display_start(700, 440);
    Process *game = START(PROGRAM_FIXTURE, "--ticks=2000000000", "--events", temp_path("events"),
                          "--record", temp_path("replay"), flag);
    window = display_focus("^Fixture$");
    WAIT_UNTIL(color_bounds(display_capture(), GREEN).x == 98 * SCALE);
    return game;
}

TEST(keys_and_the_mouse_play_the_game_and_its_recording_verifies) {
    Process *game = open_window(NULL);
    XDOTOOL("keydown", "Right");
    WAIT_UNTIL(color_bounds(display_capture(), GREEN).x > 110 * SCALE || has_event("ending", NULL));
    XDOTOOL("keyup", "Right", "key", "z", "mousemove", "--window", window, "129", "181", "click",
            "1");
    WAIT_UNTIL(has_event("fire", NULL) && has_event("click", "64,90"));

    XDOTOOL("windowsize", "--sync", window, "680", "180");
    WAIT_UNTIL(color_bounds(display_capture(), 0x000080).x == 180);
    XDOTOOL("mousemove", "--window", window, "190", "20", "click", "1");
    WAIT_UNTIL(has_event("click", "10,20"));

    XDOTOOL("key", "Escape");
    WAIT_UNTIL(shows(MENU_PANEL));
    XDOTOOL("key", "Up", "Return");
    const char *hash = hash_of(process_finish(game));
    assert_string_equal(hash_of(HEADLESS("--replay", temp_path("replay"))), hash);
    assert_true(file_exists(temp_path("data/reprise/fixture/profile.sav")));
}

TEST(typing_reaches_a_game_that_asks_for_it) {
    open_window("--scene=desk");
    /* The game notes this some frames after it first asks for text. */
    WAIT_UNTIL(has_event("typed", ""));
    XDOTOOL("type", "Hi there");
    WAIT_UNTIL(has_event("typed", "Hi there"));
}

/* A running game draws a frame for each tick at most, so any beyond that were drawn while paused.
 */
TEST(a_paused_game_draws_next_to_nothing) {
    Process *game = open_window(NULL);
    XDOTOOL("key", "Escape");
    WAIT_UNTIL(shows(MENU_PANEL));
    sleep(2);
    json_t *summary = summary_of(process_stop(game, SIGTERM));
    assert_in_range(number_at(summary, "frames"), 1, number_at(summary, "ticks") + 20);
    assert_near(number_at(summary, "draw_calls"), 3, 0);
}

TEST(the_sound_device_gets_the_games_sounds) {
    display_start(700, 440);
    set_environment("SDL_AUDIO_DRIVER", "disk");
    set_environment("SDL_AUDIO_DISK_OUTPUT_FILE", write_text(temp_path("sound"), ""));
    START(PROGRAM_FIXTURE, "--bot=demo");
    bool heard = false;
    for (double end = deadline(); !heard; usleep(100000)) {
        File sound = read_file(temp_path("sound"));
        for (size_t at = 0; at < sound.size; at++) {
            heard |= sound.data[at];
        }
        assert_true(seconds_now() < end);
    }
}

TEST(with_no_sound_device_it_plays_in_silence) {
    display_start(700, 440);
    set_environment("SDL_AUDIO_DRIVER", "none-such");
    Result result = RUN(PROGRAM_FIXTURE, "--bot=demo", "--ticks=25", "--seed=1");
    assert_contains(result.err, "playing without sound");
    assert_string_equal(hash_of(result), hash_of(HEADLESS("--bot=demo", "--ticks=25")));
}
