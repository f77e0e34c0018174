#include <reprise/particles.h>

#include "draw/particles.h"
#include "draw/sprites.h"

static float given_or(float value, float otherwise) {
    return value > 0 ? value : otherwise;
}

static RpVec2 place_at(const RpParticlesDesc *desc, RpRng *rng, float age) {
    float spread = given_or(desc->spread, RP_TAU);
    float angle = desc->angle + rp_random_between(rng, -spread / 2, spread / 2);
    float speed = given_or(desc->speed, 60) * rp_random_between(rng, 0.15f, 1);
    float coasted = rp_particle_coasted(desc->drag, age);
    RpVec2 place = rp_vec2_add(desc->at, rp_random_vec2(rng, 0, desc->radius));
    place = rp_vec2_add(place, rp_vec2_polar(angle, speed * coasted));
    return rp_vec2_advance(place, desc->gravity, age * age / 2);
}

static void draw_one(RpCanvas *canvas, const RpParticlesDesc *desc, RpVec2 place, float spent) {
    RpColor color = rp_particle_color(desc->colors, spent);
    if (desc->sprite) {
        rp_sprite(canvas, desc->sprite, place, .tint = color, .additive = desc->additive,
                  .seconds = spent * (rp_sprite_seconds(canvas->list_, desc->sprite) - 0.001f));
        return;
    }
    float size = rp_snap(rp_lerp(given_or(desc->size, 1), 1, spent));
    rp_box(canvas, rp_rect_around(place, rp_vec2(size, size)), color, .additive = desc->additive);
}

void rp_particles_from(RpCanvas *canvas, const RpParticlesDesc *desc) {
    RpBurst burst = rp_burst(desc->seed, desc->count, desc->seconds, desc->age, desc->stream);
    for (int i = 0; i < burst.count; i++) {
        RpParticle particle;
        if (rp_particle_lives(&burst, i, &particle)) {
            draw_one(canvas, desc, place_at(desc, &particle.rng, particle.age), particle.spent);
        }
    }
}
