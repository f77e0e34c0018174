/* Rivers wind down from the hills to the nearest lake, with a ford every so often. */
#include "land/workshop.h"

enum { SOURCES = 150, SHORTEST = 50, LONGEST = 320, FORD_EVERY = 20, LAKE_GRID = 16 };

static RpCell nearest_lake(const Workshop *shop, RpCell source) {
    RpCell best = {0, source.y};
    for (int y = 0; y < SIDE; y += LAKE_GRID) {
        for (int x = 0; x < SIDE; x += LAKE_GRID) {
            if (shop->land->grounds[y][x] == GROUND_DEEP &&
                distance_squared(source, rp_cell(x, y)) < distance_squared(source, best)) {
                best = rp_cell(x, y);
            }
        }
    }
    return best;
}

static RpVec2 downhill(const Workshop *shop, RpCell at) {
    int x = rp_clamp_int(at.x, 4, SIDE - 5);
    int y = rp_clamp_int(at.y, 4, SIDE - 5);
    return rp_vec2((float)(shop->elevation[y][x - 4] - shop->elevation[y][x + 4]) / 26,
                   (float)(shop->elevation[y - 4][x] - shop->elevation[y + 4][x]) / 26);
}

/* A river takes dry land, and a ford takes only river. */
static void flood_square(Workshop *shop, RpCell at, int side, Ground ground) {
    for (int y = at.y - side / 2; y < at.y - side / 2 + side; y++) {
        for (int x = at.x - side / 2; x < at.x - side / 2 + side; x++) {
            Ground old = in_land(x, y) ? shop->land->grounds[y][x] : GROUND_DEEP;
            if (ground == GROUND_FORD ? old == GROUND_RIVER
                                      : !shop->tuning->grounds.items[old].wet) {
                set_ground(shop, x, y, ground);
            }
        }
    }
}

/* A lake, or another river. */
static bool is_mouth(const Workshop *shop, RpCell at) {
    Ground ground = shop->land->grounds[at.y][at.x];
    return shop->elevation[at.y][at.x] < WATER_BELOW - 2 || ground == GROUND_RIVER ||
           ground == GROUND_FORD;
}

static bool is_in_a_square(const Land *land, RpCell at) {
    for (int i = 0; i < land->site_count && land->sites[i].kind != SITE_CURIOSITY; i++) {
        if (is_within(at, land->sites[i].at, 6)) {
            return true;
        }
    }
    return false;
}

/* Fills the workshop's steps with a course, and returns its length, or 0 if it comes to nothing. */
static int find_course(Workshop *shop, RpCell source) {
    RpCell lake = nearest_lake(shop, source);
    RpVec2 point = {source.x, source.y};
    float phase = rp_random(&shop->rng) * RP_TAU;
    for (int length = 0; length < LONGEST; length++) {
        RpCell at = block_near(point);
        if (shop->elevation[at.y][at.x] > FOREST_TO || near_hideaway(shop, at, 3, GATE_NONE) ||
            (length % 4 == 0 && is_in_a_square(shop->land, at))) {
            return 0;
        }
        if (is_mouth(shop, at)) {
            return length < SHORTEST ? 0 : length;
        }
        shop->steps[length] = at;
        RpVec2 onward = rp_vec2_normalize(rp_vec2_sub(rp_vec2(lake.x, lake.y), point));
        float bend = rp_sin(phase + (float)length * 0.13f) * 0.8f;
        float angle = rp_vec2_angle(rp_vec2_add(onward, downhill(shop, at))) + bend;
        point = rp_vec2_add(point, rp_vec2_polar(angle, 1));
    }
    return 0;
}

void run_rivers(Workshop *shop) {
    for (int tries = 0, sources = 0; sources < SOURCES && tries < 100 * SOURCES; tries++) {
        RpCell source = block_near(rp_random_in_rect(&shop->rng, rp_rect(0, 0, SIDE, SIDE)));
        int elevation = shop->elevation[source.y][source.x];
        if (elevation < 125 || elevation > FOREST_TO) {
            continue;
        }
        sources++;
        int length = find_course(shop, source);
        for (int i = 0; i < length; i++) {
            flood_square(shop, shop->steps[i], i < SHORTEST ? 2 : 3, GROUND_RIVER);
        }
        for (int i = FORD_EVERY / 2; i < length; i += FORD_EVERY) {
            flood_square(shop, shop->steps[i], 4, GROUND_FORD);
        }
    }
}
