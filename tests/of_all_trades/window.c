/* The real program: what it shows, and a real mouse and keys in a real window. */
#include "of_all_trades/rig.h"

enum { SCALE = 2, PARCHMENT = 0xf2e2b6, HAT = 0xd0603f };

static bool is_quiet(const Trip *trip, RpCell at) {
    int people[MOST_AROUND];
    return !gate_at(trip->land, at.x, at.y) && !people_around(trip->land, at, 14, people);
}

/* A place with open ground to its right that is four blocks higher. */
static RpCell stand_below_a_rise(Trip *trip) {
    const Land *land = trip->land;
    for (int i = 0; i < 900 * 900; i++) {
        RpCell at = rp_cell(50 + i % 900, 50 + i / 900);
        RpCell top = rp_cell(at.x + 3, at.y - 3);
        if (land->levels[top.y][top.x] >= land->levels[at.y][at.x] + 4 &&
            land->grounds[top.y][top.x] == GROUND_CLIFF && is_quiet(trip, at)) {
            RpCell under = {0};
            stand_at(trip, at);
            if (block_under(&trip->scope, on_screen(trip, top), &under) &&
                rp_cell_equal(under, top)) {
                return top;
            }
        }
    }
    fail_msg("the land has no cliff");
    return rp_cell(0, 0);
}

static bool saved_at(const char *saves, RpCell at) {
    const char *copy = temp_folder();
    File file = read_file(format("%s/profile.sav", saves));
    write_file(format("%s/profile.sav", copy), file.data, file.size);
    RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--ticks=1", "--save-dir", copy, "--state",
        temp_path("state"));
    json_t *state = load_json(temp_path("state"));
    return number_at(state, "profile.journey.at.x") == at.x &&
           number_at(state, "profile.journey.at.y") == at.y;
}

static int parchment_shown(void) {
    return count_color(display_capture(), PARCHMENT) / (SCALE * SCALE);
}

TEST(a_real_click_on_a_raised_tile_walks_there_and_real_keys_open_the_map) {
    Trip *trip = set_out(1);
    trip->journey->trades = TRADES;
    RpCell top = stand_below_a_rise(trip);
    RpVec2 point = on_screen(trip, top);
    /* On level ground that block would be a whole tile or more lower on the screen. */
    assert_true(point.y <= HERO_Y - 24);
    const char *saves = store_profile(trip);

    display_start(1100, 700);
    Process *game = START(PROGRAM_OF_ALL_TRADES, "--scene", "land", "--save-dir", saves);
    display_focus("Of All Trades");
    WAIT_UNTIL(parchment_shown() > 3000);
    XDOTOOL("mousemove", format("%d", rp_to_int(point.x) * SCALE),
            format("%d", rp_to_int(point.y) * SCALE), "click", "1");
    WAIT_UNTIL(saved_at(saves, top));

    XDOTOOL("key", "m");
    WAIT_UNTIL(parchment_shown() > 40000);
    XDOTOOL("key", "m");
    WAIT_UNTIL(parchment_shown() < 20000);
    assert_exit(process_stop(game, SIGINT), 0);
}

/* How much of the hero's hat shows, in a picture of a saved journey. */
static int hat_shown(const Trip *trip) {
    assert_exit(RUN(PROGRAM_OF_ALL_TRADES, "--headless", "--scene=land", "--ticks=2", "--save-dir",
                    store_profile(trip), "--screenshot", temp_path("shot.png")),
                0);
    Picture shot = load_png(temp_path("shot.png"));
    int scale = shot.width / WIDTH;
    int count = 0;
    for (int i = 0; i < 12 * 6; i++) {
        count +=
            pixel_at(shot, (HERO_X - 6 + i % 12) * scale, (HERO_Y - 25 + i / 12) * scale) == HAT;
    }
    return count;
}

TEST(neither_a_cliff_nor_a_house_hides_the_hero) {
    Trip *trip = set_out(1);
    const Land *land = trip->land;
    int in_the_open = hat_shown(trip);
    assert_true(in_the_open >= 8);
    bool tried[2] = {0};
    for (int i = 0; i < 900 * 900; i++) {
        int x = 50 + i % 900;
        int y = 50 + i / 900;
        bool cliff = land->levels[y + 1][x + 1] >= land->levels[y][x] + 5;
        if ((cliff || land->things[y + 2][x + 2] == THING_CHURCH) && !tried[cliff] &&
            !land->gates[y][x]) {
            tried[cliff] = true;
            stand_at(trip, rp_cell(x, y));
            assert_int_equal(hat_shown(trip), in_the_open);
        }
    }
    assert_true(tried[0] && tried[1]);
}
