/* palettes.h: the small texture through which the shader swaps and fades palettes.
 *
 * The atlas holds colours, not indices, so that any PNG works. The first rows of the table are a
 * perfect hash from a colour to its index in the game's palette. Each later row is a palette: the
 * steps of the fade, then every palette in the pack. */
#pragma once

#include "core/pack.h"

#include <reprise/asset.h>

enum {
    RP_PALETTE_TABLE_SIDE = 256,
    RP_PALETTE_HASH_ROWS = 16,
    RP_FADE_STEPS = 8,
    RP_MAX_PALETTES = RP_PALETTE_TABLE_SIDE - RP_PALETTE_HASH_ROWS - RP_FADE_STEPS,
};

typedef struct RpPaletteTable {
    uint32_t multiplier; /* a colour's slot is the top 12 bits of 0xRRGGBB times this */
    RpColor darkest;     /* what everything fades to */
    uint8_t texels[RP_PALETTE_TABLE_SIDE][RP_PALETTE_TABLE_SIDE][4];
} RpPaletteTable;

/* `palette` is the game's own, or NULL. The table must start zeroed. */
void rp_palette_table_build(RpPaletteTable *table, const RpPack *pack,
                            const RpPackPalette *palette);

uint8_t rp_palette_row(const RpPack *pack, RpPalette palette);
/* The row for a step of the fade, from 1 to RP_FADE_STEPS. */
static inline int rp_fade_row(int step) {
    return RP_PALETTE_HASH_ROWS + step - 1;
}
