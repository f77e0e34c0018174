/* Entities: flies and lily pads share a store, and each system takes those that it fits. */
#include <reprise/reprise.h>

#include "assets.h"

enum { DEEP = RP_PALETTE(1), GOLD = RP_PALETTE(6) };

RP_ENTITIES(Things, 500, (RpVec2, position), (RpVec2, velocity), (RpSprite, sprite),
            (float, seconds_left));
RP_STRUCT(World, (RpRng, rng), (Things, things), (RpEntity, newest));

static const RpRect pond = {8, 36, 304, 136};

static void start(World *world, RpTick *tick) {
    (void)tick;
    rp_destroy_all(&world->things);
    for (int i = 0; i < 12; i++) {
        rp_spawn(&world->things, (position, rp_random_in_rect(&world->rng, pond)),
                 (sprite, SPRITE_PAD));
    }
}

static void step(World *world, RpTick *tick) {
    Things *things = &world->things;
    if (rp_pressed(tick, 0, RP_BUTTON_B)) {
        start(world, tick);
    }
    if (rp_held(tick, 0, RP_BUTTON_A) || tick->number % 20 == 0) {
        world->newest = rp_spawn(things, (position, rp_rect_center(pond)), (sprite, SPRITE_FLY),
                                 (velocity, rp_random_vec2(&world->rng, 20, 60)));
    }
    /* A fly that reaches the bank loses one component and gains another, so it changes systems. */
    RP_EACH (things, fly, position, velocity) {
        *position = rp_vec2_advance(*position, *velocity, tick->seconds);
        if (!rp_overlap_point_rect(*position, pond)) {
            rp_remove(things, fly, velocity);
            rp_add(things, fly, seconds_left, 1);
        }
    }
    RP_EACH (things, fly, seconds_left) {
        *seconds_left -= tick->seconds;
        if (*seconds_left <= 0) {
            rp_destroy(things, fly);
        }
    }
}

static void draw(const World *world, RpCanvas *canvas) {
    rp_background(canvas, DEEP);
    RP_EACH (&world->things, thing, position, sprite) {
        const float *left = rp_get(&world->things, thing, seconds_left);
        rp_sprite(canvas, *sprite, *position, .seconds = canvas->seconds,
                  .fade = left ? 1 - *left : 0);
        if (rp_entity_equal(thing, world->newest)) {
            rp_circle(canvas, *position, 8, GOLD, .thickness = 1);
        }
    }
    rp_text(canvas,
            rp_format(canvas, "%d entities. Hold %s for more; %s starts again.",
                      rp_entity_count(&world->things), rp_prompt(canvas, 0, RP_BUTTON_A),
                      rp_prompt(canvas, 0, RP_BUTTON_B)),
            rp_vec2(8, 8));
}

RP_GAME(World, .id = "topic-entities", .palette = PALETTE_POND, .start = start, .step = step,
        .draw = draw);
