/* timeline.h: rollback itself. It steps a simulation on the inputs known so far, guessing the rest,
 * goes back when a guess was wrong, and hands each tick over once nothing can change it. */
#pragma once

#include "core/echoes.h"
#include "core/simulation.h"
#include "net/log.h"

/* Half of the moments are for guessing ahead, and half for looking back at a desync. */
enum { RP_MOMENTS = 128, RP_MOST_AHEAD = RP_MOMENTS / 2 - 1, RP_KEPT_HASHES = 256 };

typedef struct RpMoment {
    void *snapshot; /* taken after the tick */
    RpInputs inputs;
    RpEffects effects;
} RpMoment;

typedef struct RpTimeline {
    RpLog logs[RP_MAX_PLAYERS];
    RpSimulation *confirmed; /* lent; it is set to each tick in turn, and never stepped */
    RpSimulation predicted;
    RpMoment moments[RP_MOMENTS];
    uint32_t hashes[RP_KEPT_HASHES]; /* each of a confirmed tick and all before it */
    RpEchoes echoes;
    RpEffects heard; /* sounds to start and to cut; the owner plays them and empties it */
    bool silent;
    int depth; /* of the last rollback */
} RpTimeline;

/* `confirmed` has run tick 0. The logs may have been filled already. */
void rp_timeline_begin(RpTimeline *timeline, RpSimulation *confirmed);
void rp_timeline_close(RpTimeline *timeline);

/* False if the present tick has failed, which a rollback may yet undo. */
bool rp_timeline_advance(RpTimeline *timeline);
/* Runs again from the first tick whose input is not what it was run with. */
void rp_timeline_correct(RpTimeline *timeline);
/* Moves `confirmed` on by one tick, which must have been run with its final inputs. */
void rp_timeline_confirm(RpTimeline *timeline);
/* A confirmed tick's snapshot, or NULL if it is too old. */
const void *rp_timeline_snapshot(const RpTimeline *timeline, int32_t tick);
/* False if that tick is not confirmed, or is too old. */
bool rp_timeline_hash(const RpTimeline *timeline, int32_t tick, uint32_t *hash);

static inline int32_t rp_present_tick(const RpTimeline *timeline) {
    return timeline->predicted.clock.tick;
}

static inline int32_t rp_confirmed_tick(const RpTimeline *timeline) {
    return timeline->confirmed ? timeline->confirmed->clock.tick : 0;
}
