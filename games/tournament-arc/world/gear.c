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

int32_t goods_count(const Goods *goods, ItemRow kind) {
    int32_t count = 0;
    for (int i = 0; i < goods->items.count; i++) {
        const Item *item = &goods->items.items[i];
        count += item->kind == kind && item->slot == SLOT_BAG ? item->count : 0;
    }
    return count;
}

Item goods_first(const Goods *goods, ItemRow kind, int32_t most) {
    for (int i = 0; i < goods->items.count; i++) {
        Item lot = goods->items.items[i];
        if (lot.kind == kind && lot.slot == SLOT_BAG) {
            lot.count = rp_min_int(lot.count, most);
            return lot;
        }
    }
    return (Item){0};
}

void goods_remove(Goods *goods, const Item *lot) {
    Item *source = (Item *)goods_item(goods, lot->id);
    if (source && (source->count -= lot->count) == 0) {
        rp_list_remove(&goods->items, (int)(source - goods->items.items));
    }
}

const Item *goods_stack_for(const Tuning *tuning, const Goods *goods, const Item *lot) {
    int32_t size = item_stack_size(&tuning->items.items[lot->kind]);
    for (int i = 0; i < goods->items.count; i++) {
        const Item *stack = &goods->items.items[i];
        if (stack->kind == lot->kind && stack->quality == lot->quality &&
            stack->count + lot->count <= size) {
            return stack;
        }
    }
    return NULL;
}

bool hero_is_hauling(const Tuning *tuning, const Hero *hero) {
    for (int i = 0; i < hero->carried.items.count; i++) {
        if (tuning->items.items[hero->carried.items.items[i].kind].use == ITEM_FREIGHT) {
            return true;
        }
    }
    return false;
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
                                                  [ITEM_BOW] = SLOT_WEAPON,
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

int32_t item_stack_size(const ItemKind *kind) {
    enum { MOST_IN_LOAD = 10 };
    return item_slot(kind) != SLOT_BAG ? 1
           : kind->use == ITEM_FREIGHT ? MOST_IN_LOAD
                                       : MOST_IN_STACK;
}

int32_t item_life(const Tuning *tuning, const Item *item) {
    return tuning->items.items[item->kind].life * (100 + item->quality) / 100;
}

bool item_is_broken(const Tuning *tuning, const Item *item) {
    int32_t life = item_life(tuning, item);
    return life > 0 && item->wear >= life;
}

static float worn_share(const Tuning *tuning, const Item *item) {
    int32_t life = item_life(tuning, item);
    return life > 0 ? rp_min((float)item->wear / (float)life, 1) : 0;
}

float pill_potency(const Tuning *tuning, int32_t quality) {
    return rp_lerp(tuning->life.work.least_potency, 1, (float)quality / FULL_QUALITY);
}

float item_worth(const Tuning *tuning, const Item *item) {
    const ItemKind *kind = &tuning->items.items[item->kind];
    float share = kind->use == ITEM_PILL ? pill_potency(tuning, item->quality)
                                         : 1 - worn_share(tuning, item) / 2;
    return item->starter ? 0 : (float)kind->price * share;
}

int32_t item_sale_price(const Tuning *tuning, const Item *item) {
    return rp_to_int(item_worth(tuning, item) * tuning->world.wealth.sale);
}

int32_t item_repair_price(const Tuning *tuning, const Item *item) {
    const ItemKind *kind = &tuning->items.items[item->kind];
    float price = (float)kind->price * tuning->world.wealth.repair * worn_share(tuning, item);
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
        outfit.weapon =
            weapon->use == ITEM_BOW ? WEAPON_BOW : tuning->fight.kin[hero->class].weapon;
        outfit.weapon_grade = weapon->grade;
    }
    if (off_hand && outfit.weapon != WEAPON_BOW) {
        outfit.off_hand = off_hand->use == ITEM_SHIELD ? OFF_HAND_SHIELD : OFF_HAND_SWORD;
    }
    return outfit;
}
