#include "flight/flight.h"
#include "view/view.h"

/* A crackling line between two points, or a dashed one while it is only a warning. */
static void draw_wire(RpCanvas *canvas, RpVec2 from, RpVec2 to, bool live) {
    enum { SEGMENTS = 16 };
    int jitter = canvas->reduce_flashes ? 0 : rp_to_int(canvas->seconds * 20);
    RpRng rng = rp_rng((uint64_t)jitter + (uint64_t)rp_to_int(from.x + to.y) * 1000);
    RpVec2 last = from;
    for (int i = 1; i <= SEGMENTS; i++) {
        RpVec2 next = rp_vec2_lerp(from, to, (float)i / SEGMENTS);
        if (live) {
            rp_line(canvas, rp_vec2_lerp(from, to, (float)(i - 1) / SEGMENTS), next, CRIMSON);
            next = rp_vec2_add(next, rp_random_vec2(&rng, 0, i < SEGMENTS ? 1.8f : 0));
            rp_line(canvas, last, next, rp_random_chance(&rng, 0.2f) ? WHITE : PINK);
        } else if (i % 2 == blink(canvas, 0.3f)) {
            rp_line(canvas, last, next, ORANGE);
        }
        last = next;
    }
}

static void draw_net(RpCanvas *canvas, RpRect net, float top, bool live) {
    RpVec2 corners[] = {{net.x - 2, top},
                        {net.x - 2, net.y + net.height + 3},
                        {net.x + net.width + 1, net.y + net.height + 3},
                        {net.x + net.width + 1, top}};
    for (int i = 0; i < 3; i++) {
        draw_wire(canvas, corners[i], corners[i + 1], live);
    }
    RpVec2 across[] = {{corners[0].x, top + 3}, {corners[3].x, top + 3}};
    draw_wire(canvas, across[0], across[1], live);
}

/* A turret glows while a bullet that has only just left it is near. */
static bool is_firing(const Things *things, RpVec2 turret) {
    RP_EACH (things, entity, bullet, position, age) {
        if (*age < 0.1f && rp_vec2_distance(*position, turret) < 9) {
            return true;
        }
    }
    return false;
}

void draw_blockade(const Flight *flight, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    RP_EACH (&flight->things, entity, blockade, position) {
        /* Once the ship is through, the hull slides away behind it. */
        float passed =
            flight->outcome == OUTCOME_ARRIVED ? rp_max(flight->since_outcome - 0.6f, 0) : 0;
        RpVec2 at = {position->x, position->y + passed * passed * 160};
        rp_layer(canvas, LAYER_BODIES);
        if (blockade->opening == 0) {
            draw_net(canvas, tuning->blockade.net, at.y, blockade->net_live);
        }
        rp_sprite(canvas, SPRITE_BLOCKADE, rp_vec2(at.x - blockade->opening, at.y));
        rp_sprite(canvas, SPRITE_BLOCKADE, rp_vec2(at.x + blockade->opening, at.y), .flip_x = true);
        for (int i = 0; i < RP_LENGTH(tuning->blockade.turrets); i++) {
            RpVec2 turret = turret_position(tuning, at, blockade->opening, i);
            bool firing = is_firing(&flight->things, turret);
            rp_sprite(canvas, SPRITE_TURRET, rp_vec2(turret.x, turret.y - 1 - (float)firing),
                      .frame = firing);
        }
    }
}
