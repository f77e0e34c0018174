/* The computer fighter's strength, and the classes' balance. */
#include "fighter/rig.h"
#include "fighter/spar.h"

static void check_pairing(Kin first, Kin second) {
    const Tuning *tuning = usual_tuning();
    Tally tally =
        spar(tuning, (Sparrer){first, SKILL_HARD}, (Sparrer){second, SKILL_HARD}, 1000, 1);
    printf("%s %d, %s %d; %.0f s a round, %d of %d by time\n", tuning->fight.kin[first].title,
           tally.wins[0], tuning->fight.kin[second].title, tally.wins[1],
           (double)tally.ticks / TICK_RATE / tally.rounds, tally.time_outs, tally.rounds);
    assert_in_range(tally.wins[0], 400, 600);
    assert_in_range(tally.wins[1], 400, 600);
}

TEST(each_class_wins_40_to_60_percent_against_each_other) {
    check_pairing(KIN_WARRIOR, KIN_WIZARD);
    check_pairing(KIN_WIZARD, KIN_THIEF);
    check_pairing(KIN_THIEF, KIN_WARRIOR);
}

/* Out of `matches` in each of the nine pairings of classes. */
static int wins_against(Skill skill, Sparrer other, int matches, int *fewest) {
    int wins = 0;
    *fewest = matches;
    for (int pairing = 0; pairing < CLASS_COUNT * CLASS_COUNT; pairing++) {
        other.kin = pairing % CLASS_COUNT;
        Sparrer own = {pairing / CLASS_COUNT, skill};
        int won = spar(usual_tuning(), own, other, matches, (uint64_t)pairing).wins[0];
        wins += won;
        *fewest = rp_min_int(*fewest, won);
    }
    return wins;
}

TEST(hard_beats_easy_and_random_nine_times_in_ten) {
    int fewest;
    int wins = wins_against(SKILL_HARD, (Sparrer){.skill = SKILL_EASY}, 20, &fewest);
    printf("hard beats easy in %d of 180\n", wins);
    assert_true(fewest >= 18);
    wins = wins_against(SKILL_HARD, (Sparrer){.style = STYLE_RANDOM}, 20, &fewest);
    printf("hard beats random in %d of 180\n", wins);
    assert_true(fewest >= 18);
}

TEST(normal_is_between_easy_and_hard) {
    int fewest;
    assert_true(wins_against(SKILL_HARD, (Sparrer){.skill = SKILL_NORMAL}, 4, &fewest) >= 27);
    assert_true(wins_against(SKILL_NORMAL, (Sparrer){.skill = SKILL_EASY}, 4, &fewest) >= 27);
}

TEST(hard_beats_one_who_repeats_any_move) {
    const Tuning *tuning = usual_tuning();
    int total = 0;
    for (MoveRow row = 0; row < tuning->moves.count; row++) {
        const Move *move = &tuning->moves.items[row];
        Sparrer other = {.move = row, .unarmed = move->hands == HANDS_EMPTY};
        int wins = 0;
        int fewest;
        for (other.style = STYLE_REPEAT;
             move_is_learnable(move) && other.style <= STYLE_REPEAT_IN_PLACE; other.style++) {
            wins += wins_against(SKILL_HARD, other, 1, &fewest);
        }
        expect(wins >= 16 || !move_is_learnable(move), "%s wins %d of 18", move->name, 18 - wins);
        total += wins;
    }
    printf("hard beats one who repeats a move in %d of %d\n", total, 54 * 18);
}
