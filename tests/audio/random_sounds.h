/* random_sounds.h: the sounds that the synth is tested and timed on. */
#pragma once

#include "audio/synth.h"
#include "core/bytes.h"

/* Appends its ZzFX list too, with the text `hole` for each hole. Most have no noise, so that they
 * compare sample by sample. */
RpPackSound random_sound(int seed, const char *hole, RpBytes *list);

static inline bool is_noisy(const RpPackSound *sound) {
    return sound->parameters[RP_SYNTH_NOISE] > 0 || sound->parameters[RP_SYNTH_SHAPE] == 4;
}
