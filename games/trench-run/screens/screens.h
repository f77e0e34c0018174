/* screens.h: the three scenes around the flight. */
#pragma once

#include "world.h"

#define LETTERS_PER_SECOND 32.0f

void splash_step(World *world, RpTick *tick);
void splash_draw(const World *world, RpCanvas *canvas);

void menu_enter(World *world, RpTick *tick);
void menu_step(World *world, RpTick *tick);
void menu_draw(const World *world, RpCanvas *canvas);

/* A pilot's parting words, or one of the two outros, as the campaign stands. */
void caption_enter(World *world, RpTick *tick);
void caption_step(World *world, RpTick *tick);
void caption_draw(const World *world, RpCanvas *canvas);

/* The text of the caption's page. NULL on an outro's last page, which is the roll. */
const char *caption_text(const World *world, const Tuning *tuning);
void outro_draw(const World *world, RpCanvas *canvas);
