/* A life of work, by the directions and two buttons alone. */
#include "tournament_arc_client/table.h"

static PatternRow pattern_named(const Table *table, const char *name) {
    PatternRow row = 0;
    while (strcmp(table->tuning->patterns.items[row].name, name) != 0) {
        expect(++row < table->tuning->patterns.count, "there is no pattern %s", name);
    }
    return row;
}

static Goal goal_now(const Client *client) {
    return goal_of(client->adventure, client->simulation->derived, client->table->tuning);
}

TEST(a_hero_works_a_node_until_it_is_bare_or_they_walk_away) {
    Table *table = open_quiet_table();
    table->tuning->life.work.gather_ticks = 100;
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    const Surroundings *around = &ada->adventure->journey.surroundings;
    const Growth *growth = growth_of(table->tuning, item_named(table, "iron_ore"));
    int32_t vein = start_gathering(ada, "iron_ore");
    PLAY_UNTIL(table, count_of(ada, "gathered:iron_ore"));
    pass_ticks(table, 5);
    inspect(ada, PAGE_WORLD);
    press(ada, ACTION_DOWN);
    pass_ticks(table, 200);
    assert_int_equal(count_of(ada, "gathered"), 1);
    press(ada, ACTION_CONFIRM);
    PLAY_UNTIL(table, surroundings_find(around, vein)->figure.spent);
    pass_ticks(table, 120);
    inspect(ada, PAGE_WORLD);
    assert_int_equal(count_of(ada, "gathered"), growth->charges);
    assert_int_equal(count_of(ada, "refused"), 0);
    assert_true(carried(ada, "iron_ore") >= growth->charges && ada->hero->xp > 0);
    assert_false(offers(ada, VERB_TOIL, vein));
    table->first_second += growth->regrow_seconds;
    PLAY_UNTIL(table, !surroundings_find(around, vein)->figure.spent);
}

TEST(a_weary_hero_is_held_back_and_shown_the_way_home) {
    Table *table = open_quiet_table();
    table->tuning->world.action = (ActionRules){2, 3600, 1, 1, 2};
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    const Walker *walker = &ada->adventure->journey.walker;
    go_to(ada, rp_cell(192, 170));
    ada->input.held = 1u << ACTION_UP;
    PLAY_UNTIL(table, walker->held_back);
    pass_ticks(table, 150);
    inspect(ada, PAGE_WORLD);
    assert_int_equal(action_points(ada->adventure, table->tuning), 0);
    assert_int_equal(goal_now(ada).passage, PASSAGE_WEARY);
    assert_true(goal_now(ada).at.y > walker->at.y + 4 * TILE_SIZE);
    walk_to(ada, rp_cell(192, 176));
    pass_ticks(table, 2 * TICK_RATE);
    assert_int_equal(goal_now(ada).passage, PASSAGE_MEET);
}

static void buy(Client *client, const char *item, int32_t count) {
    ItemRow kind = item_named(client->table, item);
    while (!offers(client, VERB_HAGGLE, kind)) {
        pick(client, VERB_LEAF, ANY);
    }
    pick(client, VERB_HAGGLE, kind);
    inspect(client, PAGE_SHOP);
    choose(client, (Deed){VERB_BUY, kind, count});
}

static void buy_ore_as_its_price_climbs(Client *ada) {
    const Stock *stock = &ada->adventure->dealings.stock;
    ItemRow ore = item_named(ada->table, "copper_ore");
    visit(ada, "smith");
    Ware before = *ware_of(stock, ore);
    int32_t gold = ada->hero->carried.gold;
    buy(ada, "copper_ore", 10);
    inspect(ada, PAGE_SHOP);
    assert_int_equal(gold - ada->hero->carried.gold,
                     shop_cost(ada->table->tuning, ore, before.stock, 10));
    assert_true(ware_of(stock, ore)->price > before.price);
    press(ada, ACTION_CANCEL);
}

static void smelt_and_forge(Client *ada) {
    visit(ada, "forge");
    pick(ada, VERB_MAKE, pattern_named(ada->table, "iron_ingot"));
    assert_int_equal(count_of(ada, "refused:You lack"), 1);
    pick(ada, VERB_MAKE, pattern_named(ada->table, "copper_ingot"));
    pass_ticks(ada->table, 6);
    inspect(ada, PAGE_WORKSHOP);
    assert_int_equal(carried(ada, "copper_ingot"), 1);
    press(ada, ACTION_MAGIC);
    pick(ada, VERB_MAKE, pattern_named(ada->table, "wooden_helmet"));
    inspect(ada, PAGE_WORKSHOP);
    assert_true(
        goods_first(&ada->hero->carried, item_named(ada->table, "wooden_helmet"), 1).quality > 0);
    press(ada, ACTION_MAGIC);
    assert_false(offers(ada, VERB_MAKE, ANY));
    press(ada, ACTION_CANCEL);
}

TEST(a_hero_sells_buys_smelts_forges_and_enchants) {
    Table *table = open_quiet_table();
    table->tuning->items.items[item_named(table, "pine_wood")].price = 2000;
    PatternRow ember = pattern_named(table, "ember");
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    make_a_fortune(ada);
    buy_ore_as_its_price_climbs(ada);
    smelt_and_forge(ada);
    visit(ada, "apothecary");
    buy(ada, "cinnabar_cap", 5);
    press(ada, ACTION_CANCEL);
    visit(ada, "enchanter");
    inspect(ada, PAGE_WORKSHOP);
    pick(ada, VERB_SUBJECT, ember + 1);
    inspect(ada, PAGE_WORKSHOP);
    choose(ada, (Deed){VERB_MAKE, ember, hero_wearing(ada->hero, SLOT_WEAPON)->id});
    assert_int_equal(hero_wearing(ada->hero, SLOT_WEAPON)->charm,
                     table->tuning->patterns.items[ember].charm);
    press(ada, ACTION_CANCEL);
    assert_true(offers(ada, VERB_SUBJECT, ember + 1));
    press(ada, ACTION_CANCEL);
    press(ada, ACTION_MENU);
    for (int i = 0; i < 4; i++) {
        press(ada, ACTION_UP);
    }
    inspect(ada, PAGE_BAG);
    pick(ada, VERB_OPEN, PAGE_SKILLS);
    inspect(ada, PAGE_SKILLS);
    assert_int_equal(ada->hero->practice[CRAFT_SMITHING], 2);
}

TEST(a_fight_leaves_gear_to_mend_and_moves_that_have_improved) {
    Table *table = open_table();
    PatternRow mend = pattern_named(table, "mend_plain");
    table->tuning->patterns.items[mend].inputs.items[0] = table->tuning->world.wealth.quest_item;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_RESULT && ada->adventure->desk.ticks > 40);
    inspect(ada, PAGE_RESULT);
    PLAY_UNTIL(table, ada->hero->quest == QUEST_DONE);
    ada->automatic = false;
    const Item *sword = hero_wearing(ada->hero, SLOT_WEAPON);
    assert_true(sword->wear > 0);
    visit(ada, "forge");
    pick(ada, VERB_TAB, 2);
    press(ada, ACTION_DOWN);
    inspect(ada, PAGE_WORKSHOP);
    choose(ada, (Deed){VERB_MAKE, mend, sword->id});
    assert_int_equal(hero_wearing(ada->hero, SLOT_WEAPON)->wear, 0);
    press(ada, ACTION_CANCEL);
    press(ada, ACTION_MENU);
    pick(ada, VERB_OPEN, PAGE_SKILLS);
    inspect(ada, PAGE_SKILLS);
    assert_true(ada->hero->drills.count > 0 &&
                offers(ada, VERB_NONE, ada->hero->drills.items[0].move));
}

TEST(a_pill_is_swallowed_from_the_bag_and_shows_while_it_works) {
    Table *table = open_quiet_table();
    Growth *growth = (Growth *)growth_of(table->tuning, item_named(table, "jade_fern"));
    ItemKind *fern = &table->tuning->items.items[growth->item];
    fern->use = ITEM_PILL;
    fern->power = 0.2f;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    gather(ada, "jade_fern");
    press(ada, ACTION_MENU);
    pick(ada, VERB_OPEN, PAGE_PARTY);
    uint64_t before = picture_of(ada, ada->simulation->state);
    pick(ada, VERB_OPEN, PAGE_BAG);
    pick(ada, VERB_HANDLE, carried_id(ada, "jade_fern"));
    pick(ada, VERB_EAT, ANY);
    assert_int_equal(ada->hero->boons.count, 1);
    pick(ada, VERB_OPEN, PAGE_PARTY);
    inspect(ada, PAGE_PARTY);
    assert_true(picture_of(ada, ada->simulation->state) != before);
    press(ada, ACTION_CANCEL);
    inspect(ada, PAGE_WORLD);
}
