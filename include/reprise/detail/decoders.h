/* decoders.h: what the baker's generated source needs, to link the decoders that a pack uses. */
#pragma once

#include <stdint.h>

/* Decodes up to `frames` frames, or with NULL samples only counts them. Returns how many there
 * were, or -1 if the file is damaged or has another number of channels. */
typedef int32_t RpOggDecoder(const uint8_t *file, uint32_t size, int channels, int16_t *samples,
                             int32_t frames);

RpOggDecoder rp_vorbis_decode;

/* NULL, unless the program defines it. The baker writes a definition for a game that has an Ogg
 * file, so the linker leaves the decoder out of every other. */
extern RpOggDecoder *const rp_ogg_decoder;
