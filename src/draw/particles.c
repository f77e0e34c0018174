#include <reprise/particles.h>

#include "draw/sprites.h"

#include <reprise/random.h>

enum { MAX_PARTICLES = 100000 };

static float given_or(float value, float otherwise) {
    return value > 0 ? value : otherwise;
}

static RpVec2 place_at(const RpParticlesDesc *desc, RpRng *rng, float age) {
    float spread = given_or(desc->spread, RP_TAU);
    float angle = desc->angle + rp_random_between(rng, -spread / 2, spread / 2);
    float speed = given_or(desc->speed, 60) * rp_random_between(rng, 0.15f, 1);
    float coasted = desc->drag > 0 ? (1 - rp_exp(-desc->drag * age)) / desc->drag : age;
    RpVec2 place = rp_vec2_add(desc->at, rp_random_vector(rng, 0, desc->radius));
    place = rp_vec2_add(place, rp_vec2_polar(angle, speed * coasted));
    return rp_vec2_advance(place, desc->gravity, age * age / 2);
}

static void draw_one(RpCanvas *canvas, const RpParticlesDesc *desc, RpVec2 place, float spent) {
    int colors = 1;
    while (colors < RP_LENGTH(desc->colors) && desc->colors[colors]) {
        colors++;
    }
    RpColor color = desc->colors[rp_min_int(rp_to_int(spent * (float)colors), colors - 1)];
    if (desc->sprite) {
        rp_sprite(canvas, desc->sprite, place, .tint = color, .additive = desc->additive,
                  .seconds = spent * (rp_sprite_seconds(canvas->list_, desc->sprite) - 0.001f));
        return;
    }
    float size = rp_snap(rp_lerp(given_or(desc->size, 1), 1, spent));
    rp_box(canvas, rp_rect_around(place, rp_vec2(size, size)), color, .additive = desc->additive);
}

void rp_particles_from(RpCanvas *canvas, const RpParticlesDesc *desc) {
    int count = rp_min_int(desc->count ? desc->count : 16, MAX_PARTICLES);
    float longest = given_or(desc->seconds, 0.5f);
    for (int i = 0; i < count; i++) {
        RpRng rng = rp_rng((uint64_t)desc->seed << 32 | (uint32_t)i);
        float life = longest * rp_random_between(&rng, 0.5f, 1);
        float age = desc->age;
        if (desc->stream) {
            age -= longest * (float)i / (float)count;
            float lives = rp_max(floorf(age / life), 0);
            age -= lives * life;
            rng = rp_rng(rng.state + (uint64_t)rp_to_int(lives));
        }
        if (age >= 0 && age < life) {
            draw_one(canvas, desc, place_at(desc, &rng, age), age / life);
        }
    }
}
