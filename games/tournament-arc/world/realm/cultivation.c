/* Chi, ascension, manuals and pills. */
#include "world/realm/life.h"

int32_t absorb_chi(const Tuning *tuning, Hero *hero, int slain_level) {
    const CultivationRules *rules = &tuning->life.cultivation;
    bool is_worthy = xp_for(tuning, hero->level, slain_level) > 0;
    int32_t chi = is_worthy ? rules->kill_chi + rules->chi_per_level * slain_level : 1;
    chi = rp_clamp_int(hero_most_chi(tuning, hero) - hero->chi, 0, chi);
    hero->chi += chi;
    return chi;
}

/* The meadows give the first grade, and each ring beyond them one more. */
ItemRow find_manual(Realm *realm, Resident *resident, float chance) {
    Ring ring = land_under(&realm->land, resident->hero.area, resident->hero.at).ring;
    Item manual = {.kind = -1, .count = 1};
    int seen = 0;
    if (!rp_random_chance(&realm->rng, chance)) {
        return -1;
    }
    for (ItemRow row = 0; row < realm->tuning->items.count; row++) {
        const ItemKind *kind = &realm->tuning->items.items[row];
        if (kind->use == ITEM_MANUAL && kind->grade <= ring &&
            !rp_random_int(&realm->rng, 0, seen++)) {
            manual.kind = row;
        }
    }
    if (!seen || !has_room(realm, carried_by(resident), &manual)) {
        return -1;
    }
    move_item(realm, THE_WORLD, carried_by(resident), manual, REASON_FIND);
    return manual.kind;
}

/* Another of the same pill takes the place of the first. With too many, the oldest goes. */
static void add_boon(Hero *hero, Boon boon) {
    for (int i = hero->boons.count - 1; i >= 0; i--) {
        if (hero->boons.items[i].pill == boon.pill || (!i && hero->boons.count == MOST_BOONS)) {
            rp_list_remove(&hero->boons, i);
        }
    }
    hero->boons.items[hero->boons.count++] = boon;
}

Verdict swallow_pill(Realm *realm, Resident *resident, Item pill) {
    const Tuning *tuning = realm->tuning;
    const ItemKind *kind = &tuning->items.items[pill.kind];
    Hero *hero = &resident->hero;
    bool strengthens = kind->power > 0 || kind->armour > 0 || kind->stamina > 0 || kind->mana > 0;
    bool steadies = kind->insight > 0 && meditation_cost(tuning, hero, AIM_ASCEND);
    bool healed = hero_heal(tuning, hero, kind->heals * pill_potency(tuning, pill.quality));
    if (strengthens || steadies) {
        add_boon(hero,
                 (Boon){pill.kind, pill.quality, steadies ? 0 : tuning->life.work.pill_fights});
    }
    return healed || strengthens || steadies ? VERDICT_DONE : VERDICT_NO_NEED;
}

void boons_fade(const Tuning *tuning, Hero *hero) {
    for (int i = hero->boons.count - 1; i >= 0; i--) {
        Boon *boon = &hero->boons.items[i];
        if (tuning->items.items[boon->pill].insight <= 0 && --boon->fights <= 0) {
            rp_list_remove(&hero->boons, i);
        }
    }
}

static bool attempt_ascension(Realm *realm, Hero *hero) {
    const Tuning *tuning = realm->tuning;
    bool rises = rp_random_chance(&realm->secrets, ascension_chance(tuning, hero));
    for (int i = hero->boons.count - 1; i >= 0; i--) {
        if (tuning->items.items[hero->boons.items[i].pill].insight > 0) {
            rp_list_remove(&hero->boons, i);
        }
    }
    if (rises) {
        CRY(realm, CRY_ASCENDED, hero->name, tuning->ascensions.items[hero->ascensions++].title);
        hero->health = hero_most_health(tuning, hero);
    } else {
        float harm = (float)hero_most_health(tuning, hero) * tuning->life.cultivation.backlash;
        hero->health = rp_max_int(hero->health - rp_round(harm), 1);
    }
    return rises;
}

Verdict obey_meditate(Realm *realm, Resident *resident, const Meditate *meditate) {
    Hero *hero = &resident->hero;
    int32_t cost = meditation_cost(realm->tuning, hero, meditate->aim);
    if (!is_at(realm, resident, SITE_MAT)) {
        return VERDICT_TOO_FAR;
    }
    if (!cost || hero->chi < cost) {
        return cost ? VERDICT_NO_CHI : VERDICT_NO_NEED;
    }
    hero->chi -= cost;
    hero->dantian += meditate->aim == AIM_WIDEN;
    bool achieved = meditate->aim == AIM_WIDEN || attempt_ascension(realm, hero);
    hero_changed(realm, resident);
    TELL(realm, resident, AFTER_STORING, Meditated, &(Meditated){meditate->aim, achieved});
    return VERDICT_DONE;
}
