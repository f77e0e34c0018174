/* Playing with a finger, which is blunt and cannot hover. */
#include "of_all_trades/rig.h"

static RpVec2 middle_of(RpRect rect, float lower) {
    return rp_vec2(rect.x + rect.width / 2, rect.y + rect.height / 2 + lower);
}

static RpVec2 on_map(RpCell block) {
    return chart_point(fiefdom_chart(fiefdom_of(block)), block);
}

TEST(a_first_tap_on_the_map_names_a_place_and_a_second_sets_off) {
    Trip *trip = set_out(1);
    const Site *sites = trip->land->sites;
    int site = 0;
    while (site == trip->land->home ||
           fiefdom_of(sites[site].at) != fiefdom_of(trip->journey->at) ||
           !is_within(sites[site].at, fiefdom_middle(fiefdom_of(sites[site].at)), 70)) {
        assert_true(++site < trip->land->site_count);
    }
    mark_site(trip->journey, site);
    press(trip, ACTION_MAP);
    click(trip, rp_vec2_add(on_map(sites[site].at), rp_vec2(12, 0)));
    assert_int_equal(trip->world->play.mode, MODE_MAP);
    assert_int_equal(site_at_cursor(&trip->scope), site);
    click(trip, rp_vec2_add(on_map(sites[site].at), rp_vec2(-12, 0)));
    assert_int_equal(trip->world->play.mode, MODE_WALK);
    assert_true(rp_cell_equal(trip->world->play.walk.goal, sites[site].at));
}

TEST(any_spot_on_the_map_can_be_walked_to) {
    Trip *trip = set_out(1);
    RpCell start = stand_in_a_clearing(trip);
    RpCell spot = rp_cell(start.x + 50, start.y);
    memset(trip->journey->known, 0, sizeof trip->journey->known);
    press(trip, ACTION_MAP);
    click(trip, on_map(rp_cell(start.x, start.y + 50)));
    click(trip, on_map(spot));
    assert_int_equal(trip->world->play.mode, MODE_MAP);
    click(trip, on_map(spot));
    come_to_rest(trip);
    assert_true(is_within(trip->journey->at, spot, 2));
}

TEST(the_journals_buttons_answer_to_a_tap_that_is_half_a_finger_off) {
    Trip *trip = set_out(1);
    const Play *play = &trip->world->play;
    trip->journey->journal.count = NOTES_SHOWN + 1;
    for (int side = -1; side <= 1; side += 2) {
        float miss = (float)side * 14;
        click(trip, middle_of(TRADES_PANEL, miss));
        assert_int_equal(play->mode, MODE_JOURNAL);
        click(trip, middle_of(NOTES_DOWN, miss));
        assert_int_equal(play->first_note, NOTES_SHOWN);
        click(trip, middle_of(NOTES_UP, miss));
        assert_int_equal(play->first_note, 0);
        click(trip, middle_of(CLOSE_BUTTON, miss));
        assert_int_equal(play->mode, MODE_WALK);
    }
}

TEST(each_answer_at_court_is_a_finger_tall) {
    for (int choice = 0; choice < MOST_CHOICES; choice++) {
        Speech speech = {.choices.count = MOST_CHOICES};
        RpRect reach = reach_of(choice_rect(&speech, choice));
        assert_true(reach.height >= FINGER_PIXELS);
        assert_true(reach.y + reach.height <= choice_rect(&speech, choice + 1).y);
    }
}

TEST(a_double_tap_does_not_lose_a_journey_and_a_tap_anywhere_else_continues_it) {
    Trip *old = set_out(1);
    old->journey->trades = 4;
    Trip *trip = open_trip(1, SCENE_TITLE, &old->world->profile);
    click(trip, rp_vec2(240, 212));
    assert_true(trip->world->title.confirming);
    run(trip, 10);
    click(trip, rp_vec2(240, 212));
    run(trip, 60);
    assert_int_equal(trip->world->scenes.current, SCENE_TITLE);
    click(trip, rp_vec2(60, 140));
    run(trip, 60);
    assert_int_equal(trip->world->scenes.current, SCENE_LAND);
    assert_int_equal(trip->journey->trades, 4);
}
