/* The one thing that a brewer most needs to hear. */
#include "client/alchemy/bench.h"

static Counsel verdict_on(const Brew *brew, const Tuning *tuning) {
    BrewResult result = brew_result(brew, tuning);
    if (!result.pills) {
        return result.quality < tuning->alchemy.least_quality ? COUNSEL_STRAYED : COUNSEL_SCANT;
    }
    return result.quality >= 0.97f   ? COUNSEL_FLAWLESS
           : result.quality >= 0.85f ? COUNSEL_FINE
           : result.quality >= 0.6f  ? COUNSEL_FAIR
                                     : COUNSEL_POOR;
}

/* 1 if it is well below the goal in every channel, -1 if above, and otherwise 0. */
static int light_wanted(const Brew *brew, const Target *target, float margin) {
    int sum = 0;
    for (int i = 0; i < CHANNELS; i++) {
        float lack = target->goal.channels[i] - brew->pot.tint.channels[i];
        sum += (lack > margin) - (lack < -margin);
    }
    return sum / CHANNELS;
}

Counsel counsel_for(const Brew *brew, const Tuning *tuning) {
    const Recipe *recipe = brew_recipe(brew, tuning);
    Target target = recipe_target(tuning, recipe, brew->clock);
    Target settled =
        recipe_target(tuning, recipe, brew->clock + (target.holding ? 0 : target.ticks_left));
    float drift = heat_drift(tuning, brew->heat);
    int light = light_wanted(brew, &target, recipe->range / 2);
    bool there = target_miss(&settled, brew->pot.tint) == 0;
    if (brew->done || !brew->clock) {
        return brew->done ? verdict_on(brew, tuning) : COUNSEL_BEGIN;
    }
    if (light) {
        return light > 0 ? COUNSEL_DARK : COUNSEL_PALE;
    }
    if (fabsf(drift) > 1) {
        return drift > 0 ? COUNSEL_HOT : COUNSEL_COLD;
    }
    if (brew_is_lidded(brew, tuning)) {
        return COUNSEL_LID;
    }
    if (!there) {
        return target.stage && !target.holding ? COUNSEL_NEXT : COUNSEL_STEER;
    }
    if (target.stage + 1 < recipe->colours.count) {
        return COUNSEL_HOLD;
    }
    Pot full = {.mass = tuning->alchemy.pot.most_mass};
    int32_t pills = pot_pills(tuning, recipe, brew->pot);
    return !pills                                    ? COUNSEL_THIN
           : pills < pot_pills(tuning, recipe, full) ? COUNSEL_FILL
                                                     : COUNSEL_HOLD;
}

const char *check_counsels(const Tuning *tuning) {
    for (Counsel counsel = 0; counsel < RP_COUNT(Counsel); counsel++) {
        if (counsel >= tuning->counsels.count ||
            tuning->counsels.items[counsel].counsel != counsel) {
            return "counsels.csv needs a row for each Counsel, in order";
        }
    }
    return NULL;
}
