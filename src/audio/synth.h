/* synth.h: a synthesiser that takes ZzFX's parameter lists and gives ZzFX's samples.
 * It makes samples on demand and never allocates, so songs run it on the audio thread. */
#pragma once

#include "core/pack.h"

enum { RP_SAMPLE_RATE = 44100 };

/* In the order of a ZzFX list. */
typedef enum RpSynthParameter {
    RP_SYNTH_VOLUME,
    RP_SYNTH_RANDOMNESS, /* of pitch; whoever plays the sound applies it */
    RP_SYNTH_FREQUENCY,
    RP_SYNTH_ATTACK,
    RP_SYNTH_SUSTAIN,
    RP_SYNTH_RELEASE,
    RP_SYNTH_SHAPE,
    RP_SYNTH_SHAPE_CURVE,
    RP_SYNTH_SLIDE,
    RP_SYNTH_DELTA_SLIDE,
    RP_SYNTH_PITCH_JUMP,
    RP_SYNTH_PITCH_JUMP_TIME,
    RP_SYNTH_REPEAT_TIME,
    RP_SYNTH_NOISE,
    RP_SYNTH_MODULATION,
    RP_SYNTH_BIT_CRUSH,
    RP_SYNTH_DELAY,
    RP_SYNTH_SUSTAIN_VOLUME,
    RP_SYNTH_DECAY,
    RP_SYNTH_TREMOLO,
    RP_SYNTH_FILTER,
} RpSynthParameter;

/* Times are in samples, and pitches in radians a sample. */
typedef struct RpSynthPitch {
    double phase;
    double frequency;
    double slide;
    double slide_change;
    double first_frequency; /* a repeat goes back to these */
    double first_slide;
    double jump;
    double jump_time;
    int32_t jump_clock; /* 0 once it has jumped */
    double modulation;
    double noise;
} RpSynthPitch;

typedef struct RpSynthFilter {
    bool on;
    double gains[2];    /* of this input and the one before the last, then of the last */
    double feedback[2]; /* of the last two outputs */
    double inputs[2];
    double outputs[2];
} RpSynthFilter;

typedef struct RpSynth {
    int32_t at;
    int32_t length;
    double volume;
    double shape;
    double curve;
    double attack;
    double decay;
    double sustain;
    double release;
    double sustain_volume;
    double delay;
    double tremolo;
    int32_t repeat;
    int32_t crush;
    double held; /* the last sample, which bit crushing repeats */
    RpSynthPitch pitch;
    RpSynthFilter filter;
    float *history;
    int32_t history_size;
} RpSynth;

/* What a hole in a list stands for. */
RpPackSound rp_synth_defaults(void);

/* `history` is where the delay remembers. A delay longer than it holds is shortened. */
void rp_synth_start(RpSynth *synth, const RpPackSound *sound, float *history, int32_t history_size);
/* Returns how many samples it wrote, which is less than `count` at the end of the sound. */
int rp_synth_render(RpSynth *synth, float *samples, int count);
/* The whole sound, in new memory. */
float *rp_synth_render_all(const RpPackSound *sound, int32_t *length);
