/* bench.h: races the engine against another way of doing the same work.
 * Timings swing between runs and machines, so a result is the ratio of two best times that were
 * taken turn about in one run. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Race {
    const char *name;
    const char *suffix; /* tells one shape or size of the work from another */
    double target;      /* the highest ratio that passes, or 0 if it is only reported */
    int repeats;        /* calls in one timing */
    void (*engine)(void);
    void (*other)(void);
    bool (*agree)(void);           /* asked after both have run equally often */
    long most_rounds;              /* for slow work; default: no fewer than asked */
    double (*other_seconds)(void); /* in place of `other`, for a peer that times itself */
    double scale;                  /* the engine does this many times the work; default: 1 */
} Race;

/* Whether --only lets a race of this name run. */
bool is_wanted(const char *name);
void run_race(const Race *race);
void skip_race(const char *name, const char *needs);
/* Races a tenth of the usual size, and ten times it, against the usual. `work` does as much as its
 * `size` says, and returns how much it finds that it did. */
void run_growth(const char *name, int (*work)(int size), int usual, int most_rounds);
/* In a process of its own, for races that change how a driver loads. */
void run_apart(void (*races)(void));

/* `data` is aligned to 64 bytes. */
uint64_t xxh3_avx2(const void *data, size_t size);

void race_stores(void);
void race_entt(void);
void race_sprites(void);
void race_synth(void);
void race_dialog(void);
void race_baking(void);
