/* Links, scaling, trades, corners and juggles. */
#include "fighter/rig.h"

/* Makes a move as soon as the last has ended. The opponent blocks once it has been hit. */
static void follow_up(Bout *bout, const char *input) {
    recover(bout, 0);
    int contacts = bout->foe->blows_taken;
    play(bout, input);
    for (int i = 0; i < 30 && bout->foe->blows_taken == contacts && *doing(bout); i++) {
        idle(bout, 1);
    }
    bout->foe_holds = held_in("B", 1);
}

TEST_BOTH_WAYS(stab_links_into_slash_with_every_weapon) {
    for (Weapon weapon = WEAPON_DAGGER; weapon <= WEAPON_STAFF; weapon++) {
        Bout *bout = start_bout(seat, 60);
        bout->fight->loadouts[seat].outfit.weapon = weapon;
        follow_up(bout, "L");
        follow_up(bout, "M");
        assert_int_equal(bout->foe->combo.hits, 2);
        assert_int_equal(dealt(bout), 25 + 50);
    }
}

TEST_BOTH_WAYS(jab_links_into_reverse) {
    Bout *bout = start_bout(seat, 50);
    disarm(bout);
    follow_up(bout, "L");
    follow_up(bout, "M");
    assert_int_equal(mine(bout, "hit", "jab") + mine(bout, "hit", "reverse"), 2);
    assert_int_equal(bout->foe->combo.hits, 2);
}

TEST_BOTH_WAYS(a_link_is_by_frame_data_and_nothing_cancels) {
    Bout *bout = start_bout(seat, 40);
    follow_up(bout, "L");
    recover(bout, 0);
    follow_up(bout, "5*2 M");
    assert_int_equal(theirs(bout, "blocked", "medium"), 1);

    bout = start_bout(seat, 40);
    follow_up(bout, "L");
    follow_up(bout, "H");
    assert_int_equal(theirs(bout, "blocked", "heavy"), 1);

    bout = start_bout(seat, 40);
    play(bout, "L 5*4 M 5*30");
    assert_int_equal(mine(bout, "move", "medium"), 0);
}

TEST_BOTH_WAYS(push_back_ends_a_repeated_light_within_three_hits) {
    for (int setting = 0; setting < 2 * (WEAPON_STAFF + 1); setting++) {
        Bout *bout = start_bout(seat, 34);
        bout->fight->loadouts[seat].outfit.weapon = setting / 2;
        if (setting % 2) {
            corner(bout, 34);
        }
        for (int i = 0; i < 6; i++) {
            follow_up(bout, "L");
        }
        assert_in_range(mine(bout, "hit", NULL), 2, 3);
    }
}

TEST(each_further_hit_does_a_tenth_less_down_to_three_tenths) {
    Bout *bout = start_bout(0, 60);
    Move *made = rp_list_add(&bout->fight->loadouts[0].invented);
    *made = *row(bout, "flurry");
    made->hits = 10;
    made->damage = 100;
    made->push = 0;
    play(bout, "2 3 6L");
    settle(bout);
    assert_int_equal(dealt(bout), 100 + 90 + 80 + 70 + 60 + 50 + 40 + 30 + 30 + 30);
    corner(bout, 60);
    play(bout, "L 5*5");
    assert_int_equal(bout->foe->combo.damage, 25);
}

TEST_BOTH_WAYS(equal_hits_trade_and_a_heavier_one_wins) {
    Bout *bout = start_bout(seat, 60);
    play_both(bout, "M 5*12", "M");
    assert_true(dealt(bout) == 55 && taken(bout) == 55);
    bout = start_bout(seat, 60);
    play_both(bout, "M 5*12", "5*5 L");
    assert_true(dealt(bout) == 55 && taken(bout) == 0);
}

TEST_BOTH_WAYS(a_cornered_hit_pushes_the_attacker_back) {
    for (int cornered = 0; cornered < 2; cornered++) {
        Bout *bout = start_bout(seat, 50);
        if (cornered) {
            corner(bout, 50);
        }
        float x = bout->me->at.x;
        play(bout, "L");
        settle(bout);
        assert_near(gap(bout), 50 + 24, 0.01);
        assert_near((x - bout->me->at.x) * (float)bout->forward, cornered ? 24 : 0, 0.01);
    }
}

TEST_BOTH_WAYS(a_juggle_has_a_budget) {
    Bout *bout = start_bout(seat, 34);
    corner(bout, 34);
    follow_up(bout, "2H");
    for (int i = 0; i < 4; i++) {
        recover(bout, 0);
        bout->foe->at.y = -40;
        bout->foe->velocity.y = 0;
        follow_up(bout, "L");
    }
    assert_int_equal(mine(bout, "hit", "light"), 2);
}

TEST_BOTH_WAYS(the_launcher_starts_a_real_juggle) {
    Bout *bout = start_bout(seat, 40);
    follow_up(bout, "2H");
    follow_up(bout, "M");
    assert_int_equal(bout->foe->combo.hits, 2);
}

TEST(at_the_time_limit_whoever_lost_the_smaller_share_wins) {
    static const struct {
        int start;
        int end;
        Outcome outcome;
    } cases[] = {{2000, 1801, OUTCOME_P2},
                 {2000, 1799, OUTCOME_P1},
                 {2000, 1800, OUTCOME_DRAW},
                 {300, 250, OUTCOME_P2}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Bout *bout = start_bout(0, 200);
        Loadout *loadouts = bout->fight->loadouts;
        loadouts[0].most_health = loadouts[0].health = 1000;
        loadouts[1].most_health = 2000;
        loadouts[1].health = cases[i].start;
        bout->me->health = 900;
        bout->foe->health = cases[i].end;
        bout->fight->clock = 2;
        idle(bout, 1);
        assert_int_equal(bout->fight->outcome, OUTCOME_OPEN);
        idle(bout, 1);
        assert_int_equal(bout->fight->outcome, cases[i].outcome);
        assert_int_equal(mine(bout, "ko", NULL) + theirs(bout, "ko", NULL), 0);
    }
}

/* Mirrored seats and inputs give a mirrored fight, so neither seat has an edge. */
TEST(neither_seat_nor_side_is_favoured) {
    const Tuning *tuning = usual_tuning();
    Fight *fights = scratch(2 * sizeof *fights);
    for (uint64_t seed = 0; seed < 40; seed++) {
        RpRng rng = rp_rng(seed);
        Loadout loadouts[2];
        uint32_t held[2] = {0};
        loadout_full(&loadouts[0], tuning, (Kin)(seed % CLASS_COUNT));
        loadout_full(&loadouts[1], tuning, (Kin)(seed % RP_COUNT(Kin)));
        fight_start(&fights[0], tuning, &loadouts[0], &loadouts[1]);
        fight_start(&fights[1], tuning, &loadouts[1], &loadouts[0]);
        while (!fights[0].outcome) {
            uint32_t mirrored[2];
            for (int seat = 0; seat < 2; seat++) {
                if (rp_random_chance(&rng, 0.15f)) {
                    held[seat] = rp_random_bits(&rng);
                    held[seat] &= rp_random_bits(&rng) | 3;
                    /* The trifecta's three always come from the screen's left first. */
                    held[seat] &= held[seat] & 1u << ACTION_DOWN ? ~3u : ~0u;
                }
                mirrored[!seat] =
                    (held[seat] & ~3u) | (held[seat] & 1) << 1 | (held[seat] >> 1 & 1);
            }
            fight_rehearse(&fights[0], tuning, held);
            fight_rehearse(&fights[1], tuning, mirrored);
            for (int seat = 0; seat < 2; seat++) {
                expect(fights[0].fighters[seat].health == fights[1].fighters[!seat].health &&
                           fights[0].fighters[seat].at.x == -fights[1].fighters[!seat].at.x,
                       "seed %d differs on tick %d", (int)seed, fights[0].tick);
            }
        }
    }
}
