/* asset.h: the types that name baked assets, and colours.
 * The generated assets.h has a constant for each file: sprites/hero.png is SPRITE_HERO. Its value
 * is a hash of the name, so it may be kept in the state or a save. Zero means none. */
#pragma once

#include <reprise/describe.h>

typedef int32_t RpSprite;
typedef int32_t RpSound;
typedef int32_t RpSong;
typedef int32_t RpPalette;
typedef int32_t RpFont;

RP_SCALAR_(RpSprite, 0, .kind = RP_KIND_ASSET, .source = "SPRITE");
RP_SCALAR_(RpSound, 0, .kind = RP_KIND_ASSET, .source = "SOUND");
RP_SCALAR_(RpSong, 0, .kind = RP_KIND_ASSET, .source = "SONG");
RP_SCALAR_(RpPalette, 0, .kind = RP_KIND_ASSET, .source = "PALETTE");
RP_SCALAR_(RpFont, 0, .kind = RP_KIND_ASSET, .source = "FONT");

/* 0xRRGGBBAA, so six digits need RP_RGB. Zero means the default of whatever takes it. To make
 * something translucent, give its `.fade`. */
typedef uint32_t RpColor;
RP_SCALAR_(RpColor, 0, .kind = RP_KIND_COLOR);

/* An opaque colour: RP_RGB(0xff8800). */
#define RP_RGB(hex) ((RpColor)(hex) << 8 | 0xffu)
/* A colour of the game's palette, counted from 0, and looked up when it is drawn. */
#define RP_PALETTE(index) ((RpColor)((index) + 1) << 8)
