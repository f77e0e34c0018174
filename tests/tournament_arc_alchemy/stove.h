/* stove.h: brews in the test's own process, played by held actions. */
#pragma once

#include "fighter/rig.h"
#include "world/alchemy/brew.h"

#define FIRST_RING "cinnabar_cap", "sun_marigold", "jade_fern", "sky_gentian", "peach_blossom"

ItemRow item_called(const Tuning *tuning, const char *name);
RecipeRow recipe_called(const Tuning *tuning, const char *name);
/* With `count` of each of the herbs named. */
Brew *start_brew(const Tuning *tuning, const char *recipe, const char *const *herbs, int count);
void simmer_for(Brew *brew, const Tuning *tuning, int ticks, uint32_t held);
/* Presses a jar's button, and waits until another herb could follow. */
void drop_from(Brew *brew, const Tuning *tuning, int jar);
/* Plays to the end on advice that is `delay` ticks late. */
BrewResult brew_well(Brew *brew, const Tuning *tuning, int delay);
