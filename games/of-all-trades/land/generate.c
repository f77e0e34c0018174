#include "land/workshop.h"

#include <string.h>

enum { MOST_ATTEMPTS = 8 };

/* A little more than the farthest block that the screen shows. */
enum { SCREEN_REACH = 24 };

static void name_fiefdoms(Workshop *shop) {
    uint8_t names[NAMES];
    for (int i = 0; i < NAMES; i++) {
        names[i] = (uint8_t)i;
    }
    rp_random_shuffle(&shop->rng, names, NAMES, 1);
    for (int i = 0; i < FIEFDOMS; i++) {
        shop->land->fiefdom_names[i] = names[i];
    }
}

/* The stride shares no factor with the number of names, so no two sites have the same one. */
static void name_sites(Workshop *shop) {
    int first = rp_random_int(&shop->rng, 0, NAMES * NAMES - 1);
    for (int i = 0; i < shop->land->site_count; i++) {
        shop->land->sites[i].name = (int16_t)((first + i * 693) % (NAMES * NAMES));
    }
}

static void index_sites(Land *land) {
    for (int i = 0; i < land->site_count; i++) {
        const Site *site = &land->sites[i];
        int reach = site->radius + SCREEN_REACH;
        int last_x = rp_min_int(site->at.x + reach, SIDE - 1) / SECTOR_SIDE;
        int last_y = rp_min_int(site->at.y + reach, SIDE - 1) / SECTOR_SIDE;
        for (int y = rp_max_int(site->at.y - reach, 0) / SECTOR_SIDE; y <= last_y; y++) {
            for (int x = rp_max_int(site->at.x - reach, 0) / SECTOR_SIDE; x <= last_x; x++) {
                Sector *sector = &land->sectors[y][x];
                land->proven &= sector->count < SECTOR_SITES;
                if (sector->count < SECTOR_SITES) {
                    sector->sites[sector->count++] = (int16_t)i;
                }
            }
        }
    }
}

static void make_land(Workshop *shop) {
    raise_relief(shop);
    choose_sites(shop);
    level_sites(shop);
    cover_ground(shop);
    run_rivers(shop);
    lay_roads(shop);
    surround_hideaways(shop);
    assign_masters(shop);
    build_and_settle(shop);
    name_fiefdoms(shop);
    name_sites(shop);
    prove_land(shop);
    index_sites(shop->land);
}

/* If even the repairs cannot prove a land, the same stream of random numbers makes another. */
void generate_land(const RpBuild *build) {
    Workshop *shop = build->scratch;
    shop->land = build->data;
    shop->tuning = build->tuning;
    shop->rng = rp_rng(((const LandKey *)build->key)->seed);
    make_land(shop);
    for (int attempt = 1; attempt < MOST_ATTEMPTS && !shop->land->proven; attempt++) {
        memset(shop->land, 0, sizeof *shop->land);
        memset(shop->elevation, 0, sizeof shop->elevation);
        make_land(shop);
    }
}
