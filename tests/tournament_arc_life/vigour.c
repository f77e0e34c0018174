/* Action points. */
#include "tournament_arc_world/rig.h"

#define NO_MONSTERS "rings.1.tiles_per_monster=99999999"

static int32_t action_now(const Visitor *visitor) {
    return hero_action(visitor->stage->tuning, visitor->hero, stage_now(visitor->stage));
}

static int way_home(const Visitor *visitor) {
    return land_under(visitor->avatar.land, AREA_LAND, visitor->avatar.walker.at).way;
}

TEST(action_points_come_back_while_the_player_and_the_server_are_away_up_to_the_cap) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .action = 100, .site = "forge", .bag = {"9 pine_wood"});
    Make helmet = {.pattern = ROW(stage, PatternRow, "wooden_helmet")};
    stage_stop(stage);
    stage->skipped_seconds += 3607;
    restart(stage);
    DO(ada, Make, helmet.pattern);
    assert_int_equal(ada->hero->action, 100 + 240 - 1);

    skip_seconds(stage, 8);
    DO(ada, Make, helmet.pattern);
    assert_int_equal(ada->hero->action, 339 + 1 - 1);

    drop(ada);
    skip_seconds(stage, 30LL * 86400);
    log_in(ada);
    DO(ada, Make, helmet.pattern);
    assert_int_equal(ada->hero->action, 1200 - 1);
}

TEST(walking_out_costs_a_point_for_twenty_tiles_and_the_town_and_the_way_home_are_free) {
    Stage *stage = STAGE(NO_MONSTERS, "world.action.seconds_each=100000");
    Visitor *ada = ARRIVE(stage, "Ada");
    walk_to(ada, tile_middle(rp_cell(192, 212)));
    assert_int_equal(action_now(ada), 500);
    walk_to(ada, tile_middle(rp_cell(192, 256)));
    assert_in_range(way_home(ada), 41, 59);
    assert_int_equal(action_now(ada), 498);
    walk_to(ada, tile_middle(rp_cell(192, 200)));
    restart(stage);
    assert_int_equal(action_now(ada), 498);
}

TEST(the_weary_can_walk_home_but_no_farther_out_whatever_their_client_says) {
    Stage *stage = STAGE("world.action.seconds_each=100000");
    Visitor *honest = ARRIVE(stage, "Honest", .action = -1, .at = {192, 240});
    Visitor *liar = ARRIVE(stage, "Liar", .action = -1, .at = {192, 240});
    int start = way_home(liar);
    int placings = HEARD(honest, Placed);
    honest->avatar.walker.weary = true;
    for (int second = 0; second < 8; second++) {
        avatar_head_for(&honest->avatar, tile_middle(rp_cell(182, 286)));
        avatar_head_for(&liar->avatar, tile_middle(rp_cell(182, 286)));
        run_ticks(stage, TICK_RATE);
    }
    assert_true(honest->avatar.walker.held_back && HEARD(honest, Placed) == placings);
    drop(liar);
    log_in(liar);
    assert_in_range(way_home(liar), start + 12, start + 14);
    walk_to(honest, tile_middle(rp_cell(192, 200)));
    assert_true(HEARD(honest, Placed) == placings && !HEARD(honest, FightBegins));
}

TEST(the_way_home_is_downhill_from_everywhere) {
    const Land *land = the_land(stage_new(ARGUMENTS("world.seed=7"))->tuning);
    for (int y = 1; y < LAND_SIDE - 1; y++) {
        for (int x = 1; x < LAND_SIDE - 1; x++) {
            Tile tile = land->tiles[y][x];
            int lowest =
                rp_min_int(rp_min_int(land->tiles[y][x - 1].way, land->tiles[y][x + 1].way),
                           rp_min_int(land->tiles[y - 1][x].way, land->tiles[y + 1][x].way));
            expect(!tile.open || tile.ring == RING_TOWN || lowest == tile.way - 1, "%d, %d", x, y);
        }
    }
}

TEST(starting_a_fight_costs_points_a_duel_does_not_and_monsters_leave_the_weary_alone) {
    Stage *stage = STAGE("world.action.seconds_each=100000", "world.action.tiles_each=1000",
                         "world.clash.seconds=1");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, .action = 7, OUTSIDE);
    Visitor *bob = ARRIVE(stage, "Bob", .level = 3, .action = 3, OUTSIDE);
    assert_int_equal(ASK(bob, Attack, figure_of(ada)), VERDICT_WEARY);
    start_duel(ada, bob);
    finish_fight(ada);
    skip_seconds(stage, 1);
    run_ticks(stage, 10 * TICK_RATE);
    DO(ada, Attack, figure_of(bob));
    assert_true(action_now(ada) == 3 && action_now(bob) == 3);
    finish_fight(ada);
    engage(ada);
    assert_int_equal(action_now(ada), 0);
    finish_fight(ada);
    int fights = HEARD(ada, FightBegins);
    for (int turn = 0; turn < 100; turn++) {
        avatar_stalk(&ada->avatar, 99);
        run_ticks(stage, 12);
    }
    assert_int_equal(HEARD(ada, FightBegins), fights);
}
