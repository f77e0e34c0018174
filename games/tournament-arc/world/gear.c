/* The part of hero.h that is about items. */
#include "world/hero.h"

const Item *goods_item(const Goods *goods, int32_t id) {
    for (int i = 0; i < goods->items.count; i++) {
        if (goods->items.items[i].id == id) {
            return &goods->items.items[i];
        }
    }
    return NULL;
}

const Item *hero_wearing(const Hero *hero, Slot slot) {
    for (int i = 0; i < hero->carried.items.count; i++) {
        if (hero->carried.items.items[i].slot == slot) {
            return &hero->carried.items.items[i];
        }
    }
    return NULL;
}

Slot item_slot(const ItemKind *kind) {
    static const Slot slots[RP_COUNT(ItemUse)] = {[ITEM_WEAPON] = SLOT_WEAPON,
                                                  [ITEM_SHIELD] = SLOT_OFF_HAND,
                                                  [ITEM_HEAD] = SLOT_HEAD,
                                                  [ITEM_BODY] = SLOT_BODY};
    return slots[kind->use];
}

Verdict hero_may_wear(const Tuning *tuning, const Hero *hero, ItemRow kind, Slot slot) {
    const ItemKind *row = &tuning->items.items[kind];
    bool second_sword =
        slot == SLOT_OFF_HAND && row->use == ITEM_WEAPON && hero->class == KIN_WARRIOR;
    if (slot == SLOT_BAG) {
        return VERDICT_DONE;
    }
    if (slot != item_slot(row) && !second_sword) {
        return VERDICT_WRONG_USE;
    }
    for (int i = 0; i < row->classes.count; i++) {
        if (row->classes.items[i] == hero->class) {
            return VERDICT_DONE;
        }
    }
    return VERDICT_WRONG_CLASS;
}

bool item_is_broken(const Tuning *tuning, const Item *item) {
    int32_t life = tuning->items.items[item->kind].life;
    return life > 0 && item->wear >= life;
}

static float worn_share(const ItemKind *kind, const Item *item) {
    return kind->life > 0 ? rp_min((float)item->wear / (float)kind->life, 1) : 0;
}

int32_t item_sale_price(const Tuning *tuning, const Item *item) {
    const ItemKind *kind = &tuning->items.items[item->kind];
    float price = (float)kind->price * tuning->world.wealth.sale * (1 - worn_share(kind, item) / 2);
    return item->starter ? 0 : rp_to_int(price);
}

int32_t item_repair_price(const Tuning *tuning, const Item *item) {
    const ItemKind *kind = &tuning->items.items[item->kind];
    float price = (float)kind->price * tuning->world.wealth.repair * worn_share(kind, item);
    return rp_to_int(ceilf(price));
}

static const ItemKind *kind_in(const Tuning *tuning, const Hero *hero, Slot slot) {
    const Item *item = hero_wearing(hero, slot);
    return item && !item_is_broken(tuning, item) ? &tuning->items.items[item->kind] : NULL;
}

Outfit hero_outfit(const Tuning *tuning, const Hero *hero) {
    const ItemKind *weapon = kind_in(tuning, hero, SLOT_WEAPON);
    const ItemKind *off_hand = kind_in(tuning, hero, SLOT_OFF_HAND);
    const ItemKind *head = kind_in(tuning, hero, SLOT_HEAD);
    const ItemKind *body = kind_in(tuning, hero, SLOT_BODY);
    Outfit outfit = {.head_grade = head ? head->grade : 0, .body_grade = body ? body->grade : 0};
    if (weapon) {
        outfit.weapon = tuning->fight.kin[hero->class].weapon;
        outfit.weapon_grade = weapon->grade;
    }
    if (off_hand) {
        outfit.off_hand = off_hand->use == ITEM_SHIELD ? OFF_HAND_SHIELD : OFF_HAND_SWORD;
    }
    return outfit;
}
