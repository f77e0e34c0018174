/* waves.h: the functions that the synth calls for every sample. They have no branch and call
 * nothing, so a loop over them vectorises, and they give the same bits on every platform.
 * An argument past 2^51 gives nonsense, which may not be finite. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define RP_TURN 6.283185307179586
/* Adding it leaves no bits for a fraction, and the whole part in the lowest ones. */
#define RP_ROUNDER 0x1.8p52

static inline double rp_wave_nearest(double value) {
    return (value + RP_ROUNDER) - RP_ROUNDER;
}

/* fmod(value, 1). */
static inline double rp_wave_fraction(double value) {
    double part = fabs(value) - rp_wave_nearest(fabs(value));
    return copysign(part + (part < 0 ? 1 : 0), value);
}

/* The sine of `angle` plus `lead` half turns, which is 0 or 0.5. Pi is taken away in three parts,
 * so the result is exact to its last few bits even beside a zero, where a shape curve magnifies it.
 */
static inline double rp_wave_sine(double angle, double lead) {
    double rounded = angle * (2 / RP_TURN) + lead + RP_ROUNDER;
    double halves = rounded - RP_ROUNDER - lead;
    double x =
        angle - halves * 0x1.921fb54p1 - halves * 0x1.10b4611p-29 - halves * 0x1.4c4c6628b80dcp-58;
    double square = x * x;
    double sum = -1 / 121645100408832000.0;
    sum = sum * square + 1 / 355687428096000.0;
    sum = sum * square - 1 / 1307674368000.0;
    sum = sum * square + 1 / 6227020800.0;
    sum = sum * square - 1 / 39916800.0;
    sum = sum * square + 1 / 362880.0;
    sum = sum * square - 1 / 5040.0;
    sum = sum * square + 1 / 120.0;
    sum = sum * square - 1 / 6.0;
    double result = x + x * square * sum;
    uint64_t bits = 0;
    uint64_t parity = 0;
    memcpy(&bits, &result, sizeof bits);
    memcpy(&parity, &rounded, sizeof parity);
    bits ^= parity << 63;
    memcpy(&result, &bits, sizeof bits);
    return result;
}

/* An angle that has nothing to do with those of the samples beside it. */
static inline double rp_wave_scatter(int32_t sample) {
    uint32_t bits = (uint32_t)sample * 0x9e3779b9u;
    bits = (bits ^ bits >> 15) * 0x85ebca6bu;
    return (int32_t)((bits ^ bits >> 13) >> 1) * (RP_TURN / 0x1p31);
}

/* `base` to a `power`, within about 1e-6 for a base in (0, 1]. The result saturates. */
static inline float rp_wave_power(float base, float power) {
    enum { ROOT_OF_HALF = 0x3f3504f3, ONE = 0x3f800000 };
    uint32_t bits = 0;
    memcpy(&bits, &base, sizeof bits);
    bits += ONE - ROOT_OF_HALF;
    float octave = (float)((int32_t)(bits >> 23) - 127);
    bits = (bits & 0x7fffff) + ROOT_OF_HALF;
    float rest = 0;
    memcpy(&rest, &bits, sizeof bits);
    float t = (rest - 1) / (rest + 1);
    float series = t * (1 + t * t * (1 / 3.0f + t * t * (1 / 5.0f + t * t * (1 / 7.0f))));
    float log = power * (octave + series * 2.88539008f);
    log = log > -120 ? log : -120;
    log = log < 120 ? log : 120;

    float rounded = log + 0x1.8p23f;
    float x = (log - (rounded - 0x1.8p23f)) * 0.693147181f;
    float high = 1 / 24.0f + x * (1 / 120.0f + x * (1 / 720.0f));
    float result = 1 + x * (1 + x * (1 / 2.0f + x * (1 / 6.0f + x * high)));
    uint32_t whole = 0;
    memcpy(&whole, &rounded, sizeof whole);
    memcpy(&bits, &result, sizeof bits);
    bits += whole << 23;
    memcpy(&result, &bits, sizeof bits);
    return result;
}
