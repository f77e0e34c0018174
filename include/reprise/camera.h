/* camera.h: a 2D camera that follows, zooms and shakes.
 * It lives in the state, and all zeroes shows the screen as if there were none. `step` moves it,
 * and `draw` looks through it with rp_view. */
#pragma once

#include <reprise/draw.h>
#include <reprise/tick.h>

RP_STRUCT(RpCamera,
          (RpVec2, offset), /* from the middle of the unmoved screen to what it looks at */
          (float, zoom),    /* 0 means 1 */
          (float, shake_pixels), (float, shake_start), (float, shake_seconds));

typedef struct RpFollowDesc {
    RpVec2 target;
    float lag_seconds; /* how long it takes to close two thirds of the gap; default: none */
    RpVec2 slack;      /* how far the target may stray from the middle before the camera moves */
    RpRect bounds;     /* the camera shows nothing outside it; default: no bounds */
    RpVec2 viewport;   /* the size of its viewport, for `bounds`; default: the screen's */
} RpFollowDesc;

/* Call it each tick: rp_camera_follow(tick, &world->camera, hero, .lag_seconds = 0.2f). */
#define rp_camera_follow(tick, camera, ...) \
    rp_camera_follow_(tick, camera, &(RpFollowDesc){.target = __VA_ARGS__})

/* Starts a shake that dies away, unless a stronger one is under way. */
void rp_camera_shake(const RpTick *tick, RpCamera *camera, float pixels, float seconds);

typedef struct RpViewDesc {
    const RpCamera *camera; /* NULL goes back to screen pixels */
    RpVec2 parallax;        /* the share of the camera's travel that this layer ignores: 0 moves
                               with the world, 1 stays put like the sky */
    RpRect viewport;        /* the part of the screen to draw in; default: all of it */
} RpViewDesc;

/* What follows is in world positions: rp_view(canvas, &world->camera). It also sets the clip. */
#define rp_view(canvas, ...) rp_view_(canvas, &(RpViewDesc){.camera = __VA_ARGS__})
/* The part of the world that the current view shows. */
RpRect rp_view_bounds(const RpCanvas *canvas);

void rp_camera_follow_(const RpTick *tick, RpCamera *camera, const RpFollowDesc *desc);
void rp_view_(RpCanvas *canvas, const RpViewDesc *desc);
