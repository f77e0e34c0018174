/* gif.h: encodes an animated GIF a frame at a time.
 * A frame of 256 colours or fewer is exact. One with more loses low bits until it fits. */
#pragma once

#include "host/platform.h"

typedef struct RpGif {
    int width;
    int height;
    uint32_t *previous; /* only the rectangle that changed is stored */
    bool has_previous;
    uint16_t (*children)[256]; /* the compressor's tree of strings */
} RpGif;

/* Each appends its bytes to `out`. */
void rp_gif_open(RpGif *gif, int width, int height, RpBytes *out);
void rp_gif_add(RpGif *gif, const RpImage *image, int hundredths, RpBytes *out);
void rp_gif_close(RpGif *gif, RpBytes *out);
