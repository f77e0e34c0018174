/* workshop.h: the generator's scratch memory, and its stages in the order that they run. */
#pragma once

#include "land/land.h"

/* Elevations, of 255. */
enum { WATER_BELOW = 20, PLAINS_TO = 87, FOREST_TO = 169, MOUNTAIN_TO = 199 };

enum {
    ROAD_GRID = 8,
    ROAD_NODES = SIDE / ROAD_GRID,
    REPAIR_REACH = 150,
    MOAT = 8, /* how far a hideaway's barrier reaches past its radius */
    HIDEAWAYS = GATE_SNOW,
};

typedef uint8_t Image[SIDE][SIDE];

typedef struct Workshop {
    Land *land;
    const Tuning *tuning;
    RpRng rng;
    Image elevation;
    Image spare; /* the blur's other image, then the damp, then the proof's marks */
    int hideaways[HIDEAWAYS];
    uint8_t road_costs[ROAD_NODES][ROAD_NODES];
    RpCell steps[2048];
    RpCell spans[SIDE * SIDE / 2];
    char routes[RP_ROUTE_SCRATCH((2 * REPAIR_REACH + 1) * (2 * REPAIR_REACH + 1))];
} Workshop;

void generate_land(const RpBuild *build);

void raise_relief(Workshop *shop);
void choose_sites(Workshop *shop);
void level_sites(Workshop *shop);
void cover_ground(Workshop *shop);
void run_rivers(Workshop *shop);
void lay_roads(Workshop *shop);
void surround_hideaways(Workshop *shop);
void assign_masters(Workshop *shop);
void build_and_settle(Workshop *shop);
void prove_land(Workshop *shop);

/* NULL when the land has no room for more. */
Site *add_site(Workshop *shop, SiteKind kind, RpCell at);
bool has_room(const Workshop *shop, SiteKind kind, RpCell at);
/* Whether a block is within `margin` of the barrier of a hideaway that `opened` does not open. */
bool near_hideaway(const Workshop *shop, RpCell at, int margin, Gate opened);
/* The level of smooth ground at an elevation. */
int level_of(int elevation);
void set_ground(Workshop *shop, int x, int y, Ground ground);
/* Lays a road or a street, or a bridge where the block is wet. */
void pave(Workshop *shop, int x, int y, Ground ground);
/* Gives a site its people, in these houses, or around its middle if it has none. */
void settle(Workshop *shop, int index, const RpCell *houses, int house_count);
