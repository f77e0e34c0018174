/* bodies.h: boxes that collide in three dimensions, and things that are thrown.
 * A game gathers the solid boxes near a mover into an array. Every move is swept, so nothing
 * tunnels. Boxes that only touch do not overlap. */
#pragma once

#include <reprise/space.h>

RP_STRUCT(RpBox3, (RpVec3, low), (RpVec3, high));

/* A box that stands on a point. */
static inline RpBox3 rp_box3_on(RpVec3 feet, float width, float height) {
    return (RpBox3){{feet.x - width / 2, feet.y, feet.z - width / 2},
                    {feet.x + width / 2, feet.y + height, feet.z + width / 2}};
}

/* Whether two boxes share any space. */
static inline bool rp_overlap_boxes3(RpBox3 a, RpBox3 b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.z < b.high.z && b.low.z < a.high.z &&
           a.low.y < b.high.y && b.low.y < a.high.y;
}

typedef struct RpHit3 {
    int solid;     /* the index of the first that is met, or -1 */
    float share;   /* of the motion, up to there; 1 if none is met */
    RpVec3 normal; /* of the face that is met; zero if the box began inside */
} RpHit3;

/* What a moving box meets first. A box with no size is a ray. */
RpHit3 rp_sweep3(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count);
/* How far a box gets, sliding along what it meets. It passes out of any solid that it began in. */
RpVec3 rp_slide3(RpBox3 box, RpVec3 motion, const RpBox3 *solids, int count);

/* A cube that falls, bounces and comes to rest. `at` is the middle of its underside. */
RP_STRUCT(RpBody, (RpVec3, at), (RpVec3, velocity));

typedef struct RpBodyDesc {
    const RpBox3 *solids;
    int count;
    float size;     /* default: 0.25 */
    float gravity;  /* default: 9.8 */
    float bounce;   /* the share of its speed that it keeps off a face; default: 0.35 */
    float friction; /* the share that it loses along one, at each touch; default: 0.3 */
} RpBodyDesc;

/* Moves it for one tick, and gives the speed at which it struck a solid, or 0:
 * float knock = rp_body_step(tick, &mug, solids, count, .bounce = 0.5f); */
#define rp_body_step(tick, body, ...) \
    rp_body_step_(tick, body, &(RpBodyDesc){.solids = __VA_ARGS__})

float rp_body_step_(const RpTick *tick, RpBody *body, const RpBodyDesc *desc);
