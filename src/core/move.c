/* Move-and-slide. A box only ever travels along one axis, by a sweep that stops at the first solid
 * in the whole of its path. Strides make that staircase follow the line; safety needs none. */
#include "core/simulation.h"
#include "core/solids.h"

#include <stdlib.h>

enum {
    MOST_STRIDES = 256,
    STEEPEST_HELD = 2, /* a box keeps its feet down a slope of this much drop for each pixel */
    SLACK = 8,         /* more than the rounding in a platform's last position */
    LARGEST_NUDGE = RP_UNITS,
};

typedef struct Mover {
    RpSolids solids;
    RpExtent box;
    bool drop;
    int pusher; /* a platform that is moving the box, and so is not in its way, or -1 */
    bool top_down;
    int struck; /* the last platform that stopped it, or -1 */
} Mover;

typedef struct Sweep {
    const Mover *mover;
    int axis;
    int64_t distance;
    bool stopped;
    RpSolid solid;
} Sweep;

static RpExtent stretched(RpExtent box, int axis, int64_t distance) {
    (distance < 0 ? box.low : box.high)[axis] += distance;
    return box;
}

static RpExtent shifted(RpExtent box, int axis, int64_t distance) {
    box.low[axis] += distance;
    box.high[axis] += distance;
    return box;
}

static void visit_near(const Mover *mover, RpExtent area, RpSolidVisitor *visit, void *context) {
    rp_solids_visit_tiles(&mover->solids, area, visit, context);
    rp_solids_visit_platforms(&mover->solids, visit, context);
}

/* What the box is already inside does not hold it, so that it can get out. */
static void shorten(void *context, const RpSolid *solid) {
    Sweep *sweep = context;
    const Mover *mover = sweep->mover;
    bool falling = sweep->axis == RP_Y && sweep->distance > 0 && !mover->drop;
    if ((solid->one_way && !falling) ||
        (solid->platform >= 0 && solid->platform == mover->pusher) ||
        !rp_solid_overlaps(solid, stretched(mover->box, sweep->axis, sweep->distance)) ||
        rp_solid_overlaps(solid, mover->box)) {
        return;
    }
    int64_t clear = 0;
    int64_t blocked = sweep->distance;
    while (llabs(blocked - clear) > 1) {
        int64_t middle = (clear + blocked) / 2;
        bool hits = rp_solid_overlaps(solid, stretched(mover->box, sweep->axis, middle));
        *(hits ? &blocked : &clear) = middle;
    }
    *sweep = (Sweep){mover, sweep->axis, clear, true, *solid};
}

static Sweep probe(const Mover *mover, int axis, int64_t distance) {
    int64_t from = mover->box.low[axis];
    int64_t to = rp_units_clamp(from + distance, -RP_FARTHEST_UNIT, RP_FARTHEST_UNIT);
    Sweep sweep = {mover, axis, to - from};
    if (sweep.distance) {
        visit_near(mover, stretched(mover->box, axis, sweep.distance), shorten, &sweep);
    }
    return sweep;
}

static Sweep travel(Mover *mover, int axis, int64_t distance) {
    Sweep sweep = probe(mover, axis, distance);
    mover->struck =
        sweep.stopped && sweep.solid.platform >= 0 ? sweep.solid.platform : mover->struck;
    mover->box = shifted(mover->box, axis, sweep.distance);
    return sweep;
}

/* How far a box must rise to go on over what stopped it; 0 unless that is the face of a slope. */
static int64_t climb_over(const RpSolid *solid, RpExtent box, int64_t distance) {
    bool uphill = distance > 0 ? solid->lean < 0 : solid->lean > 0;
    if (!uphill || box.high[RP_Y] > solid->extent.low[RP_Y] + llabs(solid->lean)) {
        return 0;
    }
    return box.high[RP_Y] - rp_solid_top(solid, stretched(box, RP_X, distance));
}

/* Goes sideways, up any slopes. False if a wall stops it. */
static bool walk(Mover *mover, int64_t distance) {
    int64_t risen = 0;
    Sweep across = travel(mover, RP_X, distance);
    while (across.stopped) {
        distance -= across.distance;
        Sweep up = travel(mover, RP_Y, -climb_over(&across.solid, mover->box, distance));
        if (!up.distance) {
            break;
        }
        risen -= up.distance;
        across = travel(mover, RP_X, distance);
    }
    travel(mover, RP_Y, risen);
    return !across.stopped;
}

/* The same, but a box that stands stays on the ground down a slope. */
static bool walk_downhill(Mover *mover, int64_t distance) {
    Sweep before = probe(mover, RP_Y, 1);
    bool clear = walk(mover, distance);
    if (before.stopped) {
        Sweep after = probe(mover, RP_Y, llabs(distance) * STEEPEST_HELD + SLACK);
        if (after.stopped && (before.solid.lean || after.solid.lean)) {
            mover->box = shifted(mover->box, RP_Y, after.distance);
        }
    }
    return clear;
}

static bool extents_overlap(RpExtent a, RpExtent b) {
    return rp_solid_overlaps(&(RpSolid){a}, b);
}

static RpExtent shrunk(RpExtent box, int64_t by) {
    return (RpExtent){{box.low[RP_X] + by, box.low[RP_Y] + by},
                      {box.high[RP_X] - by, box.high[RP_Y] - by}};
}

/* Puts the box ahead of a platform that ran into it on its way along an axis to `now`. */
static void push(Mover *mover, RpExtent now, int axis, int64_t moved) {
    RpExtent box = mover->box;
    int64_t ahead = moved > 0 ? now.high[axis] - box.low[axis] : now.low[axis] - box.high[axis];
    int64_t depth = moved > 0 ? ahead : -ahead;
    if (!moved || depth <= 0 || depth > llabs(moved) + SLACK ||
        !extents_overlap(stretched(shrunk(now, SLACK / 2), axis, -moved), shrunk(box, -1))) {
        return;
    }
    if (axis == RP_X) {
        walk(mover, ahead);
    } else {
        travel(mover, RP_Y, ahead);
    }
}

/* A platform moves up or down first, and then sideways. Only one of them carries the box. */
static void meet_platforms(Mover *mover) {
    bool may_carry = !mover->top_down;
    for (int i = 0; i < mover->solids.platform_count; i++) {
        const RpPlatform *platform = &mover->solids.platforms[i];
        RpExtent now = rp_extent(platform->rect);
        RpExtent then = rp_extent(rp_rect(platform->rect.x - platform->moved.x,
                                          platform->rect.y - platform->moved.y,
                                          platform->rect.width, platform->rect.height));
        int64_t across = now.low[RP_X] - then.low[RP_X];
        int64_t down = now.low[RP_Y] - then.low[RP_Y];
        if ((!across && !down) || (platform->one_way && mover->drop) || platform->rect.width <= 0 ||
            platform->rect.height <= 0) {
            continue;
        }
        mover->pusher = i;
        if (may_carry && llabs(mover->box.high[RP_Y] - then.low[RP_Y]) <= SLACK &&
            mover->box.low[RP_X] < then.high[RP_X] && mover->box.high[RP_X] > then.low[RP_X]) {
            may_carry = false;
            travel(mover, RP_Y, now.low[RP_Y] - mover->box.high[RP_Y]);
            walk(mover, across);
        } else if (!platform->one_way || down < 0) {
            push(mover, shifted(now, RP_X, -across), RP_Y, down);
        }
        if (!platform->one_way) {
            push(mover, now, RP_X, across);
        }
    }
    mover->pusher = -1;
}

typedef struct Search {
    RpExtent box;
    bool found;
    RpSolid solid;
} Search;

static void note_overlap(void *context, const RpSolid *solid) {
    Search *search = context;
    if (!solid->one_way && rp_solid_overlaps(solid, search->box)) {
        *search = (Search){search->box, true, *solid};
    }
}

static Search find_overlap(const Mover *mover, RpExtent box) {
    Search search = {box};
    visit_near(mover, box, note_overlap, &search);
    return search;
}

/* Forgives a box that is only just inside something. False if it stays there. */
static bool nudge_free(Mover *mover) {
    RpExtent box = mover->box;
    Search inside = find_overlap(mover, box);
    const RpExtent *other = &inside.solid.extent;
    const int64_t ways[] = {rp_solid_top(&inside.solid, box) - box.high[RP_Y],
                            other->low[RP_X] - box.high[RP_X], other->high[RP_Y] - box.low[RP_Y],
                            other->high[RP_X] - box.low[RP_X]};
    for (int i = 0; inside.found && i < RP_LENGTH(ways); i++) {
        int axis = i % 2 ? RP_X : RP_Y;
        if (llabs(ways[i]) <= LARGEST_NUDGE && !probe(mover, axis, ways[i]).stopped &&
            !find_overlap(mover, shifted(box, axis, ways[i])).found) {
            mover->box = shifted(box, axis, ways[i]);
            return true;
        }
    }
    return !inside.found;
}

static void slide(Mover *mover, int64_t across, int64_t down, RpMove *move) {
    int64_t strides = rp_units_clamp((llabs(across) + llabs(down)) / RP_UNITS, 1, MOST_STRIDES);
    bool landed = false;
    bool keeps_feet = down >= 0 && !mover->top_down;
    mover->struck = -1;
    for (int64_t i = 0; i < strides; i++) {
        int64_t x = across * (i + 1) / strides - across * i / strides;
        int64_t y = down * (i + 1) / strides - down * i / strides;
        if (x && !move->wall && !(keeps_feet ? walk_downhill(mover, x) : walk(mover, x))) {
            move->wall = x < 0 ? -1 : 1;
        }
        if (!landed && !move->ceiling && travel(mover, RP_Y, y).stopped) {
            *(y < 0 ? &move->ceiling : &landed) = true;
        }
    }
    Sweep ground = probe(mover, RP_Y, keeps_feet);
    move->floor = mover->top_down ? landed : ground.stopped;
    move->platform = mover->top_down ? mover->struck : ground.stopped ? ground.solid.platform : -1;
    move->velocity.x = move->wall ? 0 : move->velocity.x;
    move->velocity.y = landed || move->floor || move->ceiling ? 0 : move->velocity.y;
}

RpMove rp_move_(RpTick *tick, RpRect box, const RpMoveDesc *desc) {
    RpMove move = {box, desc->velocity, .platform = -1};
    float farthest = (float)RP_FARTHEST_UNIT / RP_UNITS;
    if (!(rp_units(box.width) > 0 && rp_units(box.height) > 0 && fabsf(box.x) <= farthest &&
          fabsf(box.y) <= farthest)) {
        rp_fail(rp_misuse(tick),
                "rp_move has a box of %g by %g at %g, %g; give it a size, and keep it within "
                "65,536 pixels of the origin",
                (double)box.width, (double)box.height, (double)box.x, (double)box.y);
        return move;
    }
    Mover mover = {rp_solids(RP_READER_(tick), desc->map, desc->platforms, desc->platform_count),
                   rp_extent(box), desc->drop, -1, desc->top_down};
    meet_platforms(&mover);
    move.crushed = !nudge_free(&mover);
    RpVec2 motion = rp_vec2_scale(desc->velocity, tick->seconds);
    /* Both axes shrink together, so that the fastest move keeps its direction. */
    float longest = rp_max(fabsf(motion.x), fabsf(motion.y));
    motion = rp_vec2_scale(motion, longest > 2 * farthest ? 2 * farthest / longest : 1);
    slide(&mover, rp_units(motion.x), rp_units(motion.y), &move);
    move.box.x = (float)mover.box.low[RP_X] / RP_UNITS;
    move.box.y = (float)mover.box.low[RP_Y] / RP_UNITS;
    return move;
}
