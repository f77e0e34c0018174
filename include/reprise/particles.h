/* particles.h: sparks, smoke and debris that cost the state nothing.
 * Each particle's place is a function of a seed and an age, so the state keeps only when and where
 * a burst began, and it rewinds for free. */
#pragma once

#include <reprise/draw.h>

typedef struct RpParticlesDesc {
    RpVec2 at;
    float age;         /* seconds since the burst */
    uint32_t seed;     /* tells one burst from another */
    int count;         /* default: 16 */
    float seconds;     /* the longest life; each lives from half of it to all; default: 0.5 */
    float speed;       /* the fastest, in pixels a second; default: 60 */
    float angle;       /* the direction they leave in */
    float spread;      /* the width of that cone; default: the full circle */
    float radius;      /* of the disc they start in */
    float drag;        /* the rate, per second, at which they slow */
    RpVec2 gravity;    /* pixels a second, each second */
    float size;        /* of a square at birth, which shrinks to 1; default: 1 */
    RpColor colors[6]; /* from birth to death; default: white */
    RpSprite sprite;   /* drawn in place of a square, playing once over the particle's life */
    bool stream;       /* each starts again when it dies, for a steady flow */
    bool additive;
} RpParticlesDesc;

/* rp_particles(canvas, position, .age = burst->age, .seed = burst->seed, .count = 30) */
#define rp_particles(canvas, ...) rp_particles_from(canvas, &(RpParticlesDesc){.at = __VA_ARGS__})

/* The same, for a description kept in a table. */
void rp_particles_from(RpCanvas *canvas, const RpParticlesDesc *desc);
