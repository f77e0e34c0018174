/* brew.h: a pot of pills, as the sub-game of a refereed match with one seat.
 * Up fans the fire and down damps it. The six buttons each drop a herb from one jar. The clock
 * starts at the first herb, or after a short wait. Its ending is "brewed" or "spoiled". */
#pragma once

#include "tuning.h"

enum {
    MOST_JARS = 6,
    NO_JAR = -1,
    TRACE_TICKS = 10,
    MOST_TRACE = MOST_BREW_SECONDS * TICK_RATE / TRACE_TICKS + 1,
    MOST_DROPS = 4,
};

RP_STRUCT(Jar, (ItemRow, kind), (int32_t, count));
/* `skill` is the brewer's proficiency: it multiplies quality by 1 + skill, up to 1. */
RP_STRUCT(BrewBegins, (uint32_t, match), (RecipeRow, recipe), (RP_LIST(Jar, MOST_JARS), jars),
          (float, skill));

RP_STRUCT(Tint, (float, channels, CHANNELS));
RP_STRUCT(Pot, (Tint, tint), (float, mass));
/* A herb that went in, at an `age` of the brew, and the colour that it found. */
RP_STRUCT(Drop, (int32_t, jar), (int32_t, age), (Tint, before));

RP_STRUCT(Brew, (RecipeRow, recipe), (RP_LIST(Jar, MOST_JARS), jars), (float, skill),
          (int32_t, used, MOST_JARS), (Pot, pot), (float, heat),
          (int32_t, tending),                    /* 1 while it is fanned, -1 while it is damped */
          (uint32_t, held), (int32_t, age),      /* counts every step */
          (int32_t, clock),                      /* ticks along the recipe's path */
          (float, area),                         /* outside the ranges, in channel-seconds */
          (RP_LIST(Drop, MOST_DROPS), drops),    /* the latest, oldest first */
          (RP_LIST(RpColor, MOST_TRACE), trace), /* the pot at every TRACE_TICKS of the clock */
          (bool, done), (int32_t, after_ticks)); /* since it was done */

/* What the pot is worth as it stands. `pills` is 0 if it is spoiled. */
RP_STRUCT(BrewResult, (float, quality), (int32_t, pills), (int32_t, used, MOST_JARS));

extern const RpMatchRules brew_rules;

/* A jar of something that is no ingredient counts as empty. */
void brew_start(Brew *brew, const Tuning *tuning, const BrewBegins *begins);
/* `held` has a bit for each action. It notes every event of docs/arc-alchemy.md. */
void brew_step(Brew *brew, RpTick *tick, uint32_t held);
/* The same step with no events and no sound, for looking ahead on a copy. */
void brew_rehearse(Brew *brew, const Tuning *tuning, uint32_t held);
/* True from the tick of its ending. */
bool brew_is_over(const Brew *brew);
BrewResult brew_result(const Brew *brew, const Tuning *tuning);

const Recipe *brew_recipe(const Brew *brew, const Tuning *tuning);
/* The action that drops a herb from a jar. */
int jar_action(int jar);
int32_t jar_left(const Brew *brew, int jar);
/* Whether it has a herb, the pot has room for it, and the lid is still off. */
bool brew_can_drop(const Brew *brew, const Tuning *tuning, int jar);
bool brew_is_lidded(const Brew *brew, const Tuning *tuning);

/* pot.c: colour and heat. */

/* NULL if there is none. */
const Ingredient *ingredient_of(const Tuning *tuning, ItemRow kind);
Tint tint_of(RpColor colour);
RpColor tint_colour(Tint tint);
Pot pot_of_water(const Tuning *tuning);
Pot pot_with(Pot pot, const Ingredient *ingredient);
/* How far every channel moves in a second at this heat. */
float heat_drift(const Tuning *tuning, float heat);
int32_t pot_pills(const Tuning *tuning, const Recipe *recipe, Pot pot);

/* recipe.c: the path. */

/* Where the pot should be. On the way to a stage the range takes in the stage before, and narrows.
 */
typedef struct Target {
    int stage;
    bool holding;
    int32_t ticks_left; /* of the shift or the hold */
    Tint goal;          /* the stage's colour */
    Tint low;
    Tint high;
} Target;

int32_t recipe_ticks(const Recipe *recipe);
Target recipe_target(const Tuning *tuning, const Recipe *recipe, int32_t clock);
/* How far outside the range a colour is, summed over the channels. */
float target_miss(const Target *target, Tint tint);
/* Says what is wrong with alchemy's part of the tuning, or returns NULL. */
const char *check_alchemy(const Tuning *tuning);

/* advice.c: a good brewer. */

/* What to hold. It has no memory, and the brew that it sees may be up to 20 ticks old. */
uint32_t brew_advise(const Brew *brew, const Tuning *tuning);
/* The jar that it would take from next, or NO_JAR. */
int brew_best_jar(const Brew *brew, const Tuning *tuning);
/* Fills the jars for `begins->recipe` from a stock of any items, in which a kind may come more than
 * once. False if the stock does not seem enough for one good pill. */
bool brew_suggest(BrewBegins *begins, const Tuning *tuning, const Jar *stock, int count);
