/* typeface.h: an outline font as a game needs it: metrics, kerning, and each glyph's coverage at
 * every rung of the ladder of sizes. */
#pragma once

#include "core/bytes.h"
#include "core/pack.h"

enum { MAX_TYPEFACE_GLYPHS = 8192, MAX_COVERAGE_SIDE = 1024 };

typedef struct Coverage {
    int left; /* from the pen, on the baseline */
    int top;
    int width;
    int height;
    const uint8_t *levels; /* a byte for each pixel, inside the stored bytes */
} Coverage;

typedef struct Typeface {
    RpPackFont font;   /* its slices are not set */
    RpBytes glyphs;    /* of RpPackGlyph */
    RpBytes coverages; /* RP_FONT_RUNGS for each glyph */
    RpBytes kerning;   /* of RpPackKerning */
} Typeface;

/* typeface.c. Renders those of the sorted `codes` that font number `index` of the file has, into
 * the form that the cache keeps. */
bool typeface_render(const RpBytes *file, int index, const RpBytes *codes, RpBytes *stored,
                     RpError *error);
/* Appends the versions of the libraries, which decide the result too. */
void typeface_describe_renderer(RpBytes *text);

/* stored_typeface.c. False, with nothing to free, if the bytes are not a whole typeface. */
bool typeface_load(RpReader stored, Typeface *typeface);
void typeface_free(Typeface *typeface);
