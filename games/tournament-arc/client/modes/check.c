#include "client/modes/modes.h"

const char *check_modes(const Tuning *tuning) {
    for (Kin kin = 0; kin < RP_COUNT(Kin); kin++) {
        if (kin >= tuning->roster.count || tuning->roster.items[kin].kin != kin) {
            return "roster.csv needs a row for each class and monster, from warrior to dragon";
        }
    }
    for (int i = 0; i < tuning->ladder.count; i++) {
        const Rung *rung = &tuning->ladder.items[i];
        if (rung->entrant.player == PLAYER_HUMAN || rung->wins_needed < 1 ||
            rung->wins_needed > 5 || rung->grade < (rung->entrant.class < CLASS_COUNT) ||
            rung->grade > 3) {
            return "a row of ladder.csv needs a computer player, wins_needed of 1 to 5, and for a "
                   "class a grade of 1 to 3";
        }
    }
    for (int i = 0; i < tuning->lessons.count; i++) {
        const Lesson *lesson = &tuning->lessons.items[i];
        if (!lesson->moves.count ||
            lesson->attacks.count != (lesson->task == TASK_ANSWER ? lesson->moves.count : 0)) {
            return "a row of lessons.csv needs moves, and only to answer, an attack for each";
        }
    }
    return tuning->ladder.count && tuning->lessons.count
               ? NULL
               : "ladder.csv and lessons.csv need at least one row each";
}
