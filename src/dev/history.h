/* history.h: a whole run, as every tick's input and a snapshot now and then.
 * Any tick is a snapshot and a short run of inputs away. A segment starts at a snapshot that does
 * not follow from the tick before it: the run's start, a reload or an edit. */
#pragma once

#include "core/simulation.h"

typedef struct RpKeyframe {
    int32_t tick;
    bool starts_segment;
    const struct RpVersion *version; /* the code, assets and tuning that it ran under */
    void *snapshot;
    size_t size;
} RpKeyframe;

typedef struct RpHistory {
    int players;
    int32_t first;
    int32_t last;
    int32_t last_message; /* the latest tick that had one, or `first` */
    RpBytes inputs;       /* of RpInput, for each seat of each tick after the first */
    RpBytes messages;
    RpBytes message_ends; /* of size_t, for each tick after the first */
    RpBytes keyframes;
    size_t snapshot_bytes;
    int sparseness; /* how many times the snapshots have been thinned */
    double seconds; /* spent stepping since the last snapshot */
} RpHistory;

/* Starts afresh from the simulation's present. */
void rp_history_open(RpHistory *history, const RpSimulation *simulation,
                     const struct RpVersion *version);
void rp_history_close(RpHistory *history);
size_t rp_history_size(const RpHistory *history);

/* For the tick after the last. */
void rp_history_add_inputs(RpHistory *history, const RpInputs *inputs);
/* Its messages are good until the history changes. */
RpInputs rp_history_inputs(const RpHistory *history, int32_t tick);
/* Call it after each tick, with the time that the tick took. It takes a snapshot when one is due.
 */
void rp_history_note_tick(RpHistory *history, const RpSimulation *simulation, double seconds);
/* Later ticks keep their inputs, and will be run again from here. */
void rp_history_start_segment(RpHistory *history, const RpSimulation *simulation,
                              const struct RpVersion *version);
/* Forgets all that came after a tick. */
void rp_history_cut(RpHistory *history, int32_t tick);

/* The latest at or before a tick. */
const RpKeyframe *rp_history_keyframe(const RpHistory *history, int32_t tick);
/* Where the segment that holds a tick starts. */
int32_t rp_history_segment_start(const RpHistory *history, int32_t tick);
