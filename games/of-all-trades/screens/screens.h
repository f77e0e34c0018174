/* screens.h: the three scenes. */
#pragma once

#include "world.h"

void title_enter(World *world, RpTick *tick);
void title_step(World *world, RpTick *tick);
void title_draw(const World *world, RpCanvas *canvas);

void land_enter(World *world, RpTick *tick);
void land_step(World *world, RpTick *tick);
void land_draw(const World *world, RpCanvas *canvas);
/* Leaves for the land scene, which then drops the journey and makes a new land. */
void start_afresh(World *world, RpTick *tick);

void court_enter(World *world, RpTick *tick);
void court_step(World *world, RpTick *tick);
void court_draw(const World *world, RpCanvas *canvas);

enum { ENDING_PAUSE_TICKS = 90 };
