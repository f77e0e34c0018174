/* Each function is a short series in double precision, rounded once to float. It uses only
 * operations that IEEE 754 defines exactly, so every platform agrees. Changing a term would change
 * the results of shipped games. */
#include <reprise/math.h>

#include <string.h>

#define PI 3.14159265358979323846
#define LN2 0.69314718055994530942

/* The angle as a share of a turn, from -0.5 to 0.5. */
static double turns_of(float angle) {
    /* The first 192 bits after the point of 1 / (2 pi). */
    static const uint64_t bits[] = {0x28be60db9391054a, 0x7f09d5f47d4d3770, 0x36d8a5664f10e410};
    double turns = angle * (0.5 / PI);
    if (fabsf(angle) >= 0x1p24f) {
        /* It is a whole number times 2^shift, so the first `shift` bits only add whole turns. */
        uint32_t word;
        memcpy(&word, &angle, sizeof word);
        int shift = (int)(word >> 23 & 0xff) - 150;
        uint64_t window = bits[shift / 64] << shift % 64;
        window |= bits[shift / 64 + 1] >> 1 >> (63 - shift % 64);
        uint64_t share = window * ((word & 0x7fffff) | 0x800000);
        turns = (double)(share >> 11) * (angle < 0 ? -0x1p-53 : 0x1p-53);
    }
    return turns - floor(turns + 0.5);
}

/* For a quarter turn either way. */
static double sine_series(double turns) {
    double x = turns * (2 * PI);
    double square = x * x;
    double sum = 1.0 / 6227020800;
    sum = sum * square - 1.0 / 39916800;
    sum = sum * square + 1.0 / 362880;
    sum = sum * square - 1.0 / 5040;
    sum = sum * square + 1.0 / 120;
    sum = sum * square - 1.0 / 6;
    return x + x * square * sum;
}

float rp_sin(float angle) {
    if (!isfinite(angle)) {
        return NAN;
    }
    double turns = turns_of(angle);
    if (fabs(turns) > 0.25) {
        turns = (turns > 0 ? 0.5 : -0.5) - turns;
    }
    return (float)sine_series(turns);
}

float rp_cos(float angle) {
    return isfinite(angle) ? (float)sine_series(0.25 - fabs(turns_of(angle))) : NAN;
}

/* x + x^3/3 + x^5/5 ..., with alternating signs if `sign` is -1. For |x| up to 0.42. */
static double odd_series(double x, double sign) {
    static const double inverses[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                      1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
    double square = x * x * sign;
    double sum = 0;
    for (int i = 0; i < RP_LENGTH(inverses); i++) {
        sum = sum * square + inverses[i];
    }
    return x * sum;
}

float rp_atan2(float y, float x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    if (x == 0 && y == 0) {
        return 0;
    }
    double across = fabs((double)x);
    double down = fabs((double)y);
    double ratio = 1;
    if (down != across) {
        ratio = down < across ? down / across : across / down;
    }
    double angle =
        ratio > 0.414 ? PI / 4 + odd_series((ratio - 1) / (ratio + 1), -1) : odd_series(ratio, -1);
    angle = down > across ? PI / 2 - angle : angle;
    angle = x < 0 ? PI - angle : angle;
    return (float)(y < 0 ? -angle : angle);
}

static float exponential(double power) {
    static const double inverses[] = {1.0 / 10, 1.0 / 9, 1.0 / 8, 1.0 / 7, 1.0 / 6,
                                      1.0 / 5,  1.0 / 4, 1.0 / 3, 1.0 / 2, 1.0};
    if (isnan(power)) {
        return NAN;
    }
    if (fabs(power) > 200) {
        return power > 0 ? INFINITY : 0;
    }
    double twos = floor(power / LN2 + 0.5);
    double rest = power - twos * LN2;
    double sum = 1;
    for (int i = 0; i < RP_LENGTH(inverses); i++) {
        sum = 1 + sum * rest * inverses[i];
    }
    uint64_t word = (uint64_t)(twos + 1023) << 52;
    double scale;
    memcpy(&scale, &word, sizeof scale);
    return (float)(sum * scale);
}

static double logarithm(double value) {
    if (value == 0) {
        return -INFINITY;
    }
    if (!(value > 0) || isinf(value)) {
        return value > 0 ? INFINITY : NAN;
    }
    int twos = 0;
    double rest = frexp(value, &twos);
    if (rest < 0.70710678118654752) {
        rest *= 2;
        twos--;
    }
    return twos * LN2 + 2 * odd_series((rest - 1) / (rest + 1), 1);
}

float rp_exp(float power) {
    return exponential(power);
}

float rp_log(float value) {
    return (float)logarithm(value);
}

float rp_pow(float base, float power) {
    if (power == 0 || base == 1) {
        return 1;
    }
    if (base < 0 && power != floorf(power)) {
        return NAN;
    }
    float size = exponential(power * logarithm(fabs((double)base)));
    return base < 0 && fabsf(fmodf(power, 2)) == 1 ? -size : size;
}
