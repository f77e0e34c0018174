/* pixel_art.h: turns a smooth picture into pixel art. */
#pragma once

#include "bake/image.h"

#include <reprise/asset.h>

/* A pixel that is at least half solid takes the colour that looks nearest, and the rest are
 * cleared. Colours that are not solid are never taken. False if that leaves no colour. */
bool match_palette(const Image *image, const RpColor *colors, int count);
/* A new image, a pixel larger on each side, with this colour beside every solid pixel. */
Image with_outline(const Image *image, RpColor color);
