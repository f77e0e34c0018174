/* Enchantments. A warrior's stab does 25, and its slash 55. */
#include "fighter/rig.h"

static void enchant(Bout *bout, int seat, const char *name, float strength) {
    for (CharmRow row = 0; row < bout->tuning->charms.count; row++) {
        if (strcmp(bout->tuning->charms.items[row].name, name) == 0) {
            *rp_list_add(&bout->fight->loadouts[seat].charms) = (WornCharm){row, strength};
        }
    }
}

static void strike_from_close(Bout *bout, const char *input) {
    bout->me->at.x = bout->foe->at.x - (float)bout->forward * 50;
    play(bout, input);
    settle(bout);
}

TEST_BOTH_WAYS(ember_burns_after_a_clean_hit_but_never_to_the_death) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, seat, "ember", 1);
    play(bout, "L 5*200");
    assert_int_equal(dealt(bout), 25 + 30);
    assert_int_equal(mine(bout, "charm", "ember"), 1);
    bout->foe->health = 30;
    strike_from_close(bout, "L 5*200");
    assert_int_equal(bout->foe->health, 1);
    assert_int_equal(bout->fight->outcome, OUTCOME_OPEN);
}

TEST(a_weapons_charm_needs_the_weapon_to_hit_cleanly) {
    Bout *bout = start_bout(0, 50);
    enchant(bout, 0, "ember", 1);
    bout->foe_holds = held_in("B", 1);
    play(bout, "L 5*60");
    bout->foe_holds = 0;
    strike_from_close(bout, "6H");
    assert_int_equal(theirs(bout, "blocked", "light") + mine(bout, "hit", "tackle"), 2);
    assert_int_equal(mine(bout, "charm", NULL), 0);
}

/* Backward, in half a second. */
static float stride_of_foe(Bout *bout) {
    float from = bout->foe->at.x;
    play_both(bout, "", "4*30");
    return fabsf(bout->foe->at.x - from);
}

static float breath_of_foe(Bout *bout) {
    bout->foe->stamina = 0;
    idle(bout, 30);
    return bout->foe->stamina;
}

TEST_BOTH_WAYS(frost_slows_the_feet_and_the_breath_for_a_while) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, seat, "frost", 1);
    strike_from_close(bout, "L");
    assert_near(stride_of_foe(bout), 47.25 * 0.65, 0.1);
    assert_near(breath_of_foe(bout), 3.5 * 0.65, 0.01);
    idle(bout, 120);
    assert_near(stride_of_foe(bout), 47.25, 0.1);
}

TEST_BOTH_WAYS(swift_quickens_the_feet_and_the_breath) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, !seat, "swift", 1);
    assert_near(stride_of_foe(bout), 47.25 * 1.22, 0.1);
    assert_near(breath_of_foe(bout), 3.5 * 1.22, 0.01);
}

TEST_BOTH_WAYS(thunder_claps_at_every_third_hit) {
    static const int totals[] = {25, 50, 75 + 54, 100 + 54};
    Bout *bout = start_bout(seat, 50);
    enchant(bout, seat, "thunder", 1.5f);
    for (int i = 0; i < RP_LENGTH(totals); i++) {
        strike_from_close(bout, "L");
        assert_int_equal(dealt(bout), totals[i]);
    }
}

TEST_BOTH_WAYS(leech_mends_a_share_of_the_wound_up_to_the_health_it_began_with) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, seat, "leech", 1);
    bout->me->health -= 15;
    strike_from_close(bout, "M");
    assert_int_equal(taken(bout), 5);
    strike_from_close(bout, "M");
    assert_int_equal(taken(bout), 0);
}

TEST_BOTH_WAYS(thorns_hurt_a_striker_and_not_a_caster) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, !seat, "thorns", 1);
    strike_from_close(bout, "M");
    assert_int_equal(taken(bout), 11);
    strike_from_close(bout, "AL");
    assert_int_equal(mine(bout, "hit", "firebolt"), 1);
    assert_int_equal(taken(bout), 11);
}

TEST_BOTH_WAYS(a_ward_softens_one_hit_and_then_forms_again) {
    Bout *bout = start_bout(seat, 50);
    enchant(bout, !seat, "ward", 1);
    strike_from_close(bout, "M");
    assert_int_equal(dealt(bout), 5);
    strike_from_close(bout, "M");
    assert_int_equal(dealt(bout), 60);
    idle(bout, 480);
    strike_from_close(bout, "M");
    assert_int_equal(dealt(bout), 65);
}

TEST(a_second_charm_of_a_kind_adds_half_and_no_number_of_them_passes_double) {
    static const float amounts[] = {0.2f, 0.3f, 0.4f, 0.4f};
    Bout *bout = start_bout(0, 50);
    for (int i = 0; i < RP_LENGTH(amounts); i++) {
        enchant(bout, 0, "thorns", 1);
        assert_near(charm_boost(bout->tuning, &bout->fight->loadouts[0], VIRTUE_THORNS).amount,
                    amounts[i], 1e-6);
    }
}
