#include "draw/layout.h"

#include "core/scan.h"
#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SIZE = 12, COLOR_DIGITS = 6 };

bool rp_face_open(RpFace *face, RpDrawList *list, const RpTextSizeDesc *desc) {
    RpFont id = desc->font ? desc->font : rp_asset_id(RP_ENGINE_FONT_NAME);
    const RpPackFont *font = rp_draw_asset(list, RP_ASSET_FONT, id);
    if (!font || !(desc->scale > 0)) {
        return false;
    }
    *face = (RpFace){font, RP_PACK_ITEMS(RpPackGlyph, list->pack, font->glyphs),
                     RP_PACK_ITEMS(RpPackKerning, list->pack, font->kerning), desc->scale,
                     .markup = desc->markup};
    if (font->units_per_em) {
        face->scale *= (desc->size == 0 ? DEFAULT_SIZE : desc->size) / (float)font->units_per_em;
    }
    /* Half a unit of slack lets text fit the width that it measures, however that is rounded. */
    face->wrap =
        desc->wrap > 0 ? desc->wrap / face->scale + (font->units_per_em ? 0.5f : 0) : INFINITY;
    return face->scale > 0;
}

static const RpPackGlyph *search(const RpFace *face, uint32_t code) {
    uint32_t low = 0;
    uint32_t high = face->font->glyphs.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(face->glyphs[middle].code <= code ? &low : &high) = middle;
    }
    return face->glyphs[low].code == code ? &face->glyphs[low] : NULL;
}

const RpPackGlyph *rp_face_find(const RpFace *face, uint32_t code) {
    const RpPackGlyph *glyph = search(face, code);
    return !glyph && code >= 'a' && code <= 'z' ? search(face, code - 'a' + 'A') : glyph;
}

const RpPackGlyph *rp_face_glyph(const RpFace *face, uint32_t code) {
    const uint32_t choices[] = {code, code == '\t' ? ' ' : RP_REPLACEMENT_CHARACTER, '?'};
    const RpPackGlyph *glyph = NULL;
    for (int i = 0; !glyph && i < RP_LENGTH(choices); i++) {
        glyph = rp_face_find(face, choices[i]);
    }
    return glyph ? glyph : face->glyphs;
}

static int compare_pairs(const void *first, const void *second) {
    const RpPackKerning *a = first;
    const RpPackKerning *b = second;
    return a->first != b->first ? a->first - b->first : a->second - b->second;
}

float rp_face_kerning(const RpFace *face, const RpPackGlyph *first, const RpPackGlyph *second) {
    if (!first || !face->font->kerning.count) {
        return 0;
    }
    RpPackKerning pair = {(uint16_t)(first - face->glyphs), (uint16_t)(second - face->glyphs)};
    const RpPackKerning *found =
        bsearch(&pair, face->kerning, face->font->kerning.count, sizeof pair, compare_pairs);
    return found ? (float)found->amount : 0;
}

static bool is_color_tag(const char *text) {
    return text[1] == '#' && strspn(text + 2, "0123456789abcdefABCDEF") == COLOR_DIGITS &&
           text[2 + COLOR_DIGITS] == '}';
}

/* A brace that starts no tag is shown, so that a mistyped tag gets fixed. */
uint32_t rp_face_read(const RpFace *face, const char **text, RpColor *span) {
    while (face->markup && **text == '{') {
        if ((*text)[1] == '}') {
            *span = 0;
        } else if (is_color_tag(*text)) {
            *span = RP_RGB(rp_digits(*text + 2, COLOR_DIGITS, 16));
        } else {
            *text += (*text)[1] == '{';
            break;
        }
        *text = strchr(*text, '}') + 1;
    }
    return rp_utf8_next(text);
}

RpLine rp_face_line(const RpFace *face, const char *text) {
    /* A pixel font's advance ends in a pixel of space, which is not part of the width. */
    float gap = face->font->units_per_em ? 0 : 1;
    RpLine line = {.end = text};
    RpLine at_space = {0};
    const RpPackGlyph *previous = NULL;
    float pen = 0;
    for (const char *at = text;;) {
        const char *start = at;
        uint32_t code = rp_face_read(face, &at, &(RpColor){0});
        if (!code || code == '\n') {
            line.next = code ? at : NULL;
            return line;
        }
        const RpPackGlyph *glyph = rp_face_glyph(face, code);
        pen += rp_face_kerning(face, previous, glyph) + (float)glyph->advance;
        previous = glyph;
        if (code == ' ') {
            at_space = (RpLine){line.end, line.end > text ? at : NULL, line.width};
            continue;
        }
        if (pen - gap > face->wrap && start > text) {
            line.next = start;
            return at_space.next ? at_space : line;
        }
        line.end = at;
        line.width = pen - gap;
    }
}

RpVec2 rp_text_size_(RpCanvas *canvas, const RpTextSizeDesc *desc) {
    RpFace face;
    if (!desc->text || !rp_face_open(&face, canvas->list_, desc)) {
        return rp_vec2(0, 0);
    }
    RpVec2 size = {0, (float)face.font->capital_height - (float)face.font->line_height};
    for (RpLine line = {.next = desc->text}; line.next;) {
        line = rp_face_line(&face, line.next);
        size = rp_vec2(rp_max(size.x, line.width), size.y + (float)face.font->line_height);
    }
    return rp_vec2_scale(size, face.scale);
}
