/* frame.h: runs a game's draw functions, through whatever transition is under way. */
#pragma once

#include "core/simulation.h"
#include "draw/list.h"

/* Adds the game's picture to a list that has begun. `canvas` gives the fraction and the player's
 * settings. */
void rp_draw_game(RpDrawList *list, const RpSimulation *simulation, RpCanvas canvas);
