/* land.h: the ground that everyone walks on. It is a pure function of the tables, so the server and
 * each client build the same one, and none of it crosses the network. A client makes it its derived
 * data. A position is a walker's feet, in pixels from the top left of its area. */
#pragma once

#include "tuning.h"

enum {
    ZONE_SIDE = 128, /* tiles. A zone and its fights belong to one server. */
    ZONES_ACROSS = LAND_SIDE / ZONE_SIDE,
    ZONE_COUNT = ZONES_ACROSS * ZONES_ACROSS,
    TOWN_ZONE = ZONE_COUNT / 2, /* which has whatever is in no one place */
    NO_ZONE = -1,
    ALL_ZONES = (1 << ZONE_COUNT) - 1,
    REACH = 40, /* pixels, to a site, a pile or another player */
};

typedef uint32_t ZoneSet; /* a bit for each */

/* A prop of several tiles is named on its bottom left one. The rest have PROP_FOOTPRINT. */
typedef struct Tile {
    uint8_t ground; /* a Ground */
    uint8_t prop;   /* a Prop */
    uint8_t ring;   /* a Ring */
    bool open;      /* it can be walked on, and there is a way to it from the house's door */
    uint16_t way;   /* tiles to walk from here to the town, by their sides */
} Tile;

typedef struct Land {
    Tile tiles[LAND_SIDE][LAND_SIDE]; /* by y, then x */
    Tile house[HOUSE_HEIGHT][HOUSE_WIDTH];
} Land;

/* `land` starts zeroed. */
void land_build(Land *land, const Tuning *tuning);

/* Outside the area it is void, and not open. */
Tile land_tile(const Land *land, Area area, int x, int y);
Tile land_under(const Land *land, Area area, RpVec2 at);
RpVec2 tile_middle(RpCell tile);
RpCell tile_of(RpVec2 at);
/* The town and the house, where nobody can be attacked. */
bool land_is_safe(const Land *land, Area area, RpVec2 at);
int land_zone(Area area, RpVec2 at);
/* How far through its ring a tile is: 0 at the inner edge, and 1 at the outer. */
float land_depth(const Tuning *tuning, RpCell tile, Ring *ring);
/* The landmark within sight of a place on the land, or NULL. */
const Landmark *landmark_near(const Tuning *tuning, RpVec2 at);

/* The first site of a kind. */
SiteRow site_of_kind(const Tuning *tuning, SiteKind kind);
bool site_in_reach(const Site *site, Area area, RpVec2 at);

RP_ENUM(Heading, HEADING_E, HEADING_SE, HEADING_S, HEADING_SW, HEADING_W, HEADING_NW, HEADING_N,
        HEADING_NE);

/* The nearest of the eight to a direction, which must not be zero. */
Heading heading_of(RpVec2 direction);
/* One tick of walking, a pixel and a half. It slides along walls and slips round corners. */
RpVec2 land_step(const Land *land, Area area, RpVec2 at, Heading heading);

/* With no action points a walker may stray only `slack` tiles farther from the town than the
 * nearest that it has been since. `tether` remembers that, and is 0 at first. */
bool tether_allows(int32_t *tether, Tile from, Tile to, int slack);

/* What is wrong with the world's tables and tuning, or NULL. The first includes the others. */
const char *check_world(const Tuning *tuning);
const char *check_life(const Tuning *tuning);
const char *check_plans(const Tuning *tuning);
