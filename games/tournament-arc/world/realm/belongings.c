/* What a hero does with its own moves, bag and chest. */
#include "world/realm/parts.h"

Verdict obey_learn(Realm *realm, Resident *resident, const Learn *learn) {
    Hero *hero = &resident->hero;
    Verdict verdict = hero_may_learn(realm->tuning, hero, learn->move);
    if (verdict == VERDICT_DONE) {
        hero->learnt.items[hero->learnt.count++] = learn->move;
        quest_note(realm, resident, QUEST_LEARN);
        hero_changed(realm, resident);
    }
    return verdict;
}

Verdict obey_equip(Realm *realm, Resident *resident, const Equip *equip) {
    Hero *hero = &resident->hero;
    Item *item = (Item *)goods_item(&hero->carried, equip->item);
    if (!item) {
        return VERDICT_NOT_YOURS;
    }
    Verdict verdict = hero_may_wear(realm->tuning, hero, item->kind, equip->slot);
    if (verdict == VERDICT_DONE) {
        Item *displaced = (Item *)hero_wearing(hero, equip->slot);
        if (displaced) {
            displaced->slot = SLOT_BAG;
        }
        item->slot = equip->slot;
        hero_changed(realm, resident);
    }
    return verdict;
}

Verdict obey_eat(Realm *realm, Resident *resident, const Eat *eat) {
    Hero *hero = &resident->hero;
    Item food;
    Verdict verdict = pick_lot(&hero->carried, eat->item, 1, &food);
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    const ItemKind *kind = &realm->tuning->items.items[food.kind];
    int32_t most = hero_most_health(realm->tuning, hero);
    if (kind->use != ITEM_FOOD || hero->health >= most) {
        return kind->use != ITEM_FOOD ? VERDICT_WRONG_USE : VERDICT_NO_NEED;
    }
    hero->health += rp_clamp_int(rp_round(kind->heals * (float)most), 0, most - hero->health);
    move_item(realm, carried_by(resident), THE_WORLD, food, REASON_EAT);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}

Verdict obey_discard(Realm *realm, Resident *resident, const Discard *discard) {
    Item lot;
    Verdict verdict = pick_lot(&resident->hero.carried, discard->item, discard->count, &lot);
    if (verdict == VERDICT_DONE) {
        move_item(realm, carried_by(resident), THE_WORLD, lot, REASON_DISCARD);
        hero_changed(realm, resident);
    }
    return verdict;
}

static Verdict shift_gold(Realm *realm, Holder from, Holder to, int32_t gold) {
    if (gold < 1 || gold > MOST_GOLD) {
        return VERDICT_BAD_AMOUNT;
    }
    if (gold > from.goods->gold || gold > MOST_GOLD - to.goods->gold) {
        return gold > from.goods->gold ? VERDICT_TOO_POOR : VERDICT_NO_ROOM;
    }
    move_gold(realm, from, to, gold, REASON_CHEST);
    return VERDICT_DONE;
}

static Verdict shift_item(Realm *realm, Holder from, Holder to, int32_t id, int32_t count) {
    Item lot;
    Verdict verdict = pick_lot(from.goods, id, count, &lot);
    if (verdict != VERDICT_DONE || !has_room(realm, to, &lot)) {
        return verdict != VERDICT_DONE ? verdict : VERDICT_NO_ROOM;
    }
    move_item(realm, from, to, lot, REASON_CHEST);
    return VERDICT_DONE;
}

static Verdict shift(Realm *realm, Resident *resident, Holder from, Holder to, Lot lot) {
    Verdict verdict = !is_at(realm, resident, SITE_CHEST) ? VERDICT_TOO_FAR
                      : lot.item ? shift_item(realm, from, to, lot.item, lot.count)
                                 : shift_gold(realm, from, to, lot.count);
    if (verdict == VERDICT_DONE) {
        hero_changed(realm, resident);
    }
    return verdict;
}

Verdict obey_stow(Realm *realm, Resident *resident, const Stow *stow) {
    return shift(realm, resident, carried_by(resident), chest_of(resident),
                 (Lot){stow->item, stow->count});
}

Verdict obey_fetch(Realm *realm, Resident *resident, const Fetch *fetch) {
    return shift(realm, resident, chest_of(resident), carried_by(resident),
                 (Lot){fetch->item, fetch->count});
}
