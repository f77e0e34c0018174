#include "audio/random_sounds.h"

#include <reprise/random.h>

#include <stdio.h>
#include <stdlib.h>

static const struct {
    float low;
    float high;
} ranges[RP_SYNTH_PARAMETERS] = {
    [RP_SYNTH_VOLUME] = {0.1f, 2},
    [RP_SYNTH_FREQUENCY] = {0, 2000},
    [RP_SYNTH_ATTACK] = {0, 0.1f},
    [RP_SYNTH_SUSTAIN] = {0, 0.2f},
    [RP_SYNTH_RELEASE] = {0, 0.3f},
    [RP_SYNTH_SHAPE] = {0, 6},
    [RP_SYNTH_SHAPE_CURVE] = {0, 3},
    [RP_SYNTH_SLIDE] = {-20, 20},
    [RP_SYNTH_DELTA_SLIDE] = {-50, 50},
    [RP_SYNTH_PITCH_JUMP] = {-500, 500},
    [RP_SYNTH_PITCH_JUMP_TIME] = {0, 0.2f},
    [RP_SYNTH_REPEAT_TIME] = {0, 0.2f},
    [RP_SYNTH_NOISE] = {0, 2},
    [RP_SYNTH_MODULATION] = {-100, 100},
    [RP_SYNTH_BIT_CRUSH] = {0, 1},
    [RP_SYNTH_DELAY] = {0, 0.2f},
    [RP_SYNTH_SUSTAIN_VOLUME] = {0, 1},
    [RP_SYNTH_DECAY] = {0, 0.2f},
    [RP_SYNTH_TREMOLO] = {0, 1},
    [RP_SYNTH_FILTER] = {-5000, 5000},
};

RpPackSound random_sound(int seed, const char *hole, RpBytes *list) {
    RpPackSound sound = rp_synth_defaults();
    RpRng rng = rp_rng((uint64_t)seed);
    for (int i = 0; i < RP_SYNTH_PARAMETERS; i++) {
        float value = rp_random_between(&rng, ranges[i].low, ranges[i].high);
        bool given =
            rp_random_chance(&rng, i == RP_SYNTH_NOISE ? 0.15f : 0.6f) || i == RP_SYNTH_RANDOMNESS;
        char number[32];
        snprintf(number, sizeof number, "%.*f", 1 + seed % 3,
                 i == RP_SYNTH_SHAPE ? floorf(value) : value);
        rp_bytes_print(list, "%s%s", i ? "," : "[", given ? number : hole);
        sound.parameters[i] = given ? strtod(number, NULL) : sound.parameters[i];
    }
    rp_bytes_print(list, "]");
    return sound;
}
