/* Orders on the market. Each is a holder of its own, so what it was given and what it has earned
 * stay in the books, and meeting it touches no hero who is away. */
#include "world/realm/life.h"

static Holder escrow_of(Listing *listing) {
    return (Holder){HOLDER_LISTING, listing->id, &listing->goods};
}

Listing *listing_with_id(Realm *realm, int64_t id) {
    for (int i = 0; i < realm->listings.count; i++) {
        if (realm->listings.items[i].id == id) {
            return &realm->listings.items[i];
        }
    }
    return NULL;
}

bool listing_is_better(const Listing *first, const Listing *second) {
    if (first->price == second->price) {
        return first->id < second->id;
    }
    return first->buying == (first->price > second->price);
}

int32_t listing_spare_gold(const Listing *listing) {
    return listing->goods.gold - (listing->buying ? listing->item.count * listing->price : 0);
}

/* Stores it, or does away with one that is empty, which moves another into its place. */
static void listing_changed(Realm *realm, Listing *listing) {
    bool empty = !listing->goods.gold && !listing->goods.items.count;
    realm_keep(realm, RECORD_LISTING, listing->id, TOWN_ZONE, empty ? NULL : listing);
    if (empty) {
        *listing = realm->listings.items[--realm->listings.count];
    }
}

static bool accepts(const Listing *buyer, const Item *item) {
    return posting_accepts(&(Posting){.item = buyer->item}, item);
}

/* `other` buys from a seller's order, or sells `lot` to a buyer's, at the order's price. */
static void meet(Realm *realm, Listing *listing, Holder other, Item lot) {
    Holder buyer = listing->buying ? escrow_of(listing) : other;
    Holder seller = listing->buying ? other : escrow_of(listing);
    move_item(realm, seller, buyer, lot, REASON_MARKET);
    move_gold(realm, buyer, seller, lot.count * listing->price, REASON_MARKET);
    listing->item.count -= lot.count;
    realm->census.fills++;
    Filled filled = {listing->buying, lot.kind, lot.count, listing->price};
    Resident *owner = resident_with_id(realm, listing->owner);
    TELL(realm, owner, AFTER_STORING, Filled, &filled);
    if (!owner) {
        realm_spread(realm, RECORD_FILL, listing->owner, &filled);
    }
    listing_changed(realm, listing);
}

static Listing *best_match(Realm *realm, const Listing *fresh) {
    Listing *best = NULL;
    for (int i = 0; i < realm->listings.count; i++) {
        Listing *other = &realm->listings.items[i];
        const Listing *buyer = fresh->buying ? fresh : other;
        const Listing *seller = fresh->buying ? other : fresh;
        if (other->buying != fresh->buying && other->item.count && other->owner != fresh->owner &&
            buyer->price >= seller->price && accepts(buyer, &seller->item) &&
            (!best || listing_is_better(other, best))) {
            best = other;
        }
    }
    return best;
}

/* Returns whether anything moved. */
static bool collect(Realm *realm, Resident *owner, Listing *listing, bool withdraw) {
    Holder bag = carried_by(owner);
    bool moved = withdraw && listing->buying && listing->item.count;
    listing->item.count = moved ? 0 : listing->item.count;
    moved |= move_gold(realm, escrow_of(listing), bag, listing_spare_gold(listing), REASON_ESCROW);
    for (int i = listing->buying || withdraw ? listing->goods.items.count - 1 : -1; i >= 0; i--) {
        Item lot = listing->goods.items.items[i];
        if (has_room(realm, bag, &lot)) {
            move_item(realm, escrow_of(listing), bag, lot, REASON_ESCROW);
            listing->item.count -= listing->buying ? 0 : lot.count;
            moved = true;
        }
    }
    return moved;
}

static Verdict conclude(Realm *realm, Resident *resident, ItemRow kind) {
    hero_changed(realm, resident);
    tell_market(realm, resident);
    tell_book(realm, resident, kind);
    return VERDICT_DONE;
}

static Verdict post(Realm *realm, Resident *resident, Listing fresh) {
    fresh.id = ++realm->last_id;
    fresh.owner = resident->hero.id;
    rp_text_set(fresh.name, resident->hero.name);
    if (fresh.buying) {
        move_gold(realm, carried_by(resident), escrow_of(&fresh), fresh.item.count * fresh.price,
                  REASON_ESCROW);
    } else {
        move_item(realm, carried_by(resident), escrow_of(&fresh), fresh.item, REASON_ESCROW);
    }
    for (Listing *other = NULL; fresh.item.count && (other = best_match(realm, &fresh));) {
        Item lot = (fresh.buying ? other : &fresh)->goods.items.items[0];
        lot.count = rp_min_int(fresh.item.count, other->item.count);
        fresh.item.count -= lot.count;
        meet(realm, other, escrow_of(&fresh), lot);
    }
    collect(realm, resident, &fresh, false);
    Listing *listing = NEW_ROW(realm->listings);
    *listing = fresh;
    listing_changed(realm, listing);
    return conclude(realm, resident, fresh.item.kind);
}

static Verdict check_post(const Realm *realm, const Resident *resident, int32_t price) {
    int posted = 0;
    for (int i = 0; i < realm->listings.count; i++) {
        posted += realm->listings.items[i].owner == resident->hero.id;
    }
    return price < 1 || price > MOST_PRICE        ? VERDICT_BAD_AMOUNT
           : !is_at(realm, resident, SITE_MARKET) ? VERDICT_TOO_FAR
           : posted >= MOST_POSTINGS              ? VERDICT_POSTINGS_FULL
                                                  : VERDICT_DONE;
}

/* It asks for no more than its own goods could hold, in whatever lots they come. */
Verdict obey_post_buy(Realm *realm, Resident *resident, const PostBuy *post_buy) {
    bool stacks = item_stack_size(&realm->tuning->items.items[post_buy->kind]) > 1;
    if (post_buy->count < 1 || post_buy->count > (stacks ? MOST_IN_STACK : MOST_CARRIED) ||
        post_buy->quality < 0 || post_buy->quality > FULL_QUALITY) {
        return VERDICT_BAD_AMOUNT;
    }
    Verdict verdict = check_post(realm, resident, post_buy->price);
    if (verdict != VERDICT_DONE ||
        post_buy->count * post_buy->price > resident->hero.carried.gold) {
        return verdict != VERDICT_DONE ? verdict : VERDICT_TOO_POOR;
    }
    Item wanted = {.kind = post_buy->kind, .count = post_buy->count, .quality = post_buy->quality};
    return post(realm, resident,
                (Listing){.buying = true, .item = wanted, .price = post_buy->price});
}

Verdict obey_post_sell(Realm *realm, Resident *resident, const PostSell *post_sell) {
    Item lot;
    Verdict verdict = pick_lot(&resident->hero.carried, post_sell->item, post_sell->count, &lot);
    verdict = verdict == VERDICT_DONE ? check_post(realm, resident, post_sell->price) : verdict;
    if (verdict != VERDICT_DONE || lot.starter) {
        return verdict != VERDICT_DONE ? verdict : VERDICT_WORTHLESS;
    }
    return post(realm, resident, (Listing){.item = lot, .price = post_sell->price});
}

static Verdict pick_fill(Realm *realm, Resident *resident, const Listing *listing, const Fill *fill,
                         Item *lot) {
    const Goods *carried = &resident->hero.carried;
    int32_t gold = fill->count * listing->price;
    if (!listing->buying) {
        *lot = listing->goods.items.items[0];
        lot->count = fill->count;
        return gold > carried->gold                          ? VERDICT_TOO_POOR
               : !has_room(realm, carried_by(resident), lot) ? VERDICT_NO_ROOM
                                                             : VERDICT_DONE;
    }
    Verdict verdict = pick_lot(carried, fill->item, fill->count, lot);
    return verdict != VERDICT_DONE            ? verdict
           : !accepts(listing, lot)           ? VERDICT_UNWANTED
           : gold > MOST_GOLD - carried->gold ? VERDICT_NO_ROOM
                                              : VERDICT_DONE;
}

Verdict obey_fill(Realm *realm, Resident *resident, const Fill *fill) {
    Listing *listing = listing_with_id(realm, fill->posting);
    if (!is_at(realm, resident, SITE_MARKET) || fill->count < 1 || fill->count > MOST_IN_STACK) {
        return is_at(realm, resident, SITE_MARKET) ? VERDICT_BAD_AMOUNT : VERDICT_TOO_FAR;
    }
    if (!listing || listing->item.count < fill->count) {
        return VERDICT_GONE;
    }
    Item lot;
    Verdict verdict = listing->owner == resident->hero.id
                          ? VERDICT_OWN_POSTING
                          : pick_fill(realm, resident, listing, fill, &lot);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    meet(realm, listing, carried_by(resident), lot);
    return conclude(realm, resident, lot.kind);
}

/* A debtor may do this much, to find the gold to pay with. */
Verdict obey_collect(Realm *realm, Resident *resident, const Collect *order) {
    Listing *listing = listing_with_id(realm, order->posting);
    if (!is_at(realm, resident, SITE_MARKET)) {
        return VERDICT_TOO_FAR;
    }
    if (!listing || listing->owner != resident->hero.id) {
        return listing ? VERDICT_NOT_YOURS : VERDICT_GONE;
    }
    ItemRow kind = listing->item.kind;
    bool owes = order->withdraw || listing_spare_gold(listing) ||
                (listing->buying && listing->goods.items.count);
    if (!collect(realm, resident, listing, order->withdraw)) {
        return owes ? VERDICT_NO_ROOM : VERDICT_NO_NEED;
    }
    listing_changed(realm, listing);
    return conclude(realm, resident, kind);
}

void market_forget(Realm *realm, int64_t hero) {
    for (int i = realm->listings.count - 1; i >= 0; i--) {
        Listing *listing = &realm->listings.items[i];
        if (listing->owner == hero) {
            move_all(realm, escrow_of(listing), THE_WORLD, REASON_DEATH);
            listing_changed(realm, listing);
        }
    }
}
