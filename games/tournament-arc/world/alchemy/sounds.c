#include "world/alchemy/sounds.h"

#include "assets.h"

enum { BELLOWS_TICKS = 24, WARNING_TICKS = 40 };

static void sound_jars(const Brew *brew, RpTick *tick, uint32_t pressed) {
    const Tuning *tuning = tick->tuning;
    const Drop *drop = &brew->drops.items[rp_max_int(brew->drops.count - 1, 0)];
    if (drop->age == brew->age) {
        float fullness = brew->pot.mass / tuning->alchemy.pot.most_mass;
        rp_play(tick, SOUND_PLOP, .pitch = 1.3f - 0.6f * fullness + 0.04f * (float)drop->jar);
        return;
    }
    for (int jar = 0; jar < brew->jars.count; jar++) {
        if (pressed >> jar_action(jar) & 1 && !brew_can_drop(brew, tuning, jar)) {
            rp_play(tick, SOUND_REFUSED, .volume = 0.5f);
        }
    }
}

/* The pot can be followed by ear: it bubbles faster and higher as it heats. */
static void sound_fire(const Brew *brew, RpTick *tick, uint32_t pressed) {
    RpRng rng = rp_rng((uint64_t)brew->age);
    float heat = brew->heat / MOST_HEAT;
    if (rp_random_chance(&rng, 0.01f + 0.22f * heat * heat)) {
        float pitch = rp_random_between(&rng, 0.6f, 1) + heat;
        rp_play(tick, SOUND_BUBBLE, .volume = 0.5f, .pitch = pitch, .pan = -0.3f);
    }
    bool begins = pressed & (1u << ACTION_UP | 1u << ACTION_DOWN);
    if (brew->tending && (begins || brew->age % BELLOWS_TICKS == 0)) {
        rp_play(tick, brew->tending > 0 ? SOUND_BELLOWS : SOUND_HISS, .pan = -0.3f);
    }
}

static void sound_path(const Brew *brew, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    const Recipe *recipe = brew_recipe(brew, tuning);
    Target target = recipe_target(tuning, recipe, brew->clock);
    bool astray = target_miss(&target, brew->pot.tint) > 0;
    if (recipe_ticks(recipe) - brew->clock == tuning->alchemy.pot.lid_seconds * TICK_RATE) {
        rp_play(tick, SOUND_LID);
    } else if (!target.holding && target.stage && target.ticks_left == recipe->shift * TICK_RATE) {
        rp_play(tick, SOUND_GONG, .volume = 0.6f, .pitch = 1 + 0.125f * (float)target.stage);
    } else if (astray && brew->clock % WARNING_TICKS == 0) {
        rp_play(tick, SOUND_HISS, .volume = 0.6f, .pitch = 1.8f, .pan = 0.3f);
    } else if (!astray && target.holding && target.ticks_left % TICK_RATE == 0) {
        rp_play(tick, SOUND_STEEP, .pitch = target.ticks_left / TICK_RATE % 2 ? 1.5f : 1,
                .pan = 0.3f);
    }
}

void brew_sounds(const Brew *brew, RpTick *tick, uint32_t pressed) {
    if (!brew->done) {
        sound_jars(brew, tick, pressed);
        sound_fire(brew, tick, pressed);
        sound_path(brew, tick);
    } else if (!brew->after_ticks) {
        rp_play(tick, brew_result(brew, tick->tuning).pills ? SOUND_PILLS : SOUND_SPOIL);
    }
}
