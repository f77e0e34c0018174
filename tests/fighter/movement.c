/* The moves of movement and defence. */
#include "fighter/rig.h"

static float highest(Bout *bout) {
    float top = 0;
    while (fighter_airborne(bout->me)) {
        top = rp_min(top, bout->me->at.y);
        idle(bout, 1);
    }
    return -top;
}

TEST_BOTH_WAYS(each_costs_stamina_but_a_block) {
    static const char *const moves[][2] = {{"walk", "6"},
                                           {"jump", "8"},
                                           {"crouch", "2"},
                                           {"dash", "6 5 6"},
                                           {"air_dash", "8 5*15 6 5 6"},
                                           {"double_jump", "8 5*15 8"},
                                           {"fly", "8A*10"},
                                           {"slide", "3 2 3"},
                                           {"vanish", "AG"},
                                           {"dodge", "8B"},
                                           {"parry", "6B"},
                                           {"block", "B"},
                                           {"block_low", "2B"}};
    for (int i = 0; i < RP_LENGTH(moves); i++) {
        Bout *bout = start_bout(seat, 200);
        Bout *resting = start_bout(seat, 200);
        bout->me->stamina = resting->me->stamina = 60;
        play(bout, moves[i][1]);
        idle(resting, bout->fight->tick);
        assert_string_equal(doing(bout), moves[i][0]);
        assert_int_equal(mine(bout, "move", moves[i][0]), 1);
        if (strncmp(moves[i][0], "block", 5) == 0) {
            assert_near(bout->me->stamina, 60, 0);
        } else {
            assert_true(resting->me->stamina - bout->me->stamina >=
                        rp_min(row(bout, moves[i][0])->stamina, i && i != 6 ? 99 : 0.04f));
        }
    }
}

TEST_BOTH_WAYS(walking_forward_is_quicker_than_back_and_stops_at_the_other) {
    Bout *bout = start_bout(seat, 200);
    play(bout, "6*20");
    assert_near(gap(bout), 200 - 42, 0.01);
    play(bout, "4*20");
    assert_near(gap(bout), 200 - 42 + 31.5, 0.01);
    play(bout, "5*20 6*120");
    assert_near(gap(bout), 34, 0.01);
    assert_int_equal(mine(bout, "move", "walk"), 2);
}

TEST_BOTH_WAYS(nobody_leaves_the_stage_or_the_view) {
    Bout *bout = start_bout(seat, 200);
    play(bout, "4*200");
    assert_near(gap(bout), 400, 0.01);
    assert_near(fabsf(bout->foe->at.x), 100, 0.01);
    play_both(bout, "4*200", "6*200");
    assert_near(fabsf(bout->me->at.x), 320 - 17, 0.01);
    assert_true(fabsf(bout->me->at.x - bout->fight->view_x) < 240 - 16);
}

TEST_BOTH_WAYS(a_jump_clears_a_low_attack_and_the_opponent) {
    Bout *bout = start_bout(seat, 60);
    play_both(bout, "9*5", "2M");
    assert_near(highest(bout), 84, 4);
    assert_int_equal(taken(bout), 0);
    idle(bout, 30);
    assert_true(gap(bout) < 0);
    assert_int_equal(bout->me->facing, -bout->forward);
}

TEST_BOTH_WAYS(a_double_jump_goes_higher_and_only_once) {
    Bout *bout = start_bout(seat, 200);
    play(bout, "8 5*18 8 5*14 8");
    assert_true(highest(bout) > 125);
    assert_int_equal(mine(bout, "move", "double_jump"), 1);
}

TEST_BOTH_WAYS(a_dash_covers_ground_either_way_and_a_slow_second_tap_does_not) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "6 5*3 6 5*20");
    assert_near(gap(bout), 300 - 73, 3);
    play(bout, "4 5*3 4 5*20");
    assert_near(gap(bout), 300 - 19, 4);
    play(bout, "6 5*14 6");
    assert_int_equal(mine(bout, "move", "dash"), 2);
}

TEST_BOTH_WAYS(an_air_dash_holds_its_height_once_in_a_jump) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "8 5*18 6 5 6");
    float height = bout->me->at.y;
    idle(bout, 13);
    assert_near(bout->me->at.y, height, 0);
    assert_near(gap(bout), 300 - 68, 3);
    play(bout, "5*4 6 5 6");
    assert_int_equal(mine(bout, "move", "air_dash"), 1);
}

TEST_BOTH_WAYS(flight_drains_mana_and_ends_with_it_or_the_button) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "8A*30 6A*36");
    assert_true(bout->me->at.y < -60 && gap(bout) < 220);
    assert_near(bout->me->mana, 70 - 24 + 5, 0.5);
    play(bout, "AL A*40");
    assert_int_equal(mine(bout, "move", "firebolt"), 1);
    assert_true(bout->me->flying);
    play(bout, "A*180");
    assert_false(fighter_airborne(bout->me));
    assert_int_equal(mine(bout, "move", "fly"), 1);

    bout = start_bout(seat, 300);
    play(bout, "8A*30 5*30");
    assert_false(fighter_airborne(bout->me));
}

TEST_BOTH_WAYS(a_slide_passes_under_a_stab_but_not_a_low_one) {
    for (int low = 0; low < 2; low++) {
        Bout *bout = start_bout(seat, 110);
        play_both(bout, "3 2 3 5*16", low ? "5*8 2L" : "5*8 L");
        assert_int_equal(taken(bout) > 0, low);
        assert_true(low || gap(bout) < 40);
    }
}

TEST_BOTH_WAYS(vanishing_passes_through_a_blow_and_ends_behind_the_opponent) {
    Bout *bout = start_bout(seat, 90);
    play_both(bout, "AG 5*24", "H");
    assert_int_equal(taken(bout), 0);
    assert_near(gap(bout), -54, 8);
    assert_int_equal(bout->me->facing, -bout->forward);
    assert_near(bout->me->mana, 70 - 28 + 2, 0.2);
}

TEST_BOTH_WAYS(without_mana_nobody_flies_or_vanishes) {
    Bout *bout = start_bout(seat, 90);
    bout->me->mana = 0;
    play(bout, "8A A*10 AG 5*40");
    assert_int_equal(mine(bout, "whiff", "fly"), 1);
    assert_int_equal(mine(bout, "whiff", "vanish"), 1);
    assert_near(gap(bout), 90, 0);
    assert_near(bout->me->at.y, 0, 0);
}

TEST_BOTH_WAYS(a_dodge_stays_in_place_and_is_brief) {
    for (int late = 0; late < 2; late++) {
        Bout *bout = start_bout(seat, 50);
        float x = bout->me->at.x;
        play_both(bout, "8B 5*24", late ? "5*16 L" : "5*6 G");
        assert_int_equal(taken(bout) > 0, late);
        assert_int_equal(theirs(bout, "grabbed", NULL), 0);
        assert_near(bout->me->at.x, x, 0);
    }
}

TEST_BOTH_WAYS(a_parry_needs_a_tap_and_loses_to_a_grab_or_a_late_blow) {
    Bout *bout = start_bout(seat, 200);
    play(bout, "6*10 6B");
    assert_string_equal(doing(bout), "block");
    bout = start_bout(seat, 50);
    play_both(bout, "6B 5*10", "G");
    assert_int_equal(theirs(bout, "grabbed", NULL), 1);
    bout = start_bout(seat, 50);
    play_both(bout, "6B 5*20", "H");
    assert_int_equal(taken(bout), 90);
}

TEST_BOTH_WAYS(a_guard_can_change_height_between_two_hits) {
    Bout *bout = start_bout(seat, 34);
    play_both(bout, "B*14 2B*30", "L 5*19 2L");
    assert_int_equal(mine(bout, "blocked", NULL), 2);
}
