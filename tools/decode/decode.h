/* decode.h: readers of the binary formats that other programs write.
 * What each gives depends on the file's bytes alone. It starts from a zeroed result, which the
 * caller frees even after a failure, and the caller puts the file's name on an error. */
#pragma once

#include "bake/sprite.h"

/* The frames lie one below another in the image. */
typedef bool SpriteDecoder(const RpBytes *file, Sprite *sprite, RpError *error);

SpriteDecoder decode_png;
SpriteDecoder decode_aseprite;

/* These give an RpPackRecording. A WAV file's samples follow it; an Ogg file is packed as it is. */
bool decode_wav(const RpBytes *file, RpBytes *recording, RpError *error);
bool decode_ogg(const RpBytes *file, RpBytes *recording, RpError *error);
bool check_recording(int channels, uint32_t rate, int64_t frames, RpError *error);
/* Of a whole page, taking its own checksum as zero. */
uint32_t ogg_checksum(const uint8_t *page, size_t size);

/* The font's picture of `text`, smooth, in a square frame. */
bool decode_emoji(const EmojiFont *font, const char *text, int side, Sprite *sprite,
                  RpError *error);
/* Scales a picture's ink to fill a square, by averaging. The result is not premultiplied. */
Image fit_in_square(const Image *premultiplied, int side);

/* stored_sprite.c. Loading checks every number, and on failure leaves the sprite zeroed. */
bool sprite_from_cache(Cache *cache, uint64_t key, Sprite *sprite);
void sprite_to_cache(Cache *cache, uint64_t key, const Sprite *sprite);
