/* What a hero does with its own moves, bag and chest. */
#include "world/realm/life.h"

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
    verdict = kind->use == ITEM_PILL                        ? swallow_pill(realm, resident, food)
              : kind->use != ITEM_FOOD                      ? VERDICT_WRONG_USE
              : hero_heal(realm->tuning, hero, kind->heals) ? VERDICT_DONE
                                                            : VERDICT_NO_NEED;
    if (verdict == VERDICT_DONE) {
        move_item(realm, carried_by(resident), THE_WORLD, food, REASON_EAT);
        hero_changed(realm, resident);
    }
    return verdict;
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

static Verdict shift(Realm *realm, Resident *resident, Holder from, Holder to, Lot lot) {
    Verdict verdict = is_at(realm, resident, SITE_CHEST)
                          ? move_lot(realm, from, to, lot, REASON_CHEST)
                          : VERDICT_TOO_FAR;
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
