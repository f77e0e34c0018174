/* Orders and their escrow. */
#include "tournament_arc_world/rig.h"

#define AT_MARKET .site = "market"

static Posting own_order(Visitor *visitor, int index) {
    DO(visitor, Browse, 0);
    assert_true(index < LAST(visitor, Market).mine.count);
    return LAST(visitor, Market).mine.items[index];
}

TEST(a_buyer_meets_the_cheapest_and_oldest_sellers_at_their_prices_and_waits_for_the_rest) {
    Stage *stage = PLAIN_STAGE();
    ItemRow ore = item_row(stage, "iron_ore");
    Visitor *ada = ARRIVE(stage, "Ada", AT_MARKET, .bag = {"20 iron_ore"});
    Visitor *bob = ARRIVE(stage, "Bob", AT_MARKET, .bag = {"20 iron_ore"});
    Visitor *buyer = ARRIVE(stage, "Buyer", AT_MARKET, .gold = 200);
    DO(ada, PostSell, carried_id(ada, "iron_ore"), 4, 9);
    DO(bob, PostSell, carried_id(bob, "iron_ore"), 4, 9);
    DO(bob, PostSell, carried_id(bob, "iron_ore"), 2, 7);
    DO(ada, PostSell, carried_id(ada, "iron_ore"), 5, 11);
    assert_int_equal(carried(ada, "iron_ore"), 11);
    DO(buyer, Browse, ore);
    Quote quote = LAST(buyer, Market).quotes.items[0];
    const Posting *sells = LAST(buyer, Book).sells.items;
    assert_true(quote.kind == ore && quote.ask == 7 && quote.offered == 15 && !quote.bid);
    assert_true(sells[0].price == 7 && !strcmp(sells[1].name, "Ada") && sells[3].price == 11);

    DO(buyer, PostBuy, ore, 7, 10);
    assert_true(carried(buyer, "iron_ore") == 7 && buyer->hero->carried.gold == 200 - 14 - 45);
    assert_int_equal(LAST(buyer, Market).mine.count, 0);
    assert_true(own_order(ada, 0).gold == 36 && own_order(bob, 0).item.count == 3);
    assert_true(LAST(ada, Filled).count == 4 && LAST(ada, Filled).price == 9);

    DO(buyer, PostBuy, ore, 10, 10);
    assert_int_equal(buyer->hero->carried.gold, 141 - 27 - 70);
    assert_int_equal(own_order(buyer, 0).item.count, 7);
    DO(ada, PostSell, carried_id(ada, "iron_ore"), 2, 1);
    assert_int_equal(ada->hero->carried.gold, 20);
}

TEST(an_order_is_met_while_its_owner_is_away_and_is_collected_or_withdrawn_after_a_restart) {
    Stage *stage = PLAIN_STAGE();
    Visitor *buyer = ARRIVE(stage, "Buyer", AT_MARKET, .gold = 100);
    Visitor *ada = ARRIVE(stage, "Ada", AT_MARKET, .bag = {"5 pine_wood", "iron_ore"});
    DO(buyer, PostBuy, item_row(stage, "pine_wood"), 10, 8);
    int64_t order = own_order(buyer, 0).id;
    assert_int_equal(ASK(buyer, Collect, order), VERDICT_NO_NEED);
    drop(buyer);
    run_ticks(stage, 4 * TICK_RATE);
    assert_int_equal(ASK(ada, Fill, order, 1, carried_id(ada, "iron_ore")), VERDICT_UNWANTED);
    assert_int_equal(ASK(ada, Collect, order, true), VERDICT_NOT_YOURS);
    DO(ada, Fill, order, 3, carried_id(ada, "pine_wood"));
    assert_int_equal(ada->hero->carried.gold, 24);
    restart(stage);
    assert_int_equal(own_order(buyer, 0).goods, 3);
    DO(buyer, Collect, order);
    assert_true(carried(buyer, "pine_wood") == 3 && buyer->hero->carried.gold == 20);
    DO(buyer, Collect, order, true);
    assert_int_equal(buyer->hero->carried.gold, 76);
    assert_int_equal(ASK(ada, Fill, order, 1, carried_id(ada, "pine_wood")), VERDICT_GONE);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM listings"), 0);
}

TEST(gear_keeps_its_make_and_its_enchantment_and_a_buyer_can_ask_for_quality) {
    Stage *stage = PLAIN_STAGE();
    ItemRow helmet = item_row(stage, "wooden_helmet");
    Visitor *ada = ARRIVE(stage, "Ada", .site = "forge", .practice = 19,
                          .bag = {"2 pine_wood", "5 jade_fern", "iron_ingot"});
    Visitor *buyer = ARRIVE(stage, "Buyer", AT_MARKET, .gold = 300);
    DO(ada, Make, ROW(stage, PatternRow, "wooden_helmet"));
    visit(ada, "enchanter");
    int32_t made = carried_id(ada, "wooden_helmet");
    DO(ada, Make, ROW(stage, PatternRow, "thorns"), made);
    visit(ada, "market");
    DO(buyer, PostBuy, helmet, 1, 100, 16);
    DO(ada, PostSell, made, 1, 90);
    int64_t order = own_order(ada, 0).id;
    assert_int_equal(ASK(ada, Fill, order, 1), VERDICT_OWN_POSTING);
    DO(buyer, Fill, order, 1);
    const Item *bought = item_in(stage, &buyer->hero->carried, "wooden_helmet");
    assert_true(bought->quality == 15 && bought->charm_quality == 15 &&
                bought->charm == ROW(stage, CharmRow, "thorns"));
    assert_int_equal(buyer->hero->carried.gold, 110);
}

TEST(the_market_refuses_lies_and_changes_nothing) {
    static const int32_t amounts[] = {0, -1, INT32_MIN, INT32_MAX, 715827883};
    Stage *stage = PLAIN_STAGE();
    ItemRow ore = item_row(stage, "iron_ore");
    Visitor *liar = ARRIVE(stage, "Liar", AT_MARKET, .gold = 50, .bag = {"9 iron_ore"});
    Visitor *far = ARRIVE(stage, "Far", OUTSIDE, .gold = 50);
    Visitor *ada = ARRIVE(stage, "Ada", AT_MARKET, .bag = {"9 iron_ore"});
    for (int i = 0; i < MOST_POSTINGS; i++) {
        DO(ada, PostSell, carried_id(ada, "iron_ore"), 1, 60);
    }
    int64_t order = own_order(ada, 0).id;
    int64_t lines = query_number(stage, "SELECT COUNT(*) FROM ledger");
    assert_int_equal(ASK(ada, PostSell, carried_id(ada, "iron_ore"), 1, 60), VERDICT_POSTINGS_FULL);
    for (int i = 0; i < RP_LENGTH(amounts); i++) {
        int32_t held = carried_id(liar, "iron_ore");
        assert_int_equal(ASK(liar, PostBuy, ore, amounts[i], 3), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(liar, PostBuy, ore, 3, amounts[i]), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(liar, PostSell, held, amounts[i], 3), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(liar, PostSell, held, 3, amounts[i]), VERDICT_BAD_AMOUNT);
        assert_int_equal(ASK(liar, Fill, order, amounts[i]), VERDICT_BAD_AMOUNT);
    }
    assert_int_equal(ASK(liar, PostBuy, ore, 99, MOST_PRICE), VERDICT_TOO_POOR);
    assert_int_equal(ASK(liar, Fill, order, 1), VERDICT_TOO_POOR);
    assert_int_equal(ASK(liar, Fill, order, 2), VERDICT_GONE);
    assert_int_equal(ASK(liar, PostSell, carried_id(liar, "iron_ore"), 10, 1), VERDICT_NOT_YOURS);
    assert_int_equal(ASK(liar, PostSell, carried_id(liar, "clothes"), 1, 1), VERDICT_WORN);
    assert_int_equal(ASK(far, PostBuy, ore, 1, 1), VERDICT_TOO_FAR);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM ledger"), lines);
}

TEST(a_debt_closes_the_market_but_lets_the_debtor_take_back_what_is_theirs) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", AT_MARKET, .gold = 50);
    DO(ada, PostBuy, item_row(stage, "iron_ore"), 5, 10);
    stage_stop(stage);
    execute_sql(stage,
                "UPDATE heroes SET body = json_set(body, '$.debts', json('[{\"gold\":9}]'))");
    restart(stage);
    int64_t order = own_order(ada, 0).id;
    DO(ada, Collect, order, true);
    assert_int_equal(ASK(ada, PostBuy, item_row(stage, "iron_ore"), 1, 1), VERDICT_IN_DEBT);
    assert_int_equal(ada->hero->carried.gold, 50);
}

TEST(the_audit_finds_what_is_planted_in_escrow_a_guilds_store_or_an_outpost) {
    static const char *const plants[][3] = {
        {"listings", "'$.goods.gold', 51", "has 51 gold, and the books say 50"},
        {"listings", "'$.item.count', 6", "does not hold what it offers"},
        {"listings", "'$.owner', 77", "hero 77 has 0 (record)"},
        {"guilds", "'$.store.gold', 8", "has 8 gold, and the books say 7"},
        {"guilds", "'$.members[0].rank', 'member'", "has 0 leaders"},
        {"outposts", "'$.stores.items[0].count', 3", "has 3 iron_pigs, and the books say 2"}};
    Stage *stage = STAGE("rings.1.tiles_per_monster=99999999");
    Visitor *ada =
        ARRIVE(stage, "Ada", AT_MARKET, .gold = 500, .bag = {"12 pine_wood", "2 iron_pigs"});
    DO(ada, PostBuy, item_row(stage, "iron_ore"), 5, 10);
    visit(ada, "guild_hall");
    DO(ada, Found, "Cranes");
    DO(ada, Deposit, 0, 7);
    visit(ada, "north_plot");
    DO(ada, Claim, site_row(stage, "north_plot"), OUTPOST_FARM);
    DO(ada, Unload, site_row(stage, "north_plot"), 2);
    for (int i = 0; i < RP_LENGTH(plants); i++) {
        RpError error;
        Audit audit;
        Store store = {open_database(stage->path), &stage->settings.rules};
        const char *copy = temp_path(format("copy%d.db", i));
        assert_true(store.database->backup(store.database, copy, &error));
        store.database = open_database(copy);
        assert_true(
            RUN_SQL(store.database, &error,
                    format("UPDATE %s SET body = json_set(body, %s)", plants[i][0], plants[i][1])));
        assert_true(store_audit(&store, &audit, &error));
        const char *report = format("%s", rp_bytes_text(&audit.report));
        rp_bytes_free(&audit.report);
        assert_contains(report, plants[i][2]);
    }
}
