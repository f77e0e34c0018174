/* sounds.h: what a brew sounds like. */
#pragma once

#include "world/alchemy/brew.h"

/* Plays the sounds of the step just taken, in which these actions were `pressed`. */
void brew_sounds(const Brew *brew, RpTick *tick, uint32_t pressed);
