/* The real program in a real window, with two people at one keyboard. */
#include "support/support.h"

static bool has_made(int player, const char *move) {
    size_t index;
    json_t *event;
    json_t *events = load_events(temp_path("events"));
    json_array_foreach(events, index, event) {
        if (number_at(event, "player") == player && strcmp(text_at(event, "detail"), move) == 0) {
            return true;
        }
    }
    return false;
}

static bool press_for(const char *keys, int player, const char *move) {
    XDOTOOL("keydown", keys, "sleep", "0.1", "keyup", keys, "sleep", "0.2");
    return has_made(player, move);
}

TEST(two_people_share_a_keyboard) {
    display_start(1024, 600);
    Process *game = START(PROGRAM_TOURNAMENT_ARC, "--scene", "versus", "--save-dir", temp_folder(),
                          "--events", temp_path("events"));
    display_focus("The Tournament Arc");
    WAIT_UNTIL(press_for("j", 1, "light"));
    WAIT_UNTIL(press_for("period", 2, "medium"));
    WAIT_UNTIL(press_for("i+k", 1, "lightning"));
    WAIT_UNTIL(press_for("Down+semicolon", 2, "block_low"));
    assert_false(has_made(1, "crouch"));
    assert_exit(process_stop(game, SIGTERM), 0);
}
