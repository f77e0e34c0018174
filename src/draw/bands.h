/* bands.h: cuts a frame into rows of rectangles that hug its ink.
 * A cut-out texel costs as much to draw as a solid one, and most of a tree is cut out. */
#pragma once

#include "draw/list.h"

enum { RP_BANDS = 6 };

/* In texels from the frame's corner. */
typedef struct RpBands {
    const RpPackFrame *frame;
    RpRect rects[RP_BANDS];
} RpBands;

/* They are found once, and kept with the list. Neighbours share a row, so no crack shows. */
const RpBands *rp_bands_of(RpDrawList *list, const RpPackFrame *frame);
/* The part of a frame's quad that a band covers. */
RpQuad rp_band_quad(const RpQuad *whole, RpRect band);
