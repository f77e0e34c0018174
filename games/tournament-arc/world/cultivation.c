#include "world/cultivation.h"

int32_t hero_most_chi(const Tuning *tuning, const Hero *hero) {
    const CultivationRules *rules = &tuning->life.cultivation;
    return rules->dantian + rules->dantian_step * hero->dantian;
}

int32_t meditation_cost(const Tuning *tuning, const Hero *hero, Aim aim) {
    const CultivationRules *rules = &tuning->life.cultivation;
    int32_t most = hero_most_chi(tuning, hero);
    if (aim == AIM_WIDEN) {
        return most < rules->largest_dantian ? rp_round((float)most * rules->widening) : 0;
    }
    bool goes_on = hero->ascensions < tuning->ascensions.count;
    return goes_on ? tuning->ascensions.items[hero->ascensions].chi : 0;
}

float ascension_chance(const Tuning *tuning, const Hero *hero) {
    if (hero->ascensions >= tuning->ascensions.count) {
        return 0;
    }
    float chance = tuning->ascensions.items[hero->ascensions].chance;
    for (int i = 0; i < hero->boons.count; i++) {
        const Boon *boon = &hero->boons.items[i];
        chance += tuning->items.items[boon->pill].insight * pill_potency(tuning, boon->quality);
    }
    return rp_min(chance, 1);
}
