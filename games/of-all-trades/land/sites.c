/* Chooses where everything is, before the ground has a cover. */
#include "land/workshop.h"

#include <stdlib.h>

enum { TOWNS = 10, VILLAGES = 19, FARMS = 4, HOMESTEADS = 5, CURIOSITIES = 17 };
enum { BORDER = 14, OUT_OF_PLACE = 45 };

/* Where to look, and for what. */
typedef struct Wish {
    SiteKind kind;
    RpCell low;
    int side;
    int elevation;
    int tries;
    Gate behind;
} Wish;

Site *add_site(Workshop *shop, SiteKind kind, RpCell at) {
    Land *land = shop->land;
    if (land->site_count == MOST_SITES) {
        return NULL;
    }
    Site *site = &land->sites[land->site_count++];
    *site = (Site){kind, .at = at, .radius = (int16_t)shop->tuning->sites.items[kind].radius};
    return site;
}

static int spacing_of(const Workshop *shop, SiteKind kind, Gate behind) {
    return shop->tuning->sites.items[kind].spacing + (behind ? 2 * MOAT : 0);
}

static bool is_clear(const Workshop *shop, RpCell at, int spacing) {
    for (int i = shop->land->site_count - 1; i >= 0; i--) {
        const Site *other = &shop->land->sites[i];
        if (is_within(at, other->at, spacing + spacing_of(shop, other->kind, other->behind))) {
            return false;
        }
    }
    return true;
}

bool has_room(const Workshop *shop, SiteKind kind, RpCell at) {
    return in_land(at.x - BORDER, at.y - BORDER) && in_land(at.x + BORDER, at.y + BORDER) &&
           is_clear(shop, at, spacing_of(shop, kind, GATE_NONE));
}

bool near_hideaway(const Workshop *shop, RpCell at, int margin, Gate opened) {
    for (int i = opened; i < HIDEAWAYS; i++) {
        const Site *site = &shop->land->sites[shop->hideaways[i]];
        if (is_within(at, site->at, site->radius + MOAT + margin)) {
            return true;
        }
    }
    return false;
}

/* How far the ground around a block is from the wanted height. */
static int misfit(const Workshop *shop, RpCell at, int reach, int wanted) {
    int sum = 0;
    for (int i = 0; i < 9; i += 2) {
        sum +=
            abs(shop->elevation[at.y + (i / 3 - 1) * reach][at.x + (i % 3 - 1) * reach] - wanted);
    }
    return sum;
}

/* The best of some random places. It keeps trying for a while if none of them has room. */
static Site *find_site(Workshop *shop, Wish wish) {
    int radius = shop->tuning->sites.items[wish.kind].radius + (wish.behind ? MOAT : 0);
    int margin = radius + BORDER;
    int least = INT32_MAX;
    RpCell best = {0};
    for (int i = 0; i < wish.tries * (least == INT32_MAX ? 20 : 1); i++) {
        int x = wish.low.x + rp_random_int(&shop->rng, 0, wish.side - 1);
        int y = wish.low.y + rp_random_int(&shop->rng, 0, wish.side - 1);
        if (!in_land(x - margin, y - margin) || !in_land(x + margin, y + margin)) {
            continue;
        }
        int wrong = misfit(shop, rp_cell(x, y), radius, wish.elevation);
        if (wrong < least &&
            is_clear(shop, rp_cell(x, y), spacing_of(shop, wish.kind, wish.behind))) {
            least = wrong;
            best = rp_cell(x, y);
        }
    }
    Site *site = least == INT32_MAX ? NULL : add_site(shop, wish.kind, best);
    if (site) {
        site->behind = wish.behind;
    }
    return site;
}

/* Only for the first few sites, which always find room. */
static int find_near(Workshop *shop, RpCell middle, int reach, Wish wish) {
    wish.low = rp_cell(middle.x - reach, middle.y - reach);
    wish.side = 2 * reach;
    while (!find_site(shop, wish)) {
        wish.low = rp_cell(0, 0);
        wish.side = SIDE;
    }
    return shop->land->site_count - 1;
}

/* Each hideaway lies where the land most resembles its barrier already. */
static void choose_hideaways(Workshop *shop) {
    static const struct {
        int elevation;
        int reach;
    } barriers[HIDEAWAYS] = {{140, 230}, {185, 300}, {0, 400}, {240, 420}};
    const Land *land = shop->land;
    for (int trade = 0; trade <= LORD; trade++) {
        const TradeRow *row = &shop->tuning->trades.items[trade];
        if (row->behind) {
            int i = row->behind - 1;
            RpCell middle = land->sites[row->behind <= GATE_MOUNTAIN ? land->home : land->city].at;
            shop->hideaways[i] = find_near(shop, middle, barriers[i].reach,
                                           (Wish){row->home, .elevation = barriers[i].elevation,
                                                  .tries = 600, .behind = row->behind});
        }
    }
}

static Site *find_in_fiefdom(Workshop *shop, int fiefdom, SiteKind kind, int elevation, int tries) {
    RpCell low =
        rp_cell(fiefdom % FIEFDOMS_ACROSS * FIEFDOM_SIDE, fiefdom / FIEFDOMS_ACROSS * FIEFDOM_SIDE);
    return find_site(shop, (Wish){kind, low, FIEFDOM_SIDE, elevation, tries});
}

static void scatter(Workshop *shop, SiteKind kind, int count, int highest, int tries) {
    uint8_t order[FIEFDOMS];
    for (int i = 0; i < FIEFDOMS; i++) {
        order[i] = (uint8_t)i;
    }
    rp_random_shuffle(&shop->rng, order, FIEFDOMS, 1);
    for (int i = 0; i < count; i++) {
        int elevation = rp_random_int(&shop->rng, 35, highest);
        find_in_fiefdom(shop, order[i % FIEFDOMS], kind, elevation, tries);
    }
}

void choose_sites(Workshop *shop) {
    Land *land = shop->land;
    const Tuning *tuning = shop->tuning;
    RpCell middle = {SIDE / 2, SIDE / 2};
    land->city = find_near(shop, middle, 250, (Wish){SITE_CITY, .elevation = 55, .tries = 200});
    land->home = find_near(shop, middle, 300, (Wish){SITE_HOMESTEAD, .elevation = 60, .tries = 40});
    /* The site after home holds the first master, a short walk away. */
    find_near(shop, land->sites[land->home].at, 44,
              (Wish){tuning->trades.items[0].home, .elevation = 65, .tries = 30});
    choose_hideaways(shop);
    scatter(shop, SITE_TOWN, TOWNS, 75, 40);
    scatter(shop, SITE_VILLAGE, VILLAGES, 90, 25);
    scatter(shop, SITE_FARM, FARMS * FIEFDOMS, 75, 10);
    scatter(shop, SITE_HOMESTEAD, HOMESTEADS * FIEFDOMS, 150, 8);
    for (int i = 0; i < CURIOSITIES * FIEFDOMS; i++) {
        int kind = i % tuning->curiosities.count;
        Site *site = find_in_fiefdom(shop, i / CURIOSITIES, SITE_CURIOSITY,
                                     tuning->curiosities.items[kind].elevation, 10);
        if (site) {
            site->curiosity = (int16_t)kind;
            /* There is no snowman in a fiefdom that has no snow. */
            int wanted = tuning->curiosities.items[kind].elevation;
            land->site_count -=
                abs(shop->elevation[site->at.y][site->at.x] - wanted) > OUT_OF_PLACE;
        }
    }
}
