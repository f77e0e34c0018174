/* The real program in a real window, played with a real mouse alone. */
#include "support/support.h"

enum { SCALE = 2 };

/* One click at a time until it happens, since a click during a fade does nothing. */
static bool click_for(int x, int y, const char *event, const char *detail) {
    if (count_events(load_events(temp_path("events")), event, detail)) {
        return true;
    }
    XDOTOOL("mousemove", format("%d", x * SCALE), format("%d", y * SCALE), "click", "1", "sleep",
            "0.15");
    return false;
}

/* Clicks on the title's button; on the cat, which walks to it and speaks; and on the first choice.
 */
static bool fetch_cat(void) {
    click_for(240, 238, "take", "cat");
    for (int i = 0; i < 6; i++) {
        click_for(70, 180, "take", "cat");
    }
    return click_for(300, 168, "take", "cat");
}

TEST(a_mouse_comes_in_reads_walks_and_chooses) {
    display_start(1100, 700);
    Process *game = START(PROGRAM_TABLE_TALK, "--events", temp_path("events"));
    display_focus("Table Talk");
    WAIT_UNTIL(fetch_cat());
    assert_exit(process_stop(game, SIGINT), 0);
}
