/* An emoji's picture, from a font of colour bitmaps. */
#include "decode/decode.h"

#include <stdlib.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

/* A sequence, such as a flag or a profession, is a ligature that only shaping finds. */
static bool find_glyph(const RpBytes *file, const char *text, uint32_t *glyph, RpError *error) {
    hb_blob_t *blob = hb_blob_create(rp_bytes_text(file), (unsigned)file->size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    /* Left alone, it would take its language from the locale. */
    hb_buffer_set_language(buffer, hb_language_from_string("en", -1));
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    *glyph = count ? glyphs[0].codepoint : 0;
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return count <= 1 || !*glyph ||
           rp_fail(error,
                   "the font draws '%s' as %u glyphs, not as one emoji; choose another, or install "
                   "a newer font",
                   text, count);
}

static void copy_bitmap(const FT_Bitmap *bitmap, Image *image) {
    *image = image_new((int)bitmap->width, (int)bitmap->rows);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *bgra = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
        for (int x = 0; x < image->width; x++, bgra += 4) {
            uint8_t *rgba = image_at(image, x, y);
            rgba[0] = bgra[2];
            rgba[1] = bgra[1];
            rgba[2] = bgra[0];
            rgba[3] = bgra[3];
        }
    }
}

/* Glyph 0 stands for whatever the font lacks, and loads with no error. */
static bool draw_glyph(FT_Face face, uint32_t glyph, const char *text, Image *image,
                       RpError *error) {
    int largest = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++) {
        largest =
            face->available_sizes[i].y_ppem > face->available_sizes[largest].y_ppem ? i : largest;
    }
    if (glyph && !FT_Select_Size(face, largest) && !FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) &&
        face->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA) {
        copy_bitmap(&face->glyph->bitmap, image);
    }
    return image_ink(image, (Area){0, 0, image->width, image->height}).width ||
           rp_fail(error, "the font has no emoji '%s'; choose another, or install a newer font",
                   text);
}

/* How much of the source's pixel `at` lies in the span that starts at `from`. */
static double overlap(int at, double from, double span) {
    return fmax(fmin(at + 1, from + span) - fmax(at, from), 0);
}

static void average(const Image *source, double left, double top, double span, uint8_t *rgba) {
    double sums[4] = {0};
    for (int y = (int)fmax(top, 0); y < source->height && y < top + span; y++) {
        for (int x = (int)fmax(left, 0); x < source->width && x < left + span; x++) {
            double weight = overlap(x, left, span) * overlap(y, top, span);
            for (int i = 0; i < 4; i++) {
                sums[i] += weight * image_at(source, x, y)[i];
            }
        }
    }
    for (int i = 0; i < 3 && sums[3] > 0; i++) {
        rgba[i] = (uint8_t)fmin(255 * sums[i] / sums[3] + 0.5, 255);
    }
    rgba[3] = (uint8_t)fmin(sums[3] / (span * span) + 0.5, 255);
}

Image fit_in_square(const Image *premultiplied, int side) {
    Area ink = image_ink(premultiplied, (Area){0, 0, premultiplied->width, premultiplied->height});
    double extent = rp_max_int(ink.width, ink.height);
    double left = ink.x + (ink.width - extent) / 2;
    double top = ink.y + (ink.height - extent) / 2;
    double span = extent / side;
    Image square = image_new(side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            average(premultiplied, left + x * span, top + y * span, span, image_at(&square, x, y));
        }
    }
    return square;
}

bool decode_emoji(const EmojiFont *font, const char *text, int side, Sprite *sprite,
                  RpError *error) {
    FT_Library library = NULL;
    FT_Face face = NULL;
    Image picture = {0};
    uint32_t glyph = 0;
    if (FT_Init_FreeType(&library)) {
        abort();
    }
    bool fine = !FT_New_Memory_Face(library, font->file.data, (FT_Long)font->file.size, 0, &face) &&
                        FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face)
                    ? find_glyph(&font->file, text, &glyph, error) &&
                          draw_glyph(face, glyph, text, &picture, error)
                    : rp_fail(error,
                              "%s is not a font of colour bitmaps; set " EMOJI_FONT_VARIABLE
                              " to the path of NotoColorEmoji.ttf",
                              font->path);
    if (fine) {
        sprite->image = fit_in_square(&picture, side);
        *RP_NEW_ITEM(SpriteFrame, &sprite->frames) =
            (SpriteFrame){{0, 0, side, side}, USUAL_MILLISECONDS};
    }
    free(picture.rgba);
    FT_Done_FreeType(library);
    return fine;
}
