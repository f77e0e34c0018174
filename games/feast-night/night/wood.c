/* The trees: at most one in each cell of a grid, and none on the path or in a clearing. */
#include "night/night.h"

int path_points(const Tuning *tuning) {
    return tuning->revellers.count + 2;
}

RpVec3 path_point(const Tuning *tuning, int index) {
    RpBox3 door = tuning->ground.heaven_door;
    if (index > tuning->revellers.count) {
        return on_ground(rp_vec3_lerp(door.low, door.high, 0.5f));
    }
    return index ? reveller_of(tuning, index - 1)->wayside : tuning->ground.start;
}

static bool is_clear_ground(const Tuning *tuning, RpVec3 point) {
    for (int i = 1; i < path_points(tuning); i++) {
        RpVec3 from = path_point(tuning, i - 1);
        RpVec3 run = rp_vec3_sub(path_point(tuning, i), from);
        float share = rp_vec3_dot(rp_vec3_sub(point, from), run) / rp_max(rp_vec3_dot(run, run), 1);
        RpVec3 nearest = rp_vec3_advance(from, run, rp_clamp(share, 0, 1));
        if (level_distance(point, nearest) < tuning->ground.path_width) {
            return true;
        }
    }
    for (int i = 0; i < tuning->clearings.count; i++) {
        const Clearing *clearing = &tuning->clearings.items[i];
        if (level_distance(point, clearing->at) < clearing->radius) {
            return true;
        }
    }
    return false;
}

Tree tree_in(const World *world, int row, int column) {
    int bits = world->trees[row * WOOD_COLUMNS + column];
    return (Tree){{WOOD_WEST + WOOD_CELL * ((float)column + 0.2f + 0.2f * (float)(bits & 3)), 0,
                   WOOD_SOUTH + WOOD_CELL * ((float)row + 0.2f + 0.2f * (float)(bits >> 2 & 3))},
                  bits >> 4 & 3,
                  0.85f + 0.07f * (float)(bits % 7),
                  bits >> 6 & 1};
}

/* It is the same night each time, so it is the same wood. */
void plant_wood(World *world, const Tuning *tuning) {
    RpRng rng = rp_rng(tuning->ground.seed);
    for (int row = 0; row < WOOD_ROWS; row++) {
        for (int column = 0; column < WOOD_COLUMNS; column++) {
            world->trees[row * WOOD_COLUMNS + column] = (uint8_t)(rp_random_bits(&rng) | 0x80);
            if (!rp_random_chance(&rng, tuning->ground.thickness) ||
                is_clear_ground(tuning, tree_in(world, row, column).at)) {
                world->trees[row * WOOD_COLUMNS + column] = 0;
            }
        }
    }
}

static int cell_of(float offset) {
    return rp_to_int(floorf(offset / WOOD_CELL));
}

Cells cells_around(RpVec3 point, float reach) {
    return (Cells){rp_max_int(cell_of(point.z - reach - WOOD_SOUTH), 0),
                   rp_min_int(cell_of(point.z + reach - WOOD_SOUTH), WOOD_ROWS - 1),
                   rp_max_int(cell_of(point.x - reach - WOOD_WEST), 0),
                   rp_min_int(cell_of(point.x + reach - WOOD_WEST), WOOD_COLUMNS - 1)};
}
