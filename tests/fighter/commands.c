/* How held actions become moves. */
#include "fighter/rig.h"

static const char *const learnt_after[] = {"walk:",
                                           "jump:",
                                           "crouch:",
                                           "dash:walk",
                                           "air_dash:dash",
                                           "double_jump:jump",
                                           "fly:double_jump",
                                           "slide:crouch",
                                           "vanish:slide",
                                           "block:",
                                           "block_low:",
                                           "dodge:block",
                                           "parry:block",
                                           "counter_stab:parry",
                                           "counter_slash:parry",
                                           "light:",
                                           "medium:",
                                           "heavy:",
                                           "crouch_light:light",
                                           "crouch_medium:medium",
                                           "launcher:heavy",
                                           "poke:crouch_light",
                                           "overhead:crouch_medium",
                                           "tackle:launcher",
                                           "feint_light:light",
                                           "feint_medium:medium",
                                           "feint_heavy:heavy",
                                           "flurry:feint_light",
                                           "spin:feint_medium",
                                           "execution:feint_heavy",
                                           "jab:",
                                           "reverse:",
                                           "kick:",
                                           "uppercut:",
                                           "firebolt:",
                                           "lightning:",
                                           "ice_aura:",
                                           "fireblast:firebolt",
                                           "lightning_storm:lightning",
                                           "hail_spikes:ice_aura",
                                           "flaming_stab:fireblast",
                                           "call_lightning:lightning_storm",
                                           "glacier:hail_spikes",
                                           "trifecta:fireblast lightning_storm hail_spikes",
                                           "grab:",
                                           "throw:grab",
                                           "sweep:grab",
                                           "pull:grab",
                                           "mount:sweep",
                                           "side_control:throw",
                                           "back:pull",
                                           "ground_and_pound:mount",
                                           "armbar:side_control",
                                           "choke:back"};

TEST(the_table_has_the_54_moves_and_their_prerequisites) {
    const Move *moves = usual_tuning()->moves.items;
    int count = 0;
    for (const Move *move = moves; move < moves + usual_tuning()->moves.count; move++) {
        const char *line = format("%s:", move->name);
        for (int i = 0; i < move->after.count; i++) {
            line = format("%s%s%s", line, i ? " " : "", moves[move->after.items[i]].name);
        }
        if (move_is_learnable(move)) {
            assert_true(count < 54);
            assert_string_equal(line, learnt_after[count++]);
        }
    }
    assert_int_equal(count, 54);
}

TEST_BOTH_WAYS(a_move_that_is_not_learnt_falls_back_to_a_plainer_one) {
    static const char *const chains[][8] = {
        {"2 3 6AL", "flaming_stab", "fireblast", "firebolt", "flurry", "poke", "light"},
        {"2 3 6AM", "call_lightning", "lightning_storm", "lightning", "spin", "overhead", "medium"},
        {"2 3 6AH", "glacier", "hail_spikes", "ice_aura", "execution", "tackle", "heavy"},
        {"2 3 6A", "trifecta", "walk"},
        {"2L", "crouch_light", "light"},
        {"2M", "crouch_medium", "medium"},
        {"2H", "launcher", "heavy"},
        {"4L", "feint_light", "light"},
        {"4M", "feint_medium", "medium"},
        {"4H", "feint_heavy", "heavy"},
        {"AG", "vanish", "grab"},
        {"8A", "fly", "jump"},
        {"8B", "dodge", "block"},
        {"6B", "parry", "block"},
        {"2B", "block_low", "block"},
        {"6 5 6", "dash", "walk"},
        {"3 2 3", "slide", "crouch"},
        {"8 5*15 6 5 6", "air_dash", ""},
        {"8 5*15 8", "double_jump", ""},
    };
    for (int i = 0; i < RP_LENGTH(chains); i++) {
        for (int step = 1; step < 8 && chains[i][step]; step++) {
            Bout *bout = start_bout(seat, 300);
            for (int earlier = 1; earlier < step; earlier++) {
                forget(bout, chains[i][earlier]);
            }
            play(bout, chains[i][0]);
            assert_string_equal(doing(bout), chains[i][step]);
        }
    }
}

TEST_BOTH_WAYS(with_no_weapon_a_direction_falls_back_to_the_fists) {
    static const char *const inputs[][2] = {{"6L", "jab"}, {"2M", "reverse"}, {"4H", "kick"}};
    for (int i = 0; i < RP_LENGTH(inputs); i++) {
        Bout *bout = start_bout(seat, 300);
        disarm(bout);
        play(bout, inputs[i][0]);
        assert_string_equal(doing(bout), inputs[i][1]);
    }
}

TEST_BOTH_WAYS(a_chord_within_three_ticks_replaces_the_move_and_refunds_it) {
    static const char *const chords[][4] = {{"L", "light", "LA", "firebolt"},
                                            {"G", "grab", "GA", "vanish"},
                                            {"8", "jump", "8B", "dodge"},
                                            {"8", "jump", "8A", "fly"},
                                            {"M", "medium", "6M", "overhead"},
                                            {"2 3L", "crouch_light", "6L", "flurry"},
                                            {"AH", "ice_aura", "6AH", "hail_spikes"},
                                            {"2 3 6A", "trifecta", "6AM", "call_lightning"}};
    for (int i = 0; i < RP_LENGTH(chords); i++) {
        for (int late = 1; late <= 4; late++) {
            Bout *bout = start_bout(seat, 300);
            play(bout, chords[i][0]);
            assert_string_equal(doing(bout), chords[i][1]);
            const char *last = strrchr(chords[i][0], ' ');
            play(bout, format("%s*%d %s", last ? last + 1 : chords[i][0], late - 1, chords[i][2]));
            const Move *move = row(bout, chords[i][late <= 3 ? 3 : 1]);
            assert_string_equal(doing(bout), move->name);
            if (late <= 3 && move->kind != MOVE_FLY) {
                assert_near(bout->me->stamina, 100 - move->stamina, 0.7);
                assert_near(bout->me->mana, 70 - move->mana, 0.1);
            }
        }
    }
}

TEST_BOTH_WAYS(magic_may_be_held_first_or_tapped_just_before) {
    static const char *const inputs[] = {"A*30 AL", "A 5 L"};
    for (int i = 0; i < RP_LENGTH(inputs); i++) {
        Bout *bout = start_bout(seat, 300);
        play(bout, inputs[i]);
        assert_string_equal(doing(bout), "firebolt");
    }
}

TEST_BOTH_WAYS(left_with_right_is_neutral) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "46*20 46L");
    assert_near(gap(bout), 300, 0);
    assert_string_equal(doing(bout), "light");
}

TEST_BOTH_WAYS(a_quarter_circle_has_twenty_ticks) {
    static const char *const inputs[][2] = {{"2 3*10 6*9 6L", "flurry"},
                                            {"2 3*10 6*10 6L", "poke"},
                                            {"2 5 6L", "poke"},
                                            {"2 1 4L", "feint_light"}};
    for (int i = 0; i < RP_LENGTH(inputs); i++) {
        Bout *bout = start_bout(seat, 300);
        play(bout, inputs[i][0]);
        assert_string_equal(doing(bout), inputs[i][1]);
    }
}

TEST_BOTH_WAYS(a_press_is_kept_for_five_ticks) {
    for (int early = 0; early <= 6; early++) {
        Bout *bout = start_bout(seat, 300);
        play(bout, "H");
        recover(bout, early);
        play(bout, "M 5*8");
        assert_int_equal(mine(bout, "move", "medium"), early <= 5);
    }
}

TEST_BOTH_WAYS(hit_stop_does_not_use_up_the_buffer) {
    Bout *bout = start_bout(seat, 300);
    play(bout, "H");
    recover(bout, 4);
    play(bout, "M");
    bout->fight->hit_stop = 14;
    idle(bout, 20);
    assert_int_equal(mine(bout, "move", "medium"), 1);
}

TEST(a_tap_of_prime_makes_one_spell_of_the_next_attack_for_a_moment) {
    for (int late = 0; late < 2; late++) {
        Bout *bout = start_bout(0, 200);
        hold(bout, 1u << ACTION_PRIME, 0);
        idle(bout, bout->tuning->fight.command.prime_ticks - 1 + late);
        play(bout, "L 5*40 L 5*5");
        assert_int_equal(mine(bout, "move", "firebolt"), !late);
        assert_int_equal(mine(bout, "move", "light"), 1 + late);
    }
}
