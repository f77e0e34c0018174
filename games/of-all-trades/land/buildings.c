/* Lays out each site. Buildings stand on a lattice of lots, so a lane always runs between them. */
#include "land/workshop.h"

#include <stdlib.h>

enum { LOT = 4, MOST_LOTS = 128 };

static void put_thing(Workshop *shop, RpCell front, Thing thing) {
    int side = shop->tuning->things.items[thing].side;
    for (int y = front.y - side + 1; y <= front.y; y++) {
        for (int x = front.x - side + 1; x <= front.x; x++) {
            shop->land->things[y][x] = THING_FOOTPRINT;
            shop->land->gates[y][x] = GATE_SOLID;
        }
    }
    shop->land->things[front.y][front.x] = (uint8_t)thing;
}

static bool is_way(Ground ground) {
    return ground >= GROUND_DEEP && ground <= GROUND_STREET;
}

static bool is_vacant(const Land *land, RpCell front) {
    for (int corner = 0; corner < 4; corner++) {
        int x = front.x - corner % 2;
        int y = front.y - corner / 2;
        if (land->things[y][x] || is_way(land->grounds[y][x])) {
            return false;
        }
    }
    return true;
}

/* A wall stops where a road or a river goes through, with a tower on each side of the gap. */
static void build_walls(Workshop *shop, const Site *site) {
    const Land *land = shop->land;
    int half = site->radius - 1;
    for (int side = 0; side < 4; side++) {
        RpCell along = rp_cell(side % 2, !(side % 2));
        int out = side / 2 ? half : -half;
        for (int i = -half; i <= half; i++) {
            int x = site->at.x + along.x * i + along.y * out;
            int y = site->at.y + along.y * i + along.x * out;
            bool flanks = is_way(land->grounds[y - along.y][x - along.x]) ||
                          is_way(land->grounds[y + along.y][x + along.x]);
            if (!is_way(land->grounds[y][x])) {
                put_thing(shop, rp_cell(x, y), flanks || abs(i) == half ? THING_TOWER : THING_WALL);
            }
        }
    }
}

/* A green over the whole site, a square in its middle, and in a town two high streets. */
static void lay_ground(Workshop *shop, const Site *site, const SiteRow *row) {
    bool urban = row->square == GROUND_STREET;
    int square = site->radius / 4 + 1;
    for (int dy = -site->radius; dy <= site->radius; dy++) {
        for (int dx = -site->radius; dx <= site->radius; dx++) {
            RpCell at = rp_cell(site->at.x + dx, site->at.y + dy);
            Ground old = shop->land->grounds[at.y][at.x];
            if (site->kind != SITE_CITY && !is_within(at, site->at, site->radius)) {
                continue;
            }
            bool high_street = dx == 0 || dx == -1 || dy == 0 || dy == -1 || old == GROUND_ROAD;
            if (distance_squared(at, site->at) <= square * square + square ||
                (urban && high_street)) {
                pave(shop, at.x, at.y, row->square);
            } else if (old <= GROUND_CLIFF) {
                set_ground(shop, at.x, at.y, GROUND_GREEN);
            } else if (old == GROUND_MOUNTAIN || old == GROUND_SNOW) {
                shop->land->levels[at.y][at.x] = (uint8_t)level_of(shop->elevation[at.y][at.x]);
            }
        }
    }
}

static void sow_field(Workshop *shop, const Site *site) {
    Land *land = shop->land;
    RpVec2 out = rp_random_vec2(&shop->rng, (float)site->radius + 1, (float)site->radius + 6);
    RpCell middle = block_near(rp_vec2_add(rp_vec2(site->at.x, site->at.y), out));
    int width = rp_random_int(&shop->rng, 2, 4);
    Ground crop = rp_random_chance(&shop->rng, 0.6f) ? GROUND_FIELD : GROUND_FURROW;
    for (int y = middle.y - (6 - width); y <= middle.y + (6 - width); y++) {
        for (int x = middle.x - width; x <= middle.x + width; x++) {
            Ground old = in_land(x, y) ? land->grounds[y][x] : GROUND_DEEP;
            if (old <= GROUND_FOREST || (old == GROUND_GREEN && site->kind <= SITE_FARM &&
                                         !is_within(rp_cell(x, y), site->at, 4))) {
                set_ground(shop, x, y, crop);
            }
        }
    }
}

static int vacant_lots(Workshop *shop, const Site *site, RpCell lots[MOST_LOTS]) {
    int count = 0;
    int reach = (site->radius - (site->kind == SITE_CITY ? 3 : 0) + 1) / LOT;
    for (int row = -reach; row < reach; row++) {
        for (int column = -reach; column < reach; column++) {
            RpCell front = rp_cell(site->at.x + column * LOT + 2, site->at.y + row * LOT + 2);
            if (count < MOST_LOTS && is_vacant(shop->land, front) &&
                (site->kind == SITE_CITY || is_within(front, site->at, site->radius + 1))) {
                lots[count++] = front;
            }
        }
    }
    rp_random_shuffle(&shop->rng, lots, count, sizeof lots[0]);
    return count;
}

/* Returns how many of the first lots are houses. */
static int build_settlement(Workshop *shop, const Site *site, RpCell lots[MOST_LOTS]) {
    const SiteRow *row = &shop->tuning->sites.items[site->kind];
    lay_ground(shop, site, row);
    if (site->kind == SITE_CITY) {
        build_walls(shop, site);
    }
    int count = vacant_lots(shop, site, lots);
    if (!count) {
        /* Where roads and rivers have taken every lot, a house still stands by the square. */
        lots[count++] = rp_cell(site->at.x + 3, site->at.y - 2);
    }
    int houses = rp_clamp_int(count - 1, 1, row->houses);
    for (int i = 0; i < rp_min_int(count, houses + 2 + houses / 3); i++) {
        Thing house = i % 3 == 2 ? row->other_house : row->house;
        put_thing(shop, lots[i], i < houses ? house : i == houses ? row->landmark : row->clutter);
    }
    for (int i = 0; row->clutter == THING_STALL && i < 4; i++) {
        put_thing(shop, rp_cell(site->at.x + (i % 2 ? 2 : -2), site->at.y + (i / 2 ? 2 : -2)),
                  THING_STALL);
    }
    for (int i = 0; i < row->fields && !site->behind; i++) {
        sow_field(shop, site);
    }
    return houses;
}

/* A curiosity stands on dry, open ground, even in a thicket. */
static void clear_around(Workshop *shop, const Site *site) {
    for (int y = site->at.y - 2; y <= site->at.y + 2; y++) {
        for (int x = site->at.x - 2; x <= site->at.x + 2; x++) {
            Ground old = shop->land->grounds[y][x];
            if (is_within(rp_cell(x, y), site->at, 2) &&
                (old <= GROUND_THICKET || old == GROUND_CLIFF || old == GROUND_RIVER)) {
                set_ground(shop, x, y, GROUND_MEADOW);
            }
        }
    }
}

void build_and_settle(Workshop *shop) {
    for (int i = 0; i < shop->land->site_count; i++) {
        const Site *site = &shop->land->sites[i];
        const SiteRow *row = &shop->tuning->sites.items[site->kind];
        RpCell lots[MOST_LOTS];
        int houses = is_settlement(site) ? build_settlement(shop, site, lots) : 0;
        if (site->kind == SITE_KEEP) {
            lay_ground(shop, site, row);
        } else if (site->kind == SITE_CURIOSITY) {
            clear_around(shop, site);
        }
        put_thing(shop, site->at, row->middle);
        settle(shop, i, lots, houses);
    }
}
