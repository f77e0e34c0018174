/* Proficiency: what counts as a use, and what a move's power does. */
#include "fighter/rig.h"

static int place_of(const Bout *bout, const char *move) {
    return loadout_place_of(&bout->fight->loadouts[bout->seat], move_named(bout->tuning, move));
}

static Bout *start_practised(const char *move, float power) {
    Bout *bout = start_bout(0, 50);
    bout->fight->loadouts[0].known.items[place_of(bout, move)].power = power;
    return bout;
}

TEST_BOTH_WAYS(a_use_is_a_start_that_was_paid_for) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "L 5*20 L 5*20");
    assert_int_equal(bout->me->uses[place_of(bout, "light")], 2);
    play(bout, "L AL 5*50"); /* the chord takes back the stab */
    assert_int_equal(bout->me->uses[place_of(bout, "light")], 2);
    assert_int_equal(bout->me->uses[place_of(bout, "firebolt")], 1);
    bout->me->mana = 0;
    play(bout, "AL 5*50");
    bout->me->stamina = 0;
    play(bout, "H 5*10");
    assert_int_equal(bout->me->uses[place_of(bout, "firebolt")], 1);
    assert_int_equal(bout->me->uses[place_of(bout, "heavy")], 0);
}

TEST(practice_makes_a_blow_harder_and_no_cheaper) {
    Bout *bout = start_practised("medium", 1.2f);
    play(bout, "M");
    assert_near(bout->me->paid_stamina, 11, 0);
    settle(bout);
    assert_int_equal(dealt(bout), 66);
}

TEST(practice_makes_a_move_with_no_damage_cheaper) {
    Bout *bout = start_practised("vanish", 1.25f);
    play(bout, "AG");
    assert_near(bout->me->paid_stamina, 6.4, 1e-4);
    assert_near(bout->me->paid_mana, 22.4, 1e-4);

    bout = start_practised("walk", 1.25f);
    bout->me->stamina = 1;
    play(bout, "4*60");
    assert_near(bout->me->stamina, 1 + 7 - 3.2, 1e-3);
}

TEST(practice_makes_a_block_let_less_through) {
    Bout *bout = start_practised("block", 1.3f);
    play_both(bout, "B*40", "H");
    assert_int_equal(taken(bout), 7);
    assert_near(bout->me->stamina, 100 - 20, 1e-3);
}

TEST(every_move_has_damage_a_cost_or_a_guard_for_practice_to_improve) {
    const Tuning *tuning = usual_tuning();
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        const Move *move = &tuning->moves.items[row];
        expect(move->damage || move->stamina > 0 || move->mana > 0 || move->kind == MOVE_BLOCK ||
                   move->kind == MOVE_BLOCK_LOW,
               "%s cannot improve", move->name);
    }
}
