/* Deals the trades out to the settlements and the countryside. */
#include "land/workshop.h"

enum { AWAY_FROM_CITY = 2, NEAREST_AWAY = 150, FARTHEST_AWAY = 380 };

static void lodge(Site *site, int trade) {
    if (site->masters < RP_LENGTH(site->trades)) {
        site->trades[site->masters++] = (uint8_t)trade;
    }
}

/* The trades of one kind of settlement that do not hide behind a gate, shuffled. */
static int shuffled_trades(Workshop *shop, SiteKind kind, uint8_t trades[TRADES]) {
    int count = 0;
    for (int trade = 0; trade < TRADES; trade++) {
        const TradeRow *row = &shop->tuning->trades.items[trade];
        if (row->home == kind && !row->behind) {
            trades[count++] = (uint8_t)trade;
        }
    }
    rp_random_shuffle(&shop->rng, trades, count, 1);
    return count;
}

/* Dealing in turn gives every trade a master before any has two. After three rounds, one
 * settlement in three has none. */
static void deal(Workshop *shop, SiteKind kind) {
    Land *land = shop->land;
    uint8_t trades[TRADES];
    int count = shuffled_trades(shop, kind, trades);
    for (int i = land->home + 2, dealt = 0; i < land->site_count && count; i++) {
        Site *site = &land->sites[i];
        if (site->kind != kind || site->behind ||
            (dealt >= 3 * count && rp_random_chance(&shop->rng, 0.33f))) {
            continue;
        }
        while (site->masters < rp_min_int(shop->tuning->sites.items[kind].masters, count)) {
            lodge(site, trades[dealt++ % count]);
        }
    }
}

static bool suits_wanderer(const Workshop *shop, const Site *site) {
    int elevation = shop->elevation[site->at.y][site->at.x];
    return site->kind == SITE_CURIOSITY && !site->masters && elevation <= FOREST_TO;
}

static bool suits_guest(const Workshop *shop, const Site *site, bool wanders) {
    RpCell city = shop->land->sites[shop->land->city].at;
    return (wanders ? suits_wanderer(shop, site)
                    : (site->kind == SITE_TOWN || site->kind == SITE_VILLAGE) && !site->behind) &&
           fiefdom_of(site->at) != fiefdom_of(city) && !is_within(site->at, city, NEAREST_AWAY) &&
           site->at.x % FIEFDOM_SIDE >= 20 && site->at.x % FIEFDOM_SIDE < FIEFDOM_SIDE - 20 &&
           site->at.y % FIEFDOM_SIDE >= 20 && site->at.y % FIEFDOM_SIDE < FIEFDOM_SIDE - 20;
}

static Site *any_site(Workshop *shop) {
    return &shop->land->sites[rp_random_int(&shop->rng, 0, shop->land->site_count - 1)];
}

/* It looks farther afield, and in the countryside, the longer that it has to look. */
static void send_away(Workshop *shop, int trade, bool wanders) {
    RpCell city = shop->land->sites[shop->land->city].at;
    for (int tries = 0; tries < 100000; tries++) {
        Site *site = any_site(shop);
        if (suits_guest(shop, site, wanders || tries > 2000) &&
            is_within(site->at, city, FARTHEST_AWAY + tries / 100)) {
            lodge(site, trade);
            return;
        }
    }
}

void assign_masters(Workshop *shop) {
    Land *land = shop->land;
    lodge(&land->sites[land->home + 1], 0);
    for (SiteKind kind = SITE_HOMESTEAD; kind < SITE_CITY; kind++) {
        deal(shop, kind);
    }
    uint8_t trades[TRADES];
    int count = shuffled_trades(shop, SITE_CITY, trades);
    for (int i = 0; i < count; i++) {
        if (i < AWAY_FROM_CITY) {
            send_away(shop, trades[i], i % 2);
        } else {
            lodge(&land->sites[land->city], trades[i]);
        }
    }
    for (int trade = 0; trade <= LORD; trade++) {
        const TradeRow *row = &shop->tuning->trades.items[trade];
        if (row->behind) {
            lodge(&land->sites[shop->hideaways[row->behind - 1]], trade);
        }
        for (int left = row->wanderers, tries = 0; left && tries < 10000; tries++) {
            Site *site = any_site(shop);
            if (suits_wanderer(shop, site)) {
                lodge(site, trade);
                left--;
            }
        }
    }
}
