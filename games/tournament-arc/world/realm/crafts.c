/* Making, mending and enchanting. */
#include "world/realm/life.h"

void use_up(Realm *realm, Resident *resident, const ItemRow *inputs, const int32_t *amounts,
            int count, Reason reason) {
    for (int i = 0; i < count; i++) {
        move_kind(realm, carried_by(resident), THE_WORLD,
                  (Item){.kind = inputs[i], .count = amounts[i]}, reason);
    }
}

/* Skill makes gear better, and other things go further. */
static int32_t produce(Realm *realm, Resident *resident, const Pattern *pattern, float skill) {
    Item product = {.kind = pattern->product, .count = pattern->count};
    if (item_slot(&realm->tuning->items.items[product.kind]) == SLOT_BAG) {
        product.count = round_by_lot(realm, (float)product.count * (1 + skill));
    } else {
        product.quality = rp_round(skill * 100);
    }
    product.count = rp_min_int(product.count, room_for(realm, carried_by(resident), &product));
    move_kind(realm, THE_WORLD, carried_by(resident), product, REASON_CRAFT);
    return product.count;
}

Verdict obey_make(Realm *realm, Resident *resident, const Make *make) {
    const Tuning *tuning = realm->tuning;
    const Pattern *pattern = &tuning->patterns.items[make->pattern];
    Hero *hero = &resident->hero;
    Verdict verdict = is_at(realm, resident, pattern_bench(pattern))
                          ? hero_may_make(tuning, hero, make->pattern, make->item, realm->now)
                          : VERDICT_TOO_FAR;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    Gained gained = {pattern_craft(pattern), pattern->product};
    float skill = proficiency(tuning, hero->practice[gained.craft]);
    spend_action(realm, hero, pattern->action);
    use_up(realm, resident, pattern->inputs.items, pattern->amounts.items, pattern->inputs.count,
           REASON_CRAFT);
    Item *subject = (Item *)goods_item(&hero->carried, make->item);
    if (pattern->labour == LABOUR_MAKE) {
        gained.count = produce(realm, resident, pattern, skill);
    } else if (pattern->labour == LABOUR_MEND) {
        gained.kind = subject->kind;
        subject->wear = 0;
    } else {
        gained.kind = subject->kind;
        subject->charm = pattern->charm;
        subject->charm_quality = rp_round(skill * 100);
    }
    finish_work(realm, resident, &gained,
                work_xp(tuning, hero, pattern->level, tuning->life.work.craft_xp));
    return VERDICT_DONE;
}
