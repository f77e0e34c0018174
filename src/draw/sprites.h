/* sprites.h: what particles need of sprites. */
#pragma once

#include "draw/list.h"

/* How long all of a sprite's frames last. */
float rp_sprite_seconds(RpDrawList *list, RpSprite id);
