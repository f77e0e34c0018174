/* screens.h: the four scenes' rules. view/ draws them. */
#pragma once

#include "world.h"

void title_enter(World *world, RpTick *tick);
void title_step(World *world, RpTick *tick);

void church_enter(World *world, RpTick *tick);
void church_step(World *world, RpTick *tick);

void forest_enter(World *world, RpTick *tick);
void forest_step(World *world, RpTick *tick);

void judgement_enter(World *world, RpTick *tick);
void judgement_step(World *world, RpTick *tick);
