/* Two offers, swapped at once. While a trade is open, nothing else can touch either side's goods,
 * so what was offered is still there when it is confirmed. */
#include "world/realm/parts.h"

#include <stdlib.h>

static void tell_trade(Realm *realm, const Deal *deal, TradeStage stage) {
    for (int side = 0; side < 2; side++) {
        TELL(realm, deal->sides[side], stage == TRADE_DONE ? AFTER_STORING : IN_ORDER, Trade,
             &(Trade){stage, deal->version, deal->offers[side], deal->offers[1 - side]});
    }
}

static void revise(Realm *realm, Deal *deal) {
    deal->version = realm->last_version = realm->last_version % INT32_MAX + 1;
    deal->offers[0].confirmed = deal->offers[1].confirmed = false;
    tell_trade(realm, deal, TRADE_OPEN);
}

void trade_open(Realm *realm, Resident *first, Resident *second) {
    Deal *deal = realm_allocate(sizeof *deal);
    *deal = (Deal){{first, second}};
    rp_text_set(deal->offers[0].name, first->hero.name);
    rp_text_set(deal->offers[1].name, second->hero.name);
    first->deal = second->deal = deal;
    revise(realm, deal);
}

static void trade_close(Realm *realm, Deal *deal, TradeStage stage) {
    tell_trade(realm, deal, stage);
    deal->sides[0]->deal = deal->sides[1]->deal = NULL;
    free(deal);
}

void trade_cancel(Realm *realm, Resident *resident) {
    if (resident->deal) {
        trade_close(realm, resident->deal, TRADE_CANCELLED);
    }
}

void trade_check_reach(Realm *realm, Resident *resident) {
    const Deal *deal = resident->deal;
    if (deal &&
        rp_vec2_distance(deal->sides[0]->hero.at, deal->sides[1]->hero.at) > 2 * INVITE_REACH) {
        trade_cancel(realm, resident);
    }
}

Verdict obey_cancel_trade(Realm *realm, Resident *resident, const CancelTrade *cancel_trade) {
    (void)cancel_trade;
    Verdict verdict = resident->deal ? VERDICT_DONE : VERDICT_NO_TRADE;
    trade_cancel(realm, resident);
    return verdict;
}

Verdict obey_offer(Realm *realm, Resident *resident, const Offer *offer) {
    Deal *deal = resident->deal;
    const Goods *carried = &resident->hero.carried;
    if (!deal) {
        return VERDICT_NO_TRADE;
    }
    if (offer->gold < 0 || offer->gold > carried->gold) {
        return offer->gold < 0 || offer->gold > MOST_GOLD ? VERDICT_BAD_AMOUNT : VERDICT_TOO_POOR;
    }
    TradeSide side = {.gold = offer->gold, .items.count = offer->lots.count};
    for (int i = 0; i < offer->lots.count; i++) {
        Lot lot = offer->lots.items[i];
        Verdict verdict = pick_lot(carried, lot.item, lot.count, &side.items.items[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            verdict = offer->lots.items[earlier].item == lot.item ? VERDICT_BAD_AMOUNT : verdict;
        }
        if (verdict != VERDICT_DONE) {
            return verdict;
        }
    }
    rp_text_set(side.name, resident->hero.name);
    deal->offers[deal->sides[1] == resident] = side;
    revise(realm, deal);
    return VERDICT_DONE;
}

/* It counts on no stack joining another, which errs on the safe side. */
static bool will_fit(const Deal *deal, int side) {
    const Goods *carried = &deal->sides[side]->hero.carried;
    const TradeSide *given = &deal->offers[side];
    const TradeSide *taken = &deal->offers[1 - side];
    int count = carried->items.count + taken->items.count;
    for (int i = 0; i < given->items.count; i++) {
        const Item *held = goods_item(carried, given->items.items[i].id);
        count -= held->count == given->items.items[i].count;
    }
    return count <= MOST_CARRIED && carried->gold - given->gold + taken->gold <= MOST_GOLD;
}

/* Between the two halves a bag may hold more than it could be left with. */
static void swap(Realm *realm, Deal *deal) {
    int32_t owed = deal->offers[0].gold - deal->offers[1].gold;
    for (int side = 0; side < 2; side++) {
        Holder from = carried_by(deal->sides[side]);
        Holder to = carried_by(deal->sides[1 - side]);
        move_gold(realm, from, to, side ? -owed : owed, REASON_TRADE);
        for (int i = 0; i < deal->offers[side].items.count; i++) {
            move_item(realm, from, to, deal->offers[side].items.items[i], REASON_TRADE);
        }
        hero_changed(realm, deal->sides[side]);
    }
    realm->census.trades++;
    trade_close(realm, deal, TRADE_DONE);
}

Verdict obey_confirm(Realm *realm, Resident *resident, const Confirm *confirm) {
    Deal *deal = resident->deal;
    if (!deal || confirm->version != deal->version) {
        return deal ? VERDICT_OFFER_CHANGED : VERDICT_NO_TRADE;
    }
    int side = deal->sides[1] == resident;
    if (!will_fit(deal, 0) || !will_fit(deal, 1)) {
        return will_fit(deal, side) ? VERDICT_THEY_LACK_ROOM : VERDICT_NO_ROOM;
    }
    deal->offers[side].confirmed = true;
    if (deal->offers[0].confirmed && deal->offers[1].confirmed) {
        swap(realm, deal);
    } else {
        tell_trade(realm, deal, TRADE_OPEN);
    }
    return VERDICT_DONE;
}
