/* The characters that a game's text uses, each with the place where it first appears. */
#include "bake/fonts.h"

#include "core/talk.h"
#include "core/utf8.h"
#include "draw/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CODES = 0x110000, MOST_WARNINGS = 10 };

typedef struct Use {
    uint32_t code;
    const char *path;
    int line;
} Use;

static const char punctuation[] = "‐‑–—‘’‚“”„†‡•…‰′″‹›€™−←↑→↓�";

static bool is_visible(uint32_t code) {
    return code >= ' ' && (code < 0x7f || code >= 0xa0) && code < CODES;
}

static bool has_bit(const uint8_t *bits, uint32_t code) {
    return bits[code / 8] >> code % 8 & 1;
}

static void set_bit(uint8_t *bits, uint32_t code) {
    bits[code / 8] |= (uint8_t)(1 << code % 8);
}

void characters_use(Baker *baker, const char *text, const char *path, int line) {
    if (!baker->characters_seen.size) {
        rp_bytes_grow(&baker->characters_seen, CODES / 8);
    }
    bool in_variable = false;
    for (uint32_t code = 0; (code = rp_utf8_next(&text));) {
        in_variable ^= code == RP_TALK_MARK;
        if (!in_variable && is_visible(code) && !has_bit(baker->characters_seen.data, code)) {
            set_bit(baker->characters_seen.data, code);
            *RP_NEW_ITEM(Use, &baker->characters) = (Use){code, path, line};
        }
    }
}

void characters_use_tables(Baker *baker) {
    const RpPack *pack = RP_ITEMS(RpPack, &baker->pack);
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        const RpPackTable *table = rp_pack_at(pack, asset->offset);
        for (uint32_t at = 0; asset->kind == RP_ASSET_TABLE && at < table->cells.count; at++) {
            RpPackCell cell = RP_PACK_ITEMS(RpPackCell, pack, table->cells)[at];
            characters_use(baker, rp_pack_at(pack, cell.text), asset->path, (int)cell.line);
        }
    }
}

static void set_bits(uint8_t *bits, const char *text) {
    for (uint32_t code = 0; (code = rp_utf8_next(&text));) {
        set_bit(bits, is_visible(code) ? code : ' ');
    }
}

void characters_list(const Baker *baker, const char *extra, RpBytes *codes) {
    uint8_t *bits = rp_allocate(CODES / 8);
    memcpy(bits, rp_bytes_text(&baker->characters_seen), baker->characters_seen.size);
    set_bits(bits, punctuation);
    set_bits(bits, extra);
    for (uint32_t code = 0; code < CODES; code++) {
        if (code <= 0xff ? is_visible(code) : has_bit(bits, code)) {
            *RP_NEW_ITEM(uint32_t, codes) = code;
        }
    }
    free(bits);
}

static bool font_has(const Baker *baker, const Asset *asset, uint32_t code) {
    const RpPack *pack = RP_ITEMS(RpPack, &baker->pack);
    const RpPackFont *font = rp_pack_at(pack, asset->offset);
    return rp_face_find(&(RpFace){font, RP_PACK_ITEMS(RpPackGlyph, pack, font->glyphs)}, code);
}

uint32_t characters_first_missing(const Baker *baker, const Asset *font, const char *text) {
    uint32_t code = rp_utf8_next(&text);
    while (code && (!is_visible(code) || font_has(baker, font, code))) {
        code = rp_utf8_next(&text);
    }
    return code;
}

static bool any_font_has(const Baker *baker, uint32_t code) {
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        if (asset->kind == RP_ASSET_FONT && font_has(baker, asset, code)) {
            return true;
        }
    }
    return false;
}

/* A NULL font stands for all of them together. */
static void report_font(const Baker *baker, const Asset *font) {
    const char *name = font ? font->constant.text : RP_ENGINE_FONT_NAME;
    int missing = 0;
    for (int i = 0; i < RP_ITEM_COUNT(Use, &baker->characters); i++) {
        const Use *use = &RP_ITEMS(Use, &baker->characters)[i];
        bool found = font ? font_has(baker, font, use->code) : any_font_has(baker, use->code);
        if (!found && ++missing <= MOST_WARNINGS) {
            RpBytes character = {0};
            rp_utf8_add(&character, use->code);
            fprintf(stderr,
                    "reprise: warning: %s:%d: %s has no glyph for '%s' (U+%04X); use a font that "
                    "has it, or another character\n",
                    use->path, use->line, name, rp_bytes_text(&character), (unsigned)use->code);
            rp_bytes_free(&character);
        }
    }
    if (missing > MOST_WARNINGS) {
        fprintf(stderr, "reprise: warning: %s lacks %d more\n", name, missing - MOST_WARNINGS);
    }
}

void characters_report_missing(const Baker *baker) {
    bool has_outline_font = false;
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        const Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        if (asset->is_outline_font) {
            has_outline_font = true;
            report_font(baker, asset);
        }
    }
    if (!has_outline_font) {
        report_font(baker, NULL);
    }
}
