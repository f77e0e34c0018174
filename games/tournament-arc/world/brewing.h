/* brewing.h: a brew at the town's cauldron, which is refereed as a fight is. */
#pragma once

#include "world/alchemy/brew.h"
#include "world/hero.h"

/* Each jar is of a different herb that is carried, and only what goes into the pot is used up. It
 * costs the recipe's action points, and needs a free place in the bag. It brings BrewBegins: give
 * that to brew_start, and then to rp_match_start with seat 0. That comes again after a
 * reconnection, and FightPaused serves for a brew too. One that runs out of pause is spoiled. */
RP_STRUCT(StartBrew, (int32_t, serial), (RecipeRow, recipe), (RP_LIST(Jar, MOST_JARS), jars));
/* It is settled and stored. `pills` is 0 if it was spoiled, and `quality` is theirs. One that is
 * `cancelled`, by a change of the rules, has cost nothing. */
RP_STRUCT(BrewEnded, (uint32_t, match), (RecipeRow, recipe), (int32_t, pills), (int32_t, quality),
          (int32_t, xp), (int32_t, levels), (bool, cancelled));
