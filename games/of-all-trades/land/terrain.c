/* Turns elevation into blocks: their levels, and what covers them. */
#include "land/workshop.h"

#include <stdlib.h>

enum { CLIFF_LEVELS = 3, BEACH_TO = 24, DEEP_BELOW = 13 };

static const struct {
    int elevation;
    Ground ground;
} barriers[HIDEAWAYS] = {
    {140, GROUND_THICKET}, {186, GROUND_MOUNTAIN}, {6, GROUND_DEEP}, {218, GROUND_SNOW}};

/* The heights are steeper than the lowlands. */
int level_of(int elevation) {
    int low = (rp_min_int(elevation, FOREST_TO) - WATER_BELOW + 11) / 11;
    return elevation < WATER_BELOW ? 0 : low + rp_max_int(elevation - FOREST_TO, 0) / 6;
}

static int level_with(Ground ground, int elevation, int x, int y) {
    int level = level_of(elevation);
    if (ground == GROUND_CLIFF) {
        return level + CLIFF_LEVELS + (int)(block_hash(x / 2, y / 2) & 1);
    }
    if (ground == GROUND_MOUNTAIN || ground == GROUND_SNOW) {
        bool knoll = block_hash((x + y / 2) / 3, (y + x / 2) / 3) % 4 == 0;
        return level + (knoll && (block_hash(x, y) & 7));
    }
    return rp_max_int(level - (ground == GROUND_RIVER || ground == GROUND_FORD), 0);
}

void set_ground(Workshop *shop, int x, int y, Ground ground) {
    if (in_land(x, y)) {
        Land *land = shop->land;
        int level = level_with(ground, shop->elevation[y][x], x, y);
        land->grounds[y][x] = (uint8_t)ground;
        land->levels[y][x] = (uint8_t)rp_max_int(level, ground == GROUND_BRIDGE);
        land->gates[y][x] =
            (uint8_t)(land->things[y][x] ? GATE_SOLID : shop->tuning->grounds.items[ground].gate);
    }
}

void pave(Workshop *shop, int x, int y, Ground ground) {
    if (in_land(x, y)) {
        Ground old = shop->land->grounds[y][x];
        bool wet = old == GROUND_BRIDGE || shop->tuning->grounds.items[old].wet;
        set_ground(shop, x, y, wet ? GROUND_BRIDGE : ground);
    }
}

/* Flat out to `radius`, then blending into the land over `skirt` blocks. It also dries the ground
 * there to an ordinary damp. */
static void flatten(Workshop *shop, RpCell at, int radius, int skirt, int elevation) {
    int reach = radius + skirt;
    for (int y = rp_max_int(at.y - reach, 0); y <= rp_min_int(at.y + reach, SIDE - 1); y++) {
        for (int x = rp_max_int(at.x - reach, 0); x <= rp_min_int(at.x + reach, SIDE - 1); x++) {
            float beyond = sqrtf((float)distance_squared(at, rp_cell(x, y))) - (float)radius;
            int share = 256 - rp_clamp_int(rp_to_int(beyond * 256 / (float)skirt), 0, 256);
            shop->elevation[y][x] += (elevation - shop->elevation[y][x]) * share / 256;
            shop->spare[y][x] += (100 - shop->spare[y][x]) * share / 256;
        }
    }
}

void level_sites(Workshop *shop) {
    for (int i = shop->land->site_count - 1; i >= 0; i--) {
        const Site *site = &shop->land->sites[i];
        int elevation = shop->elevation[site->at.y][site->at.x];
        int radius = site->kind == SITE_CITY ? site->radius * 4 / 3 : site->radius;
        if (site->behind) {
            flatten(shop, site->at, radius + MOAT, 16, barriers[site->behind - 1].elevation);
        }
        if (site->behind == GATE_WATER) {
            flatten(shop, site->at, radius, 4, 34);
        } else if (site->kind == SITE_CURIOSITY) {
            flatten(shop, site->at, 2, 4, rp_max_int(elevation, WATER_BELOW + 2));
        } else if (!site->behind) {
            flatten(shop, site->at, radius, 9, rp_clamp_int(elevation, 32, 160));
        }
    }
}

static bool is_steep(const Workshop *shop, int x, int y) {
    return in_land(x - 2, y - 2) && in_land(x + 2, y + 2) &&
           abs(shop->elevation[y][x + 2] - shop->elevation[y][x - 2]) +
                   abs(shop->elevation[y + 2][x] - shop->elevation[y - 2][x]) >=
               10;
}

static Ground natural_ground(const Workshop *shop, int x, int y) {
    int elevation = shop->elevation[y][x];
    int damp = shop->spare[y][x];
    if (elevation < WATER_BELOW) {
        return elevation < DEEP_BELOW ? GROUND_DEEP : GROUND_SHALLOWS;
    }
    if (elevation > FOREST_TO) {
        return elevation > MOUNTAIN_TO ? GROUND_SNOW : GROUND_MOUNTAIN;
    }
    damp += (int)(block_hash(x, y) & 7);
    if (elevation > PLAINS_TO) {
        if (damp < 70 && elevation >= 122 && elevation < 130 && is_steep(shop, x, y)) {
            return GROUND_CLIFF;
        }
        return damp > 165 && elevation > 104 ? GROUND_THICKET : GROUND_FOREST;
    }
    if (elevation <= BEACH_TO && damp <= 150) {
        return damp < 45 ? GROUND_CLIFF : GROUND_BEACH;
    }
    return damp > 150 && elevation < 52 ? GROUND_MARSH : damp < 58 ? GROUND_MEADOW : GROUND_PLAINS;
}

void cover_ground(Workshop *shop) {
    Land *land = shop->land;
    uint8_t levels[256];
    for (int elevation = 0; elevation < 256; elevation++) {
        levels[elevation] = (uint8_t)level_of(elevation);
    }
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            Ground ground = natural_ground(shop, x, y);
            bool rugged = ground >= GROUND_CLIFF && ground <= GROUND_SNOW;
            int elevation = shop->elevation[y][x];
            land->grounds[y][x] = (uint8_t)ground;
            land->levels[y][x] =
                rugged ? (uint8_t)level_with(ground, elevation, x, y) : levels[elevation];
            land->gates[y][x] = (uint8_t)shop->tuning->grounds.items[ground].gate;
        }
    }
}

/* The barrier goes on after rivers and roads, so that nothing leaves a gap in it. */
static void surround(Workshop *shop, const Site *site) {
    int reach = site->radius + MOAT;
    for (int y = site->at.y - reach; y <= site->at.y + reach; y++) {
        for (int x = site->at.x - reach; x <= site->at.x + reach; x++) {
            int ragged = (int)(block_hash(x / 2, y / 2) % 3);
            RpCell at = rp_cell(x, y);
            if (is_within(at, site->at, reach - ragged) &&
                !is_within(at, site->at, site->radius + 3)) {
                Ground ground = barriers[site->behind - 1].ground;
                bool shallow = ground == GROUND_DEEP && is_within(at, site->at, site->radius + 5);
                set_ground(shop, x, y, shallow ? GROUND_SHALLOWS : ground);
            }
        }
    }
}

void surround_hideaways(Workshop *shop) {
    for (int i = 0; i < HIDEAWAYS; i++) {
        surround(shop, &shop->land->sites[shop->hideaways[i]]);
    }
}
