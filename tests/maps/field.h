/* field.h: a game that is nothing but its maps. */
#pragma once

#include "support/rig.h"

#define LEVEL rp_asset_id("MAP_LEVEL")
/* Tiles of 16 pixels: a wall, a ledge, slopes up and down, and the halves of a gentle slope. */
#define LEGEND                                                    \
    "size: 16x16\ntile: # = none solid\ntile: - = none one_way\n" \
    "tile: / = none slope 0 16\ntile: L = none slope 0 16 flip\n" \
    "tile: a = none slope 0 8\ntile: b = none slope 8 16\n"

/* A tick lasts a second, so that a velocity is a distance. */
RpTick *open_assets(const char *folder);
/* The same, for a level.map of these rows under LEGEND. */
RpTick *open_field(const char *rows);
/* Why the tick has failed. */
const char *misuse_of(const RpTick *tick);
