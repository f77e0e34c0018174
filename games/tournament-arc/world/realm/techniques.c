/* Filling the slots that ascensions give, and getting better at moves. */
#include "world/realm/life.h"

static Verdict check_slot(const Realm *realm, const Resident *resident, int32_t slot,
                          const Technique *technique) {
    const Hero *hero = &resident->hero;
    if (!is_at(realm, resident, SITE_MAT)) {
        return VERDICT_TOO_FAR;
    }
    if (slot < 0 || slot > hero->masteries.count ||
        slot >= rp_min_int(hero->ascensions, MOST_INVENTED)) {
        return VERDICT_NO_SLOT;
    }
    for (int i = 0; i < hero->masteries.count; i++) {
        if (i != slot && hero->masteries.items[i].technique.binding == technique->binding) {
            return VERDICT_BINDING_TAKEN;
        }
    }
    return VERDICT_DONE;
}

static void fill_slot(Realm *realm, Resident *resident, int32_t slot, const Technique *technique) {
    resident->hero.masteries.count += slot == resident->hero.masteries.count;
    resident->hero.masteries.items[slot] = (Mastery){*technique};
    hero_changed(realm, resident);
}

Verdict obey_invent(Realm *realm, Resident *resident, const Invent *invent) {
    const Tuning *tuning = realm->tuning;
    Verdict verdict = technique_is_sound(tuning, &invent->technique)
                          ? check_slot(realm, resident, invent->slot, &invent->technique)
                          : VERDICT_MALFORMED;
    if (verdict != VERDICT_DONE) {
        return verdict;
    }
    if (!technique_is_allowed(tuning, &invent->technique,
                              technique_budget(tuning, resident->hero.ascensions))) {
        return VERDICT_OVER_BUDGET;
    }
    fill_slot(realm, resident, invent->slot, &invent->technique);
    return VERDICT_DONE;
}

Verdict obey_study(Realm *realm, Resident *resident, const Study *study) {
    Item book;
    Verdict verdict = pick_lot(&resident->hero.carried, study->item, 1, &book);
    const Manual *manual = verdict == VERDICT_DONE ? manual_of(realm->tuning, book.kind) : NULL;
    if (!manual) {
        return verdict == VERDICT_DONE ? VERDICT_WRONG_USE : verdict;
    }
    Technique technique = manual->technique;
    technique.binding = study->binding;
    if ((verdict = check_slot(realm, resident, study->slot, &technique)) == VERDICT_DONE) {
        move_item(realm, carried_by(resident), THE_WORLD, book, REASON_STUDY);
        fill_slot(realm, resident, study->slot, &technique);
    }
    return verdict;
}

static void add_uses(int32_t *uses, int32_t more) {
    *uses += rp_min_int(more, INT32_MAX - *uses);
}

static void drill(Hero *hero, MoveRow move, int32_t uses) {
    int index = 0;
    while (index < hero->drills.count && hero->drills.items[index].move != move) {
        index++;
    }
    if (index < hero->drills.count || rp_list_add(&hero->drills)) {
        hero->drills.items[index].move = move;
        add_uses(&hero->drills.items[index].uses, uses);
    }
}

void count_uses(Hero *hero, const Loadout *loadout, const Fighter *fighter) {
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        int slot = place - loadout->known.count;
        if (slot < 0 && fighter->uses[place]) {
            drill(hero, loadout->known.items[place].move, fighter->uses[place]);
        } else if (slot >= 0 && loadout->invented.count == hero->masteries.count) {
            add_uses(&hero->masteries.items[slot].uses, fighter->uses[place]);
        }
    }
}
