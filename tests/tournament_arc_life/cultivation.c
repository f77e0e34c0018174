/* Chi, ascension, techniques and pills. */
#include "tournament_arc_world/rig.h"

#define AT_MAT .site = "monk"

TEST(a_kill_gives_chi_by_its_level_up_to_what_the_dantian_holds_and_may_turn_up_a_manual) {
    Stage *stage = STAGE("life.cultivation.kill_manual=1");
    Visitor *ada = ARRIVE(stage, "Ada", OUTSIDE);
    engage(ada);
    int32_t level = ada->avatar.begins.loadouts[1].level;
    FightEnded ended = finish_fight(ada);
    assert_true(ended.chi == 6 + 2 * level && ada->hero->chi == ended.chi);
    assert_true(ended.found.count == 1 && manual_of(stage->tuning, ended.found.items[0]));
    assert_int_equal(goods_count(&ada->hero->carried, ended.found.items[0]), 1);
    drop(ada);
    Visitor *full = ARRIVE(stage, "Full", .chi = 97, OUTSIDE);
    engage(full);
    assert_true(finish_fight(full).chi == 3 && full->hero->chi == 100);
}

TEST(meditation_widens_the_dantian_and_an_ascension_gives_stats_and_a_slot) {
    Stage *stage = STAGE("ascensions.0.chance=1");
    Visitor *novice = ARRIVE(stage, "Novice", AT_MAT, .chi = 100);
    Visitor *adept = ARRIVE(stage, "Adept", AT_MAT, .chi = 160, .dantian = 1);
    Technique palm = {"Open Door", ROW(stage, FormRow, "palm")};
    assert_int_equal(ASK(novice, Meditate, AIM_ASCEND), VERDICT_NO_CHI);
    DO(novice, Meditate, AIM_WIDEN);
    assert_true(novice->hero->chi == 40 && hero_most_chi(stage->tuning, novice->hero) == 200);

    assert_int_equal(ASK(adept, Invent, 0, palm), VERDICT_NO_SLOT);
    DO(adept, Meditate, AIM_ASCEND);
    assert_true(LAST(adept, Meditated).achieved && adept->hero->chi == 10);
    Loadout loadout;
    hero_loadout(&loadout, stage->tuning, adept->hero);
    assert_int_equal(loadout.most_health, 1166);
    assert_near(loadout.power, 1.06, 1e-6);
    DO(adept, Invent, 0, palm);
    assert_int_equal(ASK(adept, Invent, 1, palm), VERDICT_NO_SLOT);
}

TEST(an_ascension_can_fail_and_a_pill_improves_one_attempt) {
    Stage *stage = STAGE("ascensions.0.chance=0", "ascensions.0.chi=40",
                         "items.golden_core_pill.insight=0.85");
    Visitor *ada =
        ARRIVE(stage, "Ada", AT_MAT, .chi = 100, .bag = {"foundation_pill", "golden_core_pill"});
    DO(ada, Meditate, AIM_ASCEND);
    assert_false(LAST(ada, Meditated).achieved);
    assert_true(ada->hero->chi == 60 && ada->hero->health == 550 && !ada->hero->ascensions);
    DO(ada, Eat, carried_id(ada, "foundation_pill"));
    assert_near(ascension_chance(stage->tuning, ada->hero), 0.15, 1e-6);
    DO(ada, Eat, carried_id(ada, "golden_core_pill"));
    DO(ada, Meditate, AIM_ASCEND);
    assert_true(ada->hero->ascensions == 1 && !ada->hero->boons.count);
}

TEST(a_slot_takes_a_manual_or_a_design_within_the_budget_and_keeps_it) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", AT_MAT, .ascensions = 2, .bag = {"manual_8", "noodles"});
    Technique design = {"Ada's Answer", ROW(stage, FormRow, "bolt"), ELEMENT_FIRE, {4, 3, 3}};
    assert_int_equal(ASK(ada, Invent, 0, design), VERDICT_OVER_BUDGET);
    design.points[TRAIT_SPEED] = -100;
    assert_int_equal(ASK(ada, Invent, 0, design), VERDICT_MALFORMED);
    design.points[TRAIT_SPEED] = design.points[TRAIT_POWER] = 1;
    assert_int_equal(ASK(ada, Invent, -1, design), VERDICT_NO_SLOT);
    DO(ada, Invent, 0, design);
    int32_t manual = carried_id(ada, "manual_8");
    assert_int_equal(ASK(ada, Study, 1, carried_id(ada, "noodles"), BINDING_BACK_HEAVY),
                     VERDICT_WRONG_USE);
    assert_int_equal(ASK(ada, Study, 1, manual, design.binding), VERDICT_BINDING_TAKEN);
    DO(ada, Study, 1, manual, BINDING_BACK_HEAVY);
    restart(stage);
    assert_true(!carried(ada, "manual_8") && ada->hero->masteries.count == 2);
    assert_string_equal(ada->hero->masteries.items[0].technique.name, "Ada's Answer");
    assert_string_equal(ada->hero->masteries.items[1].technique.name, "Dragon Ascends the Gate");
}

TEST(a_pill_heals_or_strengthens_for_three_fights) {
    Stage *stage = STAGE("world.clash.peace_seconds=0");
    Visitor *ada = ARRIVE(stage, "Ada", .level = 9, .health = 100, OUTSIDE,
                          .bag = {"3 mending_pill", "tiger_pill"});
    DO(ada, Eat, carried_id(ada, "mending_pill"));
    assert_int_equal(ada->hero->health, 100 + 1628 / 2);
    DO(ada, Eat, carried_id(ada, "mending_pill"));
    assert_int_equal(ASK(ada, Eat, carried_id(ada, "mending_pill")), VERDICT_NO_NEED);
    DO(ada, Eat, carried_id(ada, "tiger_pill"));
    for (int fight = 0; fight < 4; fight++) {
        engage(ada);
        assert_near(ada->avatar.begins.loadouts[0].power, fight < 3 ? 1.48 * 1.2 : 1.48, 1e-5);
        finish_fight(ada);
    }
}
