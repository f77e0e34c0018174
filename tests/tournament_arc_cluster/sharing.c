/* What must work between players on different servers. Zone 1, in the north, is not the town's. */
#include "tournament_arc_world/rig.h"

#define THREE(...)                                                 \
    stage_of_three(ARGUMENTS("rings.1.tiles_per_monster=99999999", \
                             "rings.2.tiles_per_monster=99999999", __VA_ARGS__))
#define AFAR .at = {192, 116}

static void go_afar(Visitor *visitor) {
    int before = visitor->avatar.redirects;
    walk_to(visitor, tile_middle(rp_cell(192, 116)));
    assert_true(visitor->avatar.redirects > before);
}

/* These servers have no thread to hear NOTIFY with, so news takes a heartbeat. */
static void let_news_travel(Stage *stage) {
    run_ticks(stage, TICK_RATE + 2);
}

TEST(world_guild_and_party_chat_cross_servers_and_a_party_survives_the_border) {
    Stage *stage = THREE("world.seed=7");
    Visitor *ada = ARRIVE(stage, "Ada", .site = "guild_hall", .gold = 100);
    Visitor *bob = ARRIVE(stage, "Bob", .site = "guild_hall");
    Visitor *stranger = ARRIVE(stage, "Stranger", AFAR);
    found_guild(ada, "Cranes", bob);
    start_party(ada, bob);
    go_afar(bob);
    assert_int_equal(LAST(bob, Party).members.count, 2);
    DO(ada, Say, CHANNEL_NEAR, "Near");
    DO(ada, Say, CHANNEL_GUILD, "Guild");
    DO(ada, Say, CHANNEL_PARTY, "Party");
    DO(ada, Say, CHANNEL_WORLD, "World");
    let_news_travel(stage);
    assert_true(HEARD(bob, Heard) == 3 && HEARD(stranger, Heard) == 1 && HEARD(ada, Heard) == 4);
    assert_string_equal(LAST(stranger, Heard).text, "World");

    DO(ada, Appoint, "Bob", RANK_OFFICER);
    assert_int_equal(AWAIT(bob, Answer, LeaveParty, avatar_serial(&bob->avatar)).verdict,
                     VERDICT_DONE);
    let_news_travel(stage);
    assert_true(bob->avatar.membership.rank == RANK_OFFICER && !LAST(ada, Party).members.count);
}

TEST(an_order_is_met_while_its_owner_is_on_another_server) {
    Stage *stage = THREE("world.seed=7");
    Visitor *ada = ARRIVE(stage, "Ada", .site = "market", .bag = {"5 iron_ore"});
    Visitor *bob = ARRIVE(stage, "Bob", .site = "market", .gold = 100);
    DO(ada, PostSell, carried_id(ada, "iron_ore"), 5, 9);
    go_afar(ada);
    DO(bob, PostBuy, item_row(stage, "iron_ore"), 5, 9);
    let_news_travel(stage);
    assert_int_equal(LAST(ada, Filled).count, 5);
    visit(ada, "market");
    DO(ada, Collect, ada->avatar.market.mine.items[0].id);
    assert_int_equal(ada->hero->carried.gold, 45);
}

TEST(a_kill_on_one_server_is_posted_on_another_and_the_dead_wake_on_the_towns) {
    Stage *stage = THREE("world.seed=7");
    Visitor *killer = ARRIVE(stage, "Killer", .level = 3, AFAR);
    Visitor *victim = ARRIVE(stage, "Victim", .level = 3, .health = 1, .gold = 30, AFAR);
    Visitor *reader = ARRIVE(stage, "Reader", .site = "board");
    assert_true(murder(killer, victim).died && victim->avatar.walker.area == AREA_HOUSE);
    let_news_travel(stage);
    visit(reader, "board");
    assert_string_equal(LAST(reader, Bounties).posters.items[0].name, "Killer");
    assert_contains(LAST(reader, Heard).text, "Killer has killed Victim");
    DO(killer, Loot, avatar_nearest(&killer->avatar, FIGURE_PILE, 0)->id);

    Visitor *hunter = ARRIVE(stage, "Hunter", .level = 20, AFAR);
    run_ticks(stage, 10 * TICK_RATE);
    murder(hunter, killer);
    let_news_travel(stage);
    visit(reader, "board");
    assert_true(hunter->hero->carried.gold == 30 && LAST(reader, Bounties).posters.count == 1);
    assert_string_equal(LAST(reader, Bounties).posters.items[0].name, "Hunter");
}

TEST(a_death_for_good_far_away_ends_the_heros_orders_guild_and_outpost) {
    Stage *stage = THREE("world.seed=7");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 3, .site = "market", .gold = 400, .hardcore = true,
                          .health = 1, .bag = {"12 pine_wood"});
    Visitor *killer = ARRIVE(stage, "Killer", AFAR);
    Visitor *townsman = ARRIVE(stage, "Townsman");
    DO(ada, PostBuy, item_row(stage, "iron_ore"), 5, 10);
    visit(ada, "guild_hall");
    found_guild(ada, "Cranes", NULL);
    visit(ada, "mist_plot");
    DO(ada, Claim, site_row(stage, "mist_plot"), OUTPOST_FARM);
    let_news_travel(stage);
    assert_string_equal(LAST(townsman, Territory).holdings.items[0].guild, "Cranes");
    walk_to(ada, killer->avatar.walker.at);
    murder(killer, ada);
    run_ticks(stage, 5 * TICK_RATE);
    assert_int_equal(
        query_number(stage,
                     "SELECT (SELECT COUNT(*) FROM listings) + (SELECT COUNT(*) FROM guilds) + "
                     "(SELECT COUNT(*) FROM outposts) + (SELECT COUNT(*) FROM obituaries)"),
        0);
    assert_int_equal(LAST(townsman, Territory).holdings.count, 0);
    DO(ada, Create, "Ada Again", KIN_THIEF);
}

TEST(one_server_is_elected_to_run_the_tournament_and_an_entrant_on_another_forfeits) {
    Stage *stage = THREE("world.tournament.smallest_field=2", "world.tournament.rest_seconds=2",
                         "world.tournament.call_seconds=3");
    Visitor *keen = ARRIVE(stage, "Keen", .level = 6, .site = "herald");
    Visitor *truant = ARRIVE(stage, "Truant", .level = 6, .site = "herald");
    Visitor *onlooker = ARRIVE(stage, "Onlooker", AFAR);
    assert_true(front_status(stage->front).elected && !front_status(stage->others[0]).elected &&
                !front_status(stage->others[1]).elected);
    assert_int_equal(
        query_number(stage, "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory'"), 1);
    DO(keen, Enlist, true, true);
    DO(truant, Enlist, true, true);
    go_afar(truant);
    post_order(stage, (Order){.kind = ORDER_TOURNAMENT});
    let_news_travel(stage);
    assert_int_equal(LAST(onlooker, Bracket).stage, TOURNAMENT_CALLING);
    run_ticks(stage, 8 * TICK_RATE);
    assert_string_equal(LAST(onlooker, Bracket).champion, "Keen");
    assert_true(keen->hero->carried.gold == 1250 && keen->hero->level == 6);
    assert_true(truant->hero->level == 5 && truant->hero->deaths == 1 &&
                truant->hero->area == AREA_HOUSE);
}
