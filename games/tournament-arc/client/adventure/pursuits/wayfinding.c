/* Choosing a goal, and keeping the gold arrow on a way that can be walked. */
#include "assets.h"
#include "client/adventure/goal.h"
#include "client/adventure/pursuits.h"

#include <string.h>

enum { LOOK_TICKS = 10, STEPS_AHEAD = 3, ARRIVAL_PIXELS = 5 * TILE_SIZE };
/* In tiles: how far out of the straight way a bridge may be, and a goal from open ground. */
enum { DETOUR = 64, NEARBY = 8 };

/* A place is the row `what` of the landmarks, or with `how` of the sites. */
static void choose(Adventure *adventure, RpTick *tick, Deed deed) {
    const Tuning *tuning = tick->tuning;
    Journey *journey = &adventure->journey;
    if (deed.verb == VERB_FOLLOW) {
        journey->ambition = deed.what + 1;
        rp_text_set(journey->bound, "");
    } else if (deed.verb == VERB_HEAD_FOR) {
        const char *title = deed.how ? tuning->sites.items[deed.what].title
                                     : tuning->landmarks.items[deed.what].title;
        rp_text_set(journey->bound, strcmp(journey->bound, title) == 0 ? "" : title);
        journey->bound_for =
            deed.how ? tuning->sites.items[deed.what].at : tuning->landmarks.items[deed.what].at;
    } else {
        return;
    }
    journey->goal_at = adventure->now;
    open_page(adventure, PAGE_WORLD);
}

static int step_cost(const void *land, int x, int y) {
    return land_tile(land, AREA_LAND, x, y).open;
}

/* A search for a tile that cannot be reached would try every other first. */
static RpCell open_near(const Land *land, RpCell at) {
    for (int reach = 0; reach <= NEARBY; reach++) {
        for (int i = 0; i < 9; i++) {
            RpCell near = rp_cell(at.x + (i % 3 - 1) * reach, at.y + (1 - i / 3) * reach);
            if (step_cost(land, near.x, near.y)) {
                return near;
            }
        }
    }
    return at;
}

static RpCell within_the_land(int x, int y) {
    return rp_cell(rp_clamp_int(x, 0, LAND_SIDE - 1), rp_clamp_int(y, 0, LAND_SIDE - 1));
}

/* Its 2.7 MB are on the stack, since a sync test would fill that much of a tick's scratch on every
 * tick of every mode. A search touches only its window. */
static RpCell waypoint_between(const Country *country, RpCell from, RpCell goal) {
    uint64_t scratch[RP_ROUTE_SCRATCH(LAND_SIDE * LAND_SIDE) / sizeof(uint64_t)];
    RpCell to = open_near(&country->land, goal);
    RpCell steps[STEPS_AHEAD];
    RpRoute route = rp_route(&(RpRouteDesc){
        from, to,
        within_the_land(rp_min_int(from.x, to.x) - DETOUR, rp_min_int(from.y, to.y) - DETOUR),
        within_the_land(rp_max_int(from.x, to.x) + DETOUR, rp_max_int(from.y, to.y) + DETOUR),
        step_cost, &country->land, .diagonals = true, .steps = steps, .capacity = STEPS_AHEAD,
        .scratch = scratch, .scratch_size = sizeof scratch});
    return route.length >= STEPS_AHEAD ? steps[STEPS_AHEAD - 1] : goal;
}

/* An achievement is shown once the player is back in the world to see it. */
static void celebrate_ambition(Adventure *adventure, RpTick *tick) {
    Journey *journey = &adventure->journey;
    if (journey->achieved && ++journey->achieved_ticks == 1) {
        journey->goal_at = adventure->now;
        rp_play(tick, SOUND_FANFARE);
    }
    journey->achieved = journey->achieved_ticks < ACHIEVED_TICKS ? journey->achieved : 0;
}

static void step(Adventure *adventure, RpTick *tick) {
    Journey *journey = &adventure->journey;
    if (adventure->desk.page != PAGE_WORLD) {
        return;
    }
    celebrate_ambition(adventure, tick);
    if (adventure->desk.ticks % LOOK_TICKS || journey->walker.area != AREA_LAND) {
        return;
    }
    if (rp_vec2_distance(journey->walker.at, tile_middle(journey->bound_for)) < ARRIVAL_PIXELS) {
        rp_text_set(journey->bound, "");
    }
    Goal goal = goal_of(adventure, tick->derived, tick->tuning);
    RpCell from = tile_of(journey->walker.at);
    if (goal.placed && (!rp_cell_equal(from, journey->routed_from) ||
                        !rp_cell_equal(tile_of(goal.at), journey->routed_to))) {
        journey->routed_from = from;
        journey->routed_to = tile_of(goal.at);
        journey->waypoint = waypoint_between(tick->derived, from, journey->routed_to);
    }
}

const Pursuit wayfinding_pursuit = {choose, .step = step};
