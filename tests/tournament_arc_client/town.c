/* One player, and the pages of the town and the house. */
#include "tournament_arc_client/table.h"

static const Item *newest(const Goods *goods) {
    return &goods->items.items[goods->items.count - 1];
}

static void shop_at_the_smithy(Client *ada) {
    ItemRow sword = item_named(ada->table, "iron_sword");
    int32_t worn_out = hero_wearing(ada->hero, SLOT_WEAPON)->id;
    visit(ada, "smith");
    touch(ada, VERB_BUY, sword);
    assert_int_equal(count_of(ada, "bought"), 0);
    inspect(ada, PAGE_SHOP);
    touch(ada, VERB_BUY, sword);
    assert_int_equal(count_of(ada, "bought:iron_sword"), 1);
    assert_true(offers(ada, VERB_EQUIP, newest(&ada->hero->carried)->id));
    press(ada, ACTION_CANCEL);
    pick(ada, VERB_BUY, item_named(ada->table, "steel_sword"));
    assert_int_equal(count_of(ada, "refused:You do not have enough gold"), 1);
    pick(ada, VERB_BUY, item_named(ada->table, "wooden_shield"));
    press(ada, ACTION_CANCEL);
    press(ada, ACTION_MAGIC);
    inspect(ada, PAGE_SHOP);
    int32_t gold = ada->hero->carried.gold;
    pick(ada, VERB_SELL, newest(&ada->hero->carried)->id);
    assert_true(ada->hero->carried.gold > gold);
    press(ada, ACTION_MAGIC);
    inspect(ada, PAGE_SHOP);
    pick(ada, VERB_REPAIR, worn_out);
    assert_int_equal(hero_wearing(ada->hero, SLOT_WEAPON)->wear, 0);
    press(ada, ACTION_CANCEL);
    press(ada, ACTION_MENU);
    inspect(ada, PAGE_BAG);
    pick(ada, VERB_HANDLE, newest(&ada->hero->carried)->id);
    inspect(ada, PAGE_BAG);
    pick(ada, VERB_EQUIP, ANY);
    assert_int_equal(hero_wearing(ada->hero, SLOT_WEAPON)->kind, sword);
    press(ada, ACTION_CANCEL);
}

TEST(a_hero_buys_sells_repairs_equips_stores_and_sleeps) {
    Table *table = open_table();
    table->tuning->world.wealth.quest_gold = 500;
    Client *ada = newcomer(table, "Ada", KIN_WARRIOR);
    hand_to_bot(ada, "adventurer");
    PLAY_UNTIL(table, ada->hero->quest == QUEST_DONE);
    ada->automatic = false;
    shop_at_the_smithy(ada);
    visit(ada, "chest");
    int32_t gold = ada->hero->carried.gold;
    pick(ada, VERB_STOW, ANY);
    pick(ada, VERB_STOW, 0);
    inspect(ada, PAGE_CHEST);
    assert_int_equal(ada->hero->chest.items.count, 1);
    assert_int_equal(ada->hero->chest.gold, 50);
    pick(ada, VERB_FETCH, 0);
    assert_int_equal(ada->hero->carried.gold, gold);
    press(ada, ACTION_CANCEL);
    visit(ada, "bed");
    pass_ticks(table, 60);
    inspect(ada, PAGE_SLEEP);
    PLAY_UNTIL(table, ada->adventure->desk.page == PAGE_WORLD);
    assert_int_equal(count_of(ada, "slept"), 2);
}

TEST(every_tree_shows_all_its_moves_and_the_map_all_landmarks) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_WIZARD);
    press(ada, ACTION_MENU);
    pick(ada, VERB_OPEN, PAGE_MOVES);
    for (Tree tree = 0; tree <= TREE_GRAPPLES; tree++) {
        pick(ada, VERB_TAB, tree);
        press(ada, ACTION_DOWN);
        inspect(ada, PAGE_MOVES);
        for (MoveRow move = 0; move < table->tuning->moves.count; move++) {
            assert_int_equal(offers(ada, VERB_LEARN, move),
                             table->tuning->moves.items[move].tree == tree);
        }
    }
    pick(ada, VERB_LEARN, move_named(table->tuning, "mount"));
    assert_int_equal(count_of(ada, "refused:Learn the moves"), 1);
    press(ada, ACTION_MAGIC);
    inspect(ada, PAGE_MAP);
    assert_true(offers(ada, VERB_NONE, table->tuning->landmarks.count - 1));
}

TEST(everyone_in_town_talks_and_opens_their_page) {
    static const Page pages[RP_COUNT(SiteKind)] = {
        [SITE_BOARD] = PAGE_BOARD,    [SITE_TEACHER] = PAGE_WORLD,
        [SITE_HERALD] = PAGE_HERALD,  [SITE_SHOP] = PAGE_SHOP,
        [SITE_FORGE] = PAGE_WORKSHOP, [SITE_ENCHANTER] = PAGE_WORKSHOP,
        [SITE_MARKET] = PAGE_MARKET,  [SITE_GUILD_HALL] = PAGE_GUILD,
        [SITE_FOLK] = PAGE_WORLD};
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    for (SiteRow row = 0; row < table->tuning->sites.count; row++) {
        const Site *site = &table->tuning->sites.items[row];
        if (pages[site->kind]) {
            visit(ada, site->name);
            assert_int_equal(ada->adventure->dealings.site, row);
            inspect(ada, pages[site->kind]);
            press(ada, ACTION_CANCEL);
        }
    }
    assert_int_equal(ada->hero->quest, QUEST_FIGHT);
}

TEST(a_held_pointer_walks_and_a_doorway_needs_no_button) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    pass_ticks(table, 40);
    inspect(ada, PAGE_WORLD);
    ada->input = (RpInput){1u << ACTION_CLICK, .pointer_x = 240, .pointer_y = 222};
    PLAY_UNTIL(table, ada->adventure->journey.walker.area == AREA_LAND);
    ada->input.held = 1u << ACTION_UP;
    PLAY_UNTIL(table, ada->adventure->journey.walker.area == AREA_HOUSE);
}

TEST(every_item_has_an_icon_and_every_place_and_figure_draws) {
    Table *table = open_table();
    Client *ada = newcomer(table, "Ada", KIN_THIEF);
    State *state = ada->simulation->state;
    Adventure *adventure = state->adventure.items;
    uint64_t last = 0;
    pass_ticks(table, 300);
    adventure->journey.walker.area = AREA_LAND;
    for (int i = 0; i < table->tuning->landmarks.count; i++) {
        RpVec2 at = rp_vec2_add(tile_middle(table->tuning->landmarks.items[i].at), rp_vec2(0, 48));
        adventure->journey.walker.at = at;
        adventure->journey.ring = land_under(ada->simulation->derived, AREA_LAND, at).ring;
        adventure->journey.surroundings.near.count = RP_COUNT(Kin);
        for (Kin kin = 0; kin < RP_COUNT(Kin); kin++) {
            Figure figure = {kin + 100,
                             kin < CLASS_COUNT ? FIGURE_PLAYER : FIGURE_MONSTER,
                             "Bo",
                             kin,
                             kin,
                             {WEAPON_SWORD, i % 3 + 1, kin ? 0 : i % 3, i % 4, i % 3 + 1},
                             .wanted = i == 1};
            adventure->journey.surroundings.near.items[kin] =
                (Neighbour){figure, {at.x - 190 + 50 * (float)kin, at.y + 70}, i * 2 % 8, i % 2};
        }
        assert_true(picture_of(ada, state) != last);
        last = picture_of(ada, state);
    }
    open_page(adventure, PAGE_CHEST);
    for (ItemRow kind = 0; kind < table->tuning->items.count; kind++) {
        adventure->self.hero.chest.items.items[kind % MOST_ITEMS] = (Item){kind + 1, kind, 1};
        adventure->self.hero.chest.items.count = kind % MOST_ITEMS + 1;
        if (kind % MOST_ITEMS == MOST_ITEMS - 1 || kind == table->tuning->items.count - 1) {
            inspect(ada, PAGE_CHEST);
        }
    }
}
