#include <reprise/gesture.h>

/* A hair under 3, so that a stroke of exactly 3 degrees counts however its sum rounds. */
#define STROKE_DEGREES 2.999f
#define WINDOW_SECONDS 1.55f
/* After a rest this long, the next stroke is a first one and reverses nothing. */
#define REST_SECONDS 0.8f
#define DOMINANCE 2.0f

static void age_reversals(RpGestureAxis *axis, float seconds, RpVec2 look) {
    for (int i = axis->reversals.count - 1; i >= 0; i--) {
        RpReversal *reversal = &axis->reversals.items[i];
        reversal->age += seconds;
        reversal->travel = rp_vec2_add(reversal->travel, rp_vec2(fabsf(look.x), fabsf(look.y)));
        if (reversal->age > WINDOW_SECONDS) {
            rp_list_remove(&axis->reversals, i);
        }
    }
}

/* `look` has this axis as x. */
static void follow(RpGestureAxis *axis, float seconds, RpVec2 look) {
    age_reversals(axis, seconds, look);
    axis->rise = rp_max(axis->rise + look.x, 0);
    axis->fall = rp_max(axis->fall - look.x, 0);
    axis->stalled = look.x * (float)axis->direction > 0 ? 0 : axis->stalled + seconds;
    int32_t direction = axis->direction <= 0 && axis->rise >= STROKE_DEGREES   ? 1
                        : axis->direction >= 0 && axis->fall >= STROKE_DEGREES ? -1
                                                                               : 0;
    if (direction) {
        if (axis->reversals.count == RP_GESTURE_REVERSALS) {
            rp_list_remove(&axis->reversals, 0);
        }
        RpReversal *reversal = axis->direction ? rp_list_add(&axis->reversals) : NULL;
        if (reversal) {
            reversal->travel = rp_vec2(fabsf(look.x), fabsf(look.y));
        }
        *(direction > 0 ? &axis->fall : &axis->rise) = 0;
        axis->direction = direction;
        axis->stalled = 0;
    } else if (axis->stalled > REST_SECONDS + (axis->direction ? 0 : REST_SECONDS)) {
        axis->direction = 0;
        axis->rise = axis->fall = axis->stalled = 0;
    }
}

/* How many of its latest reversals lie in a stretch where this axis dominates. */
static int32_t clean_reversals(const RpGestureAxis *axis) {
    for (int i = 0; i < axis->reversals.count; i++) {
        RpVec2 travel = axis->reversals.items[i].travel;
        if (travel.x >= DOMINANCE * travel.y * 0.999f) {
            return axis->reversals.count - i;
        }
    }
    return 0;
}

RpAnswer rp_gesture_step(const RpTick *tick, RpGesture *gesture, RpVec2 look) {
    follow(&gesture->shake, tick->seconds, look);
    follow(&gesture->nod, tick->seconds, rp_vec2(look.y, look.x));
    int32_t shakes = clean_reversals(&gesture->shake);
    int32_t nods = clean_reversals(&gesture->nod);
    RpAnswer leaning = nods > shakes   ? RP_ANSWER_YES
                       : shakes > nods ? RP_ANSWER_NO
                                       : RP_ANSWER_NONE;
    gesture->leaning = leaning;
    gesture->reversals = leaning ? rp_max_int(nods, shakes) : 0;
    if (gesture->reversals < RP_GESTURE_REVERSALS) {
        return RP_ANSWER_NONE;
    }
    *gesture = (RpGesture){0};
    return leaning;
}
