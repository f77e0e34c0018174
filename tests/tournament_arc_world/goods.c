/* Gear, shops, food and the house. */
#include "tournament_arc_world/rig.h"

TEST(gear_is_limited_by_class_and_a_warrior_has_an_off_hand) {
    Stage *stage = PLAIN_STAGE();
    Visitor *warrior =
        ARRIVE(stage, "Warrior", .bag = {"iron_sword", "wooden_shield", "wool_robe", "noodles"});
    Visitor *thief = ARRIVE(stage, "Thief", KIN_THIEF, .bag = {"iron_dagger", "wooden_shield"});
    assert_int_equal(ASK(warrior, Equip, carried_id(warrior, "wool_robe"), SLOT_BODY),
                     VERDICT_WRONG_CLASS);
    assert_int_equal(ASK(warrior, Equip, carried_id(warrior, "noodles"), SLOT_HEAD),
                     VERDICT_WRONG_USE);
    assert_int_equal(ASK(thief, Equip, carried_id(thief, "iron_dagger"), SLOT_OFF_HAND),
                     VERDICT_WRONG_USE);
    assert_int_equal(ASK(thief, Equip, carried_id(thief, "wooden_shield"), SLOT_OFF_HAND),
                     VERDICT_WRONG_CLASS);
    DO(warrior, Equip, carried_id(warrior, "iron_sword"), SLOT_OFF_HAND);
    assert_int_equal(hero_outfit(stage->tuning, warrior->hero).off_hand, OFF_HAND_SWORD);
    DO(warrior, Equip, carried_id(warrior, "wooden_shield"), SLOT_OFF_HAND);
    assert_int_equal(item_in(stage, &warrior->hero->carried, "iron_sword")->slot, SLOT_BAG);
    DO(thief, Equip, carried_id(thief, "iron_dagger"), SLOT_WEAPON);
    start_duel(warrior, thief);
    const Loadout *loadouts = thief->avatar.begins.loadouts;
    assert_true(loadouts[0].guard > 0 && loadouts[0].outfit.off_hand == OFF_HAND_SHIELD);
    assert_true(loadouts[1].weapon_power > 1 && loadouts[1].outfit.weapon_grade == 2);
}

TEST(a_shop_deals_in_its_own_wares_and_buys_for_less_than_it_sells) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 130, .site = "smith");
    visit(ada, "smith");
    assert_int_equal(LAST(ada, Stock).wares.items[1].price, 120);
    assert_int_equal(ASK(ada, Buy, item_row(stage, "hat"), 1), VERDICT_NOT_SOLD);
    assert_int_equal(ASK(ada, Buy, item_row(stage, "steel_sword"), 1), VERDICT_TOO_POOR);
    assert_int_equal(ASK(ada, Sell, carried_id(ada, "rusted_sword"), 1), VERDICT_WORN);
    DO(ada, Buy, item_row(stage, "iron_sword"), 1);
    assert_int_equal(ada->hero->carried.gold, 10);
    DO(ada, Sell, carried_id(ada, "iron_sword"), 1);
    assert_int_equal(ada->hero->carried.gold, 59);
}

TEST(a_full_bag_takes_only_what_stacks) {
    Stage *stage = STAGE("items.steamed_bun.stock=90000");
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 20000, .site = "teahouse", .bag = {"noodles"});
    while (ada->hero->carried.items.count < MOST_CARRIED) {
        DO(ada, Buy, item_row(stage, "steamed_bun"), 99);
    }
    assert_int_equal(ASK(ada, Buy, item_row(stage, "roast_duck"), 1), VERDICT_NO_ROOM);
    DO(ada, Buy, item_row(stage, "noodles"), 2);
    DO(ada, Discard, carried_id(ada, "noodles"), 3);
    DO(ada, Buy, item_row(stage, "roast_duck"), 1);
}

TEST(gear_wears_with_use_until_it_breaks_and_its_shop_repairs_it_for_gold) {
    Stage *stage =
        STAGE("items.iron_sword.life=4", "creatures.3.health=0.7", "creatures.4.health=0.7");
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 100, OUTSIDE, .bag = {"iron_sword"});
    DO(ada, Equip, carried_id(ada, "iron_sword"), SLOT_WEAPON);
    ada->avatar.manner = STANDS;
    engage(ada);
    TICK_UNTIL(stage, ada->avatar.follower->clash.fight.fighters[0].blows_taken > 0);
    ada->avatar.manner = FIGHTS;
    TICK_UNTIL(stage, ada->avatar.follower->clash.fight.outcome);
    Fighter fighter = ada->avatar.follower->clash.fight.fighters[0];
    finish_fight(ada);
    const Goods *carried = &ada->hero->carried;
    assert_int_equal(item_in(stage, carried, "clothes")->wear, fighter.blows_taken);
    assert_int_equal(item_in(stage, carried, "iron_sword")->wear, 4);
    assert_int_equal(item_in(stage, carried, "rusted_sword")->wear, 0);
    assert_int_equal(ada->hero->health, fighter.health);
    engage(ada);
    assert_int_equal(ada->avatar.begins.loadouts[0].outfit.weapon, WEAPON_NONE);
    assert_int_equal(ada->avatar.begins.loadouts[0].health, fighter.health);
    finish_fight(ada);

    assert_int_equal(ASK(ada, Repair, carried_id(ada, "iron_sword")), VERDICT_TOO_FAR);
    visit(ada, "smith");
    int gold = carried->gold;
    assert_int_equal(ASK(ada, Repair, carried_id(ada, "clothes")), VERDICT_NOT_SOLD);
    DO(ada, Repair, carried_id(ada, "iron_sword"));
    assert_int_equal(carried->gold, gold - 42);
    assert_int_equal(item_in(stage, carried, "iron_sword")->wear, 0);
    assert_int_equal(ASK(ada, Repair, carried_id(ada, "iron_sword")), VERDICT_NO_NEED);
}

TEST(food_restores_some_health_and_the_bed_all_of_it) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada =
        ARRIVE(stage, "Ada", .health = 100, .site = "bed", .bag = {"steamed_bun", "noodles"});
    DO(ada, Eat, carried_id(ada, "steamed_bun"));
    assert_int_equal(ada->hero->health, 320);
    assert_null(item_in(stage, &ada->hero->carried, "steamed_bun"));
    visit(ada, "bed");
    assert_int_equal(ada->hero->health, 1100);
    assert_int_equal(ASK(ada, Eat, carried_id(ada, "noodles")), VERDICT_NO_NEED);
}

TEST(one_door_leads_each_player_to_a_house_that_nobody_else_can_reach) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .level = 5, .gold = 50, .site = "door", .bag = {"hat"});
    Visitor *bob = ARRIVE(stage, "Bob", .level = 5, .site = "door");
    assert_non_null(surroundings_find(&bob->avatar.surroundings, figure_of(ada)));
    assert_int_equal(ASK(ada, Stow, 0, 1), VERDICT_TOO_FAR);
    visit(ada, "door");
    visit(bob, "door");
    visit(ada, "chest");
    visit(bob, "chest");
    DO(ada, Stow, 0, 30);
    DO(ada, Stow, carried_id(ada, "hat"), 1);
    DO(ada, Say, CHANNEL_NEAR, "Alone at last");
    assert_int_equal(ASK(bob, Fetch, 0, 30), VERDICT_TOO_POOR);
    assert_int_equal(ASK(bob, Fetch, ada->hero->chest.items.items[0].id, 1), VERDICT_NOT_YOURS);
    assert_int_equal(ASK(bob, Invite, figure_of(ada), PROPOSAL_DUEL), VERDICT_GONE);
    assert_int_equal(ASK(bob, Attack, figure_of(ada)), VERDICT_GONE);
    assert_true(bob->avatar.surroundings.near.count == 0 && HEARD(bob, Heard) == 0);
    DO(ada, Fetch, 0, 10);
    DO(ada, Fetch, ada->hero->chest.items.items[0].id, 1);
    assert_true(ada->hero->carried.gold == 30 && ada->hero->chest.gold == 20);
    assert_non_null(item_in(stage, &ada->hero->carried, "hat"));
}
