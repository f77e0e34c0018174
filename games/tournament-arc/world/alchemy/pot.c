/* What herbs and heat do to a pot's colour. */
#include "world/alchemy/brew.h"

const Ingredient *ingredient_of(const Tuning *tuning, ItemRow kind) {
    for (int row = 0; row < tuning->ingredients.count; row++) {
        if (tuning->ingredients.items[row].item == kind) {
            return &tuning->ingredients.items[row];
        }
    }
    return NULL;
}

Tint tint_of(RpColor colour) {
    return (Tint){{(float)(colour >> 24), (float)(colour >> 16 & 255), (float)(colour >> 8 & 255)}};
}

RpColor tint_colour(Tint tint) {
    uint32_t bits = 0;
    for (int i = 0; i < CHANNELS; i++) {
        bits = bits << 8 | (uint32_t)rp_clamp_int(rp_round(tint.channels[i]), 0, 255);
    }
    return RP_RGB(bits);
}

Pot pot_of_water(const Tuning *tuning) {
    return (Pot){tint_of(tuning->alchemy.pot.water), tuning->alchemy.pot.water_mass};
}

Pot pot_with(Pot pot, const Ingredient *ingredient) {
    Tint added = tint_of(ingredient->colour);
    pot.mass += ingredient->quantity;
    for (int i = 0; i < CHANNELS; i++) {
        float *channel = &pot.tint.channels[i];
        *channel += (added.channels[i] - *channel) * ingredient->quantity / pot.mass;
    }
    return pot;
}

float heat_drift(const Tuning *tuning, float heat) {
    const FireRules *fire = &tuning->alchemy.fire;
    float off = heat - fire->ideal;
    return (off - rp_clamp(off, -fire->leeway, fire->leeway)) * fire->drift;
}

int32_t pot_pills(const Tuning *tuning, const Recipe *recipe, Pot pot) {
    return rp_to_int((pot.mass - tuning->alchemy.pot.water_mass) / recipe->pill_mass);
}
