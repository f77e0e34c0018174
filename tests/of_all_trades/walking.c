/* Getting about: steps, gates, routes, sight and travel. */
#include "of_all_trades/rig.h"

static void hold(Trip *trip, uint32_t actions, int ticks) {
    trip->input.held = actions;
    run(trip, ticks);
    trip->input.held = 0;
    come_to_rest(trip);
}

/* A band three blocks thick, right across the way toward higher x. */
static RpCell stand_before(Trip *trip, Ground ground, int trades) {
    trip->journey->trades = trades;
    RpCell at = stand_in_a_clearing(trip);
    for (int y = at.y - 50; y <= at.y + 50; y++) {
        for (int x = at.x + 2; x <= at.x + 4; x++) {
            lay(trip, x, y, ground);
        }
    }
    trip->world->play.notice_ticks = 0;
    rp_bytes_cut(&trip->events, 0);
    return at;
}

TEST(each_gate_blocks_before_its_trade_names_it_and_opens_after_it) {
    static const struct {
        Ground ground;
        const char *trade;
    } gates[] = {{GROUND_THICKET, "woodcutter"},  {GROUND_MOUNTAIN, "ropemaker"},
                 {GROUND_CLIFF, "ropemaker"},     {GROUND_DEEP, "shipwright"},
                 {GROUND_SHALLOWS, "shipwright"}, {GROUND_RIVER, "shipwright"},
                 {GROUND_SNOW, "tailor"}};
    Trip *trip = set_out(1);
    for (int i = 0; i < 4 * RP_LENGTH(gates); i++) {
        const char *trade = gates[i / 4].trade;
        bool learnt = i % 2;
        RpCell at = stand_before(trip, gates[i / 4].ground, trade_named(trip, trade) + learnt);
        if (i & 2) {
            click(trip, on_screen(trip, rp_cell(at.x + 6, at.y)));
            come_to_rest(trip);
        } else {
            hold(trip, 1 << ACTION_RIGHT | 1 << ACTION_DOWN, 90);
        }
        assert_int_equal(count_of(trip, format("blocked %s\n", trade)), !learnt);
        if (learnt) {
            assert_true(trip->journey->at.x > at.x + 4);
        } else {
            assert_int_equal(trip->journey->at.x, at.x + 1);
            assert_contains(trip->world->play.notice, trade);
        }
    }
}

TEST(fords_bridges_and_marsh_need_no_trade) {
    static const Ground grounds[] = {GROUND_FORD, GROUND_BRIDGE, GROUND_MARSH, GROUND_FOREST};
    Trip *trip = set_out(1);
    for (int i = 0; i < RP_LENGTH(grounds); i++) {
        RpCell at = stand_before(trip, grounds[i], 0);
        hold(trip, 1 << ACTION_RIGHT | 1 << ACTION_DOWN, 90);
        assert_true(trip->journey->at.x > at.x + 4);
    }
}

TEST(the_keys_and_the_stick_move_the_hero_that_way_on_the_screen) {
    static const RpVec2 ways[] = {[ACTION_LEFT] = {-1, 0},
                                  [ACTION_RIGHT] = {1, 0},
                                  [ACTION_UP] = {0, -1},
                                  [ACTION_DOWN] = {0, 1}};
    Trip *trip = set_out(1);
    for (int i = 0; i < 2 * RP_LENGTH(ways); i++) {
        RpCell at = stand_in_a_clearing(trip);
        RpVec2 way = ways[i / 2];
        trip->input.stick_x = (int8_t)(i % 2 ? way.x * 100 : 0);
        trip->input.stick_y = (int8_t)(i % 2 ? way.y * 100 : 0);
        trip->input.held = i % 2 ? 0 : 1u << i / 2;
        run(trip, 30);
        trip->input = (RpInput){0};
        come_to_rest(trip);
        RpVec2 moved = rp_vec2_sub(on_screen(trip, trip->journey->at), on_screen(trip, at));
        assert_near(rp_vec2_dot(rp_vec2_normalize(moved), way), 1, 1e-4);
    }
}

TEST(a_click_walks_the_shortest_way_round_and_never_cuts_a_corner) {
    Trip *trip = set_out(1);
    RpCell at = stand_before(trip, GROUND_DEEP, 0);
    for (int x = at.x + 2; x <= at.x + 4; x++) {
        lay(trip, x, at.y - 5, GROUND_FORD);
        lay(trip, x, at.y + 7, GROUND_BRIDGE);
    }
    int before = trip->journey->tally.steps;
    click(trip, on_screen(trip, rp_cell(at.x + 6, at.y)));
    come_to_rest(trip);
    assert_true(rp_cell_equal(trip->journey->at, rp_cell(at.x + 6, at.y)));
    assert_int_equal(trip->journey->tally.steps - before, 5 + 4 + 5);
}

TEST(a_click_on_a_raised_block_walks_onto_it_and_not_behind_it) {
    Trip *trip = set_out(1);
    RpCell at = stand_in_a_clearing(trip);
    RpCell tower = rp_cell(at.x + 4, at.y);
    trip->land->levels[tower.y][tower.x] += 6;
    click(trip, on_screen(trip, tower));
    come_to_rest(trip);
    assert_true(rp_cell_equal(trip->journey->at, tower));
}

TEST(a_held_click_keeps_leading_the_hero) {
    Trip *trip = set_out(1);
    RpCell at = stand_in_a_clearing(trip);
    trip->input.pointer_x = HERO_X + 64;
    trip->input.pointer_y = HERO_Y;
    hold(trip, 1 << ACTION_CLICK, 240);
    assert_true(trip->journey->at.x > at.x + 12);
}

TEST(crossing_a_border_names_the_fiefdom_at_the_usual_pace) {
    Trip *trip = set_out(1);
    for (int i = 0; i < 400; i++) {
        lay(trip, 190 + i % 20, 90 + i / 20, GROUND_ROAD);
    }
    stand_at(trip, rp_cell(197, 100));
    rp_bytes_cut(&trip->events, 0);
    hold(trip, 1 << ACTION_RIGHT | 1 << ACTION_DOWN,
         6 * trip->scope.tuning->grounds.items[GROUND_ROAD].step_ticks);
    assert_int_equal(trip->journey->at.x, 203);
    assert_int_equal(count_of(trip, format("fiefdom %s\n", fiefdom_name(&trip->scope, 1))), 1);
    assert_true(trip->world->play.fiefdom_ticks > 0);
}

TEST(the_map_fills_in_by_cells_and_the_explorer_sees_farther) {
    Trip *trip = set_out(1);
    trip->journey->trades = trade_named(trip, "explorer");
    stand_in_a_clearing(trip);
    assert_true(is_seen(trip->journey, 112, 100) && is_seen(trip->journey, 115, 103));
    assert_false(is_seen(trip->journey, 116, 100));
    trip->journey->trades++;
    stand_in_a_clearing(trip);
    assert_true(is_seen(trip->journey, 124, 100));
}

TEST(the_music_follows_the_country_and_the_settlement) {
    Trip *trip = set_out(1);
    RpCell at = stand_in_a_clearing(trip);
    assert_int_equal(trip->song, SONG_PLAINS);
    for (int x = at.x + 1; x < at.x + 40; x++) {
        lay(trip, x, at.y, GROUND_FOREST);
    }
    hold(trip, 1 << ACTION_RIGHT | 1 << ACTION_DOWN, 30);
    assert_int_equal(trip->song, SONG_PLAINS);
    hold(trip, 1 << ACTION_RIGHT | 1 << ACTION_DOWN, 150);
    assert_int_equal(trip->song, SONG_FOREST);
    stand_at(trip, trip->land->sites[trip->land->city].landing);
    assert_int_equal(trip->song, SONG_CITY);
}

/* Opens the map, clicks the fiefdom in the grid and then the site, and closes it if need be. */
static bool travels_to(Trip *trip, int site) {
    RpCell at = trip->land->sites[site].at;
    RpVec2 point = chart_point(fiefdom_chart(fiefdom_of(at)), at);
    press(trip, ACTION_MAP);
    click(trip, chart_point(country_chart(), fiefdom_middle(fiefdom_of(at))));
    point_to(trip, point);
    run(trip, 1);
    click(trip, point);
    if (trip->world->play.mode == MODE_MAP) {
        press(trip, ACTION_MAP);
    }
    return is_within(trip->journey->at, at, 3);
}

TEST(the_cartographer_travels_at_once_between_visited_settlements) {
    Trip *trip = set_out(1);
    int home = trip->land->home;
    int city = trip->land->city;
    trip->journey->trades = trade_named(trip, "cartographer");
    stand_at(trip, trip->land->sites[city].landing);
    assert_false(travels_to(trip, home));
    trip->journey->trades++;
    assert_true(travels_to(trip, home));
    assert_true(travels_to(trip, city));
    mark_site(trip->journey, home + 1);
    assert_false(travels_to(trip, home + 1));
    stand_in_a_clearing(trip);
    assert_false(travels_to(trip, home));
}

TEST(the_map_can_be_travelled_by_with_the_stick_alone) {
    Trip *trip = set_out(1);
    RpCell home = trip->land->sites[trip->land->home].at;
    trip->journey->trades = TRADES;
    stand_at(trip, trip->land->sites[trip->land->city].landing);
    press(trip, ACTION_MAP);
    for (int tick = 0; tick < 2000 && site_at_cursor(&trip->scope) != trip->land->home; tick++) {
        RpCell at = trip->world->play.map_cursor;
        trip->input.stick_x = (int8_t)(90 * sign_of(home.x - at.x - (home.y - at.y)));
        trip->input.stick_y = (int8_t)(90 * sign_of(home.x - at.x + home.y - at.y));
        run(trip, 1);
    }
    trip->input = (RpInput){0};
    press(trip, ACTION_TALK);
    assert_true(is_within(trip->journey->at, home, 3));
}

TEST(the_leatherworkers_boots_are_quicker) {
    Trip *trip = set_out(1);
    int reached[2];
    for (int learnt = 0; learnt < 2; learnt++) {
        trip->journey->trades = trade_named(trip, "leatherworker") + learnt;
        stand_in_a_clearing(trip);
        hold(trip, 1 << ACTION_DOWN, 300);
        reached[learnt] = trip->journey->at.y;
    }
    assert_true(reached[1] > reached[0] + 2);
}

TEST(walking_off_cuts_the_prologue_short) {
    Trip *trip = open_trip(1, SCENE_LAND, NULL);
    run(trip, 5);
    assert_int_equal(trip->world->speech.pages.count, 2);
    hold(trip, 1 << ACTION_DOWN, 30);
    assert_true(trip->journey->tally.steps >= 2);
}
