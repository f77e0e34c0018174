/* stereo.h: what the sequencer and the mixer share. */
#pragma once

#include <reprise/math.h>

/* Sound is made in blocks of this many frames, about 1.5 ms. */
enum { RP_AUDIO_BLOCK = 64 };

/* A sound's ends are ramped over this many samples, so that one that stops dead does not click. */
#define RP_EDGE_SAMPLES 48.0f

typedef struct RpStereo {
    float left;
    float right;
} RpStereo;

static inline void rp_stereo_add(RpStereo *sum, RpStereo part, float gain) {
    sum->left += part.left * gain;
    sum->right += part.right * gain;
}

/* Equal power, and 1 on each side in the middle. */
static inline RpStereo rp_pan(float volume, float pan) {
    return (RpStereo){volume * sqrtf(1 - pan), volume * sqrtf(1 + pan)};
}

/* A voice that is taken for another sound leaves its last output in a residue, which then glides
 * to zero. The waveform has no step, so there is no click. Returns its value for this frame. */
static inline RpStereo rp_residue_next(RpStereo *residue) {
    float keep = fabsf(residue->left) + fabsf(residue->right) > 1e-6f ? 0.99f : 0;
    *residue = (RpStereo){residue->left * keep, residue->right * keep};
    return *residue;
}
