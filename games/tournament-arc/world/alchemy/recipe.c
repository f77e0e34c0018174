/* A recipe as a path through time, and the check of alchemy's tables. */
#include "world/alchemy/brew.h"

int32_t recipe_ticks(const Recipe *recipe) {
    int32_t seconds = 0;
    for (int stage = 0; stage < recipe->holds.count; stage++) {
        seconds += recipe->shift + recipe->holds.items[stage];
    }
    return seconds * TICK_RATE;
}

Target recipe_target(const Tuning *tuning, const Recipe *recipe, int32_t clock) {
    int32_t shift = recipe->shift * TICK_RATE;
    int32_t hold = recipe->holds.items[0] * TICK_RATE;
    int stage = 0;
    while (clock >= shift + hold && stage + 1 < recipe->holds.count) {
        clock -= shift + hold;
        hold = recipe->holds.items[++stage] * TICK_RATE;
    }
    Target target = {stage, clock >= shift, (clock >= shift ? shift + hold : shift) - clock,
                     tint_of(recipe->colours.items[stage])};
    Tint last = tint_of(stage ? recipe->colours.items[stage - 1] : tuning->alchemy.pot.water);
    float along = rp_min((float)clock / (float)shift, 1);
    for (int i = 0; i < CHANNELS; i++) {
        float goal = target.goal.channels[i];
        float behind = rp_lerp(last.channels[i], goal, along);
        target.low.channels[i] = rp_min(behind, goal) - recipe->range;
        target.high.channels[i] = rp_max(behind, goal) + recipe->range;
    }
    return target;
}

float target_miss(const Target *target, Tint tint) {
    float miss = 0;
    for (int i = 0; i < CHANNELS; i++) {
        float channel = tint.channels[i];
        miss +=
            fabsf(channel - rp_clamp(channel, target->low.channels[i], target->high.channels[i]));
    }
    return miss;
}

static const char *check_recipe(const Recipe *recipe, const PotRules *pot) {
    bool timed = recipe->shift >= 1 && recipe->shift <= MOST_BREW_SECONDS;
    if (!recipe->colours.count || recipe->colours.count != recipe->holds.count) {
        return "a recipe needs one or more colours, and as many holds";
    }
    for (int stage = 0; stage < recipe->holds.count; stage++) {
        int32_t hold = recipe->holds.items[stage];
        timed = timed && hold >= 1 && hold <= MOST_BREW_SECONDS;
    }
    if (!timed || recipe_ticks(recipe) > MOST_BREW_SECONDS * TICK_RATE) {
        return "a recipe needs a shift and holds of 1 second or more, and 80 at most in all";
    }
    if (recipe->pill_mass < 1 || recipe->pill_mass > pot->most_mass - pot->water_mass) {
        return "a recipe's pill_mass must be 1 or more, and fit in the pot with its water";
    }
    if (recipe->range <= 0 || recipe->ruin <= 0 || recipe->wane < 0 || recipe->level < 1 ||
        recipe->action < 0) {
        return "a recipe needs a range, level and ruin above 0, and a wane and action of 0 or more";
    }
    return NULL;
}

static const char *check_ingredients(const Tuning *tuning) {
    for (int row = 0; row < tuning->ingredients.count; row++) {
        const Ingredient *ingredient = &tuning->ingredients.items[row];
        if (ingredient->quantity < 1 || ingredient_of(tuning, ingredient->item) != ingredient) {
            return "an ingredient needs a quantity of 1 or more, and an item of its own";
        }
    }
    return NULL;
}

const char *check_alchemy(const Tuning *tuning) {
    const AlchemyRules *rules = &tuning->alchemy;
    const PotRules *pot = &rules->pot;
    const char *problem = check_ingredients(tuning);
    if (pot->water_mass <= 0 || pot->most_mass > 10000) {
        return "alchemy needs a pot.water_mass above 0, and a pot.most_mass up to 10000";
    }
    if (pot->wait_seconds < 0 || pot->wait_seconds > MOST_BREW_SECONDS || pot->lid_seconds < 0 ||
        pot->lid_seconds > MOST_BREW_SECONDS) {
        return "alchemy.pot.wait_seconds and lid_seconds must each be 0 to 80";
    }
    if (rules->fire.leeway < 0 || rules->fire.fan <= 0 || rules->fire.drift <= 0) {
        return "alchemy.fire needs a leeway of 0 or more, and a fan and a drift above 0";
    }
    for (int row = 0; !problem && row < tuning->recipes.count; row++) {
        problem = check_recipe(&tuning->recipes.items[row], pot);
    }
    return tuning->recipes.count ? problem : "recipes.csv needs a row";
}
