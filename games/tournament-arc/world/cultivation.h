/* cultivation.h: chi, the dantian that holds it, and ascending. */
#pragma once

#include "world/hero.h"

RP_ENUM(Aim, AIM_WIDEN, AIM_ASCEND);
/* At the mat. It brings Meditated. A failed ascension spends the chi, and hurts. */
RP_STRUCT(Meditate, (int32_t, serial), (Aim, aim));
RP_STRUCT(Meditated, (Aim, aim), (bool, achieved));

/* These are at the mat too. `slot` is one of the hero's masteries, which is replaced, or the next.
 * There is one for each ascension. Studying uses up the manual, which is `item`. */
RP_STRUCT(Invent, (int32_t, serial), (int32_t, slot), (Technique, technique));
RP_STRUCT(Study, (int32_t, serial), (int32_t, slot), (int32_t, item), (Binding, binding));

int32_t hero_most_chi(const Tuning *tuning, const Hero *hero);
/* In chi; 0 if there is no further to go. */
int32_t meditation_cost(const Tuning *tuning, const Hero *hero, Aim aim);
/* With any pill that helps it. */
float ascension_chance(const Tuning *tuning, const Hero *hero);
