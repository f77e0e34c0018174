/* move_list.h: a fighter's moves and their inputs, to browse. */
#pragma once

#include "client/panels.h"
#include "fight/loadout.h"

RP_STRUCT(MoveList, (Tree, tree), (Menu, menu), (int32_t, ticks));

/* A move's input in words and arrows, for one who faces right: "→ + Magic + Light". */
const char *move_notation(RpCanvas *canvas, const Move *move);
/* The same in a seat's own controls: "→ + I + J". */
const char *move_keys(RpCanvas *canvas, const Move *move, int seat);
/* False once the player leaves it. */
bool move_list_step(MoveList *list, RpTick *tick, const Loadout *loadout);
void move_list_draw(RpCanvas *canvas, const MoveList *list, const Loadout *loadout);
