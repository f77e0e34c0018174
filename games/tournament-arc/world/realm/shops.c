#include "world/realm/parts.h"

void tell_stock(Realm *realm, Resident *resident, SiteRow shop) {
    Stock stock = {shop};
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        const ItemKind *kind = &realm->tuning->items.items[row];
        Ware *ware = kind->shop == shop ? rp_list_add(&stock.wares) : NULL;
        if (ware) {
            *ware = (Ware){row, kind->price};
        }
    }
    TELL(realm, resident, IN_ORDER, Stock, &stock);
}

static Verdict reach_dealer(const Realm *realm, const Resident *resident, ItemRow kind) {
    const Site *shop = &realm->tuning->sites.items[realm->tuning->items.items[kind].shop];
    if (site_in_reach(shop, resident->hero.area, resident->hero.at)) {
        return VERDICT_DONE;
    }
    return is_at(realm, resident, SITE_SHOP) ? VERDICT_NOT_SOLD : VERDICT_TOO_FAR;
}

Verdict obey_buy(Realm *realm, Resident *resident, const Buy *buy) {
    const ItemKind *kind = &realm->tuning->items.items[buy->kind];
    Item item = {.kind = buy->kind, .count = buy->count};
    if (buy->count < 1 || buy->count > (kind->use == ITEM_FOOD ? MOST_IN_STACK : 1)) {
        return VERDICT_BAD_AMOUNT;
    }
    Verdict verdict = reach_dealer(realm, resident, buy->kind);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (kind->price * buy->count > resident->hero.carried.gold) {
        return VERDICT_TOO_POOR;
    }
    if (!has_room(realm, carried_by(resident), &item)) {
        return VERDICT_NO_ROOM;
    }
    move_gold(realm, carried_by(resident), THE_WORLD, kind->price * buy->count, REASON_BUY);
    move_item(realm, THE_WORLD, carried_by(resident), item, REASON_BUY);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}

Verdict obey_sell(Realm *realm, Resident *resident, const Sell *sell) {
    Item lot;
    Verdict verdict = pick_lot(&resident->hero.carried, sell->item, sell->count, &lot);
    verdict = verdict == VERDICT_DONE ? reach_dealer(realm, resident, lot.kind) : verdict;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    int32_t price = item_sale_price(realm->tuning, &lot) * lot.count;
    if (price < 1 || price > MOST_GOLD - resident->hero.carried.gold) {
        return price < 1 ? VERDICT_WORTHLESS : VERDICT_NO_ROOM;
    }
    move_item(realm, carried_by(resident), THE_WORLD, lot, REASON_SELL);
    move_gold(realm, THE_WORLD, carried_by(resident), price, REASON_SELL);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}

Verdict obey_repair(Realm *realm, Resident *resident, const Repair *repair) {
    Item *item = (Item *)goods_item(&resident->hero.carried, repair->item);
    if (!item) {
        return VERDICT_NOT_YOURS;
    }
    Verdict verdict = item->wear ? reach_dealer(realm, resident, item->kind) : VERDICT_NO_NEED;
    int32_t price = item_repair_price(realm->tuning, item);
    if (verdict != VERDICT_DONE || price > resident->hero.carried.gold) {
        return verdict != VERDICT_DONE ? verdict : VERDICT_TOO_POOR;
    }
    item->wear = 0;
    move_gold(realm, carried_by(resident), THE_WORLD, price, REASON_REPAIR);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}
