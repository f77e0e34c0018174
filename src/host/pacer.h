/* pacer.h: how many ticks each displayed frame runs.
 *
 * On most displays the ticks simply follow the clock. When frames come at very nearly the tick
 * rate, or a multiple of it, following the clock would run no tick on one frame and two on the next
 * as jitter crossed a boundary. There it counts frames instead, and forgives a drift of up to 0.3%,
 * which covers 59.94 Hz. */
#pragma once

#include <stdbool.h>

/* A longer frame is a stall. Its time is dropped, so that a slow machine never falls further
 * behind by trying to catch up. */
#define RP_LONGEST_FRAME_SECONDS 0.15

typedef struct RpPacer {
    int tick_rate;
    bool started;
    double last_seconds;
    double usual_frame; /* the rest are in ticks */
    double debt;        /* clock time that counting frames has not yet run */
    double fraction;    /* of the way to the next tick */
} RpPacer;

int rp_pacer_advance(RpPacer *pacer, double seconds);

/* After a pause: the time that has passed is not owed. */
static inline void rp_pacer_resume(RpPacer *pacer) {
    pacer->started = false;
}
