#include <reprise/math.h>
#include <reprise/tween.h>

enum { MOST_REPEATS = 16 };

static float smooth(float share, float strength) {
    for (int left = rp_clamp_int(rp_round(strength), 1, MOST_REPEATS); left; left--) {
        share = share * share * (3 - 2 * share);
    }
    return share;
}

/* Scaled so that it arrives exactly, which a plain decay never does. */
static float exponential(float share, float strength) {
    float halvings = strength != 0 ? rp_clamp(strength, -100, 100) : 10;
    float whole = 1 - rp_pow(2, -halvings);
    return whole != 0 ? (1 - rp_pow(2, -halvings * share)) / whole : share;
}

static float back(float share, float strength) {
    float overshoot = strength != 0 ? strength : 1.70158f;
    float left = share - 1;
    return 1 + left * left * ((overshoot + 1) * left + overshoot);
}

/* A dropped ball. Time is counted in falls, and each bounce lasts half as long as the last. */
static float bounce(float share, float strength) {
    int bounces = strength != 0 ? rp_clamp_int(rp_round(strength), 1, MOST_REPEATS) : 3;
    float time = share * (3 - 2 / (float)(1 << bounces));
    float half = 1;
    for (float peak = 0;; bounces--) {
        if (time <= peak + half || !bounces) {
            return 1 - (half * half - (time - peak) * (time - peak));
        }
        peak += half * 1.5f;
        half /= 2;
    }
}

float rp_curve(RpCurve curve, float share, float strength) {
    static float (*const shapes[RP_COUNT(RpCurve)])(float, float) = {
        [RP_CURVE_SMOOTH] = smooth,
        [RP_CURVE_EXPONENTIAL] = exponential,
        [RP_CURVE_BACK] = back,
        [RP_CURVE_BOUNCE] = bounce,
    };
    if (share <= 0 || share >= 1 || curve <= RP_CURVE_LINEAR || curve >= RP_COUNT(RpCurve)) {
        return rp_clamp(share, 0, 1);
    }
    return shapes[curve](share, strength);
}
