/* The only code that moves gold or items, so that nothing moves without a line in the ledger. */
#include "world/realm/parts.h"

Holder carried_by(Resident *resident) {
    return (Holder){HOLDER_HERO, resident->hero.id, &resident->hero.carried};
}

Holder chest_of(Resident *resident) {
    return (Holder){HOLDER_CHEST, resident->hero.id, &resident->hero.chest};
}

Holder holder_of(Pile *pile) {
    return (Holder){HOLDER_PILE, pile->id, &pile->goods};
}

static void enter(Realm *realm, Holder from, Holder to, const char *good, int32_t amount,
                  Reason reason) {
    realm->outlet->enter(realm->outlet->context,
                         &(Movement){from.kind, from.id, to.kind, to.id, good, amount, reason});
}

static int free_places(Holder holder) {
    int places = holder.kind == HOLDER_HERO ? MOST_CARRIED : MOST_ITEMS;
    return rp_max_int(places - holder.goods->items.count, 0);
}

bool has_room(const Realm *realm, Holder holder, const Item *item) {
    return free_places(holder) || goods_stack_for(realm->tuning, holder.goods, item);
}

int32_t room_for(const Realm *realm, Holder holder, const Item *like) {
    int32_t size = item_stack_size(&realm->tuning->items.items[like->kind]);
    int32_t room = free_places(holder) * size;
    for (int i = 0; i < holder.goods->items.count; i++) {
        const Item *stack = &holder.goods->items.items[i];
        bool alike = stack->kind == like->kind && stack->quality == like->quality;
        room += alike ? rp_max_int(size - stack->count, 0) : 0;
    }
    return room;
}

void move_item(Realm *realm, Holder from, Holder to, Item item, Reason reason) {
    if (from.goods) {
        goods_remove(from.goods, &item);
    }
    Item *stack = to.goods ? (Item *)goods_stack_for(realm->tuning, to.goods, &item) : NULL;
    if (stack) {
        stack->count += item.count;
    } else if (to.goods && (stack = rp_list_add(&to.goods->items))) {
        *stack = item;
        stack->id = to.goods->last_id = to.goods->last_id % INT32_MAX + 1;
        stack->slot = SLOT_BAG;
    }
    enter(realm, from, to, realm->tuning->items.items[item.kind].name, item.count, reason);
}

int32_t move_gold(Realm *realm, Holder from, Holder to, int32_t gold, Reason reason) {
    gold = from.goods ? rp_min_int(gold, from.goods->gold) : gold;
    gold = to.goods ? rp_min_int(gold, MOST_GOLD - to.goods->gold) : gold;
    if (gold <= 0) {
        return 0;
    }
    if (from.goods) {
        from.goods->gold -= gold;
    }
    if (to.goods) {
        to.goods->gold += gold;
    }
    enter(realm, from, to, "gold", gold, reason);
    return gold;
}

void move_kind(Realm *realm, Holder from, Holder to, Item lot, Reason reason) {
    int32_t size = item_stack_size(&realm->tuning->items.items[lot.kind]);
    for (int32_t left = lot.count; left > 0; left -= lot.count) {
        lot = from.goods ? goods_first(from.goods, lot.kind, left) : lot;
        Item one = {.kind = lot.kind, .count = 1, .quality = lot.quality};
        const Item *stack = to.goods ? goods_stack_for(realm->tuning, to.goods, &one) : NULL;
        lot.count = rp_min_int(from.goods ? lot.count : left, size - (stack ? stack->count : 0));
        move_item(realm, from, to, lot, reason);
    }
}

void move_all(Realm *realm, Holder from, Holder to, Reason reason) {
    move_gold(realm, from, to, MOST_GOLD, reason);
    while (from.goods->items.count) {
        move_item(realm, from, to, from.goods->items.items[0], reason);
    }
}

Verdict move_lot(Realm *realm, Holder from, Holder to, Lot lot, Reason reason) {
    Item item;
    Verdict verdict = lot.item ? pick_lot(from.goods, lot.item, lot.count, &item)
                      : lot.count < 1 || lot.count > MOST_GOLD ? VERDICT_BAD_AMOUNT
                      : lot.count > from.goods->gold           ? VERDICT_TOO_POOR
                                                               : VERDICT_DONE;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (lot.item ? !has_room(realm, to, &item) : lot.count > MOST_GOLD - to.goods->gold) {
        return VERDICT_NO_ROOM;
    }
    if (lot.item) {
        move_item(realm, from, to, item, reason);
    } else {
        move_gold(realm, from, to, lot.count, reason);
    }
    return VERDICT_DONE;
}

Verdict pick_lot(const Goods *goods, int32_t id, int32_t count, Item *lot) {
    const Item *item = goods_item(goods, id);
    if (count < 1 || count > MOST_IN_STACK) {
        return VERDICT_BAD_AMOUNT;
    }
    if (!item || item->count < count) {
        return VERDICT_NOT_YOURS;
    }
    *lot = *item;
    lot->count = count;
    return item->slot == SLOT_BAG ? VERDICT_DONE : VERDICT_WORN;
}

void give_starter_gear(Realm *realm, Resident *resident) {
    Goods *carried = &resident->hero.carried;
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        Slot slot = item_slot(&realm->tuning->items.items[row]);
        if (realm->tuning->items.items[row].starter && slot != SLOT_BAG &&
            !hero_wearing(&resident->hero, slot) &&
            hero_may_wear(realm->tuning, &resident->hero, row, slot) == VERDICT_DONE) {
            move_item(realm, THE_WORLD, carried_by(resident),
                      (Item){.kind = row, .count = 1, .starter = true}, REASON_STARTER);
            carried->items.items[carried->items.count - 1].slot = slot;
        }
    }
}
