/* The bow: its shots, what answers each, and the computer on both ends of it. */
#include "fighter/rig.h"
#include "fighter/spar.h"

static Bout *start_archer(int seat, float distance) {
    Bout *bout = start_bout(seat, distance);
    bout->fight->loadouts[seat].outfit.weapon = WEAPON_BOW;
    return bout;
}

TEST_BOTH_WAYS(each_shot_hits_from_afar_for_no_mana_and_each_has_its_answers) {
    static const struct {
        const char *input;
        const char *move;
        int damage;
        const char *answer;
        const char *mistake;
    } shots[] = {{"L", "quick_shot", 32, "2", "5"},
                 {"M", "low_shot", 50, "2B", "B"},
                 {"H", "full_draw", 96, "B", "2"},
                 {"2H", "sky_shot", 56, "B", "2B"}};
    for (int i = 0; i < 2 * RP_LENGTH(shots); i++) {
        Bout *bout = start_archer(seat, 210);
        bout->foe_holds = held_in(i % 2 ? shots[i / 2].answer : shots[i / 2].mistake, 1);
        bout->me->mana = 0;
        play(bout, shots[i / 2].input);
        settle(bout);
        assert_int_equal(mine(bout, "move", shots[i / 2].move), 1);
        assert_int_equal(mine(bout, "hit", shots[i / 2].move), !(i % 2));
        assert_true(i % 2 || dealt(bout) == shots[i / 2].damage);
    }
}

TEST(a_bow_has_no_blades_moves_and_a_stab_beats_its_draw) {
    Bout *bout = start_archer(0, 60);
    play_both(bout, "L", "L");
    settle(bout);
    assert_int_equal(theirs(bout, "hit", "light"), 1);
    assert_int_equal(dealt(bout), 0);
    play(bout, "2 3 6L");
    assert_string_equal(doing(bout), "quick_shot");
}

TEST(the_computer_uses_every_shot_and_a_bow_neither_rules_nor_is_useless) {
    const Tuning *tuning = usual_tuning();
    int uses[MOST_MOVES] = {0};
    int wins = 0;
    for (int pairing = 0; pairing < CLASS_COUNT * CLASS_COUNT; pairing++) {
        Tally tally = spar(tuning, (Sparrer){pairing / CLASS_COUNT, SKILL_HARD, .archer = true},
                           (Sparrer){pairing % CLASS_COUNT, SKILL_HARD}, 10, (uint64_t)pairing);
        wins += tally.wins[0];
        for (MoveRow row = 0; row < tuning->moves.count; row++) {
            uses[row] += tally.uses[0][row];
        }
    }
    printf("a bow wins %d of 90 against a class's own weapon\n", wins);
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        const Move *move = &tuning->moves.items[row];
        expect(move->hands != HANDS_BOW || uses[row] >= 90, "%s is used %d times", move->name,
               uses[row]);
    }
    assert_in_range(wins, 27, 63);
}
