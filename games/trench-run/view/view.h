/* view.h: drawing the flight, and the pieces that every screen shares.
 * Nothing is ever blended, so the picture stays inside the sixteen colours of trench.hex. */
#pragma once

#include "world.h"

enum {
    INK = RP_PALETTE(0),
    NIGHT = RP_PALETTE(1),
    DEEP = RP_PALETTE(2),
    STEEL = RP_PALETTE(3),
    MIST = RP_PALETTE(4),
    WHITE = RP_PALETTE(5),
    TEAL = RP_PALETTE(6),
    CYAN = RP_PALETTE(7),
    MINT = RP_PALETTE(8),
    PLUM = RP_PALETTE(9),
    CRIMSON = RP_PALETTE(10),
    PINK = RP_PALETTE(11),
    ORANGE = RP_PALETTE(12),
    YELLOW = RP_PALETTE(13),
    BROWN = RP_PALETTE(14),
    TAN = RP_PALETTE(15),
};

/* From the bottom up. Bullets are above everything that could hide them. */
enum {
    LAYER_TRENCH,
    LAYER_WRECKS,
    LAYER_BODIES,
    LAYER_CALLS,
    LAYER_SHIPS,
    LAYER_EFFECTS,
    LAYER_INSTRUMENTS,
    LAYER_BULLETS,
    LAYER_HITBOXES,
    LAYER_RADIO,
};

#define MIDDLE (SCREEN / 2.0f)

void flight_draw(const World *world, RpCanvas *canvas);

/* Each draws through the view that is set. */
void draw_trench(RpCanvas *canvas, float seconds);
/* On the floor, far below `at`. It goes back to `layer` afterwards. */
void draw_shadow(RpCanvas *canvas, RpSprite sprite, RpVec2 at, int layer);
void draw_ships(const Flight *flight, RpCanvas *canvas);
void draw_bodies(const Flight *flight, RpCanvas *canvas);
void draw_blockade(const Flight *flight, RpCanvas *canvas);
void draw_effects(const Flight *flight, RpCanvas *canvas);
void draw_instruments(const World *world, RpCanvas *canvas);
void draw_hints(const World *world, RpCanvas *canvas);
bool is_call_shown(const Flight *flight);
void draw_call(const Flight *flight, RpCanvas *canvas);
void draw_radio(const World *world, RpCanvas *canvas);

/* Where a thing is between ticks, for displays that are faster than 60 Hz. */
RpVec2 drawn_at(const RpCanvas *canvas, const Things *things, RpEntity entity);

/* widgets.c */
void draw_label(RpCanvas *canvas, const char *text, RpVec2 at, RpColor color, RpAlign align);
void draw_panel(RpCanvas *canvas, RpRect rect, RpColor edge);
/* The last flight's score, beside the best. */
const char *score_text(RpCanvas *canvas, const Campaign *campaign);
/* The key or button that confirms. */
const char *confirm_key(RpCanvas *canvas);
/* A key or button, then what it does, centred on `at`. */
void draw_prompt(RpCanvas *canvas, const char *key, const char *text, RpVec2 at, RpColor color);
void draw_portrait(RpCanvas *canvas, int ship, RpVec2 at, bool speaking, RpPalette palette);
/* On for half of each period. With reduced flashes, anything quick stays on. */
bool blink(const RpCanvas *canvas, float period_seconds);

/* sky.c */
void draw_stars(RpCanvas *canvas, float bottom, float travel);
/* The outpost, with its base at `ground`, and the fleet over it. */
void draw_siege(RpCanvas *canvas, float ground, bool fallen);
