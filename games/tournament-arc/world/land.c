#include "world/land.h"

enum { LANDMARK_SIGHT = 13 * TILE_SIZE, FOOT_WIDTH = 5, FOOT_DEPTH = 3, CORNER_SLIP = 7 };

Tile land_tile(const Land *land, Area area, int x, int y) {
    int width = area == AREA_HOUSE ? HOUSE_WIDTH : LAND_SIDE;
    int height = area == AREA_HOUSE ? HOUSE_HEIGHT : LAND_SIDE;
    if (x < 0 || y < 0 || x >= width || y >= height) {
        return (Tile){0};
    }
    return area == AREA_HOUSE ? land->house[y][x] : land->tiles[y][x];
}

RpCell tile_of(RpVec2 at) {
    return rp_cell(rp_to_int(floorf(at.x / TILE_SIZE)), rp_to_int(floorf(at.y / TILE_SIZE)));
}

RpVec2 tile_middle(RpCell tile) {
    return rp_vec2(((float)tile.x + 0.5f) * TILE_SIZE, ((float)tile.y + 0.5f) * TILE_SIZE);
}

Tile land_under(const Land *land, Area area, RpVec2 at) {
    RpCell tile = tile_of(at);
    return land_tile(land, area, tile.x, tile.y);
}

bool land_is_safe(const Land *land, Area area, RpVec2 at) {
    return land_under(land, area, at).ring == RING_TOWN;
}

int land_zone(Area area, RpVec2 at) {
    RpCell tile = area == AREA_HOUSE ? rp_cell(LAND_SIDE / 2, LAND_SIDE / 2) : tile_of(at);
    return rp_clamp_int(tile.y / ZONE_SIDE, 0, ZONES_ACROSS - 1) * ZONES_ACROSS +
           rp_clamp_int(tile.x / ZONE_SIDE, 0, ZONES_ACROSS - 1);
}

const Landmark *landmark_near(const Tuning *tuning, RpVec2 at) {
    for (int i = 0; i < tuning->landmarks.count; i++) {
        if (rp_vec2_distance(tile_middle(tuning->landmarks.items[i].at), at) <= LANDMARK_SIGHT) {
            return &tuning->landmarks.items[i];
        }
    }
    return NULL;
}

SiteRow site_of_kind(const Tuning *tuning, SiteKind kind) {
    SiteRow row = 0;
    while (row < tuning->sites.count - 1 && tuning->sites.items[row].kind != kind) {
        row++;
    }
    return row;
}

bool site_in_reach(const Site *site, Area area, RpVec2 at) {
    return site->area == area && rp_vec2_distance(tile_middle(site->at), at) <= REACH;
}

Heading heading_of(RpVec2 direction) {
    const float slope = 0.41421356f; /* of the line between two headings */
    if (fabsf(direction.y) <= fabsf(direction.x) * slope) {
        return direction.x < 0 ? HEADING_W : HEADING_E;
    }
    if (fabsf(direction.x) <= fabsf(direction.y) * slope) {
        return direction.y < 0 ? HEADING_N : HEADING_S;
    }
    if (direction.y < 0) {
        return direction.x < 0 ? HEADING_NW : HEADING_NE;
    }
    return direction.x < 0 ? HEADING_SW : HEADING_SE;
}

bool tether_allows(int32_t *tether, Tile from, Tile to, int slack) {
    *tether = rp_min_int(*tether ? *tether : INT32_MAX, from.way + slack);
    return to.way <= *tether;
}

static bool fits(const Land *land, Area area, float x, float y) {
    return land_under(land, area, rp_vec2(x - FOOT_WIDTH, y - FOOT_DEPTH)).open &&
           land_under(land, area, rp_vec2(x + FOOT_WIDTH, y - FOOT_DEPTH)).open &&
           land_under(land, area, rp_vec2(x - FOOT_WIDTH, y + FOOT_DEPTH)).open &&
           land_under(land, area, rp_vec2(x + FOOT_WIDTH, y + FOOT_DEPTH)).open;
}

/* A pixel to the side, if the way ahead is clear a little further over. */
static RpVec2 slip(const Land *land, Area area, RpVec2 at, RpVec2 step) {
    RpVec2 across = {step.x == 0, step.y == 0};
    for (int far = 1; far <= CORNER_SLIP; far++) {
        for (int side = -1; side <= 1; side += 2) {
            RpVec2 clear = rp_vec2_advance(rp_vec2_add(at, step), across, (float)(side * far));
            RpVec2 next = rp_vec2_advance(at, across, (float)side);
            if (fits(land, area, clear.x, clear.y) && fits(land, area, next.x, next.y)) {
                return next;
            }
        }
    }
    return at;
}

/* Every position is a multiple of a sixteenth of a pixel, so the sums are exact. */
RpVec2 land_step(const Land *land, Area area, RpVec2 at, Heading heading) {
    static const RpVec2 steps[RP_COUNT(Heading)] = {
        {1.5f, 0},  {1.0625f, 1.0625f},   {0, 1.5f},  {-1.0625f, 1.0625f},
        {-1.5f, 0}, {-1.0625f, -1.0625f}, {0, -1.5f}, {1.0625f, -1.0625f}};
    RpVec2 step = steps[heading];
    if (fits(land, area, at.x + step.x, at.y + step.y)) {
        return rp_vec2_add(at, step);
    }
    if (step.x == 0 || step.y == 0) {
        return slip(land, area, at, step);
    }
    if (fits(land, area, at.x + step.x, at.y)) {
        return rp_vec2(at.x + step.x, at.y);
    }
    return fits(land, area, at.x, at.y + step.y) ? rp_vec2(at.x, at.y + step.y) : at;
}
