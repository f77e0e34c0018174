/* Puts one outline font in the pack. Coverage needs one channel and the atlas has four, so four
 * glyphs of about one size share each sheet. */
#include "bake/fonts.h"

#include "core/utf8.h"
#include "decode/typeface.h"
#include "host/os.h"

#include <reprise/math.h>

#include <stdlib.h>

enum { HEIGHT_CLASS = 4 };

/* Heights are compared loosely, so that neighbours are alike in width too. */
static int compare_sizes(const void *first, const void *second) {
    const Coverage *a = *(const Coverage *const *)first;
    const Coverage *b = *(const Coverage *const *)second;
    int order = a->height / HEIGHT_CLASS - b->height / HEIGHT_CLASS;
    order = order ? order : a->width - b->width;
    return order ? order : (a > b) - (a < b);
}

static Image draw_sheet(const Coverage *const *members, int count) {
    int width = 0;
    int height = 0;
    for (int i = 0; i < count; i++) {
        width = rp_max_int(width, members[i]->width);
        height = rp_max_int(height, members[i]->height);
    }
    Image sheet = image_new(width, height);
    for (int i = 0; i < count; i++) {
        const Coverage *member = members[i];
        for (int at = 0; at < member->width * member->height; at++) {
            image_at(&sheet, at % member->width, at / member->width)[i] = member->levels[at];
        }
    }
    return sheet;
}

/* The first sheet is empty, for glyphs with no ink. */
static void add_masks(Baker *baker, Typeface *typeface) {
    const Coverage *coverages = RP_ITEMS(Coverage, &typeface->coverages);
    int total = RP_ITEM_COUNT(Coverage, &typeface->coverages);
    const Coverage **inked = rp_allocate((size_t)total * sizeof *inked);
    RpPackMask *masks = rp_allocate((size_t)total * sizeof *masks);
    int count = 0;
    for (int i = 0; i < total; i++) {
        inked[count] = &coverages[i];
        count += coverages[i].width && coverages[i].height;
    }
    qsort(inked, (size_t)count, sizeof *inked, compare_sizes);
    RpSlice *sheets = &typeface->font.sheets;
    *sheets = (RpSlice){pack_add(baker, &(RpPackFrame){0}, sizeof(RpPackFrame)), 1};
    for (int i = 0; i < count; i++) {
        int channel = i % RP_MASK_CHANNELS;
        if (!channel) {
            sheets->count++;
            atlas_take(baker, draw_sheet(inked + i, rp_min_int(count - i, RP_MASK_CHANNELS)),
                       pack_add(baker, &(RpPackFrame){0}, sizeof(RpPackFrame)));
        }
        masks[inked[i] - coverages] = (RpPackMask){(uint16_t)(sheets->count - 1), (uint16_t)channel,
                                                   (int16_t)inked[i]->left, (int16_t)inked[i]->top};
    }
    typeface->font.masks =
        (RpSlice){pack_add(baker, masks, (size_t)total * sizeof *masks), (uint32_t)total};
    free(masks);
    free(inked);
}

static uint64_t key_of(const RpBytes *file, int index, const RpBytes *codes) {
    RpBytes how = {0};
    typeface_describe_renderer(&how);
    rp_bytes_print(&how, " %d ", index);
    for (int i = 0; i < RP_ITEM_COUNT(uint32_t, codes); i++) {
        rp_utf8_add(&how, RP_ITEMS(uint32_t, codes)[i]);
    }
    uint64_t key = cache_key(rp_bytes_text(&how), file);
    rp_bytes_free(&how);
    return key;
}

static bool add_font(Baker *baker, Asset *asset, int index, const RpBytes *codes, RpError *error) {
    uint64_t key = key_of(&asset->file, index, codes);
    RpReader stored = cache_find(&baker->cache, key);
    RpBytes rendered = {0};
    Typeface typeface;
    bool fine = typeface_load(stored, &typeface);
    if (!fine) {
        report_decoding(baker, asset);
        fine = typeface_render(&asset->file, index, codes, &rendered, error);
        stored = (RpReader){rendered.data, rendered.size};
        fine = fine && (typeface_load(stored, &typeface) ||
                        rp_fail(error, "its metrics are damaged; use another font"));
    }
    if (fine) {
        cache_keep(&baker->cache, key, stored.data, stored.size);
        add_masks(baker, &typeface);
        typeface.font.glyphs = pack_add_items(baker, &typeface.glyphs, sizeof(RpPackGlyph));
        typeface.font.kerning = pack_add_items(baker, &typeface.kerning, sizeof(RpPackKerning));
        asset->offset = pack_add(baker, &typeface.font, sizeof typeface.font);
        typeface_free(&typeface);
    }
    rp_bytes_free(&rendered);
    return fine;
}

bool bake_outline_font(Baker *baker, Asset *asset, const char *path, int index, const char *extra,
                       RpError *error) {
    if (rp_os_read(path, MAX_FILE_BYTES, &asset->file, error) != RP_READ_OK) {
        return false;
    }
    RpBytes codes = {0};
    characters_list(baker, extra, &codes);
    bool fine = add_font(baker, asset, index, &codes, error);
    uint32_t missing = fine ? characters_first_missing(baker, asset, extra) : 0;
    if (missing) {
        fine = rp_fail(error, "it has no glyph for U+%04X; use another font or another character",
                       (unsigned)missing);
    }
    rp_bytes_free(&codes);
    rp_bytes_free(&asset->file);
    return fine || rp_fail_within(error, "%s: ", path);
}
