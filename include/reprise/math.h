/* math.h: arithmetic that gives the same bits on every platform.
 * The C library's sinf, powf, fminf and out-of-range casts do not, so `step` uses these instead.
 * sqrtf, floorf, ceilf, fabsf and fmodf are exact, and safe as they are. Angles are in radians,
 * and y points down, so a positive angle turns clockwise on screen. */
#pragma once

#include <reprise/describe.h>

#include <math.h>

#define RP_PI 3.14159265358979323846f
#define RP_TAU (2 * RP_PI)
#define RP_DEGREE (RP_PI / 180)

RP_STRUCT(RpVec2, (float, x), (float, y));
/* x and y are the top-left corner. */
RP_STRUCT(RpRect, (float, x), (float, y), (float, width), (float, height));

/* As the C library's functions of these names.
 * Each is within 1e-6 of the true value; for exp, log and pow, relative to it. */
float rp_sin(float angle);
float rp_cos(float angle);
float rp_atan2(float y, float x);
float rp_exp(float power);
float rp_log(float value);
float rp_pow(float base, float power);

/* A stable sort, with qsort's arguments. */
void rp_sort(void *items, int count, size_t item_size, int (*compare)(const void *, const void *));

/* The lesser. */
static inline float rp_min(float a, float b) {
    return b < a ? b : a;
}

/* The greater. */
static inline float rp_max(float a, float b) {
    return b > a ? b : a;
}

/* The nearest value from `low` to `high`. */
static inline float rp_clamp(float value, float low, float high) {
    return rp_min(rp_max(value, low), high);
}

/* The lesser. */
static inline int rp_min_int(int a, int b) {
    return b < a ? b : a;
}

/* The greater. */
static inline int rp_max_int(int a, int b) {
    return b > a ? b : a;
}

/* The nearest value from `low` to `high`. */
static inline int rp_clamp_int(int value, int low, int high) {
    return rp_min_int(rp_max_int(value, low), high);
}

/* Truncates toward zero and saturates. NaN gives 0. */
static inline int32_t rp_to_int(float value) {
    if (fabsf(value) < 2147483648.0f) {
        return (int32_t)value;
    }
    return value > 0 ? INT32_MAX : value < 0 ? INT32_MIN : 0;
}

/* The nearest integer, halves upward. It saturates too. */
static inline int32_t rp_round(float value) {
    float below = floorf(value);
    return rp_to_int(value - below < 0.5f ? below : below + 1);
}

/* `from` at an amount of 0, and `to` at 1. It goes on beyond both. */
static inline float rp_lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/* Moves toward `target` by at most `step`. */
static inline float rp_approach(float value, float target, float step) {
    return value < target ? rp_min(value + step, target) : rp_max(value - step, target);
}

/* A point, or a vector. */
static inline RpVec2 rp_vec2(float x, float y) {
    return (RpVec2){x, y};
}

/* a + b */
static inline RpVec2 rp_vec2_add(RpVec2 a, RpVec2 b) {
    return (RpVec2){a.x + b.x, a.y + b.y};
}

/* a - b, which is the way from b to a. */
static inline RpVec2 rp_vec2_sub(RpVec2 a, RpVec2 b) {
    return (RpVec2){a.x - b.x, a.y - b.y};
}

/* Both parts times `factor`. */
static inline RpVec2 rp_vec2_scale(RpVec2 vector, float factor) {
    return (RpVec2){vector.x * factor, vector.y * factor};
}

/* Where something at `position` is after moving at `velocity` for `seconds`. */
static inline RpVec2 rp_vec2_advance(RpVec2 position, RpVec2 velocity, float seconds) {
    return rp_vec2_add(position, rp_vec2_scale(velocity, seconds));
}

/* As rp_lerp. */
static inline RpVec2 rp_vec2_lerp(RpVec2 from, RpVec2 to, float amount) {
    return (RpVec2){rp_lerp(from.x, to.x, amount), rp_lerp(from.y, to.y, amount)};
}

/* The dot product: how far a goes along b, if b has length 1. */
static inline float rp_vec2_dot(RpVec2 a, RpVec2 b) {
    return a.x * b.x + a.y * b.y;
}

/* Its distance from zero. */
static inline float rp_vec2_length(RpVec2 vector) {
    return sqrtf(rp_vec2_dot(vector, vector));
}

/* The length of the straight line between them. */
static inline float rp_vec2_distance(RpVec2 a, RpVec2 b) {
    return rp_vec2_length(rp_vec2_sub(a, b));
}

/* The same direction at length 1. Zero stays zero. */
static inline RpVec2 rp_vec2_normalize(RpVec2 vector) {
    float length = rp_vec2_length(vector);
    return length > 0 ? (RpVec2){vector.x / length, vector.y / length} : (RpVec2){0, 0};
}

/* From an angle and a length. Angle 0 points right. */
static inline RpVec2 rp_vec2_polar(float angle, float length) {
    return (RpVec2){rp_cos(angle) * length, rp_sin(angle) * length};
}

/* Turned about zero, clockwise on screen. */
static inline RpVec2 rp_vec2_rotate(RpVec2 vector, float angle) {
    RpVec2 turn = rp_vec2_polar(angle, 1);
    return (RpVec2){vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

/* Where it points, from -RP_PI to RP_PI. */
static inline float rp_vec2_angle(RpVec2 vector) {
    return rp_atan2(vector.y, vector.x);
}

/* From its top left corner and its size. */
static inline RpRect rp_rect(float x, float y, float width, float height) {
    return (RpRect){x, y, width, height};
}

/* From its middle and its size. */
static inline RpRect rp_rect_around(RpVec2 center, RpVec2 size) {
    return (RpRect){center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
}

/* The middle of a rectangle. */
static inline RpVec2 rp_rect_center(RpRect rect) {
    return (RpVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* Each side moved outward, or inward by a negative amount. */
static inline RpRect rp_rect_grow(RpRect rect, float across, float down) {
    return (RpRect){rect.x - across, rect.y - down, rect.width + 2 * across,
                    rect.height + 2 * down};
}

/* The point of `rect` that is nearest to `point`. */
static inline RpVec2 rp_rect_clamp(RpRect rect, RpVec2 point) {
    return (RpVec2){rp_clamp(point.x, rect.x, rect.x + rect.width),
                    rp_clamp(point.y, rect.y, rect.y + rect.height)};
}
