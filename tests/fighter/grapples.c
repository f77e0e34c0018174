/* The grapple chart, edge by edge. */
#include "fighter/rig.h"

static const char *const buttons[] = {"L", "M", "H"};

/* The buttons that lead to a stage, and where light, medium and heavy lead from it. */
static const struct {
    const char *name;
    const char *path;
    const char *next[3];
} stages[] = {
    {"grab", "", {"throw", "sweep", "pull"}},
    {"throw", "L", {"mount", "side_control", "shove"}},
    {"sweep", "M", {"mount", "side_control", "shove"}},
    {"pull", "H", {"shove", "shove", "back"}},
    {"mount", "LL", {"ground_and_pound", "armbar", "shove"}},
    {"side_control", "MM", {"ground_and_pound", "armbar", "choke"}},
    {"back", "HH", {"shove", "armbar", "choke"}},
};

static void await_hold(Bout *bout) {
    for (int ticks = 0; bout->me->stance != STANCE_HOLDING || bout->fight->hit_stop; ticks++) {
        expect(ticks < 120, "no hold follows: %s", rp_bytes_text(bout->events));
        idle(bout, 1);
    }
}

static Bout *hold_at(int seat, const char *path) {
    Bout *bout = start_bout(seat, 50);
    play(bout, "G");
    await_hold(bout);
    for (; *path; path++) {
        play(bout, format("%c 5*20", *path));
        await_hold(bout);
    }
    return bout;
}

TEST_BOTH_WAYS(each_edge_is_taken_unless_the_victim_guesses_its_button) {
    for (int stage = 0; stage < RP_LENGTH(stages); stage++) {
        for (int pair = 0; pair < 9; pair++) {
            Bout *bout = hold_at(seat, stages[stage].path);
            const Move *next = row(bout, stages[stage].next[pair / 3]);
            bool guessed = pair / 3 == pair % 3;
            int hits = mine(bout, "hit", NULL);
            int before = dealt(bout);
            assert_string_equal(doing(bout), stages[stage].name);
            play_both(bout, format("%s 5*19", buttons[pair / 3]),
                      format("5*8 %s", buttons[pair % 3]));
            float stamina = bout->me->stamina;
            idle(bout, 1);
            assert_string_equal(doing(bout), guessed ? "" : next->name);
            assert_int_equal(theirs(bout, "escape", stages[stage].name), guessed);
            assert_near(bout->me->stamina, stamina - (guessed ? 0 : next->stamina), 0.7);
            settle(bout);
            for (int hit = hits; !guessed && hit < hits + next->hits; hit++) {
                before += rp_round((float)next->damage * 0.95f * (1 - 0.1f * (float)hit));
            }
            assert_int_equal(dealt(bout), before);
            assert_int_not_equal(bout->foe->stance, STANCE_HELD);
        }
    }
}

TEST_BOTH_WAYS(a_grab_beats_both_blocks_and_loses_to_a_jump_a_stab_or_distance) {
    static const struct {
        const char *answer;
        float distance;
        bool grabs;
    } cases[] = {{"B*12", 66, true}, {"2B*12", 66, true}, {"2*12", 66, true},  {"B*12", 72, false},
                 {"8", 50, false},   {"L", 50, false},    {"5 5 L", 50, false}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Bout *bout = start_bout(seat, cases[i].distance);
        play_both(bout, "G", cases[i].answer);
        idle(bout, 12);
        assert_int_equal(mine(bout, "grabbed", "grab"), cases[i].grabs);
        assert_int_equal(dealt(bout), 0);
    }
}

TEST_BOTH_WAYS(two_grabs_at_once_break_each_other) {
    Bout *bout = start_bout(seat, 50);
    play_both(bout, "G 5*30", "G");
    assert_int_equal(mine(bout, "escape", NULL) + theirs(bout, "escape", NULL), 2);
    assert_true(gap(bout) > 100);
}

TEST_BOTH_WAYS(only_the_first_guess_counts_and_only_inside_the_window) {
    static const struct {
        const char *guesses;
        bool escapes;
    } cases[] = {{"5*20 M", true},     {"5*21 M", false}, {"M 5 L", true},
                 {"L 5 M 5 H", false}, {"LMH", false},    {"5", false}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Bout *bout = hold_at(seat, "");
        play_both(bout, "M 5*25", cases[i].guesses);
        assert_int_equal(theirs(bout, "escape", NULL), cases[i].escapes);
        assert_int_equal(mine(bout, "move", "sweep"), !cases[i].escapes);
    }
}

TEST_BOTH_WAYS(nothing_tells_the_holders_button_until_the_window_closes) {
    Bout *bouts[3];
    for (int i = 0; i < 3; i++) {
        bouts[i] = hold_at(seat, "");
        play(bouts[i], format("%s 5*19", buttons[i]));
        assert_string_equal(rp_bytes_text(bouts[i]->events), rp_bytes_text(bouts[0]->events));
        assert_string_equal(doing(bouts[i]), "grab");
        assert_near(bouts[i]->me->stamina, bouts[0]->me->stamina, 0);
    }
}

TEST_BOTH_WAYS(a_stage_that_is_not_learnt_is_a_weak_strike_that_releases) {
    Bout *bout = hold_at(seat, "");
    forget(bout, "throw");
    play(bout, "L 5*30");
    assert_int_equal(mine(bout, "hit", "shove"), 1);
    assert_int_equal(dealt(bout), 19);
    assert_int_equal(bout->foe->stance, STANCE_HURT);
}

TEST_BOTH_WAYS(a_holder_who_waits_or_tires_lets_go) {
    Bout *bout = hold_at(seat, "");
    idle(bout, 46);
    assert_int_not_equal(bout->foe->stance, STANCE_HELD);
    bout = hold_at(seat, "");
    play(bout, "L 5*19");
    bout->me->stamina = 0;
    idle(bout, 1);
    assert_int_equal(bout->me->stance, STANCE_HEAVING);
    assert_int_not_equal(bout->foe->stance, STANCE_HELD);
    assert_int_equal(dealt(bout), 0);
}

TEST_BOTH_WAYS(nobody_is_grabbed_just_after_getting_up_or_while_stunned) {
    for (int wait = 0; wait <= 10; wait += 10) {
        Bout *bout = hold_at(seat, "M");
        while (bout->foe->stance != STANCE_FREE) {
            idle(bout, 1);
        }
        corner(bout, 40);
        play(bout, format("5*%d G 5*10", wait));
        assert_int_equal(mine(bout, "grabbed", NULL), wait ? 2 : 1);
    }
    Bout *bout = start_bout(seat, 34);
    play(bout, "L");
    idle(bout, 5);
    recover(bout, 0);
    play(bout, "G 5*7");
    assert_int_equal(bout->foe->stance, STANCE_HURT);
}

TEST_BOTH_WAYS(a_knockout_ends_a_grapple) {
    Bout *bout = hold_at(seat, "");
    bout->foe->health = 5;
    play(bout, "H 5*160");
    assert_int_equal(mine(bout, "ko", NULL), 1);
    assert_int_equal(bout->foe->stance, STANCE_FALLEN);
    assert_int_equal(bout->me->stance, STANCE_WON);
}
