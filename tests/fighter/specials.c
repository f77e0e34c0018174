/* What sets a strike or a spell apart, beyond its numbers. */
#include "fighter/rig.h"

static Bout *parried(int seat) {
    Bout *bout = start_bout(seat, 60);
    play_both(bout, "5*5 6B", "M");
    idle(bout, 5);
    assert_int_equal(mine(bout, "parried", "medium"), 1);
    return bout;
}

TEST_BOTH_WAYS(light_or_medium_after_a_parry_is_a_counter_that_cannot_be_blocked) {
    static const char *const counters[][2] = {{"counter_stab", "L"}, {"counter_slash", "M"}};
    for (int i = 0; i < 2; i++) {
        Bout *bout = parried(seat);
        const Move *move = row(bout, counters[i][0]);
        bout->foe_holds = held_in("B", 1);
        recover(bout, 0);
        float stamina = bout->me->stamina;
        play(bout, counters[i][1]);
        assert_string_equal(doing(bout), move->name);
        assert_near(bout->me->stamina, stamina - move->stamina, 0.7);
        idle(bout, move->startup);
        assert_int_equal(dealt(bout), move->damage);
        assert_int_equal(bout->foe->stance, i ? STANCE_TUMBLING : STANCE_HURT);
        assert_int_equal(taken(bout), 0);
    }
}

TEST_BOTH_WAYS(there_is_no_counter_late_or_after_a_parry_of_nothing) {
    Bout *bout = parried(seat);
    play(bout, "5*50 L");
    assert_string_equal(doing(bout), "light");
    bout = start_bout(seat, 60);
    play(bout, "6B");
    recover(bout, 0);
    play(bout, "L");
    assert_string_equal(doing(bout), "light");
}

TEST_BOTH_WAYS(a_feint_hits_nobody_and_is_over_before_the_real_blow_would_be) {
    static const char *const feints[][3] = {{"feint_light", "4L", "light"},
                                            {"feint_medium", "4M", "medium"},
                                            {"feint_heavy", "4H", "heavy"}};
    for (int i = 0; i < RP_LENGTH(feints); i++) {
        Bout *bout = start_bout(seat, 40);
        const Move *feint = row(bout, feints[i][0]);
        const Move *real = row(bout, feints[i][2]);
        play(bout, feints[i][1]);
        assert_string_equal(doing(bout), feint->name);
        assert_near(bout->me->stamina, 100 - feint->stamina, 0.7);
        assert_true(feint->stamina > 0 && feint->stamina < real->stamina);
        assert_true(feint->startup >= real->startup - 2);
        assert_true(recover(bout, 0) < move_length(real) - 4);
        assert_int_equal(dealt(bout), 0);
    }
}

TEST_BOTH_WAYS(a_feint_draws_a_parry_that_can_be_punished) {
    Bout *bout = start_bout(seat, 60);
    play_both(bout, "4H", "5*12 6B");
    recover(bout, 0);
    play(bout, "M 5*12");
    assert_int_equal(mine(bout, "hit", "medium"), 1);
}

static Bout *floored(int seat) {
    Bout *bout = start_bout(seat, 40);
    corner(bout, 40);
    play(bout, "6H");
    recover(bout, 0);
    while (bout->foe->stance != STANCE_FALLEN) {
        idle(bout, 1);
    }
    return bout;
}

TEST_BOTH_WAYS(only_the_execution_hits_the_fallen_and_only_once) {
    static const char *const others[] = {"2L", "2M", "H", "G", "AH"};
    for (int i = 0; i < RP_LENGTH(others); i++) {
        Bout *bout = floored(seat);
        play(bout, others[i]);
        settle(bout);
        assert_int_equal(mine(bout, "hit", NULL) + mine(bout, "grabbed", NULL), 1);
    }
    Bout *bout = floored(seat);
    play(bout, "2 3 6H");
    recover(bout, 0);
    bout->foe->ticks = 0;
    play(bout, "2 3 6H");
    settle(bout);
    assert_int_equal(mine(bout, "move", "execution"), 2);
    assert_int_equal(mine(bout, "hit", "execution"), 1);
}

TEST_BOTH_WAYS(the_launcher_and_the_uppercut_meet_a_jump) {
    for (int unarmed = 0; unarmed < 2; unarmed++) {
        Bout *bout = start_bout(seat, 110);
        if (unarmed) {
            disarm(bout);
        }
        play_both(bout, "5*12 2H 5*16", "9*5");
        assert_int_equal(mine(bout, "hit", unarmed ? "uppercut" : "launcher"), 1);
        assert_true(bout->foe->at.y < -50);
    }
}

TEST_BOTH_WAYS(the_spin_cuts_behind_as_well) {
    Bout *bout = start_bout(seat, 60);
    play(bout, "2 3 6M");
    bout->foe->at.x = bout->me->at.x - (float)bout->forward * 50;
    idle(bout, 16);
    assert_int_equal(mine(bout, "hit", "spin"), 1);
}

TEST_BOTH_WAYS(a_firebolt_travels_and_is_jumped_slid_under_or_cancelled) {
    static const char *const answers[] = {"5*30 9*5", "5*44 3 2 3", "AL", "5*38 AH"};
    for (int i = 0; i < RP_LENGTH(answers); i++) {
        Bout *bout = start_bout(seat, 260);
        play_both(bout, "AL", answers[i]);
        settle(bout);
        expect(!dealt(bout) && !taken(bout), "%s: %s", answers[i], rp_bytes_text(bout->events));
    }
}

TEST_BOTH_WAYS(the_ice_aura_surrounds_the_caster_and_throws_off) {
    Bout *bout = start_bout(seat, 40);
    play(bout, "AH");
    bout->foe->at.x = bout->me->at.x - (float)bout->forward * 50;
    settle(bout);
    assert_int_equal(mine(bout, "hit", "ice_aura"), 1);
    assert_true(gap(bout) < -110);
}

TEST_BOTH_WAYS(the_fireblast_crosses_half_the_stage_and_ends_if_its_caster_is_hit) {
    Bout *bout = start_bout(seat, usual_tuning()->fight.stage.width / 2);
    play(bout, "6AL");
    settle(bout);
    assert_true(mine(bout, "hit", "fireblast") > 0);

    bout = start_bout(seat, 70);
    play_both(bout, "6AL", "2*24 2L 2*8");
    assert_int_equal(theirs(bout, "hit", NULL), 1);
    idle(bout, 10);
    assert_int_equal(bout->fight->spells.count, 0);
}

/* The x of each strike, along the caster's facing, in the order that they fall. */
static int strikes_in_turn(Bout *bout, float places[MOST_SPELLS]) {
    int count = 0;
    for (int tick = 0; tick < 150; tick++) {
        int before = count;
        idle(bout, 1);
        for (int i = 0; i < bout->fight->spells.count; i++) {
            const Spell *spell = &bout->fight->spells.items[i];
            RpRect box = spell_box(bout->fight, bout->tuning, spell);
            if (spell->age == spell_move(bout->fight, bout->tuning, spell)->spell.delay) {
                places[count++] = (box.x + box.width / 2) * (float)bout->forward;
            }
        }
        assert_true(count - before <= 1);
    }
    return count;
}

TEST_BOTH_WAYS(the_storm_and_the_hail_fall_in_turn_and_the_hail_reaches_the_end) {
    for (int hail = 0; hail < 2; hail++) {
        float places[MOST_SPELLS] = {0};
        Bout *bout = start_bout(seat, 400);
        play(bout, hail ? "6AH" : "6AM");
        bout->foe->at.x = bout->me->at.x - (float)bout->forward * 60;
        int count = strikes_in_turn(bout, places);
        assert_int_equal(count, hail ? 12 : 4);
        for (int i = 1; i < count; i++) {
            assert_true(places[i] > places[i - 1] + 30);
        }
        assert_int_equal(places[hail ? 11 : 3] > 320 - 40, hail);
    }
}

TEST_BOTH_WAYS(call_lightning_follows_a_walker_but_not_a_last_dash) {
    Bout *bout = start_bout(seat, 300);
    bout->foe_holds = held_in("6", -bout->forward);
    play(bout, "2 3 6AM 5*70");
    assert_int_equal(mine(bout, "hit", "call_lightning"), 1);

    bout = start_bout(seat, 300);
    play_both(bout, "2 3 6AM", "5*53 6 5 6");
    settle(bout);
    assert_int_equal(dealt(bout), 0);
}

TEST_BOTH_WAYS(the_glacier_stops_a_walker_and_a_bolt_until_a_blow_breaks_it) {
    Bout *bout = start_bout(seat, 200);
    play_both(bout, "2 3 6AH", "5*20 AL 5*40 6*70");
    assert_int_equal(taken(bout), 0);
    assert_near(gap(bout), 44 + 38 + 17, 3);
    play_both(bout, "", "5*5 M 5*25 6*40");
    assert_int_equal(bout->fight->spells.count, 0);
    assert_near(gap(bout), 34, 1);
    assert_int_equal(taken(bout), 0);
}

TEST_BOTH_WAYS(the_trifecta_is_ice_fire_and_lightning_from_left_middle_and_right) {
    static const Element elements[] = {ELEMENT_ICE, ELEMENT_FIRE, ELEMENT_LIGHTNING};
    Bout *bout = start_bout(seat, 200);
    play(bout, "2 3 6A 5*40");
    assert_int_equal(bout->fight->spells.count, 3);
    for (int i = 0; i < 3; i++) {
        const Spell *spell = &bout->fight->spells.items[i];
        assert_int_equal(spell->element, elements[i]);
        assert_near(spell->at.x - bout->foe->at.x, (i - 1) * 130, 1);
        assert_true(spell->at.y < -130);
    }
}

TEST_BOTH_WAYS(a_row_made_at_run_time_is_a_move_like_any_other) {
    Bout *bout = start_bout(seat, 150);
    Move *made = rp_list_add(&bout->fight->loadouts[seat].invented);
    *made = *row(bout, "firebolt");
    rp_text_set(made->name, "winter_palm");
    made->motion = MOTION_BACK;
    made->element = ELEMENT_ICE;
    made->damage = 200;
    assert_null(move_check(made));
    play(bout, "4AL");
    settle(bout);
    assert_int_equal(mine(bout, "hit", "winter_palm"), 1);
    assert_int_equal(dealt(bout), 160);
    made->active = 0;
    assert_contains(move_check(made), "active");
}

TEST(any_row_that_passes_the_check_can_be_played) {
    const Tuning *tuning = usual_tuning();
    Fight *fight = scratch(sizeof *fight);
    int played = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        RpRng rng = rp_rng(seed);
        Loadout loadout;
        uint32_t held[2] = {0};
        loadout_full(&loadout, tuning, KIN_WIZARD);
        loadout_forget(&loadout, tuning);
        while (loadout.invented.count < MOST_INVENTED) {
            Move made = tuning->moves.items[rp_random_int(&rng, 0, tuning->moves.count - 1)];
            made.kind = rp_random_int(&rng, 0, RP_COUNT(MoveKind) - 1);
            made.button = rp_random_int(&rng, 0, RP_COUNT(Button) - 1);
            made.footing = rp_random_int(&rng, 0, RP_COUNT(Footing) - 1);
            made.startup = rp_random_int(&rng, 0, 5);
            if (!move_check(&made)) {
                *rp_list_add(&loadout.invented) = made;
            }
        }
        fight_start(fight, tuning, &loadout, &loadout);
        for (int tick = 0; tick < 600; tick++) {
            held[tick % 2] = tick % 6 < 2 ? rp_random_bits(&rng) : held[tick % 2];
            fight_rehearse(fight, tuning, held);
            assert_true(fabsf(fight->fighters[0].at.x) <= tuning->fight.stage.width / 2 &&
                        fight->fighters[0].at.y <= 0 && fight->fighters[0].stamina >= 0);
        }
        played += fight->fighters[0].use > 0;
    }
    assert_true(played > 100);
}

TEST_BOTH_WAYS(stats_gear_and_practice_change_the_damage) {
    Bout *bout = start_bout(seat, 60);
    Loadout *loadout = &bout->fight->loadouts[seat];
    loadout->power = 2;
    loadout->weapon_power = 1.5f;
    loadout->known.items[move_named(bout->tuning, "heavy")].power = 1.2f;
    bout->fight->loadouts[!seat].armour = 0.25f;
    bout->fight->loadouts[!seat].guard = 0.5f;
    play(bout, "H");
    settle(bout);
    assert_int_equal(dealt(bout), 243);
    corner(bout, 60);
    bout->foe_holds = held_in("B", 1);
    play(bout, "H 5*17");
    assert_int_equal(dealt(bout), 243 + 12);
    assert_near(bout->foe->stamina, 100 - 13, 0.01);
}
