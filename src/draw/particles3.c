#include "draw/particles.h"
#include "draw/space.h"

/* Nearer than this a particle shrinks, so that it never fills the screen. */
#define SHRINKING_METRES 4.0f

static RpVec3 in_cube(RpRng *rng) {
    RpVec2 level = rp_random_in_rect(rng, rp_rect(-1, -1, 2, 2));
    return rp_vec3(level.x, rp_random_between(rng, -1, 1), level.y);
}

static RpVec3 place_at(const RpParticles3Desc *desc, RpRng *rng, float age) {
    RpVec3 start = in_cube(rng);
    RpVec3 heading = rp_vec3_normalize(in_cube(rng));
    float speed = desc->speed * rp_random_between(rng, 0.15f, 1);
    RpVec3 place = rp_vec3_add(desc->at, rp_vec3(start.x * desc->spread.x, start.y * desc->spread.y,
                                                 start.z * desc->spread.z));
    place = rp_vec3_advance(place, rp_vec3_advance(desc->velocity, heading, speed),
                            rp_particle_coasted(desc->drag, age));
    return rp_vec3_advance(place, desc->gravity, age * age / 2);
}

void rp_particles3_(RpCanvas *canvas, const RpParticles3Desc *desc) {
    RpBurst burst = rp_burst(desc->seed, desc->count, desc->seconds, desc->age, desc->stream);
    const RpStage3 *stage = rp_space_stage(canvas->list_);
    for (int i = 0; stage && i < burst.count; i++) {
        RpParticle particle;
        if (!rp_particle_lives(&burst, i, &particle)) {
            continue;
        }
        RpVec3 place = place_at(desc, &particle.rng, particle.age);
        float size = (desc->size > 0 ? desc->size : 0.05f) *
                     rp_clamp(rp_vec3_distance(place, stage->eye) / SHRINKING_METRES, 0.01f, 1);
        RpColor color = rp_particle_color(desc->colors, particle.spent);
        if (desc->sprite) {
            /* It grows and shrinks at the ends of its life, so that it never pops. */
            float grown = rp_min(8 * rp_min(particle.spent, 1 - particle.spent), 1);
            rp_billboard(canvas, desc->sprite, place, size * rp_max(grown, 0.01f), .tint = color,
                         .seconds = particle.age, .frame = i, .shine = desc->shine, .tilts = true);
        } else {
            rp_space_square(canvas, place, size * (1 - 0.7f * particle.spent), color, desc->shine);
        }
    }
}
