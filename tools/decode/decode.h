/* decode.h: readers of the binary formats that other programs write.
 * What each gives depends on the file's bytes alone. It starts from a zeroed result, which the
 * caller frees even after a failure, and the caller puts the file's name on an error. */
#pragma once

#include "bake/sprite.h"

/* The frames lie one below another in the image. */
typedef bool SpriteDecoder(const RpBytes *file, Sprite *sprite, RpError *error);

SpriteDecoder decode_png;
SpriteDecoder decode_aseprite;

/* stored_sprite.c. Loading checks every number, and on failure leaves the sprite zeroed. */
void sprite_store(const Sprite *sprite, RpBytes *to);
bool sprite_load(RpReader *from, Sprite *sprite);
