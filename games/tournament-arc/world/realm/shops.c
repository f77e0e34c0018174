/* The shops, whose prices follow their stock. */
#include "world/realm/life.h"

/* After this many, any stock is back to the usual. */
enum { MOST_RESTOCKS = 500, LARGEST_STOCK = 1000000 };

void shops_open(Realm *realm) {
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        realm->stocks[row] = realm->tuning->items.items[row].stock;
    }
    realm->restocked_at = realm->now;
}

void shops_restore(Realm *realm, const Shelves *shelves) {
    for (int i = 0; i < shelves->unusual.count; i++) {
        realm->stocks[shelves->unusual.items[i].kind] = shelves->unusual.items[i].stock;
    }
    realm->restocked_at = shelves->restocked_at;
}

static void store_shelves(Realm *realm) {
    Shelves shelves = {realm->restocked_at};
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        if (realm->stocks[row] != realm->tuning->items.items[row].stock) {
            *rp_list_add(&shelves.unusual) = (Shelf){row, realm->stocks[row]};
        }
    }
    realm_keep(realm, RECORD_SHELVES, 1, TOWN_ZONE, &shelves);
}

/* Returns whether anything changed. */
static bool restock(Realm *realm) {
    bool changed = false;
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        int32_t lack = realm->tuning->items.items[row].stock - realm->stocks[row];
        int32_t step = rp_to_int(ceilf(fabsf((float)lack) * realm->tuning->life.shops.restock));
        realm->stocks[row] += lack < 0 ? -step : step;
        changed |= step > 0;
    }
    return changed;
}

void shops_tick(Realm *realm) {
    if (!realm_has_zone(realm, TOWN_ZONE)) {
        return;
    }
    int32_t seconds = realm->tuning->life.shops.restock_seconds;
    int64_t due = (realm->now - realm->restocked_at) / seconds;
    bool changed = false;
    for (int i = 0; i < due && i < MOST_RESTOCKS; i++) {
        changed |= restock(realm);
    }
    realm->restocked_at += due * seconds;
    if (changed) {
        store_shelves(realm);
    }
}

void tell_stock(Realm *realm, Resident *resident, SiteRow shop) {
    Stock stock = {shop};
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        Ware *ware =
            realm->tuning->items.items[row].shop == shop ? rp_list_add(&stock.wares) : NULL;
        if (ware) {
            *ware = shop_ware(realm->tuning, row, realm->stocks[row]);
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

static void close_deal(Realm *realm, Resident *resident, ItemRow kind, int32_t change) {
    realm->stocks[kind] = rp_min_int(realm->stocks[kind] + change, LARGEST_STOCK);
    store_shelves(realm);
    hero_changed(realm, resident);
    tell_stock(realm, resident, realm->tuning->items.items[kind].shop);
}

static Verdict check_purchase(Realm *realm, Resident *resident, const Buy *buy) {
    const ItemKind *kind = &realm->tuning->items.items[buy->kind];
    Ware ware = shop_ware(realm->tuning, buy->kind, realm->stocks[buy->kind]);
    if (buy->count < 1 || buy->count > item_stack_size(kind) || buy->limit < 0) {
        return VERDICT_BAD_AMOUNT;
    }
    Verdict verdict = reach_dealer(realm, resident, buy->kind);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (!ware.price || ware.stock < buy->count) {
        return kind->stock ? VERDICT_SOLD_OUT : VERDICT_NOT_SOLD;
    }
    if (buy->limit && ware.price > buy->limit) {
        tell_stock(realm, resident, kind->shop);
        return VERDICT_PRICE_MOVED;
    }
    return VERDICT_DONE;
}

Verdict obey_buy(Realm *realm, Resident *resident, const Buy *buy) {
    Item lot = {.kind = buy->kind, .count = buy->count};
    Verdict verdict = check_purchase(realm, resident, buy);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    int64_t cost = shop_cost(realm->tuning, lot.kind, realm->stocks[lot.kind], lot.count);
    if (cost > resident->hero.carried.gold) {
        return VERDICT_TOO_POOR;
    }
    if (room_for(realm, carried_by(resident), &lot) < lot.count) {
        return VERDICT_NO_ROOM;
    }
    move_gold(realm, carried_by(resident), THE_WORLD, (int32_t)cost, REASON_BUY);
    move_kind(realm, THE_WORLD, carried_by(resident), lot, REASON_BUY);
    close_deal(realm, resident, lot.kind, -lot.count);
    return VERDICT_DONE;
}

Verdict obey_sell(Realm *realm, Resident *resident, const Sell *sell) {
    Item lot;
    Verdict verdict = pick_lot(&resident->hero.carried, sell->item, sell->count, &lot);
    verdict = verdict == VERDICT_DONE ? reach_dealer(realm, resident, lot.kind) : verdict;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (shop_ware(realm->tuning, lot.kind, realm->stocks[lot.kind]).offer < sell->limit) {
        tell_stock(realm, resident, realm->tuning->items.items[lot.kind].shop);
        return VERDICT_PRICE_MOVED;
    }
    int64_t payment = shop_payment(realm->tuning, &lot, realm->stocks[lot.kind]);
    if (payment < 1 || payment > MOST_GOLD - resident->hero.carried.gold) {
        return payment < 1 ? VERDICT_WORTHLESS : VERDICT_NO_ROOM;
    }
    move_item(realm, carried_by(resident), THE_WORLD, lot, REASON_SELL);
    move_gold(realm, THE_WORLD, carried_by(resident), (int32_t)payment, REASON_SELL);
    close_deal(realm, resident, lot.kind, lot.count);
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
