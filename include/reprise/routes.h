/* routes.h: the cheapest way across a grid, by A*.
 * A search looks only inside a window of cells, so its time and memory have a bound that does not
 * depend on the size of the world, and it finishes in the call that starts it. It uses whole
 * numbers only, and finds the same route everywhere. */
#pragma once

#include <reprise/describe.h>

RP_STRUCT(RpCell, (int16_t, x), (int16_t, y));

enum { RP_ROUTE_MAX_COST = 250, RP_ROUTE_MAX_SIDE = 1024 };

/* The bytes of scratch that a window of this many cells needs. */
#define RP_ROUTE_SCRATCH(cells) ((size_t)(cells)*18 + 8)

typedef struct RpRouteDesc {
    RpCell from;
    RpCell to;
    RpCell low; /* the window's corners, both inside it. It must hold `from`. */
    RpCell high;
    /* What it costs to step onto a cell, from 1 to RP_ROUTE_MAX_COST, or 0 if it is blocked. It is
     * asked once for each cell at most, and only about cells in the window. */
    int (*cost)(const void *context, int x, int y);
    const void *context;
    /* Also steps diagonally, at 1.4 times the cost, where both cells beside the step are open. */
    bool diagonals;
    /* The cost that it expects of each cell still to cross; default: 1. Above the lowest real cost
     * it searches fewer cells, for a route that may not be the cheapest. */
    int usual_cost;
    RpCell *steps; /* takes the route's first `capacity` cells, `from` left out */
    int capacity;
    void *scratch;
    size_t scratch_size;
} RpRouteDesc;

typedef struct RpRoute {
    bool reached; /* if not, the route leads to the open cell that is nearest to `to` */
    RpCell end;
    int length;        /* in steps, which may be more than `capacity` */
    int searched;      /* cells visited */
    const char *error; /* why the description was refused, or NULL */
} RpRoute;

/* rp_route(&(RpRouteDesc){from, to, low, high, cost, ...}); docs/worlds.md has a whole call. */
RpRoute rp_route(const RpRouteDesc *desc);

/* From whole numbers that fit 16 bits. */
static inline RpCell rp_cell(int x, int y) {
    return (RpCell){(int16_t)x, (int16_t)y};
}

/* Whether they are the same cell. */
static inline bool rp_cell_equal(RpCell a, RpCell b) {
    return a.x == b.x && a.y == b.y;
}
