/* Health, mana and stamina. */
#include "fighter/rig.h"

static float regained_in_a_tick(float stamina) {
    Bout *bout = start_bout(0, 300);
    bout->me->stamina = stamina;
    idle(bout, 1);
    return (bout->me->stamina - stamina) * 60;
}

TEST(health_never_comes_back) {
    Bout *bout = start_bout(0, 60);
    play(bout, "H 5*1200");
    assert_int_equal(dealt(bout), 90);
}

TEST(mana_comes_back_at_a_constant_rate_whatever_is_done) {
    static const char *const doings[] = {"5*60", "B*60", "H 5*59", "6*60"};
    for (int i = 0; i < RP_LENGTH(doings); i++) {
        Bout *bout = start_bout(0, 300);
        bout->me->mana = (float)i * 20;
        play(bout, doings[i]);
        assert_near(bout->me->mana, i * 20 + 5, 0.01);
        idle(bout, 900);
        assert_near(bout->me->mana, 70, 0);
    }
}

TEST(stamina_comes_back_on_an_exponential_curve_with_a_floor) {
    for (int stamina = 30; stamina <= 90; stamina += 20) {
        assert_near(regained_in_a_tick((float)stamina), 38 * exp(-2.2 * (1 - stamina / 100.0)),
                    0.01);
    }
    assert_near(regained_in_a_tick(0), 7, 0.01);
    assert_near(regained_in_a_tick(15), 7, 0.01);
    assert_near(regained_in_a_tick(100), 0, 0);
}

TEST(the_classes_have_the_bars_of_their_styles) {
    const KinRules *warrior = &usual_tuning()->fight.kin[KIN_WARRIOR];
    const KinRules *wizard = &usual_tuning()->fight.kin[KIN_WIZARD];
    const KinRules *thief = &usual_tuning()->fight.kin[KIN_THIEF];
    assert_true(warrior->health > thief->health && thief->health > wizard->health);
    assert_true(wizard->mana > thief->mana && thief->mana > warrior->mana);
    assert_true(thief->stamina > warrior->stamina && warrior->stamina == wizard->stamina);
    assert_true(warrior->weapon == WEAPON_SWORD && wizard->weapon == WEAPON_STAFF &&
                thief->weapon == WEAPON_DAGGER);
    const Tuning *tuning = usual_tuning();
    for (int i = 0; i < tuning->moves.count; i++) {
        assert_true(tuning->moves.items[i].mana <= warrior->mana);
    }
}

TEST_BOTH_WAYS(a_move_that_cannot_be_afforded_leaves_a_fighter_heaving) {
    Bout *bout = start_bout(seat, 60);
    bout->me->stamina = 17;
    play(bout, "H 5*10 L 5*10 8 5*10 6*20");
    assert_int_equal(mine(bout, "heaving", NULL), 1);
    assert_int_equal(mine(bout, "move", NULL), 0);
    assert_near(bout->me->stamina, 17 + 53 * 55 / 60.0, 0.01);
    play(bout, "5*7 H");
    assert_string_equal(doing(bout), "heavy");
}

TEST_BOTH_WAYS(one_who_heaves_cannot_block) {
    Bout *bout = start_bout(seat, 60);
    bout->me->stamina = 0;
    play_both(bout, "L B*40", "5*10 H");
    assert_int_equal(taken(bout), 90);
}

TEST_BOTH_WAYS(only_heavy_hits_drain_a_blocker) {
    static const char *const blows[] = {"L", "M", "H"};
    for (int i = 0; i < RP_LENGTH(blows); i++) {
        Bout *bout = start_bout(seat, 60);
        bout->me->stamina = 50;
        play_both(bout, "B*90", blows[i]);
        assert_int_equal(mine(bout, "blocked", NULL), 1);
        assert_near(bout->me->stamina, i == 2 ? 50 - 26 : 50, 0);
    }
}

TEST_BOTH_WAYS(there_is_no_block_at_zero_stamina) {
    Bout *bout = start_bout(seat, 60);
    bout->me->stamina = 0;
    play_both(bout, "B*8", "L");
    assert_int_equal(mine(bout, "heaving", NULL), 1);
    assert_int_equal(taken(bout), 25);

    bout = start_bout(seat, 60);
    bout->me->stamina = 20;
    play_both(bout, "B*60", "H");
    assert_int_equal(mine(bout, "blocked", "heavy"), 1);
    assert_int_equal(bout->me->stance, STANCE_HEAVING);
}
