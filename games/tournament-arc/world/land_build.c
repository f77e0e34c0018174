/* Builds the land in layers: the rings and their scenery, rivers, roads, and then the plans. */
#include "world/land.h"

#include <string.h>

enum { BORDER = 3, RING_WOBBLE = 9, PLOT_RADIUS = 6 };

static float hashed(uint32_t seed, int x, int y) {
    uint32_t bits = seed * 0x9e3779b1u ^ (uint32_t)x * 0x85ebca6bu ^ (uint32_t)y * 0xc2b2ae35u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}

/* From 0 to 1, with hills about `size` tiles apart. */
static float noise(uint32_t seed, int x, int y, int size) {
    float across = (float)(x % size) / (float)size;
    float down = (float)(y % size) / (float)size;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    x /= size;
    y /= size;
    return rp_lerp(rp_lerp(hashed(seed, x, y), hashed(seed, x + 1, y), across),
                   rp_lerp(hashed(seed, x, y + 1), hashed(seed, x + 1, y + 1), across), down);
}

float land_depth(const Tuning *tuning, RpCell tile, Ring *ring) {
    uint32_t seed = tuning->world.seed;
    float wobble = noise(seed, tile.x, tile.y, 23) + noise(seed + 1, tile.x, tile.y, 5) / 4;
    RpCell town = tuning->landmarks.items[0].at;
    float far = rp_vec2_length(rp_vec2((float)(tile.x - town.x), (float)(tile.y - town.y))) +
                (wobble - 0.6f) * RING_WOBBLE;
    const RingRules *rings = tuning->rings.items;
    *ring = RING_MEADOW;
    while (*ring < RING_PEAKS && far > (float)rings[*ring].radius) {
        ++*ring;
    }
    float inner = (float)rings[*ring - 1].radius;
    return rp_clamp((far - inner) / ((float)rings[*ring].radius - inner), 0, 1);
}

static Prop scenery(const RingRules *rules, uint32_t seed, int x, int y) {
    float thicket = noise(seed + 2, x, y, 7) * 0.7f + noise(seed + 3, x, y, 3) * 0.3f;
    float chance = hashed(seed + 4, x, y);
    Prop tree = noise(seed + 5, x, y, 13) > 0.66f ? rules->second_tree : rules->tree;
    if (thicket > 0.78f - rules->cover) {
        return chance < 0.6f && (x + y) % 2 == 0 ? tree : chance > 0.93f ? PROP_BUSH : PROP_NONE;
    }
    if (chance < 0.006f) {
        return chance < 0.002f ? PROP_BOULDER : tree;
    }
    return noise(seed + 6, x, y, 4) > 0.72f && chance > 0.6f ? rules->litter : PROP_NONE;
}

static Tile wilderness(const Tuning *tuning, int x, int y) {
    uint32_t seed = tuning->world.seed;
    Ring ring = 0;
    float depth = land_depth(tuning, rp_cell(x, y), &ring);
    const RingRules *rules = &tuning->rings.items[ring];
    float patch = noise(seed + 7, x, y, 11) * 0.8f + noise(seed + 8, x, y, 3) * 0.2f;
    Tile tile = {(uint8_t)(patch > 0.7f ? rules->patches : rules->ground),
                 (uint8_t)scenery(rules, seed, x, y), (uint8_t)ring};
    int edge = rp_min_int(rp_min_int(x, y), LAND_SIDE - 1 - rp_max_int(x, y));
    float ridge = noise(seed + 11, x, y, 14) * 0.85f + noise(seed + 12, x, y, 4) * 0.15f;
    if ((float)edge < BORDER + 6 * noise(seed + 9, x, y, 9) ||
        (ring == RING_PEAKS && ridge > 0.76f - depth / 5)) {
        tile.ground = GROUND_SCREE;
        tile.prop = PROP_CRAG;
    }
    return tile;
}

static void flood_tile(Tile *tile, float beyond, float chance) {
    if (beyond <= 0) {
        bool lotus = tile->ring <= RING_BAMBOO && chance < 0.03f;
        *tile = (Tile){GROUND_WATER, lotus ? PROP_LOTUS : PROP_NONE, tile->ring};
    } else if (tile->ground != GROUND_WATER && tile->prop != PROP_CRAG) {
        bool cold = tile->ring == RING_PEAKS;
        *tile = (Tile){cold ? GROUND_SCREE : GROUND_SAND,
                       !cold && chance < 0.2f ? PROP_REEDS : PROP_NONE, tile->ring};
    }
}

static void pave_tile(Tile *tile, float beyond) {
    bool wet = tile->ground == GROUND_WATER || tile->ground == GROUND_BRIDGE;
    tile->prop = PROP_NONE;
    if (beyond <= 0) {
        tile->ground = wet ? GROUND_BRIDGE : GROUND_ROAD;
    }
}

/* A round brush, with a bank or a verge a tile wide. */
static void daub(Land *land, const Course *course, uint32_t seed, RpVec2 at) {
    int reach = rp_to_int(course->width / 2) + 2;
    for (int y = rp_to_int(at.y) - reach; y <= rp_to_int(at.y) + reach; y++) {
        for (int x = rp_to_int(at.x) - reach; x <= rp_to_int(at.x) + reach; x++) {
            float beyond = rp_vec2_distance(at, rp_vec2((float)x, (float)y)) - course->width / 2;
            if (beyond > 1.1f || x < 0 || y < 0 || x >= LAND_SIDE || y >= LAND_SIDE) {
                continue;
            }
            if (course->ground == GROUND_WATER) {
                flood_tile(&land->tiles[y][x], beyond, hashed(seed, x, y));
            } else {
                pave_tile(&land->tiles[y][x], beyond);
            }
        }
    }
}

/* It wanders most between its points. A leg that runs along the grid stays straight, for a gate or
 * a bridge. */
static void lay_course(Land *land, const Course *course, uint32_t seed) {
    const int32_t *point = course->points.items;
    for (int i = 0; i + 3 < course->points.count; i += 2) {
        RpVec2 from = {(float)point[i], (float)point[i + 1]};
        RpVec2 to = {(float)point[i + 2], (float)point[i + 3]};
        RpVec2 along = rp_vec2_normalize(rp_vec2_sub(to, from));
        int dabs = rp_to_int(rp_vec2_distance(from, to) * 2) + 1;
        float wander = from.x == to.x || from.y == to.y ? 0 : course->wander;
        for (int dab = 0; dab <= dabs; dab++) {
            float share = (float)dab / (float)dabs;
            float swing = (noise(seed + 10, dab + point[i], point[i + 1], 24) * 2 - 1) * wander;
            daub(land, course, seed,
                 rp_vec2_advance(rp_vec2_lerp(from, to, share), rp_vec2(-along.y, along.x),
                                 swing * 4 * share * (1 - share)));
        }
    }
}

static const LegendEntry *legend_for(const Tuning *tuning, char letter) {
    for (int i = 0; i < tuning->legend.count; i++) {
        if (tuning->legend.items[i].letter[0] == letter) {
            return &tuning->legend.items[i];
        }
    }
    return NULL;
}

typedef struct Plan {
    const PlanRow *rows;
    int width;
    int height;
} Plan;

static Plan plan_named(const Tuning *tuning, const char *name) {
    Plan plan = {0};
    for (int i = 0; i < tuning->plans.count; i++) {
        const PlanRow *row = &tuning->plans.items[i];
        if (strcmp(row->plan, name) == 0) {
            plan.rows = plan.rows ? plan.rows : row;
            plan.width = (int)strlen(plan.rows->tiles);
            plan.height++;
        }
    }
    return plan;
}

/* A large prop's letter fills its tiles. Counting from the left and from the bottom finds the one
 * that names it, even where two stand side by side. */
static bool is_anchor(Plan plan, const PropRules *prop, int x, int y) {
    char letter = plan.rows[y].tiles[x];
    int left = 0;
    int below = 0;
    while (x - left > 0 && plan.rows[y].tiles[x - left - 1] == letter) {
        left++;
    }
    while (y + below + 1 < plan.height && plan.rows[y + below + 1].tiles[x] == letter) {
        below++;
    }
    return left % prop->width == 0 && below % prop->height == 0;
}

/* `corner` is the plan's top left tile, in a grid that is `stride` wide. */
static void lay_plan(Tile *corner, int stride, const Tuning *tuning, Plan plan, bool safe) {
    for (int y = 0; y < plan.height; y++) {
        Tile *row = corner + (ptrdiff_t)y * stride;
        for (int x = 0; x < plan.width; x++) {
            const LegendEntry *entry = legend_for(tuning, plan.rows[y].tiles[x]);
            if (!entry) {
                continue;
            }
            const PropRules *prop = &tuning->props.items[entry->prop];
            bool borrows = x > 0 && entry->prop != PROP_NONE;
            row[x].ground = entry->ground ? (uint8_t)entry->ground : row[x - borrows].ground;
            row[x].prop = is_anchor(plan, prop, x, y) ? (uint8_t)entry->prop : PROP_FOOTPRINT;
            row[x].ring = safe ? RING_TOWN : row[x].ring;
            row[x].open = prop->solid;
        }
    }
}

static bool is_walkable(const Tuning *tuning, Tile tile) {
    bool covered = tile.prop == PROP_FOOTPRINT ? tile.open : tuning->props.items[tile.prop].solid;
    return !covered && tile.ground != GROUND_WATER && tile.ground != GROUND_VOID;
}

/* Sweeps back and forth until nothing more joins, which needs no queue. Until then a footprint's
 * `open` says whether its prop is solid, and a tile that could join has a flag in its `ring`. */
static void open_reachable(Tile *tiles, int width, int height, const Tuning *tuning, RpCell start) {
    enum { WALKABLE = 0x80 };
    int count = width * height;
    for (int i = 0; i < count; i++) {
        tiles[i].ring |= is_walkable(tuning, tiles[i]) ? WALKABLE : 0;
        tiles[i].open = i == start.y * width + start.x;
    }
    for (bool grew = true, forwards = true; grew; forwards = !forwards) {
        grew = false;
        for (int n = width; n < count - width; n++) {
            Tile *tile = &tiles[forwards ? n : count - 1 - n];
            if (!tile->open && tile->ring & WALKABLE &&
                (tile[-1].open || tile[1].open || tile[-width].open || tile[width].open)) {
                tile->open = grew = true;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        tiles[i].ring &= WALKABLE - 1;
    }
}

/* So that no ground looks as if it could be reached, and cannot. */
static void overgrow(Tile *tile, const Tuning *tuning) {
    if (!tile->open && tile->prop != PROP_FOOTPRINT && is_walkable(tuning, *tile)) {
        bool bare = tile->ground == GROUND_SCREE || tile->ring == RING_TOWN;
        tile->prop = (uint8_t)(bare ? PROP_BOULDER : tuning->rings.items[tile->ring].tree);
    }
}

/* Sweeps as open_reachable does. The land's border is never open. */
static void measure_ways(Tile *tiles) {
    enum { COUNT = LAND_SIDE * LAND_SIDE };
    for (int i = 0; i < COUNT; i++) {
        tiles[i].way = tiles[i].ring == RING_TOWN && tiles[i].open ? 0 : UINT16_MAX;
    }
    for (bool shrank = true, forwards = true; shrank; forwards = !forwards) {
        shrank = false;
        for (int n = LAND_SIDE; n < COUNT - LAND_SIDE; n++) {
            Tile *tile = &tiles[forwards ? n : COUNT - 1 - n];
            int way = 1 + rp_min_int(rp_min_int(tile[-1].way, tile[1].way),
                                     rp_min_int(tile[-LAND_SIDE].way, tile[LAND_SIDE].way));
            if (tile->open && way < tile->way) {
                tile->way = (uint16_t)way;
                shrank = true;
            }
        }
    }
}

/* Room for an outpost, north of its site, and for those who fight over it. */
static void clear_plot(Land *land, RpCell middle, const PropRules *size) {
    for (int y = middle.y - PLOT_RADIUS; y <= middle.y + PLOT_RADIUS; y++) {
        for (int x = middle.x - PLOT_RADIUS; x <= middle.x + PLOT_RADIUS; x++) {
            float far =
                rp_vec2_distance(tile_middle(middle), tile_middle(rp_cell(x, y))) / TILE_SIZE;
            if (far <= PLOT_RADIUS && land_tile(land, AREA_LAND, x, y).ground != GROUND_VOID) {
                Tile *tile = &land->tiles[y][x];
                tile->prop = PROP_NONE;
                tile->ground = far < PLOT_RADIUS - 1.5f ? GROUND_ROAD : tile->ground;
            }
        }
    }
    for (int i = 0; i < size->width * size->height; i++) {
        Tile *tile = &land->tiles[middle.y - 1 - i / size->width]
                                 [middle.x - size->width / 2 + i % size->width];
        tile->prop = i ? PROP_FOOTPRINT : PROP_PLOT;
        tile->open = size->solid;
    }
}

void land_build(Land *land, const Tuning *tuning) {
    Tile *tiles = (Tile *)land->tiles;
    Tile *house = (Tile *)land->house;
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) {
        tiles[i] = wilderness(tuning, i % LAND_SIDE, i / LAND_SIDE);
    }
    for (int i = 0; i < tuning->courses.count; i++) {
        lay_course(land, &tuning->courses.items[i], tuning->world.seed);
    }
    for (int i = 0; i < tuning->landmarks.count; i++) {
        const Landmark *landmark = &tuning->landmarks.items[i];
        Plan plan = plan_named(tuning, landmark->name);
        int corner =
            (landmark->at.y - plan.height / 2) * LAND_SIDE + landmark->at.x - plan.width / 2;
        lay_plan(tiles + corner, LAND_SIDE, tuning, plan, i == 0);
    }
    lay_plan(house, HOUSE_WIDTH, tuning, plan_named(tuning, "house"), true);
    const Site *sites = tuning->sites.items;
    for (int i = 0; i < tuning->sites.count; i++) {
        if (sites[i].kind == SITE_PLOT) {
            clear_plot(land, sites[i].at, &tuning->props.items[PROP_PLOT]);
        }
    }
    open_reachable(tiles, LAND_SIDE, LAND_SIDE, tuning, sites[site_of_kind(tuning, SITE_DOOR)].at);
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) {
        overgrow(&tiles[i], tuning);
    }
    measure_ways(tiles);
    open_reachable(house, HOUSE_WIDTH, HOUSE_HEIGHT, tuning,
                   sites[site_of_kind(tuning, SITE_EXIT)].at);
}

static bool plan_fits(const Tuning *tuning, Plan plan, RpCell middle, int width, int height) {
    int left = middle.x - plan.width / 2;
    int top = middle.y - plan.height / 2;
    bool fits = plan.rows && left >= 0 && top >= 0 && left + plan.width <= width &&
                top + plan.height <= height;
    for (int y = 0; fits && y < plan.height; y++) {
        const PlanRow *row = &plan.rows[y];
        fits = strcmp(row->plan, plan.rows->plan) == 0 && (int)strlen(row->tiles) == plan.width;
        for (int x = 0; fits && x < plan.width; x++) {
            fits = row->tiles[x] == '?' || legend_for(tuning, row->tiles[x]);
        }
    }
    return fits;
}

const char *check_plans(const Tuning *tuning) {
    bool fit = tuning->landmarks.count > 0 &&
               plan_fits(tuning, plan_named(tuning, "house"),
                         rp_cell(HOUSE_WIDTH / 2, HOUSE_HEIGHT / 2), HOUSE_WIDTH, HOUSE_HEIGHT);
    for (int i = 0; fit && i < tuning->landmarks.count; i++) {
        const Landmark *landmark = &tuning->landmarks.items[i];
        fit = plan_fits(tuning, plan_named(tuning, landmark->name), landmark->at, LAND_SIDE,
                        LAND_SIDE);
    }
    return fit ? NULL
               : "the house and each landmark need a plan in plans.csv that fits its area, with "
                 "its rows together, of one length, and in the letters of legend.csv";
}
