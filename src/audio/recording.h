/* recording.h: the samples of a recorded sound, 16 bits each, with channels interleaved. */
#pragma once

#include "core/pack.h"

#include <reprise/detail/decoders.h>
#include <reprise/math.h>

#define RP_FULL_SCALE 32768.0f

enum { RP_MAX_OGG_COMMENT_BYTES = 32 << 20 };

static inline int16_t rp_sample_of(float level) {
    return (int16_t)rp_clamp_int(rp_round(level * RP_FULL_SCALE), INT16_MIN, INT16_MAX);
}
