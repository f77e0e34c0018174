/* log.h: one seat's input for every tick so far, kept as its changes, and its form in a packet. */
#pragma once

#include "core/bytes.h"

#include <reprise/input.h>

/* 25 days at 60 Hz. A peer that names a later tick is lying. */
enum { RP_MAX_NET_TICK = 1 << 27 };

/* All zeroes is empty. Ticks count from 1. */
typedef struct RpLog {
    RpBytes changes;
    int32_t length;
} RpLog;

/* Before the first tick it is nobody's input, and past the last it is the last. */
const RpInput *rp_log_at(const RpLog *log, int32_t tick);
void rp_log_add(RpLog *log, const RpInput *input);
void rp_log_cut(RpLog *log, int32_t length);
void rp_log_free(RpLog *log);

/* A stretch of a log, as the changes since the tick before it. */
typedef struct RpStretch {
    int32_t after;
    int32_t count;
    RpReader changes;
} RpStretch;

/* Takes the ticks past `after` as far as `last`, or as many as fit in about `room` bytes of
 * `store`, which the stretch then points into. */
RpStretch rp_log_stretch(const RpLog *log, int32_t after, int32_t last, size_t room,
                         RpBytes *store);
/* Reads `count` ticks of changes, and fails the reader if they are malformed. */
RpReader rp_stretch_skip(RpReader *reader, int32_t count);
/* Adds the ticks that the log lacks, up to `last`. A stretch that would leave a gap adds none. */
void rp_log_extend(RpLog *log, RpStretch stretch, int32_t last);
