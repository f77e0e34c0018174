/* draw.h: sprites and shapes.
 * `draw` fills a list of quads, which the host submits in one batch. Positions are in the game's
 * pixels from the top left, and are rounded to whole ones. The layer, clip and view start afresh
 * in each draw function. */
#pragma once

#include <reprise/asset.h>
#include <reprise/math.h>

/* Valid for one call of `draw`. */
typedef struct RpCanvas {
    float width;
    float height;
    float fraction;      /* how far the clock is from the last tick to the next, 0 to 1 */
    float seconds;       /* game time, that fraction included */
    const void *tuning;  /* the game's tuning struct, or NULL */
    const void *derived; /* the game's derived data, or NULL */
    bool reduce_shake;   /* the player's settings; views and flashes obey them already */
    bool reduce_flashes;
    struct RpDrawList *list_;
} RpCanvas;

typedef struct RpSpriteDesc {
    RpVec2 at;             /* where its pivot goes: the centre, unless the asset names another */
    const char *animation; /* default: all its frames */
    float seconds;         /* time into the animation */
    int frame;             /* frames into the animation, on top of that */
    bool flip_x;
    bool flip_y;
    bool additive;
    float scale;         /* default: 1 */
    RpVec2 stretch;      /* a further scale along each of its axes; default: 1, 1 */
    float angle;         /* clockwise, in radians */
    RpColor tint;        /* multiplies its colours */
    float fade;          /* 0 is solid and 1 invisible */
    float flash;         /* 0 to 1: how far it turns to `flash_color` */
    RpColor flash_color; /* default: white */
    RpColor silhouette;  /* draws its shape in this one colour */
    RpPalette palette;   /* swaps each colour of the game's palette for this one's */
} RpSpriteDesc;

/* rp_sprite(canvas, SPRITE_HERO, position, .animation = "run", .seconds = canvas->seconds) */
#define rp_sprite(canvas, sprite, ...) \
    rp_sprite_(canvas, sprite, &(RpSpriteDesc){.scale = 1, .stretch = {1, 1}, .at = __VA_ARGS__})
/* Of one frame, in pixels, before any scale. */
RpVec2 rp_sprite_size(RpCanvas *canvas, RpSprite sprite);

typedef struct RpShapeDesc {
    RpColor color;   /* default: white */
    float thickness; /* of an outline, drawn inward, or of a line; default: filled, or 1 */
    float fade;
    bool additive;
} RpShapeDesc;

/* A rectangle: rp_box(canvas, rect, RP_RGB(0xff0000), .thickness = 1) */
#define rp_box(canvas, rect, ...) rp_box_(canvas, rect, &(RpShapeDesc){.color = __VA_ARGS__})
/* A disc, or with `.thickness` a ring: rp_circle(canvas, center, 8, RP_RGB(0xffffff)) */
#define rp_circle(canvas, center, radius, ...) \
    rp_circle_(canvas, center, radius, &(RpShapeDesc){.color = __VA_ARGS__})
/* rp_line(canvas, from, to, RP_RGB(0xffffff), .thickness = 2) */
#define rp_line(canvas, from, to, ...) \
    rp_line_(canvas, from, to, &(RpShapeDesc){.color = __VA_ARGS__})

/* The colour behind everything; default: black. */
void rp_background(RpCanvas *canvas, RpColor color);
/* Covers the screen in a colour, by an `amount` of 0 to 1. */
void rp_flash(RpCanvas *canvas, RpColor color, float amount);

/* What follows goes above lower layers, from -128 to 127. In one layer, later is on top. */
void rp_layer(RpCanvas *canvas, int layer);
/* What follows shows only inside `rect`, in screen pixels. A zeroed rectangle lifts the clip. */
void rp_clip(RpCanvas *canvas, RpRect rect);
/* While on, what follows is drawn over everything at the window's resolution. Positions are still
 * in the game's pixels, and may be fractions of them. */
void rp_overlay(RpCanvas *canvas, bool on);

void rp_sprite_(RpCanvas *canvas, RpSprite sprite, const RpSpriteDesc *desc);
void rp_box_(RpCanvas *canvas, RpRect rect, const RpShapeDesc *desc);
void rp_circle_(RpCanvas *canvas, RpVec2 center, float radius, const RpShapeDesc *desc);
void rp_line_(RpCanvas *canvas, RpVec2 from, RpVec2 to, const RpShapeDesc *desc);
