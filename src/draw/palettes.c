#include "draw/palettes.h"

#include <reprise/random.h>

enum { SLOTS = RP_PALETTE_HASH_ROWS * RP_PALETTE_TABLE_SIDE };

static float channel(RpColor color, int index) {
    return (float)(color >> (24 - 8 * index) & 0xff);
}

static const float weights[3] = {0.3f, 0.55f, 0.15f};

static float brightness(RpColor color) {
    return channel(color, 0) * weights[0] + channel(color, 1) * weights[1] +
           channel(color, 2) * weights[2];
}

static void put(uint8_t texel[4], RpColor color) {
    for (int i = 0; i < 4; i++) {
        texel[i] = (uint8_t)(color >> (24 - 8 * i));
    }
}

static uint32_t slot_of(RpColor color, uint32_t multiplier) {
    return (color >> 8) * multiplier >> 20;
}

/* With 256 colours in 4096 slots, about one multiplier in 3,000 has no collision. */
static uint32_t find_multiplier(const RpColor *colors, int count) {
    for (RpRng rng = {0};;) {
        uint32_t multiplier = rp_random_bits(&rng) | 1;
        uint32_t owners[SLOTS] = {0};
        int placed = 0;
        for (; placed < count; placed++) {
            uint32_t *owner = &owners[slot_of(colors[placed], multiplier)];
            if (*owner && *owner != (colors[placed] | 0xff)) {
                break;
            }
            *owner = colors[placed] | 0xff;
        }
        if (placed == count) {
            return multiplier;
        }
    }
}

/* The palette's nearest to `color` at `share` of the way to the darkest. It is no brighter than
 * `before`, so that a fade never flickers. */
static RpColor darker(const RpColor *colors, int count, RpColor color, float share, RpColor darkest,
                      RpColor before) {
    RpColor best = before;
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        float distance = 0;
        for (int c = 0; c < 3; c++) {
            float gap =
                channel(colors[i], c) - rp_lerp(channel(color, c), channel(darkest, c), share);
            distance += gap * gap * weights[c];
        }
        if (distance < nearest && brightness(colors[i]) <= brightness(before)) {
            nearest = distance;
            best = colors[i];
        }
    }
    return best;
}

static void build_hash(RpPaletteTable *table, const RpColor *colors, int count) {
    table->multiplier = find_multiplier(colors, count);
    /* An empty slot is black, and only slot 0 is ever asked about black. That slot gets a colour
     * that hashes elsewhere, so that nothing matches it. */
    RpColor decoy = 0;
    while (slot_of(decoy, table->multiplier) == 0) {
        decoy += 0x100;
    }
    put(table->texels[0][0], decoy);
    for (int i = count - 1; i >= 0; i--) {
        uint32_t slot = slot_of(colors[i], table->multiplier);
        put(table->texels[slot / RP_PALETTE_TABLE_SIDE][slot % RP_PALETTE_TABLE_SIDE],
            (colors[i] & ~0xffu) | (RpColor)i);
    }
}

static void build_fade(RpPaletteTable *table, const RpColor *colors, int count) {
    table->darkest = count ? colors[0] : RP_RGB(0);
    for (int i = 0; i < count; i++) {
        table->darkest =
            brightness(colors[i]) < brightness(table->darkest) ? colors[i] : table->darkest;
    }
    for (int i = 0; i < count; i++) {
        RpColor shade = colors[i];
        for (int step = 1; step <= RP_FADE_STEPS; step++) {
            shade = darker(colors, count, colors[i], (float)step / RP_FADE_STEPS, table->darkest,
                           shade);
            put(table->texels[rp_fade_row(step)][i], shade);
        }
    }
}

uint8_t rp_palette_row(const RpPack *pack, RpPalette palette) {
    const RpPackEntry *entries = RP_PACK_ITEMS(RpPackEntry, pack, pack->entries);
    int index = 0;
    for (uint32_t i = 0; i < pack->entries.count && entries[i].id < palette; i++) {
        index += entries[i].kind == RP_ASSET_PALETTE;
    }
    return (uint8_t)(rp_fade_row(RP_FADE_STEPS) + 1 + rp_min_int(index, RP_MAX_PALETTES - 1));
}

void rp_palette_table_build(RpPaletteTable *table, const RpPack *pack,
                            const RpPackPalette *palette) {
    const RpColor *colors = palette ? RP_PACK_ITEMS(RpColor, pack, palette->colors) : NULL;
    int count = palette ? (int)palette->colors.count : 0;
    build_hash(table, colors, count);
    build_fade(table, colors, count);
    for (uint32_t entry = 0; entry < pack->entries.count; entry++) {
        RpPalette id = RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[entry].id;
        const RpPackPalette *other = rp_pack_asset(pack, RP_ASSET_PALETTE, id);
        if (!other) {
            continue;
        }
        const RpColor *swaps = RP_PACK_ITEMS(RpColor, pack, other->colors);
        uint8_t row = rp_palette_row(pack, id);
        for (int i = 0; i < count; i++) {
            put(table->texels[row][i], (uint32_t)i < other->colors.count ? swaps[i] : colors[i]);
        }
    }
}
