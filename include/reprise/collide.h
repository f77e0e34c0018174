/* collide.h: moves boxes and casts rays among a map's tiles and the game's own platforms.
 * Every move is swept, so nothing passes through a wall at any speed. Boxes come to rest on a grid
 * of 1/256 pixel, within 65,536 pixels of the origin, where a float holds them exactly. */
#pragma once

#include <reprise/maps.h>

/* A box of the game's own, which may move. */
RP_STRUCT(RpPlatform, (RpRect, rect), /* where it is now */
          (RpVec2, moved),            /* how far it came during this tick */
          (bool, one_way));           /* it stops only what comes down on its top */

typedef struct RpMoveDesc {
    RpVec2 velocity; /* pixels a second */
    RpMap map;       /* default: none */
    const RpPlatform *platforms;
    int platform_count;
    bool drop; /* falls through whatever is one-way */
    /* For a game seen from above: nothing is stood on or carried. `floor` then means that it was
     * stopped going down, as `ceiling` does going up, and `platform` is what stopped it. */
    bool top_down;
} RpMoveDesc;

typedef struct RpMove {
    RpRect box;
    RpVec2 velocity; /* zero along an axis on which it was stopped */
    bool floor;      /* it ends standing on something */
    bool ceiling;
    int wall;     /* -1 for one on its left, 1 on its right, or 0 */
    int platform; /* the index of the one that it stands on, or -1 */
    bool crushed; /* it began inside something, or a platform left it no room */
} RpMove;

/* Lets the platforms carry and push a box, then slides it for one tick:
 * RpMove move = rp_move(tick, hero->box, hero->velocity, .map = MAP_CAVE); */
#define rp_move(tick, box, ...) rp_move_(tick, box, &(RpMoveDesc){.velocity = __VA_ARGS__})

typedef struct RpRayDesc {
    RpVec2 to;
    RpMap map;
    const RpPlatform *platforms;
    int platform_count;
} RpRayDesc;

typedef struct RpRay {
    bool hit;
    RpVec2 at;     /* where it ends, hit or not */
    RpVec2 normal; /* out of the surface, at length 1; zero if it began inside */
    float share;   /* of the way that it went, 0 to 1 */
    int platform;  /* the index of the one that it hit, or -1 */
} RpRay;

/* The first thing on a line, given the tick, the canvas or a bot:
 * rp_ray(tick, eye, hero, .map = MAP_CAVE).hit */
#define rp_ray(context, from, ...) \
    rp_ray_(RP_READER_(context), from, &(RpRayDesc){.to = __VA_ARGS__})

RpMove rp_move_(RpTick *tick, RpRect box, const RpMoveDesc *desc);
RpRay rp_ray_(RpAssetReader reader, RpVec2 from, const RpRayDesc *desc);
