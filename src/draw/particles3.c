#include "draw/particles.h"
#include "draw/space.h"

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
    float size = desc->size > 0 ? desc->size : 0.05f;
    for (int i = 0; i < burst.count; i++) {
        RpParticle particle;
        if (!rp_particle_lives(&burst, i, &particle)) {
            continue;
        }
        RpVec3 place = place_at(desc, &particle.rng, particle.age);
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
