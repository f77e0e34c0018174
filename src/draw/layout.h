/* layout.h: which glyph a character is, and where lines break, for both kinds of font.
 * Lengths are in the font's own units: its pixels, or parts of an em. */
#pragma once

#include "draw/list.h"

typedef struct RpFace {
    const RpPackFont *font;
    const RpPackGlyph *glyphs;
    const RpPackKerning *kerning;
    float scale; /* from the font's units to the game's pixels */
    float wrap;
    bool markup;
} RpFace;

typedef struct RpLine {
    const char *end;  /* of what is drawn */
    const char *next; /* NULL after the last line */
    float width;
} RpLine;

/* False if nothing can be drawn with it. */
bool rp_face_open(RpFace *face, RpDrawList *list, const RpTextSizeDesc *desc);
/* NULL if the font lacks it. A font of capitals serves lower case too. */
const RpPackGlyph *rp_face_find(const RpFace *face, uint32_t code);
/* What is missing shows, so that it gets fixed. */
const RpPackGlyph *rp_face_glyph(const RpFace *face, uint32_t code);
/* What to add to the pen between two glyphs. The first may be NULL. */
float rp_face_kerning(const RpFace *face, const RpPackGlyph *first, const RpPackGlyph *second);
/* The next code point to show. Markup before it sets `span` to a colour, or to 0 for none. */
uint32_t rp_face_read(const RpFace *face, const char **text, RpColor *span);
/* Takes as many words as fit. A word that is too long by itself breaks where it must. */
RpLine rp_face_line(const RpFace *face, const char *text);
