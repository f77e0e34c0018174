/* Gathering, smithing, enchanting and proficiency. */
#include "tournament_arc_world/rig.h"

#define QUIET                                                                 \
    "rings.1.tiles_per_monster=99999999", "world.action.seconds_each=100000", \
        "world.action.tiles_each=1000", "life.cultivation.gather_manual=0"

static Figure walk_to_a_node(Visitor *visitor) {
    const Figure *found = avatar_nearest(&visitor->avatar, FIGURE_NODE, 99);
    assert_non_null(found);
    Figure node = *found;
    walk_to(visitor, figure_place(&node));
    return node;
}

static bool looks_spent(Visitor *visitor, int32_t node) {
    run_ticks(visitor->stage, 2 * SIGHT_TICKS);
    return surroundings_find(&visitor->avatar.surroundings, node)->figure.spent;
}

TEST(proficiency_is_five_percent_of_the_logarithm_of_one_more_than_the_uses) {
    const Tuning *tuning = stage_new(ARGUMENTS("world.seed=7"))->tuning;
    assert_near(proficiency(tuning, 0), 0, 0);
    assert_near(proficiency(tuning, 1), 0.0346574, 1e-6);
    assert_near(proficiency(tuning, 19), 0.1497866, 1e-6);
    assert_near(proficiency(tuning, 1000), 0.3454377, 1e-6);
}

TEST(a_node_gives_goods_and_xp_for_action_points_runs_out_for_everyone_and_regrows) {
    static const int32_t xp_at_level_1[] = {0, 10, 20, 30, 40, 50};
    Stage *stage = STAGE(QUIET);
    Visitor *ada = ARRIVE(stage, "Ada", .at = {192, 230});
    Visitor *bob = ARRIVE(stage, "Bob", .at = {192, 230});
    Figure node = walk_to_a_node(ada);
    const Growth *growth = growth_of(stage->tuning, node.item);
    assert_int_equal(ASK(bob, Gather, figure_of(ada)), VERDICT_GONE);
    DO(ada, Gather, node.id);
    assert_true(LAST(ada, Gained).kind == node.item && LAST(ada, Gained).count == 1);
    assert_true(ada->hero->xp == xp_at_level_1[node.level] && ada->hero->xp > 0);
    assert_true(ada->hero->action == 500 - growth->action &&
                ada->hero->practice[growth->craft] == 1);
    assert_int_equal(ASK(ada, Gather, node.id), VERDICT_TOO_FAST);
    for (int i = 1; i < growth->charges; i++) {
        run_ticks(stage, stage->tuning->life.work.gather_ticks);
        DO(ada, Gather, node.id);
    }
    walk_to(bob, figure_place(&node));
    assert_true(looks_spent(bob, node.id));
    assert_int_equal(ASK(bob, Gather, node.id), VERDICT_SPENT);
    skip_seconds(stage, growth->regrow_seconds);
    assert_false(looks_spent(bob, node.id));
    DO(bob, Gather, node.id);
    walk_to(ada, tile_middle(rp_cell(192, 212)));
    assert_int_equal(ASK(ada, Gather, node.id), VERDICT_TOO_FAR);
}

TEST(a_practised_gatherer_takes_more_and_a_weary_one_nothing) {
    Stage *stage = STAGE(QUIET, "life.work.gather_ticks=0");
    Visitor *ada = ARRIVE(stage, "Ada", .at = {192, 230}, .practice = 22026);
    Visitor *bob = ARRIVE(stage, "Bob", .at = {192, 230}, .action = -1);
    Figure node = walk_to_a_node(ada);
    for (int i = 0; i < 60; i++) {
        if (i % 3 == 0) {
            skip_seconds(stage, 200);
        }
        DO(ada, Gather, node.id);
    }
    assert_in_range(goods_count(&ada->hero->carried, node.item), 80, 100); /* half as much again */
    skip_seconds(stage, 200);
    walk_to(bob, figure_place(&node));
    assert_int_equal(ASK(bob, Gather, node.id), VERDICT_WEARY);
}

TEST(each_ring_grows_wood_ore_and_herbs_that_are_rarer_and_dearer_than_the_last) {
    const Tuning *tuning = stage_new(ARGUMENTS("world.seed=7"))->tuning;
    float density[RP_COUNT(Ring)] = {0};
    int32_t dearest[RP_COUNT(Ring)] = {0};
    int crafts[RP_COUNT(Ring)] = {0};
    for (int i = 0; i < tuning->growths.count; i++) {
        const Growth *growth = &tuning->growths.items[i];
        density[growth->ring] += 1 / (float)growth->tiles_each;
        dearest[growth->ring] =
            rp_max_int(dearest[growth->ring], tuning->items.items[growth->item].price);
        crafts[growth->ring] |= 1 << growth->craft;
    }
    for (Ring ring = RING_BAMBOO; ring < RP_COUNT(Ring); ring++) {
        assert_true(density[ring] < density[ring - 1] && dearest[ring] > dearest[ring - 1]);
        assert_true(crafts[ring] == 7 && crafts[ring - 1] == 7);
    }
    for (int i = 0; i < tuning->ingredients.count; i++) {
        assert_non_null(growth_of(tuning, tuning->ingredients.items[i].item));
    }
}

TEST(smithing_uses_up_its_inputs_gives_xp_by_difficulty_and_improves_with_practice) {
    Stage *stage = STAGE(QUIET);
    Visitor *ada = ARRIVE(
        stage, "Ada", .level = 3, .site = "forge", .practice = 19,
        .bag = {"1 iron_ingot", "1 iron_ingot", "2 pine_wood", "3 steel_ingot", "maple_wood"});
    Visitor *far = ARRIVE(stage, "Far", .bag = {"2 iron_ingot", "pine_wood"});
    PatternRow sword = ROW(stage, PatternRow, "iron_sword");
    assert_int_equal(ASK(far, Make, sword), VERDICT_TOO_FAR);
    assert_int_equal(ASK(ada, Make, ROW(stage, PatternRow, "steel_sword")), VERDICT_BEYOND_YOU);
    DO(ada, Make, sword);
    assert_true(!carried(ada, "iron_ingot") && carried(ada, "pine_wood") == 1);
    assert_true(ada->hero->xp == 300 / 4 && ada->hero->action == 497);
    assert_int_equal(ASK(ada, Make, sword), VERDICT_LACKING);

    const Item *made = item_in(stage, &ada->hero->carried, "iron_sword");
    assert_true(made->quality == 15 && item_life(stage->tuning, made) == 1380);
    DO(ada, Equip, made->id, SLOT_WEAPON);
    Loadout loadout;
    hero_loadout(&loadout, stage->tuning, ada->hero);
    assert_near(loadout.weapon_power, 1.207, 1e-5);
}

TEST(a_smith_mends_worn_gear_with_materials_and_no_gold) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", OUTSIDE, .bag = {"2 pine_wood", "copper_ingot"});
    PatternRow mend = ROW(stage, PatternRow, "mend_plain");
    engage(ada);
    finish_fight(ada);
    visit(ada, "forge");
    int32_t sword = carried_id(ada, "rusted_sword");
    int32_t gold = ada->hero->carried.gold;
    assert_true(goods_item(&ada->hero->carried, sword)->wear > 0);
    assert_int_equal(ASK(ada, Make, ROW(stage, PatternRow, "mend_good"), sword), VERDICT_UNSUITED);
    assert_int_equal(ASK(ada, Make, mend, 999), VERDICT_NOT_YOURS);
    DO(ada, Make, mend, sword);
    assert_true(!goods_item(&ada->hero->carried, sword)->wear && ada->hero->carried.gold == gold);
    assert_int_equal(carried(ada, "pine_wood"), 1);
    assert_int_equal(ASK(ada, Make, mend, sword), VERDICT_UNSUITED);
}

TEST(a_craft_that_would_not_fit_is_refused_unless_its_inputs_make_the_room) {
    Stage *stage = STAGE(QUIET);
    Visitor *ada = ARRIVE(stage, "Ada", .site = "forge", .bag = {"46 pine_wood", "2 iron_ingot"});
    PatternRow helmet = ROW(stage, PatternRow, "wooden_helmet");
    while (ada->hero->carried.items.count < MOST_CARRIED) {
        DO(ada, Make, helmet);
    }
    assert_int_equal(ASK(ada, Make, helmet), VERDICT_NO_ROOM);
    assert_int_equal(carried(ada, "pine_wood"), 6);
    DO(ada, Make, ROW(stage, PatternRow, "iron_helmet"));
    assert_true(carried(ada, "iron_helmet") == 1 && ada->hero->carried.items.count == MOST_CARRIED);
}

static int32_t all_uses(const Hero *hero) {
    int32_t uses = 0;
    for (int i = 0; i < hero->drills.count; i++) {
        uses += hero->drills.items[i].uses;
    }
    return uses;
}

TEST(moves_improve_by_use_but_not_against_an_opponent_worth_no_xp) {
    Stage *stage =
        STAGE("world.clash.seconds=10", "creatures.3.health=0.3", "creatures.4.health=0.3");
    Visitor *novice = ARRIVE(stage, "Novice", OUTSIDE);
    Visitor *master = ARRIVE(stage, "Master", .level = 9, OUTSIDE);
    start_duel(novice, master);
    finish_fight(novice);
    engage(master);
    assert_int_equal(finish_fight(master).xp, 0);
    assert_true(!all_uses(novice->hero) && !all_uses(master->hero));

    engage(novice);
    finish_fight(novice);
    assert_true(all_uses(novice->hero) > 0);
    Drill drill = novice->hero->drills.items[0];
    engage(novice);
    assert_near(loadout_power(&novice->avatar.begins.loadouts[0], drill.move),
                1 + 0.05 * log(1 + drill.uses), 1e-5);
}
