/* rules.h: the shape of the tables in assets/alchemy/, and of alchemy's part of tuning.ini.
 * A colour has three channels, each from 0 to 255. Heat runs from 0 to 100. */
#pragma once

#include "world/rules.h"

enum { CHANNELS = 3, MOST_STAGES = 5, MOST_BREW_SECONDS = 80, MOST_HEAT = 100 };

RP_ROW(RecipeRow, recipes);

/* `quantity` is the mass of one herb. */
RP_STRUCT(Ingredient, (ItemRow, item), (RpColor, colour), (float, quantity));

/* Each stage is one of `colours`, give or take `range` in every channel, held for one of `holds`.
 * Before it come `shift` seconds to get there. An area of `ruin` outside the ranges, for each
 * second, leaves no quality. The fire loses `wane` heat a second. `level` is its difficulty, and
 * `action` what a brew costs in action points. */
RP_STRUCT(Recipe, (RP_TEXT(24), name), (ItemRow, pill), (int32_t, level), (int32_t, action),
          (RP_LIST(RpColor, MOST_STAGES), colours), (RP_LIST(int32_t, MOST_STAGES), holds),
          (int32_t, shift), (float, range), (float, ruin), (float, wane), (float, pill_mass),
          (RP_TEXT(96), note));

/* tuning.ini says what each of these means. */
RP_STRUCT(PotRules, (RpColor, water), (float, water_mass), (float, most_mass),
          (int32_t, drop_ticks), (int32_t, wait_seconds), (int32_t, lid_seconds));
RP_STRUCT(FireRules, (float, ideal), (float, leeway), (float, drift), (float, fan), (float, damp),
          (float, chill));
RP_STRUCT(AlchemyRules, (PotRules, pot), (FireRules, fire), (float, least_quality));
