/* An oscillator, an envelope, an echo and a two-pole filter, in a row. The constants and the order
 * of the arithmetic are what make a pasted list sound the same as in ZzFX's own designer: a phase
 * that is off by one rounding moves a square wave's edge by a whole sample. */
#include "audio/synth.h"

#include "core/bytes.h"

#include <math.h>
#include <stdlib.h>

#define TURN 6.283185307179586
#define RATE ((double)RP_SAMPLE_RATE)
#define MASTER_VOLUME 0.3
#define SHORTEST_ATTACK 9.0
#define HIGHEST_FILTER 11025.0
#define FILTER_QUALITY 2.0
/* Far above full scale. It only stops an unstable echo or curve from reaching infinity. */
#define LOUDEST 1e4

RpPackSound rp_synth_defaults(void) {
    return (RpPackSound){{[RP_SYNTH_VOLUME] = 1,
                          [RP_SYNTH_RANDOMNESS] = 0.05,
                          [RP_SYNTH_FREQUENCY] = 220,
                          [RP_SYNTH_RELEASE] = 0.1,
                          [RP_SYNTH_SHAPE_CURVE] = 1,
                          [RP_SYNTH_SUSTAIN_VOLUME] = 1}};
}

static int32_t whole_samples(double samples) {
    return samples >= 1 ? (int32_t)fmin(samples, RATE * RP_MAX_SOUND_SECONDS) : 0;
}

static void set_envelope(RpSynth *synth, const double *given) {
    synth->attack = given[RP_SYNTH_ATTACK] != 0 ? given[RP_SYNTH_ATTACK] * RATE : SHORTEST_ATTACK;
    synth->decay = given[RP_SYNTH_DECAY] * RATE;
    synth->sustain = given[RP_SYNTH_SUSTAIN] * RATE;
    synth->release = given[RP_SYNTH_RELEASE] * RATE;
    synth->delay = fmax(given[RP_SYNTH_DELAY] * RATE, 0);
    synth->sustain_volume = given[RP_SYNTH_SUSTAIN_VOLUME];
    synth->length = whole_samples(synth->attack + synth->decay + synth->sustain + synth->release +
                                  synth->delay);
}

static RpSynthPitch make_pitch(const double *given) {
    double frequency = given[RP_SYNTH_FREQUENCY] * (TURN / RATE);
    double slide = given[RP_SYNTH_SLIDE] * (500 * TURN / RATE / RATE);
    return (RpSynthPitch){
        .frequency = frequency,
        .slide = slide,
        .slide_change = given[RP_SYNTH_DELTA_SLIDE] * (500 * TURN / (RATE * RATE * RATE)),
        .first_frequency = frequency,
        .first_slide = slide,
        .jump = given[RP_SYNTH_PITCH_JUMP] * (TURN / RATE),
        .jump_time = given[RP_SYNTH_PITCH_JUMP_TIME] * RATE,
        .jump_clock = 1,
        .modulation = given[RP_SYNTH_MODULATION] * (TURN / RATE),
        .noise = given[RP_SYNTH_NOISE],
    };
}

/* A positive cutoff keeps the highs, and a negative one the lows. */
static RpSynthFilter make_filter(double cutoff) {
    double side = cutoff < 0 ? -1 : 1;
    double angle = TURN * fmin(fabs(cutoff), HIGHEST_FILTER) * 2 / RATE;
    double damping = sin(angle) / 2 / FILTER_QUALITY;
    double norm = 1 + damping;
    return (RpSynthFilter){
        .on = cutoff != 0,
        .gains = {(1 + side * cos(angle)) / 2 / norm, -(side + cos(angle)) / norm},
        .feedback = {-2 * cos(angle) / norm, (1 - damping) / norm},
    };
}

void rp_synth_start(RpSynth *synth, const RpPackSound *sound, float *history,
                    int32_t history_size) {
    const double *given = sound->parameters;
    *synth = (RpSynth){.volume = given[RP_SYNTH_VOLUME] * MASTER_VOLUME,
                       .shape = given[RP_SYNTH_SHAPE],
                       .curve = given[RP_SYNTH_SHAPE_CURVE],
                       .tremolo = given[RP_SYNTH_TREMOLO],
                       .repeat = whole_samples(given[RP_SYNTH_REPEAT_TIME] * RATE),
                       .crush = whole_samples(fabs(given[RP_SYNTH_BIT_CRUSH] * 100)),
                       .pitch = make_pitch(given),
                       .filter = make_filter(given[RP_SYNTH_FILTER]),
                       .history_size = history_size};
    synth->history = history;
    set_envelope(synth, given);
    synth->delay = fmin(synth->delay, history_size - 1);
}

/* fmod(value, 1), without the library call. */
static double fraction(double value) {
    return value - trunc(value);
}

static double oscillator(const RpSynth *synth) {
    double phase = synth->pitch.phase;
    double turns = phase / TURN;
    double wave = 0;
    if (synth->shape > 4) {
        return fraction(turns) < synth->curve / 2 ? 1 : -1;
    }
    if (synth->shape > 3) {
        wave = sin(phase * phase * phase);
    } else if (synth->shape > 2) {
        wave = fmax(fmin(tan(phase), 1), -1);
    } else if (synth->shape > 1) {
        wave = 1 - 2 * fraction(fraction(turns) + 1);
    } else if (synth->shape != 0) {
        wave = 1 - 4 * fabs(floor(turns + 0.5) - turns);
    } else {
        wave = sin(phase);
    }
    return synth->curve == 1 ? wave : (wave < 0 ? -1 : 1) * pow(fabs(wave), synth->curve);
}

static double envelope(const RpSynth *synth) {
    double at = synth->at;
    if (at < synth->attack) {
        return at / synth->attack;
    }
    if (at < synth->attack + synth->decay) {
        return 1 - (at - synth->attack) / synth->decay * (1 - synth->sustain_volume);
    }
    if (at < synth->attack + synth->decay + synth->sustain) {
        return synth->sustain_volume;
    }
    double left = synth->length - at - synth->delay;
    return left > 0 ? left / synth->release * synth->sustain_volume : 0;
}

static double echo(const RpSynth *synth, double sample) {
    if (synth->at < synth->delay) {
        return sample / 2;
    }
    double past = synth->history[(int32_t)(synth->at - synth->delay) % synth->history_size];
    return (sample + past * fmin((synth->length - synth->at) / synth->delay, 1)) / 2;
}

static double filter(RpSynthFilter *state, double sample) {
    double output = state->gains[0] * (sample + state->inputs[1]) +
                    state->gains[1] * state->inputs[0] - state->feedback[0] * state->outputs[0] -
                    state->feedback[1] * state->outputs[1];
    state->inputs[1] = state->inputs[0];
    state->inputs[0] = sample;
    state->outputs[1] = state->outputs[0];
    state->outputs[0] = output;
    return output;
}

static double bounded(double sample) {
    return fabs(sample) <= LOUDEST ? sample : 0;
}

static double next_sample(RpSynth *synth) {
    double sample = oscillator(synth) * envelope(synth);
    if (synth->repeat && synth->tremolo != 0) {
        sample *= 1 - synth->tremolo + synth->tremolo * sin(TURN * synth->at / synth->repeat);
    }
    sample = bounded(sample);
    sample = synth->delay > 0 ? echo(synth, sample) : sample;
    return synth->filter.on ? bounded(filter(&synth->filter, sample)) : sample;
}

static void advance_pitch(RpSynthPitch *pitch, double at, bool repeats) {
    pitch->slide += pitch->slide_change;
    pitch->frequency += pitch->slide;
    double step = pitch->frequency * (pitch->modulation != 0 ? cos(pitch->modulation * at) : 1);
    pitch->phase += pitch->noise != 0 ? step + step * pitch->noise * sin(pow(at, 5)) : step;
    if (pitch->jump_clock && ++pitch->jump_clock > pitch->jump_time) {
        pitch->frequency += pitch->jump;
        pitch->first_frequency += pitch->jump;
        pitch->jump_clock = 0;
    }
    if (repeats) {
        pitch->frequency = pitch->first_frequency;
        pitch->slide = pitch->first_slide;
        pitch->jump_clock += !pitch->jump_clock;
    }
}

int rp_synth_render(RpSynth *synth, float *samples, int count) {
    int written = 0;
    for (; written < count && synth->at < synth->length; synth->at++) {
        int32_t done = synth->at + 1;
        if (!synth->crush || done % synth->crush == 0) {
            synth->held = next_sample(synth);
        }
        if (synth->delay > 0) {
            synth->history[synth->at % synth->history_size] = (float)synth->held;
        }
        samples[written++] = (float)bounded(synth->held * synth->volume);
        advance_pitch(&synth->pitch, synth->at, synth->repeat && done % synth->repeat == 0);
    }
    return written;
}

float *rp_synth_render_all(const RpPackSound *sound, int32_t *length) {
    int32_t history_size = whole_samples(sound->parameters[RP_SYNTH_DELAY] * RATE) + 2;
    float *history = rp_allocate((size_t)history_size * sizeof(float));
    RpSynth synth;
    rp_synth_start(&synth, sound, history, history_size);
    float *samples = rp_allocate((size_t)synth.length * sizeof(float));
    *length = rp_synth_render(&synth, samples, synth.length);
    free(history);
    return samples;
}
