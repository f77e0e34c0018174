/* bench.h: races the engine against a plain way of doing the same work.
 * Timings swing between runs and machines, so a result is the ratio of two best times that were
 * taken turn about in one run. */
#pragma once

#include <stdbool.h>

typedef struct Race {
    const char *name;
    const char *suffix; /* tells one shape or size of the work from another */
    double target;      /* the highest ratio that passes, or 0 if it is only reported */
    int repeats;        /* calls in one timing */
    void (*engine)(void);
    void (*plain)(void);
    bool (*agree)(void); /* asked after both have run equally often */
    int most_rounds;     /* for slow work; default: no fewer than asked */
} Race;

void run_race(const Race *race);

void race_stores(void);
void race_dialog(void);
