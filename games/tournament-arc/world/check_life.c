/* Refuses crafts, shops and territory that would break the books, or make gold out of nothing. */
#include "world/protocol.h"

static bool is_within(int32_t value, int32_t least, int32_t most) {
    return value >= least && value <= most;
}

/* Each is something that stacks, once, in an amount that can be carried. */
static bool are_inputs(const Tuning *tuning, const ItemRow *inputs, int count,
                       const int32_t *amounts, int amount_count) {
    bool sound = count == amount_count;
    for (int i = 0; sound && i < count; i++) {
        sound = is_within(amounts[i], 1, MOST_IN_STACK) &&
                item_slot(&tuning->items.items[inputs[i]]) == SLOT_BAG;
        for (int earlier = 0; earlier < i; earlier++) {
            sound &= inputs[earlier] != inputs[i];
        }
    }
    return sound;
}

#define HAS_INPUTS(tuning, row)                                                        \
    are_inputs(tuning, (row)->inputs.items, (row)->inputs.count, (row)->amounts.items, \
               (row)->amounts.count)

static const char *check_work(const Tuning *tuning) {
    for (int i = 0; i < tuning->growths.count; i++) {
        const Growth *growth = &tuning->growths.items[i];
        if (growth->ring == RING_TOWN || growth->tiles_each < 16 || growth->action < 1 ||
            growth->charges < 1 || growth->lowest < 1 ||
            !is_within(growth->highest, growth->lowest, 99)) {
            return "growths.csv: each is outside the town, needs 16 tiles, costs action points, "
                   "has "
                   "a charge, and has levels that run upwards within 1 to 99";
        }
    }
    for (int i = 0; i < tuning->patterns.count; i++) {
        const Pattern *pattern = &tuning->patterns.items[i];
        int32_t most = item_stack_size(&tuning->items.items[pattern->product]);
        if (pattern->action < 1 || !HAS_INPUTS(tuning, pattern) ||
            (pattern->labour == LABOUR_MAKE && !is_within(pattern->count, 1, most))) {
            return "patterns.csv: each costs action points, makes one stack at most, and has an "
                   "amount from 1 to 99 for each input, none of which is gear or comes twice";
        }
    }
    for (int i = 0; i < tuning->recipes.count; i++) {
        if (tuning->recipes.items[i].action < 1) {
            return "recipes.csv: each costs action points";
        }
    }
    return NULL;
}

/* With these, no order of purchases, repairs and sales gains, whatever the stock does meanwhile. */
static const char *check_shops(const Tuning *tuning) {
    const ShopRules *shops = &tuning->life.shops;
    float best = tuning->world.wealth.sale * shops->best_offer;
    if (shops->restock_seconds < 1 || !(shops->restock >= 0 && shops->restock <= 1) ||
        !(shops->swing >= 0) || !(shops->cheapest <= shops->dearest && shops->dearest <= 10) ||
        !(shops->worst_offer >= 0 && shops->worst_offer <= shops->best_offer)) {
        return "life.shops: restock_seconds is at least 1, restock from 0 to 1, swing not "
               "negative, "
               "dearest at most 10, and each least no more than its most";
    }
    return best <= shops->cheapest && best / 2 <= tuning->world.wealth.repair
               ? NULL
               : "life.shops: best_offer times world.wealth.sale may not pass `cheapest`, or twice "
                 "world.wealth.repair, or a shop would pay for its own goods";
}

/* So that all who use it are on one server. */
static bool is_well_inside(const Site *site, int32_t tiles) {
    int zone = site->kind == SITE_PLOT ? land_zone(AREA_LAND, tile_middle(site->at)) : TOWN_ZONE;
    int reach = rp_clamp_int(tiles, 5, ZONE_SIDE);
    return land_zone(site->area, tile_middle(rp_cell(site->at.x - reach, site->at.y - reach))) ==
               zone &&
           land_zone(site->area, tile_middle(rp_cell(site->at.x + reach, site->at.y + reach))) ==
               zone;
}

static const char *check_territory(const Tuning *tuning) {
    const TerritoryRules *rules = &tuning->life.territory;
    bool sound = tuning->outposts.count == RP_COUNT(OutpostKind);
    for (int i = 0; sound && i < tuning->outposts.count; i++) {
        const OutpostRules *outpost = &tuning->outposts.items[i];
        sound = outpost->kind == i && outpost->consumes != outpost->produces &&
                outpost->gold >= 0 && outpost->action >= 0 && HAS_INPUTS(tuning, outpost) &&
                tuning->items.items[outpost->consumes].use == ITEM_FREIGHT &&
                tuning->items.items[outpost->produces].use == ITEM_FREIGHT;
    }
    if (!sound) {
        return "outposts.csv needs a row for each kind, in the order of world/life_rules.h, that "
               "turns one freight into another and has inputs as in patterns.csv";
    }
    int plots = 0;
    for (int i = 0; i < tuning->sites.count; i++) {
        const Site *site = &tuning->sites.items[i];
        plots += site->kind == SITE_PLOT;
        if (!is_well_inside(site, site->kind == SITE_PLOT ? rules->defence_tiles : 0)) {
            return "sites.csv: a plot must be farther than life.territory.defence_tiles from the "
                   "border of its zone, and every other site in the town's zone";
        }
    }
    for (Ring ring = 0; ring < RP_COUNT(Ring); ring++) {
        sound &= is_within(rules->yield[ring], 0, rules->most_stock);
    }
    sound &= plots <= MOST_PLOTS && is_within(rules->most_stock, 1, 200) &&
             rules->cycle_seconds >= 1 && rules->siege_gold >= 0 &&
             is_within(rules->notice_seconds, 0, INT32_MAX / 2) && rules->window_seconds >= 1 &&
             is_within(rules->guards, 0, 99) && is_within(rules->supplied_guards, 0, 99);
    return sound
               ? NULL
               : "life.territory: there are at most 16 plots, 200 in stock and 99 guards, a yield "
                 "fits the stock, a cycle and a window last a second, and nothing is negative";
}

const char *check_life(const Tuning *tuning) {
    const LifeRules *life = &tuning->life;
    if (life->guilds.fee < 0 || !(life->work.proficiency >= 0 && life->work.proficiency <= 1) ||
        !(life->work.least_potency >= 0 && life->work.least_potency <= 1) ||
        life->cultivation.dantian < 1 || life->cultivation.dantian_step < 1) {
        return "life: guilds.fee is not negative, work.proficiency and work.least_potency are from "
               "0 to 1, and cultivation.dantian and dantian_step are at least 1";
    }
    const char *problem = check_work(tuning);
    problem = problem ? problem : check_shops(tuning);
    return problem ? problem : check_territory(tuning);
}
