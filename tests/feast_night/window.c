/* The real program in a real window, played with a real mouse. */
#include "support/support.h"

enum { PAUSE_PANEL = 0x14172b };

static int events(const char *name, const char *detail) {
    return count_events(load_events(temp_path("events")), name, detail);
}

static void wag(const char *x, const char *y) {
    for (int stroke = 0; stroke < 2; stroke++) {
        XDOTOOL("mousemove_relative", "--", x, y, "sleep", "0.12", "mousemove_relative", "--",
                format("-%s", x), format("-%s", y), "sleep", "0.12");
    }
}

/* On a busy machine two strokes can fall into one tick, so it goes on until it is heard. */
static bool wag_for(const char *answer, const char *x, const char *y) {
    if (events("answer", answer)) {
        return true;
    }
    wag(x, y);
    return false;
}

static bool click_for_question(int count) {
    if (events("question", NULL) >= count) {
        return true;
    }
    XDOTOOL("click", "1", "sleep", "0.1");
    return false;
}

static bool is_paused(void) {
    return count_color(display_capture(), PAUSE_PANEL) > 5000;
}

/* A captured pointer cannot leave the window, which is at the screen's top left. */
static bool can_reach_the_far_corner(void) {
    return strstr(RUN("xdotool", "mousemove", "799", "499", "getmouselocation").out, "x:799 y:499");
}

TEST(a_real_mouse_nods_and_shakes_to_the_priest_and_escape_frees_it) {
    display_start(800, 500);
    Process *game = START(PROGRAM_FEAST_NIGHT, "--scene", "church", "--save-dir",
                          temp_path("saves"), "--events", temp_path("events"));
    display_focus("Feast Night");
    XDOTOOL("mousemove", "240", "135");
    WAIT_UNTIL(click_for_question(1));
    WAIT_UNTIL(wag_for("yes", "0", "90"));
    WAIT_UNTIL(click_for_question(2));

    XDOTOOL("key", "Escape");
    WAIT_UNTIL(is_paused());
    WAIT_UNTIL(can_reach_the_far_corner());
    wag("90", "0");
    XDOTOOL("mousemove", "240", "135", "key", "Escape");
    WAIT_UNTIL(!is_paused());
    assert_int_equal(events("answer", NULL), 1);

    WAIT_UNTIL(wag_for("no", "90", "0"));
    assert_int_equal(events("answer", NULL), 2);
    WAIT_UNTIL(!can_reach_the_far_corner());
    assert_exit(process_stop(game, SIGTERM), 0);
}
