/* Prices that move, and gold that cannot be made from nothing. */
#include "tournament_arc_world/rig.h"

static Ware ware_named(Visitor *visitor, const char *name) {
    const Stock *stock = &LAST(visitor, Stock);
    int i = 0;
    while (stock->wares.items[i].kind != item_row(visitor->stage, name)) {
        assert_true(++i < stock->wares.count);
    }
    return stock->wares.items[i];
}

/* 120 e^(0.7 n / 30), rounded, is 120, 123, 126 and 129. */
TEST(a_shops_prices_rise_as_it_sells_fall_as_it_buys_survive_a_restart_and_drift_back) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 1000, .site = "smith", .bag = {"40 iron_ore"});
    ItemRow sword = item_row(stage, "iron_sword");
    for (int i = 0; i < 3; i++) {
        DO(ada, Buy, sword, 1);
    }
    assert_int_equal(ada->hero->carried.gold, 1000 - 120 - 123 - 126);
    assert_int_equal(ASK(ada, Buy, sword, 1, 128), VERDICT_PRICE_MOVED);
    assert_int_equal(ware_named(ada, "iron_ore").offer, 5);
    DO(ada, Sell, carried_id(ada, "iron_ore"), 39);
    assert_int_equal(ASK(ada, Sell, carried_id(ada, "iron_ore"), 1, 5), VERDICT_PRICE_MOVED);
    restart(stage);
    visit(ada, "smith");
    assert_true(ware_named(ada, "iron_sword").price == 129 &&
                ware_named(ada, "iron_ore").offer == 2);
    skip_seconds(stage, 60);
    visit(ada, "smith");
    assert_true(ware_named(ada, "iron_sword").price == 126 &&
                ware_named(ada, "iron_ore").stock == 75);
    skip_seconds(stage, 86400);
    visit(ada, "smith");
    assert_true(ware_named(ada, "iron_sword").price == 120 &&
                ware_named(ada, "iron_ore").stock == 40);
}

TEST(a_shop_sells_out_and_never_sells_what_only_players_make) {
    Stage *stage = STAGE("items.iron_ore.stock=3");
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 1000, .site = "smith", .bag = {"steel_ingot"});
    assert_int_equal(ASK(ada, Buy, item_row(stage, "iron_ore"), 4), VERDICT_SOLD_OUT);
    DO(ada, Buy, item_row(stage, "iron_ore"), 3);
    assert_int_equal(ware_named(ada, "iron_ore").price, 0);
    DO(ada, Sell, carried_id(ada, "steel_ingot"), 1);
    assert_int_equal(ASK(ada, Buy, item_row(stage, "steel_ingot"), 1), VERDICT_NOT_SOLD);
}

/* Then no order of dealings gains, even with others moving the stock in between. */
TEST(no_shop_ever_pays_more_than_it_ever_asks_or_more_for_a_repair_than_that_costs) {
    const Tuning *tuning = stage_new(ARGUMENTS("world.seed=7"))->tuning;
    for (ItemRow row = 0; row < tuning->items.count; row++) {
        const ItemKind *kind = &tuning->items.items[row];
        Item best = {.kind = row, .count = 1, .quality = FULL_QUALITY};
        int64_t most_paid = 0;
        int64_t least_asked = INT64_MAX;
        for (int32_t stock = 0; stock < 10 * kind->stock + 200; stock++) {
            int64_t paid = shop_payment(tuning, &best, stock);
            int64_t asked = shop_cost(tuning, row, stock, 1);
            most_paid = paid > most_paid ? paid : most_paid;
            least_asked = asked < least_asked ? asked : least_asked;
        }
        expect(most_paid > 0 && most_paid <= least_asked, "%s", kind->name);
        for (Item worn = best; worn.wear++ < item_life(tuning, &best);) {
            expect(most_paid - shop_payment(tuning, &worn, 0) <= item_repair_price(tuning, &worn),
                   "%s at a wear of %d", kind->name, worn.wear);
        }
    }
}

TEST(with_no_action_points_every_craft_and_brew_is_refused) {
    Stage *stage = STAGE("world.action.seconds_each=100000");
    const Tuning *tuning = stage->tuning;
    for (PatternRow row = 0; row < tuning->patterns.count; row++) {
        const Pattern *pattern = &tuning->patterns.items[row];
        Hero hero = {.level = 20};
        for (ItemRow kind = 0; !hero.carried.items.count && kind < tuning->items.count; kind++) {
            hero.carried.items.items[0] = (Item){1, kind, 1, .wear = 1};
            hero.carried.items.count = pattern_suits(tuning, pattern, hero.carried.items.items);
        }
        for (int i = 0; i < pattern->inputs.count; i++) {
            *rp_list_add(&hero.carried.items) = (Item){2 + i, pattern->inputs.items[i], 99};
        }
        assert_int_equal(hero_may_make(tuning, &hero, row, 1, 0), VERDICT_WEARY);
        hero.action = pattern->action;
        assert_int_equal(hero_may_make(tuning, &hero, row, 1, 0), VERDICT_DONE);
    }
    Visitor *ada =
        ARRIVE(stage, "Ada", .level = 20, .action = -1, .site = "cauldron", .bag = {"9 jade_fern"});
    for (RecipeRow row = 0; row < tuning->recipes.count; row++) {
        assert_int_equal(ASK(ada, StartBrew, row, {1, {{item_row(stage, "jade_fern"), 9}}}),
                         VERDICT_WEARY);
    }
}

TEST(tables_that_would_make_gold_from_nothing_are_refused) {
    static const char *const cases[][2] = {{"life.shops.best_offer=1.6", "its own goods"},
                                           {"life.shops.cheapest=0.5", "its own goods"},
                                           {"world.wealth.repair=0.2", "its own goods"},
                                           {"patterns.iron_sword.action=0", "costs action points"},
                                           {"growths.0.action=0", "costs action points"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        RpError error;
        assert_false(settings_open(scratch(sizeof(Settings)), cases[i], 1, &error));
        assert_contains(error.text, cases[i][1]);
    }
}
