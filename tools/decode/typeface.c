/* FreeType draws the glyphs, and HarfBuzz spaces them: FreeType reads only the old `kern` table,
 * which most fonts no longer have. */
#include "decode/typeface.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <hb.h>

/* Every pair is shaped, so the scripts with thousands of letters, all one width, are left out. */
enum { FIRST_UNKERNED_CODE = 0x2e80, MAX_KERNED_GLYPHS = 1024 };

typedef struct Glyph {
    uint32_t code;
    uint32_t index;
    int32_t advance;
} Glyph;

static void add_numbers(RpBytes *stored, const int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        rp_bytes_add_signed(stored, numbers[i]);
    }
}

static bool is_within_reach(const FT_Outline *outline) {
    const FT_Pos reach = (FT_Pos)(MAX_COVERAGE_SIDE / 2 - 1) * 64;
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return box.xMin > -reach && box.yMin > -reach && box.xMax < reach && box.yMax < reach;
}

/* A large rung is averaged down or sharpened before it is seen, so few levels of coverage serve,
 * and they make a compressed pack much smaller. Each step divides 255. */
static void add_levels(RpBytes *stored, const uint8_t *levels, unsigned count, int rung) {
    static const int steps[RP_FONT_RUNGS] = {5, 17, 17, 17};
    uint8_t *coarse = rp_bytes_grow(stored, count);
    for (unsigned i = 0; i < count; i++) {
        coarse[i] = (uint8_t)((levels[i] + steps[rung] / 2) / steps[rung] * steps[rung]);
    }
}

/* Hints are for one size, and a rung serves many. */
static bool store_coverage(FT_Face face, uint32_t index, int rung, RpBytes *stored) {
    FT_GlyphSlot slot = face->glyph;
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)rp_rung_size(rung)) ||
        FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE || !is_within_reach(&slot->outline) ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL)) {
        return false;
    }
    const FT_Bitmap *bitmap = &slot->bitmap;
    add_numbers(stored,
                (int64_t[]){slot->bitmap_left, -slot->bitmap_top, bitmap->width, bitmap->rows}, 4);
    for (unsigned row = 0; bitmap->width && row < bitmap->rows; row++) {
        add_levels(stored, bitmap->buffer + (ptrdiff_t)row * bitmap->pitch, bitmap->width, rung);
    }
    return true;
}

static void store_metrics(FT_Face face, int count, RpBytes *stored) {
    FT_UInt letter = FT_Get_Char_Index(face, 'H');
    int em = face->units_per_EM;
    int64_t capitals = letter && !FT_Load_Glyph(face, letter, FT_LOAD_NO_SCALE)
                           ? face->glyph->metrics.horiBearingY
                           : 0;
    add_numbers(stored,
                (int64_t[]){em, face->height > 0 ? face->height : em,
                            capitals > 0 ? capitals : (em * 7 + 9) / 10, count},
                4);
}

/* A pair that shapes to other glyphs has no kerning that could be used with these two. */
static int64_t kerning_of(hb_font_t *font, hb_buffer_t *buffer, const Glyph *first,
                          const Glyph *second) {
    static const hb_feature_t no_ligatures[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    };
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, (uint32_t[]){first->code, second->code}, 2, 0, 2);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    /* Left to guess, it takes the language from the locale, and the pack would vary with that. */
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, no_ligatures, RP_LENGTH(no_ligatures));
    unsigned count = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    if (count != 2 || shaped[0].codepoint != first->index || shaped[1].codepoint != second->index) {
        return 0;
    }
    return (int64_t)places[0].x_advance + places[1].x_advance - first->advance - second->advance;
}

static void store_kerning(hb_font_t *font, const Glyph *glyphs, int count, RpBytes *stored) {
    hb_buffer_t *buffer = hb_buffer_create();
    int kerned = 0;
    while (kerned < count && kerned < MAX_KERNED_GLYPHS &&
           glyphs[kerned].code < FIRST_UNKERNED_CODE) {
        kerned++;
    }
    for (int first = 0; first < kerned; first++) {
        for (int second = 0; second < kerned; second++) {
            int64_t amount = kerning_of(font, buffer, &glyphs[first], &glyphs[second]);
            add_numbers(stored, (int64_t[]){first, second, amount}, amount ? 3 : 0);
        }
    }
    hb_buffer_destroy(buffer);
}

static bool store_glyphs(FT_Face face, hb_font_t *font, const Glyph *glyphs, int count,
                         RpBytes *stored, RpError *error) {
    if (!count || count > MAX_TYPEFACE_GLYPHS) {
        return count ? rp_fail(error, "the game uses %d of its glyphs, and may use %d; use fewer",
                               count, MAX_TYPEFACE_GLYPHS)
                     : rp_fail(error, "it has none of the game's characters; use another font");
    }
    store_metrics(face, count, stored);
    for (const Glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        add_numbers(stored, (int64_t[]){glyph->code, glyph->advance}, 2);
        for (int rung = 0; rung < RP_FONT_RUNGS; rung++) {
            if (!store_coverage(face, glyph->index, rung, stored)) {
                return rp_fail(error, "its glyph for U+%04X is damaged or huge; use another font",
                               (unsigned)glyph->code);
            }
        }
    }
    store_kerning(font, glyphs, count, stored);
    return true;
}

static bool store_face(FT_Face face, const RpBytes *file, const RpBytes *codes, RpBytes *stored,
                       RpError *error) {
    hb_blob_t *blob = hb_blob_create(rp_bytes_text(file), (unsigned)file->size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *shaper_face = hb_face_create(blob, (unsigned)face->face_index);
    hb_font_t *font = hb_font_create(shaper_face);
    RpBytes glyphs = {0};
    hb_font_set_scale(font, face->units_per_EM, face->units_per_EM);
    for (int i = 0; i < RP_ITEM_COUNT(uint32_t, codes); i++) {
        Glyph glyph = {RP_ITEMS(uint32_t, codes)[i]};
        if (hb_font_get_nominal_glyph(font, glyph.code, &glyph.index) && glyph.index) {
            glyph.advance = hb_font_get_glyph_h_advance(font, glyph.index);
            *RP_NEW_ITEM(Glyph, &glyphs) = glyph;
        }
    }
    bool fine = store_glyphs(face, font, RP_ITEMS(Glyph, &glyphs), RP_ITEM_COUNT(Glyph, &glyphs),
                             stored, error);
    rp_bytes_free(&glyphs);
    hb_font_destroy(font);
    hb_face_destroy(shaper_face);
    hb_blob_destroy(blob);
    return fine;
}

bool typeface_render(const RpBytes *file, int index, const RpBytes *codes, RpBytes *stored,
                     RpError *error) {
    FT_Library library = NULL;
    FT_Face face = NULL;
    bool fine = false;
    if (FT_Init_FreeType(&library) ||
        FT_New_Memory_Face(library, file->data, (FT_Long)file->size, index, &face) ||
        !FT_IS_SFNT(face)) {
        rp_fail(error, "it is not a TrueType or OpenType font, or is damaged; export it again");
    } else if (!FT_IS_SCALABLE(face)) {
        rp_fail(error, "it holds pictures and no outlines; use another font");
    } else {
        fine = store_face(face, file, codes, stored, error);
    }
    FT_Done_FreeType(library);
    return fine;
}

void typeface_describe_renderer(RpBytes *text) {
    rp_bytes_print(text, "FreeType %d.%d.%d HarfBuzz %s", FREETYPE_MAJOR, FREETYPE_MINOR,
                   FREETYPE_PATCH, hb_version_string());
}
