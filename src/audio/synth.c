/* An oscillator, an envelope, an echo and a two-pole filter, in a row. The constants and the order
 * of the arithmetic are what make a pasted list sound the same as in ZzFX's own designer: a phase
 * that is off by one rounding moves a square wave's edge by a whole sample. */
#include "audio/synth.h"

#include "audio/waves.h"
#include "core/bytes.h"

#include <reprise/math.h>

#include <stdlib.h>

#define RATE ((double)RP_SAMPLE_RATE)
#define MASTER_VOLUME 0.3
#define SHORTEST_ATTACK 9.0
#define HIGHEST_FILTER 11025.0
#define FILTER_QUALITY 2.0
/* Far above full scale. It only stops an unstable echo or curve from reaching infinity. */
#define LOUDEST 1e4

/* Each stage runs over so many samples before the next begins. */
enum { BLOCK = 256 };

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
    double frequency = given[RP_SYNTH_FREQUENCY] * (RP_TURN / RATE);
    double slide = given[RP_SYNTH_SLIDE] * (500 * RP_TURN / RATE / RATE);
    return (RpSynthPitch){
        .frequency = frequency,
        .slide = slide,
        .slide_change = given[RP_SYNTH_DELTA_SLIDE] * (500 * RP_TURN / (RATE * RATE * RATE)),
        .first_frequency = frequency,
        .first_slide = slide,
        .jump = given[RP_SYNTH_PITCH_JUMP] * (RP_TURN / RATE),
        .jump_time = given[RP_SYNTH_PITCH_JUMP_TIME] * RATE,
        .jump_clock = 1,
        .modulation = given[RP_SYNTH_MODULATION] * (RP_TURN / RATE),
        .noise = given[RP_SYNTH_NOISE],
    };
}

/* A positive cutoff keeps the highs, and a negative one the lows. */
static RpSynthFilter make_filter(double cutoff) {
    double side = cutoff < 0 ? -1 : 1;
    double angle = RP_TURN * fmin(fabs(cutoff), HIGHEST_FILTER) * 2 / RATE;
    double cosine = rp_wave_sine(angle, 0.5);
    double damping = rp_wave_sine(angle, 0) / 2 / FILTER_QUALITY;
    double norm = 1 + damping;
    return (RpSynthFilter){
        .on = cutoff != 0,
        .gains = {(1 + side * cosine) / 2 / norm, -(side + cosine) / norm},
        .feedback = {-2 * cosine / norm, (1 - damping) / norm},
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

/* The samples of a block that are worked out: all, unless bit crushing holds each for a while. */
typedef struct Picks {
    int32_t first; /* counted from the sound's start */
    int32_t stride;
    int count;
    double phases[BLOCK];
    float values[BLOCK];
} Picks;

/* What the modulation and the noise multiply each sample's step by. */
static void waver(const RpSynthPitch *pitch, int32_t at, double *factors, int count) {
    double modulation = pitch->modulation;
    double noise = pitch->noise;
    for (int i = 0; i < count; i++) {
        factors[i] = 1;
    }
    for (int i = 0; modulation != 0 && i < count; i++) {
        factors[i] = rp_wave_sine(modulation * (at + i), 0.5);
    }
    for (int i = 0; noise != 0 && i < count; i++) {
        factors[i] *= 1 + noise * rp_wave_sine(rp_wave_scatter(at + i), 0);
    }
}

static void run_pitch(RpSynth *synth, double *phases, int count) {
    RpSynthPitch pitch = synth->pitch;
    int32_t until_repeat = synth->repeat ? synth->repeat - synth->at % synth->repeat : INT32_MAX;
    waver(&pitch, synth->at, phases, count);
    for (int i = 0; i < count; i++) {
        double factor = phases[i];
        phases[i] = pitch.phase;
        pitch.slide += pitch.slide_change;
        pitch.frequency += pitch.slide;
        pitch.phase += pitch.frequency * factor;
        if (pitch.jump_clock && ++pitch.jump_clock > pitch.jump_time) {
            pitch.frequency += pitch.jump;
            pitch.first_frequency += pitch.jump;
            pitch.jump_clock = 0;
        }
        if (--until_repeat == 0) {
            until_repeat = synth->repeat;
            pitch.frequency = pitch.first_frequency;
            pitch.slide = pitch.first_slide;
            pitch.jump_clock += !pitch.jump_clock;
        }
    }
    synth->pitch = pitch;
}

static inline float clipped_tangent(double phase) {
    float tangent = (float)rp_wave_sine(phase, 0) / (float)rp_wave_sine(phase, 0.5);
    return rp_clamp(tangent, -1, 1);
}

/* A chirp that soon turns to noise, and goes on as noise once a double cannot hold its angle. */
static inline float chirp(double phase, int32_t at) {
    double cube = phase * phase * phase;
    double scattered = rp_wave_scatter(at);
    return (float)rp_wave_sine(fabs(cube) < 1e14 ? cube : scattered, 0);
}

/* Each shape has a loop of its own, so that it vectorises. */
#define FOR_EACH_PICK(formula)               \
    for (int i = 0; i < picks->count; i++) { \
        double phase = picks->phases[i];     \
        picks->values[i] = (float)(formula); \
    }

static void oscillate(const RpSynth *synth, Picks *picks) {
    double duty = synth->curve / 2;
    if (synth->shape > 4) {
        FOR_EACH_PICK(rp_wave_fraction(phase / RP_TURN) < duty ? 1.0 : -1.0)
    } else if (synth->shape > 3) {
        FOR_EACH_PICK(chirp(phase, picks->first + i * picks->stride))
    } else if (synth->shape > 2) {
        FOR_EACH_PICK(clipped_tangent(phase))
    } else if (synth->shape > 1) {
        FOR_EACH_PICK(1 - 2 * rp_wave_fraction(rp_wave_fraction(phase / RP_TURN) + 1))
    } else if (synth->shape != 0) {
        FOR_EACH_PICK(1 - 4 * fabs(rp_wave_nearest(phase / RP_TURN) - phase / RP_TURN))
    } else {
        FOR_EACH_PICK(rp_wave_sine(phase, 0))
    }
}

static void bend(Picks *picks, float curve) {
    float at_zero = curve == 0 ? 1 : 0;
    for (int i = 0; i < picks->count; i++) {
        float wave = picks->values[i];
        float bent = copysignf(rp_wave_power(fabsf(wave), curve), wave);
        picks->values[i] = wave != 0 ? bent : at_zero;
    }
}

/* The envelope is four straight lines, and each pick takes the one that it is on. */
static void apply_envelope(const RpSynth *synth, Picks *picks) {
    double level = synth->sustain_volume;
    double end = synth->length - synth->delay;
    const struct {
        double until;
        double from; /* the sample at which it has the `level` */
        double level;
        double slope;
    } lines[] = {
        {synth->attack, 0, 0, 1 / synth->attack},
        {synth->attack + synth->decay, synth->attack, 1, (level - 1) / synth->decay},
        {synth->attack + synth->decay + synth->sustain, 0, level, 0},
        {end, end, 0, -level / synth->release},
        {INFINITY, 0, 0, 0},
    };
    for (int line = 0, i = 0; line < RP_LENGTH(lines); line++) {
        int count = picks->count;
        while (count > i && !(picks->first + (count - 1) * picks->stride < lines[line].until)) {
            count = picks->first + i * picks->stride < lines[line].until ? count - 1 : i;
        }
        for (; i < count; i++) {
            double since = picks->first + i * picks->stride - lines[line].from;
            picks->values[i] *= (float)(lines[line].level + since * lines[line].slope);
        }
    }
}

static void apply_tremolo(const RpSynth *synth, Picks *picks) {
    double rate = RP_TURN / synth->repeat;
    double depth = synth->tremolo;
    for (int i = 0; i < picks->count; i++) {
        double swing = rp_wave_sine(rate * (picks->first + i * picks->stride), 0);
        picks->values[i] *= (float)(1 - depth + depth * swing);
    }
}

static inline double bounded(double sample) {
    return fabs(sample) <= LOUDEST ? sample : 0;
}

/* `head` is where the history keeps the sample `at`. */
static inline double echo(const RpSynth *synth, double sample, int32_t at, int32_t head) {
    if (at < synth->delay) {
        return sample / 2;
    }
    int32_t index = head - (at - (int32_t)(at - synth->delay));
    double past = synth->history[index < 0 ? index + synth->history_size : index];
    double left = synth->length - at;
    return (sample + (left < synth->delay ? past * (left / synth->delay) : past)) / 2;
}

static inline double filter(RpSynthFilter *state, double sample) {
    double output = state->gains[0] * (sample + state->inputs[1]) +
                    state->gains[1] * state->inputs[0] - state->feedback[1] * state->outputs[1] -
                    state->feedback[0] * state->outputs[0];
    state->inputs[1] = state->inputs[0];
    state->inputs[0] = sample;
    state->outputs[1] = state->outputs[0];
    state->outputs[0] = output;
    return output;
}

/* The echo and the filter, which depend on the samples before. */
static void finish_block(RpSynth *synth, const Picks *picks, float *samples, int count) {
    RpSynthFilter state = synth->filter;
    bool echoes = synth->delay > 0;
    int32_t head = echoes ? synth->at % synth->history_size : 0;
    double held = synth->held;
    float heard = (float)bounded(held * synth->volume);
    for (int i = 0, pick = 0, next = picks->first - synth->at; i < count; i++) {
        if (i == next) {
            next += picks->stride;
            held = bounded(picks->values[pick++]);
            held = echoes ? echo(synth, held, synth->at + i, head) : held;
            held = state.on ? bounded(filter(&state, held)) : held;
            heard = (float)bounded(held * synth->volume);
        }
        if (echoes) {
            synth->history[head] = (float)held;
            head = head + 1 < synth->history_size ? head + 1 : 0;
        }
        samples[i] = heard;
    }
    synth->filter = state;
    synth->held = held;
}

static void render_block(RpSynth *synth, float *samples, int count) {
    Picks picks;
    picks.stride = rp_max_int(synth->crush, 1);
    int skipped = picks.stride - 1 - synth->at % picks.stride;
    picks.first = synth->at + skipped;
    picks.count = (count - skipped + picks.stride - 1) / picks.stride;
    run_pitch(synth, picks.phases, count);
    for (int i = 0; picks.stride > 1 && i < picks.count; i++) {
        picks.phases[i] = picks.phases[skipped + i * picks.stride];
    }
    oscillate(synth, &picks);
    if (synth->shape <= 4 && synth->curve != 1) {
        bend(&picks, (float)synth->curve);
    }
    apply_envelope(synth, &picks);
    if (synth->repeat && synth->tremolo != 0) {
        apply_tremolo(synth, &picks);
    }
    finish_block(synth, &picks, samples, count);
    synth->at += count;
}

int rp_synth_render(RpSynth *synth, float *samples, int count) {
    count = rp_min_int(count, synth->length - synth->at);
    for (int done = 0; done < count; done += BLOCK) {
        render_block(synth, samples + done, rp_min_int(count - done, BLOCK));
    }
    return count;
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
