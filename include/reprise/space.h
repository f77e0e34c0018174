/* space.h: points in three dimensions, an eye that looks about, and sounds placed around it.
 * Lengths are in metres. x is east, y is up and z is north. */
#pragma once

#include <reprise/sound.h>

RP_STRUCT(RpVec3, (float, x), (float, y), (float, z));

/* All zeroes looks north from the origin. Yaw turns right and pitch up, in radians. */
RP_STRUCT(RpEye, (RpVec3, at), (float, yaw), (float, pitch));

/* A point, or a vector. */
static inline RpVec3 rp_vec3(float x, float y, float z) {
    return (RpVec3){x, y, z};
}

/* a + b */
static inline RpVec3 rp_vec3_add(RpVec3 a, RpVec3 b) {
    return (RpVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

/* a - b, which is the way from b to a. */
static inline RpVec3 rp_vec3_sub(RpVec3 a, RpVec3 b) {
    return (RpVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

/* Each part times `factor`. */
static inline RpVec3 rp_vec3_scale(RpVec3 vector, float factor) {
    return (RpVec3){vector.x * factor, vector.y * factor, vector.z * factor};
}

/* Where something at `position` is after moving at `velocity` for `seconds`. */
static inline RpVec3 rp_vec3_advance(RpVec3 position, RpVec3 velocity, float seconds) {
    return rp_vec3_add(position, rp_vec3_scale(velocity, seconds));
}

/* As rp_lerp. */
static inline RpVec3 rp_vec3_lerp(RpVec3 from, RpVec3 to, float amount) {
    return rp_vec3_advance(from, rp_vec3_sub(to, from), amount);
}

/* The dot product: how far a goes along b, if b has length 1. */
static inline float rp_vec3_dot(RpVec3 a, RpVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Its distance from zero. */
static inline float rp_vec3_length(RpVec3 vector) {
    return sqrtf(rp_vec3_dot(vector, vector));
}

/* The length of the straight line between them. */
static inline float rp_vec3_distance(RpVec3 a, RpVec3 b) {
    return rp_vec3_length(rp_vec3_sub(a, b));
}

/* The same direction at length 1. Zero stays zero. */
static inline RpVec3 rp_vec3_normalize(RpVec3 vector) {
    float length = rp_vec3_length(vector);
    return rp_vec3_scale(vector, length > 0 ? 1 / length : 0);
}

/* Turned by degrees right and up, as rp_look gives them. It stops short of straight up and down. */
RpEye rp_eye_turned(RpEye eye, RpVec2 degrees);
/* The degrees that would turn it to a point, by the shorter way. */
RpVec2 rp_eye_toward(RpEye eye, RpVec3 point);
/* Where it looks, at length 1. */
RpVec3 rp_eye_forward(RpEye eye);
/* The level direction in which a push of rp_stick walks. */
RpVec3 rp_eye_walk(RpEye eye, RpVec2 stick);

/* As rp_play, for a sound at a point. It is panned by its bearing, a little quieter
 * behind, and silent at `.range`, by default 20: rp_play_at(tick, eye, well, SOUND_DRIP) */
#define rp_play_at(tick, eye, point, ...) \
    rp_play_at_(tick, eye, point, (RpSoundDesc){.volume = 1, .pitch = 1, .sound = __VA_ARGS__})

void rp_play_at_(RpTick *tick, RpEye eye, RpVec3 point, RpSoundDesc desc);
