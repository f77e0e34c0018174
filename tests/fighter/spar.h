/* spar.h: whole matches between computer players, with none of the pauses between rounds. */
#pragma once

#include "fight/brain.h"

typedef enum Style { STYLE_BRAIN, STYLE_RANDOM, STYLE_REPEAT, STYLE_REPEAT_IN_PLACE } Style;

typedef struct Sparrer {
    Kin kin;
    Skill skill;
    Style style;
    MoveRow move; /* that it repeats */
    bool unarmed;
    int lead_ticks;
    bool archer;
} Sparrer;

typedef struct Tally {
    int wins[2]; /* of the first sparrer and the second, who change sides after each match */
    int rounds;
    int time_outs;
    int64_t ticks;
    int uses[2][MOST_MOVES];
} Tally;

Tally spar(const Tuning *tuning, Sparrer first, Sparrer second, int matches, uint64_t seed);
