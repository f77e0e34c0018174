/* Every strike and spell, by its real input: cost, damage, range, height and what beats it. */
#include "fighter/rig.h"

typedef struct Blow {
    const char *name;
    const char *input;
    float hits_at;
    float misses_at; /* 0 if it reaches across the stage */
    Height height;
    int hits;
    Stance leaves; /* its victim */
    bool unarmed;
} Blow;

static const Blow attacks[] = {
    {"light", "L", 88, 94, HEIGHT_MID, 1, STANCE_HURT},
    {"medium", "M", 104, 112, HEIGHT_HIGH, 1, STANCE_HURT},
    {"heavy", "H", 106, 116, HEIGHT_MID, 1, STANCE_HURT},
    {"crouch_light", "2L", 86, 92, HEIGHT_LOW, 1, STANCE_HURT},
    {"crouch_medium", "2M", 106, 112, HEIGHT_LOW, 1, STANCE_HURT},
    {"launcher", "2H", 82, 88, HEIGHT_MID, 1, STANCE_TUMBLING},
    {"poke", "6L", 118, 124, HEIGHT_HIGH, 1, STANCE_HURT},
    {"overhead", "6M", 114, 122, HEIGHT_OVERHEAD, 1, STANCE_HURT},
    {"tackle", "6H", 122, 132, HEIGHT_MID, 1, STANCE_TUMBLING},
    {"flurry", "2 3 6L", 50, 124, HEIGHT_MID, 4, STANCE_HURT},
    {"spin", "2 3 6M", 70, 146, HEIGHT_MID, 2, STANCE_HURT},
    {"execution", "2 3 6H", 96, 106, HEIGHT_OVERHEAD, 1, STANCE_TUMBLING},
    {"jab", "L", 56, 62, HEIGHT_HIGH, 1, STANCE_HURT, true},
    {"reverse", "M", 72, 78, HEIGHT_MID, 1, STANCE_HURT, true},
    {"kick", "H", 76, 82, HEIGHT_MID, 1, STANCE_HURT, true},
    {"uppercut", "2H", 56, 62, HEIGHT_MID, 1, STANCE_TUMBLING, true},
    {"firebolt", "AL", 400, 0, HEIGHT_MID, 1, STANCE_HURT},
    {"lightning", "AM", 146, 100, HEIGHT_MID, 1, STANCE_HURT},
    {"ice_aura", "AH", 68, 74, HEIGHT_MID, 1, STANCE_HURT},
    {"fireblast", "6AL", 70, 342, HEIGHT_HIGH, 5, STANCE_HURT},
    {"lightning_storm", "6AM", 270, 304, HEIGHT_MID, 1, STANCE_HURT},
    {"hail_spikes", "6AH", 400, 0, HEIGHT_OVERHEAD, 1, STANCE_TUMBLING},
    {"flaming_stab", "2 3 6AL", 150, 160, HEIGHT_MID, 1, STANCE_TUMBLING},
    {"call_lightning", "2 3 6AM", 400, 0, HEIGHT_MID, 1, STANCE_HURT},
    {"glacier", "2 3 6AH", 96, 102, HEIGHT_MID, 1, STANCE_TUMBLING},
    {"trifecta", "2 3 6A", 400, 0, HEIGHT_MID, 3, STANCE_HURT},
};

#define EACH_ATTACK(attack) \
    for (const Blow *attack = attacks; attack < attacks + RP_LENGTH(attacks); attack++)

static Bout *launch(const Blow *attack, int seat, float distance, const char *defence) {
    Bout *bout = start_bout(seat, distance);
    if (attack->unarmed) {
        disarm(bout);
    }
    bout->foe_holds = held_in(defence, -bout->forward);
    play(bout, attack->input);
    expect(strcmp(doing(bout), attack->name) == 0 && mine(bout, "move", attack->name) == 1,
           "%s gave '%s'", attack->name, doing(bout));
    return bout;
}

/* Ticks from the press. */
static int first_contact(Bout *bout) {
    int ticks = 0;
    while (!bout->fight->hit_stop) {
        expect(ticks++ < 200, "%s never lands", doing(bout));
        idle(bout, 1);
    }
    return ticks;
}

static float power_of(const Bout *bout, const Move *move) {
    return move->tree == TREE_MAGIC ? bout->tuning->fight.kin[KIN_WARRIOR].spells : 1;
}

TEST_BOTH_WAYS(each_attack_costs_its_stamina_and_mana_at_once) {
    EACH_ATTACK(attack) {
        Bout *bout = launch(attack, seat, 400, "5");
        const Move *move = row(bout, attack->name);
        assert_true(move->stamina > 0 && (move->mana > 0) == (move->tree == TREE_MAGIC));
        assert_near(bout->me->stamina, 100 - move->stamina, 0.7);
        assert_near(bout->me->mana, 70 - move->mana, 0.1);
    }
}

TEST_BOTH_WAYS(each_attack_deals_its_damage_in_range) {
    EACH_ATTACK(attack) {
        Bout *bout = launch(attack, seat, attack->hits_at, "5");
        const Move *move = row(bout, attack->name);
        int wanted = 0;
        for (int hit = 0; hit < attack->hits; hit++) {
            wanted +=
                rp_round((float)move->damage * power_of(bout, move) * (1 - 0.1f * (float)hit));
        }
        first_contact(bout);
        expect(bout->foe->stance == attack->leaves, "%s leaves the wrong stance", attack->name);
        settle(bout);
        expect(mine(bout, "hit", attack->name) == attack->hits && dealt(bout) == wanted,
               "%s made %d hits for %d, not %d", attack->name, mine(bout, "hit", NULL), dealt(bout),
               wanted);
        assert_int_equal(taken(bout), 0);
    }
}

TEST_BOTH_WAYS(each_attack_misses_out_of_range) {
    EACH_ATTACK(attack) {
        if (attack->misses_at > 0) {
            Bout *bout = launch(attack, seat, attack->misses_at, "5");
            settle(bout);
            expect(!dealt(bout), "%s hits from %g", attack->name, attack->misses_at);
        }
    }
}

TEST_BOTH_WAYS(each_attack_is_stopped_by_the_guard_for_its_height_alone) {
    EACH_ATTACK(attack) {
        const struct {
            const char *defence;
            bool hits;
            bool blocked;
        } cases[] = {
            {"B", attack->height == HEIGHT_LOW, attack->height != HEIGHT_LOW},
            {"2B", attack->height == HEIGHT_OVERHEAD,
             attack->height == HEIGHT_LOW || attack->height == HEIGHT_MID},
            {"2", attack->height != HEIGHT_HIGH, false},
        };
        for (int i = 0; i < RP_LENGTH(cases); i++) {
            Bout *bout = launch(attack, seat, attack->hits_at, cases[i].defence);
            settle(bout);
            expect((mine(bout, "hit", NULL) > 0) == cases[i].hits &&
                       (theirs(bout, "blocked", attack->name) > 0) == cases[i].blocked,
                   "%s against %s: %s", attack->name, cases[i].defence,
                   rp_bytes_text(bout->events));
        }
    }
}

TEST_BOTH_WAYS(a_blocked_hit_deals_a_tenth) {
    EACH_ATTACK(attack) {
        Bout *bout =
            launch(attack, seat, attack->hits_at, attack->height == HEIGHT_LOW ? "2B" : "B");
        const Move *move = row(bout, attack->name);
        first_contact(bout);
        assert_near(dealt(bout), (float)move->damage * power_of(bout, move) / 10, 0.51);
    }
}

TEST_BOTH_WAYS(a_parry_or_a_dodge_in_time_beats_each_attack) {
    EACH_ATTACK(attack) {
        int ticks = first_contact(launch(attack, seat, attack->hits_at, "5"));
        for (int dodges = 0; dodges < 2; dodges++) {
            Bout *bout = launch(attack, seat, attack->hits_at, "5");
            idle(bout, ticks - 3);
            play_both(bout, "5*4", dodges ? "8B" : "6B");
            expect(!dealt(bout) && theirs(bout, "parried", attack->name) == !dodges, "%s: %s",
                   attack->name, rp_bytes_text(bout->events));
            bool staggers = !dodges && row(bout, attack->name)->kind == MOVE_STRIKE;
            assert_int_equal(bout->me->stance == STANCE_STAGGERED, staggers);
        }
    }
}

TEST_BOTH_WAYS(a_stab_interrupts_each_slower_attack_but_the_tackle) {
    EACH_ATTACK(attack) {
        Bout *bout = launch(attack, seat, 50, "5");
        if (row(bout, attack->name)->startup > 5) {
            play_both(bout, "5", "L");
            settle(bout);
            expect(taken(bout) == 25 && (dealt(bout) > 0) == (strcmp(attack->name, "tackle") == 0),
                   "%s: %s", attack->name, rp_bytes_text(bout->events));
        }
    }
}

TEST_BOTH_WAYS(a_spell_without_the_mana_plays_out_and_does_nothing) {
    EACH_ATTACK(attack) {
        Bout *bout = start_bout(seat, attack->hits_at);
        const Move *move = row(bout, attack->name);
        if (move->tree == TREE_MAGIC) {
            bout->me->mana = move->mana - 1;
            play(bout, attack->input);
            assert_string_equal(doing(bout), attack->name);
            assert_true(bout->me->mana >= move->mana - 1);
            assert_int_equal(recover(bout, 0), move_length(move) - 1);
            settle(bout);
            assert_int_equal(mine(bout, "whiff", attack->name), 1);
            assert_int_equal(dealt(bout), 0);
        }
    }
}

TEST_BOTH_WAYS(the_three_buttons_have_their_frame_data) {
    static const struct {
        const char *input;
        int startup;
        int length;
        int damage;
        int stop;
    } buttons[] = {{"L", 4, 13, 25, 8}, {"M", 9, 25, 55, 11}, {"H", 16, 42, 90, 14}};
    for (int i = 0; i < RP_LENGTH(buttons); i++) {
        Bout *bout = start_bout(seat, 60);
        play(bout, buttons[i].input);
        assert_int_equal(first_contact(bout), buttons[i].startup);
        assert_int_equal(dealt(bout), buttons[i].damage);
        assert_int_equal(bout->fight->hit_stop, buttons[i].stop);
        assert_int_equal(recover(bout, 0),
                         buttons[i].stop + buttons[i].length - buttons[i].startup - 1);
    }
}

TEST(no_overhead_is_quicker_than_twenty_ticks) {
    const Tuning *tuning = usual_tuning();
    for (const Move *move = tuning->moves.items; move < tuning->moves.items + tuning->moves.count;
         move++) {
        expect(move->height != HEIGHT_OVERHEAD || move->startup + move->spell.delay >= 20, "%s",
               move->name);
    }
}

TEST_BOTH_WAYS(a_jumping_blow_is_an_overhead_only_once_it_can_be_seen) {
    Bout *bout = start_bout(seat, 130);
    bout->foe_holds = held_in("2B", 1);
    play(bout, "9*5 5*26 M");
    settle(bout);
    assert_int_equal(mine(bout, "hit", "medium"), 1);

    bout = start_bout(seat, 50);
    bout->foe_holds = held_in("2B", 1);
    play(bout, "8 5*6 L");
    settle(bout);
    assert_int_equal(mine(bout, "move", "light"), 1);
    assert_int_equal(mine(bout, "hit", NULL), 0);
}

TEST(a_staff_reaches_further_than_a_sword_and_that_than_a_dagger) {
    float ranges[RP_COUNT(Weapon)] = {0};
    for (Weapon weapon = 0; weapon <= WEAPON_STAFF; weapon++) {
        for (int distance = 40; distance < 120; distance += 4) {
            Bout *bout = start_bout(0, (float)distance);
            bout->fight->loadouts[0].outfit.weapon = weapon;
            play(bout, "L 5*10");
            ranges[weapon] = dealt(bout) ? (float)distance : ranges[weapon];
        }
        assert_true(!weapon || ranges[weapon] > ranges[weapon - 1]);
    }
}
