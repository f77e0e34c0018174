#include "view/view.h"

/* The bursts of each effect. Their place, age and seed come from the entity. */
static const RpParticlesDesc bursts[RP_COUNT(Effect)] = {
    [EFFECT_BLAST] = {.count = 22,
                      .seconds = 0.7f,
                      .speed = 110,
                      .drag = 4,
                      .size = 2,
                      .colors = {WHITE, YELLOW, ORANGE, CRIMSON, PLUM}},
    [EFFECT_POP] =
        {.count = 6, .seconds = 0.3f, .speed = 60, .drag = 5, .colors = {YELLOW, ORANGE, PLUM}},
    [EFFECT_SPARKS] = {.count = 10,
                       .seconds = 0.3f,
                       .speed = 100,
                       .drag = 6,
                       .colors = {WHITE, MINT, CYAN, TEAL}},
    [EFFECT_RUBBLE] = {.count = 20,
                       .seconds = 0.8f,
                       .speed = 60,
                       .radius = 5,
                       .drag = 3,
                       .gravity = {0, 50},
                       .size = 3,
                       .colors = {TAN, TAN, BROWN, BROWN, PLUM}},
    [EFFECT_GRAZE] = {.count = 3, .seconds = 0.25f, .speed = 50, .colors = {WHITE, CYAN, TEAL}},
    [EFFECT_ROUND] =
        {.count = 10, .seconds = 0.4f, .speed = 55, .drag = 5, .colors = {WHITE, MINT, TEAL}},
    [EFFECT_SHIP_BLAST] = {.count = 60,
                           .seconds = 1.9f,
                           .speed = 120,
                           .drag = 2.2f,
                           .gravity = {0, 16},
                           .size = 3,
                           .colors = {WHITE, CYAN, MIST, STEEL, TEAL, DEEP}},
    [EFFECT_FIZZLE] = {.count = 4,
                       .seconds = 0.25f,
                       .speed = 36,
                       .colors = {WHITE, ORANGE, CRIMSON}},
};

/* Without the white first frames, for those who asked for fewer flashes. */
static void draw_fireball(RpCanvas *canvas, RpSprite sprite, RpVec2 at, float age, float seconds) {
    age += canvas->reduce_flashes && age >= 0 ? 0.1f : 0;
    if (age >= 0 && age < seconds) {
        rp_sprite(canvas, sprite, at, .seconds = age);
    }
}

static void draw_ship_blast(RpCanvas *canvas, RpVec2 at, float age, uint32_t seed) {
    RpRng rng = rp_rng(seed);
    for (int i = 0; i < 5; i++) {
        RpVec2 offset = rp_random_vec2(&rng, i ? 6 : 0, i ? 14 : 0);
        draw_fireball(canvas, SPRITE_BLAST_LARGE, rp_vec2_add(at, offset), age - 0.13f * (float)i,
                      0.5f);
    }
    if (age < 0.7f) {
        rp_circle(canvas, at, 130 * age,
                  age < 0.25f  ? WHITE
                  : age < 0.5f ? CYAN
                               : TEAL,
                  .thickness = 1);
    }
}

void draw_effects(const Flight *flight, RpCanvas *canvas) {
    rp_layer(canvas, LAYER_EFFECTS);
    RP_EACH (&flight->things, entity, effect, position, age) {
        RpParticlesDesc burst = bursts[*effect];
        burst.at = *position;
        burst.age = *age;
        burst.seed = entity.generation;
        rp_particles_from(canvas, &burst);
        if (*effect == EFFECT_BLAST) {
            draw_fireball(canvas, SPRITE_BLAST_LARGE, *position, *age, 0.5f);
        } else if (*effect == EFFECT_POP) {
            draw_fireball(canvas, SPRITE_BLAST_SMALL, *position, *age, 0.315f);
        } else if (*effect == EFFECT_SHIP_BLAST) {
            draw_ship_blast(canvas, *position, *age, entity.generation);
        } else if (*effect == EFFECT_ROUND) {
            draw_label(canvas, "+1", rp_vec2(floorf(position->x), position->y - 13 - 10 * *age),
                       MINT, RP_ALIGN_CENTER);
        }
    }
}
