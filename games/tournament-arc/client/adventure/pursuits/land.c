/* Outposts: building, hauling and sieges. */
#include "client/adventure/pursuits.h"

enum { LOOK_TICKS = 3 * TICK_RATE };

const Holding *holding_at(const Fellows *fellows, SiteRow plot) {
    for (int i = 0; i < fellows->territory.holdings.count; i++) {
        if (fellows->territory.holdings.items[i].plot == plot) {
            return &fellows->territory.holdings.items[i];
        }
    }
    return NULL;
}

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Deed *deed = &order->deed;
    (void)adventure;
    // clang-format off
    switch (deed->verb) {
    case VERB_CLAIM: SEND(Claim, deed->how, deed->what); break;
    case VERB_UNLOAD: SEND(Unload, deed->what, deed->how); break;
    case VERB_LOAD: SEND(Load, deed->what, deed->how); break;
    case VERB_BESIEGE: SEND(Besiege, deed->what); break;
    case VERB_ASSAULT: SEND(Assault, deed->what); break;
    default: break;
    }
    // clang-format on
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    KEEP(Territory, adventure->fellows.territory);
}

/* The server does not tell of a finished cycle, so whoever is looking asks. */
static void step(Adventure *adventure, RpTick *tick) {
    const Holding *holding = holding_at(&adventure->fellows, adventure->dealings.site);
    if (adventure->desk.page == PAGE_PLOT && adventure->desk.ticks % LOOK_TICKS == LOOK_TICKS - 1 &&
        holding && holding_works(tick->tuning, holding) &&
        holding->cycle_at <= server_seconds(adventure) && !is_ordered(adventure, VERB_VISIT)) {
        give_order(adventure, tick, (Deed){VERB_VISIT, holding->plot});
    }
}

bool holding_works(const Tuning *tuning, const Holding *holding) {
    return holding->supplies > 0 && holding->cycle_at &&
           holding->produce < tuning->life.territory.most_stock;
}

const Pursuit land_pursuit = {.send = send, .hear = hear, .step = step};
