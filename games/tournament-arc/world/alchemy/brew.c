/* One step of a brew, in order, and how it ends. */
#include "world/alchemy/brew.h"

#include "fight/fight.h"
#include "world/alchemy/sounds.h"

#include <string.h>

enum { REVEAL_TICKS = 75 };

const Recipe *brew_recipe(const Brew *brew, const Tuning *tuning) {
    return &tuning->recipes.items[brew->recipe];
}

int jar_action(int jar) {
    static const int actions[MOST_JARS] = {ACTION_LIGHT, ACTION_MEDIUM, ACTION_HEAVY,
                                           ACTION_GRAB,  ACTION_MAGIC,  ACTION_BLOCK};
    return actions[jar];
}

int32_t jar_left(const Brew *brew, int jar) {
    return brew->jars.items[jar].count - brew->used[jar];
}

void brew_start(Brew *brew, const Tuning *tuning, const BrewBegins *begins) {
    memset(brew, 0, sizeof *brew);
    brew->recipe = begins->recipe;
    brew->skill = rp_max(begins->skill, 0);
    brew->pot = pot_of_water(tuning);
    brew->heat = tuning->alchemy.fire.ideal;
    for (int jar = 0; jar < begins->jars.count; jar++) {
        Jar given = begins->jars.items[jar];
        int32_t count = ingredient_of(tuning, given.kind) ? rp_max_int(given.count, 0) : 0;
        brew->jars.items[brew->jars.count++] = (Jar){given.kind, count};
    }
    brew->trace.items[brew->trace.count++] = tint_colour(brew->pot.tint);
}

bool brew_is_over(const Brew *brew) {
    return brew->after_ticks >= REVEAL_TICKS;
}

bool brew_is_lidded(const Brew *brew, const Tuning *tuning) {
    int32_t left = recipe_ticks(brew_recipe(brew, tuning)) - brew->clock;
    return left <= tuning->alchemy.pot.lid_seconds * TICK_RATE;
}

bool brew_can_drop(const Brew *brew, const Tuning *tuning, int jar) {
    if (jar >= brew->jars.count || !jar_left(brew, jar) || brew->done) {
        return false;
    }
    const Ingredient *herb = ingredient_of(tuning, brew->jars.items[jar].kind);
    return herb && brew->pot.mass + herb->quantity <= tuning->alchemy.pot.most_mass &&
           !brew_is_lidded(brew, tuning);
}

BrewResult brew_result(const Brew *brew, const Tuning *tuning) {
    const Recipe *recipe = brew_recipe(brew, tuning);
    float ruin = recipe->ruin * (float)recipe_ticks(recipe) / TICK_RATE;
    BrewResult result = {rp_clamp((1 - brew->area / ruin) * (1 + brew->skill), 0, 1)};
    bool sound = result.quality > 0 && result.quality >= tuning->alchemy.least_quality;
    result.pills = sound ? pot_pills(tuning, recipe, brew->pot) : 0;
    memcpy(result.used, brew->used, sizeof result.used);
    return result;
}

static void drop_herb(Brew *brew, const Tuning *tuning, int jar) {
    const Ingredient *herb = ingredient_of(tuning, brew->jars.items[jar].kind);
    if (brew->drops.count == MOST_DROPS) {
        rp_list_remove(&brew->drops, 0);
    }
    brew->drops.items[brew->drops.count++] = (Drop){jar, brew->age, brew->pot.tint};
    brew->pot = pot_with(brew->pot, herb);
    brew->heat -= tuning->alchemy.fire.chill;
    brew->used[jar]++;
}

static void take_from_jars(Brew *brew, const Tuning *tuning, uint32_t pressed) {
    int32_t since = brew->age - brew->drops.items[rp_max_int(brew->drops.count - 1, 0)].age;
    if (brew->drops.count && since < tuning->alchemy.pot.drop_ticks) {
        return;
    }
    for (int jar = 0; jar < MOST_JARS; jar++) {
        if (pressed >> jar_action(jar) & 1 && brew_can_drop(brew, tuning, jar)) {
            drop_herb(brew, tuning, jar);
            return;
        }
    }
}

static void simmer(Brew *brew, const Tuning *tuning) {
    const Recipe *recipe = brew_recipe(brew, tuning);
    const FireRules *fire = &tuning->alchemy.fire;
    float tended = brew->tending > 0 ? fire->fan : brew->tending < 0 ? -fire->damp : 0;
    brew->heat = rp_clamp(brew->heat + (tended - recipe->wane) / TICK_RATE, 0, MOST_HEAT);
    float drift = heat_drift(tuning, brew->heat) / TICK_RATE;
    for (int i = 0; i < CHANNELS; i++) {
        brew->pot.tint.channels[i] = rp_clamp(brew->pot.tint.channels[i] + drift, 0, 255);
    }
    Target target = recipe_target(tuning, recipe, brew->clock++);
    brew->area += target_miss(&target, brew->pot.tint) / TICK_RATE;
    if (brew->clock % TRACE_TICKS == 0 && brew->trace.count < MOST_TRACE) {
        brew->trace.items[brew->trace.count++] = tint_colour(brew->pot.tint);
    }
    brew->done = brew->clock >= recipe_ticks(recipe) ||
                 brew_result(brew, tuning).quality < tuning->alchemy.least_quality;
}

void brew_rehearse(Brew *brew, const Tuning *tuning, uint32_t held) {
    uint32_t pressed = held & ~brew->held;
    brew->held = held;
    brew->age += brew->age < INT32_MAX;
    if (brew->done) {
        brew->tending = 0;
        brew->after_ticks += brew->after_ticks < INT32_MAX;
        return;
    }
    brew->tending = (int32_t)(held >> ACTION_UP & 1) - (int32_t)(held >> ACTION_DOWN & 1);
    take_from_jars(brew, tuning, pressed);
    if (brew->drops.count || brew->age > tuning->alchemy.pot.wait_seconds * TICK_RATE) {
        simmer(brew, tuning);
    }
}

void brew_step(Brew *brew, RpTick *tick, uint32_t held) {
    const Tuning *tuning = tick->tuning;
    uint32_t pressed = held & ~brew->held;
    brew_rehearse(brew, tuning, held);
    const Drop *drop = &brew->drops.items[rp_max_int(brew->drops.count - 1, 0)];
    if (drop->age == brew->age) {
        rp_event(tick, "herb",
                 .detail = tuning->items.items[brew->jars.items[drop->jar].kind].name);
    }
    if (brew->after_ticks == REVEAL_TICKS) {
        rp_event(tick, "ending", .detail = brew_result(brew, tuning).pills ? "brewed" : "spoiled");
    }
    brew_sounds(brew, tick, pressed);
}

static void step_refereed(Brew *brew, RpTick *tick) {
    brew_step(brew, tick, fight_held(tick, 0));
}

RP_MATCH_RULES(brew_rules, Brew, 1, step_refereed);
