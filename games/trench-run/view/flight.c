#include "flight/flight.h"
#include "view/view.h"

RpVec2 drawn_at(const RpCanvas *canvas, const Things *things, RpEntity entity) {
    const RpVec2 *velocity = rp_get(things, entity, velocity);
    RpVec2 at = *rp_get(things, entity, position);
    return velocity ? rp_vec2_advance(at, *velocity, canvas->fraction / TICK_RATE) : at;
}

static void draw_projectiles(const Things *things, RpCanvas *canvas) {
    rp_layer(canvas, LAYER_SHIPS);
    RP_EACH (things, entity, shot) {
        rp_sprite(canvas, SPRITE_SHOT, drawn_at(canvas, things, entity));
    }
    rp_layer(canvas, LAYER_BULLETS);
    RP_EACH (things, entity, fuse) {
        bool lit = blink(canvas, *fuse < 0.5f ? 0.1f : 0.4f);
        rp_sprite(canvas, SPRITE_BOMB, drawn_at(canvas, things, entity), .frame = lit);
    }
    RP_EACH (things, entity, bullet, age) {
        rp_sprite(canvas, SPRITE_BULLET, drawn_at(canvas, things, entity),
                  .animation = bullet->heavy ? "hot" : "round", .seconds = *age);
    }
}

static void draw_hitboxes(const Things *things, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    rp_layer(canvas, LAYER_HITBOXES);
    RP_EACH (things, entity, position, radius) {
        rp_circle(canvas, drawn_at(canvas, things, entity), *radius, MINT, .thickness = 1);
    }
    RP_EACH (things, entity, ship) {
        rp_box(canvas, rp_rect_around(drawn_at(canvas, things, entity), tuning->ship.hitbox), MINT);
    }
}

/* The trench picks up speed as the ship bursts through the gate. */
static float trench_seconds(const Flight *flight, const RpCanvas *canvas) {
    float seconds = flight_seconds(flight) + canvas->fraction / TICK_RATE;
    float since = flight->outcome == OUTCOME_ARRIVED ? flight->since_outcome : 0;
    return seconds + since * since * 0.6f;
}

void flight_draw(const World *world, RpCanvas *canvas) {
    const Flight *flight = &world->flight;
    rp_view(canvas, &flight->camera);
    draw_trench(canvas, trench_seconds(flight, canvas));
    if (!flight->ship) {
        return;
    }
    draw_bodies(flight, canvas);
    draw_blockade(flight, canvas);
    draw_ships(flight, canvas);
    draw_effects(flight, canvas);
    draw_projectiles(&flight->things, canvas);
    if (((const Tuning *)canvas->tuning)->debug.hitboxes) {
        draw_hitboxes(&flight->things, canvas);
    }
    rp_view(canvas, NULL);
    draw_instruments(world, canvas);
}
