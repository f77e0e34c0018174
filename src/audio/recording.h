/* recording.h: the samples of a recorded sound, 16 bits each, with channels interleaved. */
#pragma once

#include "core/pack.h"

#include <reprise/math.h>

#define RP_FULL_SCALE 32768.0f

enum { RP_MAX_OGG_COMMENT_BYTES = 32 << 20 };

static inline int16_t rp_sample_of(float level) {
    return (int16_t)rp_clamp_int(rp_round(level * RP_FULL_SCALE), INT16_MIN, INT16_MAX);
}

/* Decodes up to `frames` frames, or with NULL samples only counts them. Returns how many there
 * were, or -1 if the file is damaged or has another number of channels. */
typedef int32_t RpOggDecoder(const uint8_t *file, uint32_t size, int channels, int16_t *samples,
                             int32_t frames);

RpOggDecoder rp_vorbis_decode;

/* NULL, unless the program defines it. The baker writes a definition for a game that has an Ogg
 * file, so the linker leaves the decoder out of every other. */
extern RpOggDecoder *const rp_ogg_decoder;
