/* sprites.h: what particles and billboards need of sprites. */
#pragma once

#include "draw/list.h"

/* NULL for sprite 0, and with a failed frame for one that the pack lacks. */
const RpPackSprite *rp_find_sprite(RpDrawList *list, RpSprite id);
const RpPackFrame *rp_choose_frame(RpDrawList *list, const RpPackSprite *sprite,
                                   const RpSpriteDesc *desc);
/* A quad's `flash`, weakened if the player asked for that. */
RpColor rp_sprite_flash(RpCanvas *canvas, const RpSpriteDesc *desc);
/* How long all of a sprite's frames last. */
float rp_sprite_seconds(RpDrawList *list, RpSprite id);
