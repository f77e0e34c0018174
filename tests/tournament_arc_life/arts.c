/* The same buttons in two refereed duels, before and after the hero gains something. */
#include "tournament_arc_world/rig.h"

enum { LAST_PRESS = 240, MEASURED_AT = 420, BEAT = 48 };

#define BRIEF "world.clash.seconds=9", "world.clash.peace_seconds=0"

static uint32_t on_the_beat(const Avatar *avatar, uint32_t held, uint32_t between) {
    int32_t tick = avatar->follower->sent_tick;
    return tick > LAST_PRESS ? 0 : tick % BEAT >= BEAT - 6 ? held : between;
}

static uint32_t advance_and_strike(Avatar *avatar) {
    return on_the_beat(avatar, 1u << ACTION_LIGHT, 1u << ACTION_RIGHT);
}

static uint32_t strike_from_afar(Avatar *avatar) {
    return on_the_beat(avatar, 1u << ACTION_LIGHT, 0);
}

static uint32_t use_the_binding(Avatar *avatar) {
    uint32_t crouch = 1u << ACTION_DOWN;
    return on_the_beat(avatar, crouch | 1u << ACTION_MAGIC | 1u << ACTION_LIGHT, crouch);
}

/* Each client has run the fight for itself, and they agree. */
static int32_t damage_in_a_duel(Visitor *hero, Visitor *dummy) {
    dummy->avatar.manner = STANDS;
    start_duel(hero, dummy);
    TICK_UNTIL(hero->stage, hero->avatar.follower->ledger.sealed >= MEASURED_AT);
    catch_up(hero);
    catch_up(dummy);
    const Clash *seen = &dummy->avatar.follower->clash;
    assert_int_equal(rp_hash(RP_TYPE(Clash), seen),
                     rp_hash(RP_TYPE(Clash), &hero->avatar.follower->clash));
    int32_t damage = seen->fight.loadouts[1].most_health - seen->fight.fighters[1].health;
    finish_fight(hero);
    return damage;
}

TEST(an_invented_technique_changes_a_refereed_fight_on_both_clients) {
    Stage *stage = STAGE(BRIEF);
    Visitor *hero = ARRIVE(stage, "Hero", .site = "monk", .ascensions = 1);
    Visitor *dummy = ARRIVE(stage, "Dummy", .site = "monk");
    hero->avatar.play = use_the_binding;
    assert_int_equal(damage_in_a_duel(hero, dummy), 0);
    DO(hero, Invent, 0,
       {"Far Thunder", ROW(stage, FormRow, "wave"), ELEMENT_FIRE, {1, 2}, BINDING_DOWN_LIGHT});
    assert_true(damage_in_a_duel(hero, dummy) > 0);
    assert_string_equal(dummy->avatar.begins.loadouts[0].invented.items[0].title, "Far Thunder");
}

TEST(an_enchantment_changes_a_refereed_fight_on_both_clients) {
    Stage *stage = STAGE(BRIEF);
    Visitor *hero =
        ARRIVE(stage, "Hero", .site = "enchanter", .bag = {"5 cinnabar_cap", "copper_ingot"});
    Visitor *dummy = ARRIVE(stage, "Dummy", .site = "enchanter");
    PatternRow ember = ROW(stage, PatternRow, "ember");
    hero->avatar.play = advance_and_strike;
    int32_t plain = damage_in_a_duel(hero, dummy);
    assert_int_equal(ASK(hero, Make, ember, carried_id(hero, "clothes")), VERDICT_UNSUITED);
    DO(hero, Make, ember, carried_id(hero, "rusted_sword"));
    assert_int_equal(hero->hero->level, 1);
    assert_true(plain > 0 && damage_in_a_duel(hero, dummy) > plain + 20);
}

TEST(a_pill_changes_a_refereed_fight_on_both_clients) {
    Stage *stage = STAGE(BRIEF);
    Visitor *hero = ARRIVE(stage, "Hero", .bag = {"tiger_pill"});
    Visitor *dummy = ARRIVE(stage, "Dummy");
    hero->avatar.play = advance_and_strike;
    int32_t plain = damage_in_a_duel(hero, dummy);
    assert_true(plain > 0 && damage_in_a_duel(hero, dummy) == plain);
    DO(hero, Eat, carried_id(hero, "tiger_pill"));
    assert_near(damage_in_a_duel(hero, dummy), plain * 1.2, plain * 0.05);
    assert_int_not_equal(dummy->avatar.begins.loadouts[0].glow, 0);
}

TEST(a_crafted_bow_changes_a_refereed_fight_on_both_clients) {
    Stage *stage = STAGE(BRIEF);
    Visitor *hero =
        ARRIVE(stage, "Hero", .site = "forge", .bag = {"3 bamboo_cane", "copper_ingot"});
    Visitor *dummy = ARRIVE(stage, "Dummy", .site = "forge");
    hero->avatar.play = strike_from_afar;
    assert_int_equal(damage_in_a_duel(hero, dummy), 0);
    DO(hero, Make, ROW(stage, PatternRow, "bamboo_bow"));
    DO(hero, Equip, carried_id(hero, "bamboo_bow"), SLOT_WEAPON);
    assert_true(damage_in_a_duel(hero, dummy) > 0);
    assert_int_equal(dummy->avatar.begins.loadouts[0].outfit.weapon, WEAPON_BOW);
}
