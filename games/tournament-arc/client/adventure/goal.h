/* goal.h: what the player should do next, and the way there. */
#pragma once

#include "client/adventure/adventure.h"

enum { ACHIEVED_TICKS = 220 };

typedef struct Goal {
    Passage passage;
    int ambition; /* a row, or -1 */
    const char *title;
    char text[160];
    bool placed;
    bool marked; /* `at` is the thing itself, and not only the way to it */
    RpVec2 at;
} Goal;

Goal goal_of(const Adventure *adventure, const Country *country, const Tuning *tuning);
