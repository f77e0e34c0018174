/* particles.h: the lives of particles, which 2D and 3D share. */
#pragma once

#include <reprise/asset.h>
#include <reprise/random.h>

enum { RP_MAX_PARTICLES = 100000, RP_PARTICLE_COLORS = 6 };

typedef struct RpBurst {
    uint32_t seed;
    int count;
    float longest;
    float age;
    bool stream;
} RpBurst;

typedef struct RpParticle {
    RpRng rng;
    float age;
    float spent; /* the share of its life */
} RpParticle;

static inline RpBurst rp_burst(uint32_t seed, int count, float seconds, float age, bool stream) {
    return (RpBurst){seed, rp_min_int(count ? count : 16, RP_MAX_PARTICLES),
                     seconds > 0 ? seconds : 0.5f, age, stream};
}

static inline bool rp_particle_lives(const RpBurst *burst, int index, RpParticle *particle) {
    RpRng rng = rp_rng((uint64_t)burst->seed << 32 | (uint32_t)index);
    float life = burst->longest * rp_random_between(&rng, 0.5f, 1);
    float age = burst->age;
    if (burst->stream) {
        age -= burst->longest * (float)index / (float)burst->count;
        float lives = rp_max(floorf(age / life), 0);
        age -= lives * life;
        rng = rp_rng(rng.state + (uint64_t)rp_to_int(lives));
    }
    *particle = (RpParticle){rng, age, age / life};
    return age >= 0 && age < life;
}

/* How long it would have taken to get as far with no drag. */
static inline float rp_particle_coasted(float drag, float age) {
    return drag > 0 ? (1 - rp_exp(-drag * age)) / drag : age;
}

static inline RpColor rp_particle_color(const RpColor colors[RP_PARTICLE_COLORS], float spent) {
    int count = 1;
    while (count < RP_PARTICLE_COLORS && colors[count]) {
        count++;
    }
    return colors[rp_min_int(rp_to_int(spent * (float)count), count - 1)];
}
