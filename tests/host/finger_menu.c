/* The pause menu on a phone. */
#include "host/couch.h"

static const int phones[][2] = {{360, 640}, {640, 360}, {320, 568}, {844, 340}, {1024, 768}};

/* The least height of a row, in points. Each must lie whole on the screen. */
static float least_row(int phone, int density) {
    int width = phones[phone][0] * density;
    int height = phones[phone][1] * density;
    float least = 1e9f;
    console.touch.density = (float)density;
    rp_console_draw(&console, width, height);
    for (int i = 0; i < console.menu.row_count; i++) {
        RpRect area = console.menu.rows[i].area;
        expect(area.x >= 0 && area.y >= 0 && area.x + area.width <= (float)width &&
                   area.y + area.height <= (float)height && area.height > 0,
               "%s is off screen %d", console.menu.rows[i].label, phone);
        least = rp_min(least, area.height / (float)density);
    }
    return least;
}

static void open_by_finger(void) {
    launch();
    host.seats.by_touch = true;
    rp_menu_show(&console.menu, "Paused", false);
}

TEST(the_menus_rows_are_tall_enough_for_a_finger_and_stay_so_while_it_types) {
    open_by_finger();
    for (int phone = 0; phone < RP_LENGTH(phones); phone++) {
        assert_true(least_row(phone, 1 + phone % 2) >= 40);
        host.seats.by_touch = false;
    }
}

TEST(a_finger_reaches_every_row_of_the_longest_page_of_controls) {
    open_by_finger();
    for (int action = host.cartridge.action_count; action < RP_MAX_ACTIONS; action++) {
        host.cartridge.game.actions[action].name = "more";
    }
    host.cartridge.action_count = RP_MAX_ACTIONS;
    rp_menu_turn_to(&console.menu, RP_PAGE_CONTROLS);
    rp_menu_refresh(&console.menu, false);
    assert_true(console.menu.row_count > RP_MAX_ACTIONS);
    for (int phone = 0; phone < RP_LENGTH(phones); phone++) {
        assert_true(least_row(phone, 2) >= 13);
    }
}
