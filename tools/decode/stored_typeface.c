/* A stored typeface is varints: its em, line height, capital height and count of glyphs; each
 * glyph's code, advance and coverages; and then kerning pairs to the end. */
#include "decode/typeface.h"

static int32_t read_within(RpReader *reader, int32_t low, int32_t high) {
    int64_t value = rp_read_signed(reader);
    reader->failed |= value < low || value > high;
    return reader->failed ? low : (int32_t)value;
}

static void read_glyph(RpReader *stored, Typeface *typeface) {
    RpPackGlyph *glyph = RP_NEW_ITEM(RpPackGlyph, &typeface->glyphs);
    glyph->code = (uint32_t)read_within(stored, 1, INT32_MAX);
    glyph->advance = read_within(stored, INT32_MIN, INT32_MAX);
    for (int rung = 0; rung < RP_FONT_RUNGS; rung++) {
        Coverage *coverage = RP_NEW_ITEM(Coverage, &typeface->coverages);
        coverage->left = read_within(stored, INT16_MIN, INT16_MAX);
        coverage->top = read_within(stored, INT16_MIN, INT16_MAX);
        coverage->width = read_within(stored, 0, MAX_COVERAGE_SIDE);
        coverage->height = read_within(stored, 0, MAX_COVERAGE_SIDE);
        coverage->levels =
            rp_read_bytes(stored, (uint64_t)coverage->width * (uint64_t)coverage->height);
    }
}

bool typeface_load(RpReader stored, Typeface *typeface) {
    *typeface = (Typeface){0};
    typeface->font.units_per_em = (uint32_t)read_within(&stored, 1, UINT16_MAX);
    typeface->font.line_height = read_within(&stored, 1, INT32_MAX);
    typeface->font.capital_height = read_within(&stored, 1, INT32_MAX);
    int count = read_within(&stored, 1, MAX_TYPEFACE_GLYPHS);
    for (int i = 0; !stored.failed && i < count; i++) {
        read_glyph(&stored, typeface);
    }
    while (!stored.failed && stored.at < stored.size) {
        RpPackKerning *pair = RP_NEW_ITEM(RpPackKerning, &typeface->kerning);
        pair->first = (uint16_t)read_within(&stored, 0, count - 1);
        pair->second = (uint16_t)read_within(&stored, 0, count - 1);
        pair->amount = read_within(&stored, INT32_MIN, INT32_MAX);
    }
    if (stored.failed) {
        typeface_free(typeface);
    }
    return !stored.failed;
}

void typeface_free(Typeface *typeface) {
    rp_bytes_free(&typeface->glyphs);
    rp_bytes_free(&typeface->coverages);
    rp_bytes_free(&typeface->kerning);
}
