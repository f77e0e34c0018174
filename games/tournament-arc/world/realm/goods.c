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

static Item *stack_for(const Realm *realm, Goods *goods, const Item *item) {
    bool stacks = realm->tuning->items.items[item->kind].use == ITEM_FOOD;
    for (int i = 0; stacks && i < goods->items.count; i++) {
        Item *stack = &goods->items.items[i];
        if (stack->kind == item->kind && stack->count + item->count <= MOST_IN_STACK) {
            return stack;
        }
    }
    return NULL;
}

bool has_room(const Realm *realm, Holder holder, const Item *item) {
    int room = holder.kind == HOLDER_HERO ? MOST_CARRIED : MOST_ITEMS;
    return holder.goods->items.count < room || stack_for(realm, holder.goods, item);
}

void move_item(Realm *realm, Holder from, Holder to, Item item, Reason reason) {
    Item *source = from.goods ? (Item *)goods_item(from.goods, item.id) : NULL;
    if (source && (source->count -= item.count) == 0) {
        rp_list_remove(&from.goods->items, (int)(source - from.goods->items.items));
    }
    Item *stack = to.goods ? stack_for(realm, to.goods, &item) : NULL;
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
