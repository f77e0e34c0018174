#include "view/view.h"

#define ENTRY_SECONDS 0.6f

enum { PIPS_PER_COLUMN = 4, MOST_PIPS = 16 };

/* So that things drawn round a point all move on the same frame. */
static RpVec2 whole_pixels(RpVec2 at) {
    return rp_vec2(floorf(at.x + 0.5f), floorf(at.y + 0.5f));
}

/* Columns of four that fill from the bottom, and grow away from the ship. */
static void draw_pips(RpCanvas *canvas, RpVec2 foot, float outward, int count, int room,
                      RpColor color) {
    float width = outward < 0 ? 2 : 1;
    room = rp_min_int(room, MOST_PIPS);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < room; i++) {
            int column = i / PIPS_PER_COLUMN;
            RpRect pip = {foot.x + outward * (float)column * (width + 1),
                          foot.y - 3 * (float)(i % PIPS_PER_COLUMN), width, 2};
            if (pass) {
                rp_box(canvas, pip, i < count ? color : DEEP);
            } else {
                rp_box(canvas, rp_rect(pip.x - 1, pip.y - 1, pip.width + 2, pip.height + 2), INK);
            }
        }
    }
}

static void draw_gauges(RpCanvas *canvas, const Ship *ship, const Hull *hull, RpVec2 at) {
    const ShipTuning *tuning = &((const Tuning *)canvas->tuning)->ship;
    bool alarmed = (hull->points == 1 || hull->since_hit < 1) && blink(canvas, 0.4f);
    rp_layer(canvas, LAYER_INSTRUMENTS);
    draw_pips(canvas, rp_vec2(at.x - 9, at.y + 3), -1, hull->points, tuning->hull,
              alarmed              ? ORANGE
              : ship->seat == LEAD ? CYAN
                                   : YELLOW);
    bool dry = ship->since_dry < 0.3f;
    draw_pips(canvas, rp_vec2(at.x + 8, at.y + 3), 1, dry ? tuning->most_rounds : ship->rounds,
              tuning->most_rounds, dry ? CRIMSON : MINT);
}

/* Ore flows from the rock to the ship, and a ring round the rock fills as the round is made. */
static void draw_harvest(RpCanvas *canvas, const Things *things, const Harvest *harvest,
                         RpVec2 ship) {
    enum { MOTES = 4, RING_DOTS = 72 };
    const Tuning *tuning = canvas->tuning;
    RpVec2 rock = whole_pixels(drawn_at(canvas, things, harvest->rock));
    float radius = *rp_get(things, harvest->rock, radius) + 3.5f;
    RpVec2 surface = rp_vec2_advance(rock, rp_vec2_normalize(rp_vec2_sub(ship, rock)), radius - 4);
    rp_line(canvas, surface, ship, TEAL);
    for (int i = 0; i < MOTES; i++) {
        float share = fmodf(canvas->seconds * 1.6f + (float)i / MOTES, 1);
        RpVec2 mote = rp_vec2_lerp(surface, ship, share);
        rp_box(canvas, rp_rect(mote.x, mote.y, 1, 1), MINT);
    }
    for (int i = RING_DOTS - 1; i >= 0; i--) {
        float share = (float)i / RING_DOTS;
        RpVec2 dot = rp_vec2_polar((share - 0.25f) * RP_TAU, radius);
        rp_box(canvas, rp_rect(rock.x + floorf(dot.x), rock.y + floorf(dot.y), 1, 1),
               share < harvest->seconds / tuning->harvest.seconds ? MINT : TEAL);
    }
}

/* To a ship that has yet to harvest, or is nearly out, each large rock shows how near is near. */
static void draw_reaches(RpCanvas *canvas, const Things *things) {
    enum { DOTS = 20 };
    float reach = ((const Tuning *)canvas->tuning)->harvest.reach;
    rp_layer(canvas, LAYER_WRECKS);
    RP_EACH (things, entity, rock, radius) {
        RpVec2 middle = whole_pixels(drawn_at(canvas, things, entity));
        for (int i = 0; rock->size == ROCK_LARGE && i < DOTS; i++) {
            RpVec2 dot =
                rp_vec2_polar(((float)i + canvas->seconds) * RP_TAU / DOTS, *radius + reach);
            rp_box(canvas, rp_rect(middle.x + floorf(dot.x), middle.y + floorf(dot.y), 1, 1), MINT);
        }
    }
}

static void draw_hitbox(RpCanvas *canvas, RpVec2 at) {
    RpVec2 size = ((const Tuning *)canvas->tuning)->ship.hitbox;
    rp_layer(canvas, LAYER_HITBOXES);
    rp_box(canvas, rp_rect_around(at, size), blink(canvas, 0.3f) ? ORANGE : YELLOW);
}

static void draw_ship(RpCanvas *canvas, const Ship *ship, const Hull *hull, RpVec2 at,
                      bool boosting) {
    RpPalette paint = ship->seat == WINGMAN ? PALETTE_WINGMAN : 0;
    const char *bank = ship->bank < -0.5f ? "left" : ship->bank > 0.5f ? "right" : "level";
    at.y += ship->since_shot < 0.08f ? 1 : 0;
    if (hull->points <= 2 && hull->points < ((const Tuning *)canvas->tuning)->ship.hull) {
        rp_particles(canvas, at, canvas->seconds, (uint32_t)ship->seat, .count = 12 / hull->points,
                     .seconds = 0.45f, .speed = 60, .angle = RP_PI / 2, .spread = 0.5f, .radius = 2,
                     .stream = true, .size = 2, .colors = {YELLOW, ORANGE, STEEL, DEEP});
    }
    draw_shadow(canvas, SPRITE_SHIP, at, LAYER_SHIPS);
    rp_sprite(canvas, SPRITE_FLAME, rp_vec2(at.x, at.y + 4), boosting ? "boost" : "cruise",
              canvas->seconds, .palette = paint);
    rp_sprite(canvas, SPRITE_SHIP, at, bank, .flash = hull->since_hit < 0.1f, .palette = paint);
    /* A bubble for as long as it is safe, which flickers as it runs out. */
    if (ship->shield_seconds > 0.5f || (ship->shield_seconds > 0 && blink(canvas, 0.13f))) {
        rp_circle(canvas, rp_vec2(at.x + 0.5f, at.y + 0.5f), 7.5f,
                  blink(canvas, 0.2f) ? WHITE : CYAN, .thickness = 1);
    }
    if (ship->since_shot < 0.05f) {
        rp_circle(canvas, rp_vec2(at.x + 0.5f, at.y - 7), 2.5f,
                  ship->since_shot > 0 ? MINT : WHITE);
    }
}

void draw_ships(const Flight *flight, RpCanvas *canvas) {
    const Things *things = &flight->things;
    bool flying = flight->outcome == OUTCOME_FLYING;
    RP_EACH (things, entity, ship, hull, harvest, velocity, age) {
        RpVec2 at = whole_pixels(drawn_at(canvas, things, entity));
        float entering = rp_max(1 - *age / ENTRY_SECONDS, 0);
        at.y += floorf(entering * entering * 36);
        bool wants = ship->rounds < 2 || (!flight->has_harvested && flight->ship == 1);
        if (flying && wants && !rp_alive(things, harvest->rock)) {
            draw_reaches(canvas, things);
        }
        rp_layer(canvas, LAYER_SHIPS);
        if (flying && rp_alive(things, harvest->rock)) {
            draw_harvest(canvas, things, harvest, at);
        }
        draw_ship(canvas, ship, hull, at, entering > 0 || velocity->y < -1);
        if (flying) {
            draw_gauges(canvas, ship, hull, at);
        }
        if (ship->focused) {
            draw_hitbox(canvas, at);
        }
    }
}
