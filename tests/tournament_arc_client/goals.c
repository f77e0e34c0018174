/* Goals, and the gold arrow that leads to them. */
#include "tournament_arc_client/table.h"

static Goal goal_now(const Client *client) {
    return goal_of(client->adventure, client->simulation->derived, client->table->tuning);
}

TEST(one_who_works_and_never_fights_is_given_goals_of_work) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    visit(ada, "teacher");
    gather(ada, "pine_wood");
    assert_int_equal(goal_now(ada).passage, PASSAGE_FIGHT);
    gather(ada, "pine_wood");
    assert_int_equal(count_of(ada, "achieved:Firewood"), 1);
    inspect(ada, PAGE_WORLD);
    assert_string_equal(goal_now(ada).title, "Under the Hill");
    press(ada, ACTION_MENU);
    pick(ada, VERB_OPEN, PAGE_GOALS);
    inspect(ada, PAGE_GOALS);
    pick(ada, VERB_FOLLOW, 0);
    assert_int_equal(goal_now(ada).passage, PASSAGE_FIGHT);
}

TEST(every_goal_can_be_followed_and_points_somewhere) {
    Table *table = open_quiet_table();
    table->tuning->world.wealth.first_gold = 120;
    Client *ada = newcomer(table, "Ada", KIN_WIZARD);
    go_to(ada, rp_cell(192, 190));
    for (int row = 1; row < table->tuning->ambitions.count; row++) {
        press(ada, ACTION_MENU);
        touch(ada, VERB_OPEN, PAGE_GOALS);
        pick(ada, VERB_FOLLOW, row);
        assert_true(goal_now(ada).ambition == row && goal_now(ada).placed);
        assert_false(table->tuning->ambitions.items[row].chi && goal_now(ada).marked);
        if (table->tuning->ambitions.items[row].seek == SEEK_ARMOURER) {
            RpCell carver = table->tuning->sites.items[site_named(ada, "carver")].at;
            assert_true(rp_cell_equal(tile_of(goal_now(ada).at), carver));
        }
    }
}

/* Walks only as the arrow points. */
static void follow_the_arrow(Client *client) {
    const Journey *journey = &client->adventure->journey;
    for (int ticks = 0; journey->bound[0]; ticks++) {
        RpVec2 way = rp_vec2_sub(tile_middle(journey->waypoint), journey->walker.at);
        expect(ticks < PATIENCE_TICKS, "stuck at %d, %d on the way to %s", journey->routed_from.x,
               journey->routed_from.y, journey->bound);
        way = rp_vec2_scale(rp_vec2_normalize(way), RP_STICK_UNITS);
        client->input = (RpInput){.stick_x = (int8_t)way.x, .stick_y = (int8_t)way.y};
        pass_ticks(client->table, 1);
    }
    client->input = (RpInput){0};
}

TEST(the_arrow_leads_round_walls_and_water_to_a_place_chosen_on_the_map) {
    Table *table = open_quiet_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    go_to(ada, rp_cell(198, 190));
    press(ada, ACTION_MAP);
    choose(ada, (Deed){VERB_NONE, site_named(ada, "flute_plot"), ANY});
    assert_string_equal(ada->adventure->journey.bound, "Flute Hollow");
    pass_ticks(table, TICK_RATE);
    inspect(ada, PAGE_WORLD);
    follow_the_arrow(ada);
    visit(ada, "flute_plot");
    inspect(ada, PAGE_PLOT);
}
