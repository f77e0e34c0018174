/* The .font format: a pixel font typed as a grid. docs/assets.md describes it. */
#include "bake/grid.h"

#include "core/number.h"
#include "core/utf8.h"

#include <reprise/math.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_GLYPH_SIDE = 128, MAX_GLYPHS = 4096, MARK_ROOM = MAX_GLYPH_SIDE / 2 };

typedef struct Glyph {
    uint32_t code;
    Image image;
    int top; /* from the top of the capitals */
} Glyph;

typedef struct Parser {
    RpPackFont font;
    int32_t space;
    int32_t top;
    RpBytes glyphs;
    RpBytes codes; /* of the block being read */
    Grid grid;
} Parser;

static const Glyph *find_glyph(const Parser *parser, uint32_t code) {
    for (int i = 0; i < RP_ITEM_COUNT(Glyph, &parser->glyphs); i++) {
        if (RP_ITEMS(Glyph, &parser->glyphs)[i].code == code) {
            return &RP_ITEMS(Glyph, &parser->glyphs)[i];
        }
    }
    return NULL;
}

static Glyph *new_glyph(Parser *parser, uint32_t code, Area area, RpError *error) {
    if (find_glyph(parser, code)) {
        rp_fail(error, "U+%04X has a glyph already; remove one", (unsigned)code);
        return NULL;
    }
    /* The two spaces come last, and are not the author's. */
    bool is_space = code == ' ' || code == 0xa0;
    if (area.width > MAX_GLYPH_SIDE || area.height > MAX_GLYPH_SIDE ||
        (RP_ITEM_COUNT(Glyph, &parser->glyphs) >= MAX_GLYPHS && !is_space)) {
        rp_fail(error, "a font may have %d glyphs, of %d pixels each way", MAX_GLYPHS,
                MAX_GLYPH_SIDE);
        return NULL;
    }
    Glyph *glyph = RP_NEW_ITEM(Glyph, &parser->glyphs);
    uint8_t *rgba = rp_allocate((size_t)area.width * (size_t)area.height * 4);
    *glyph = (Glyph){code, {area.width, area.height, rgba}, area.y};
    return glyph;
}

static uint8_t *texel(const Image *image, int x, int y) {
    return image->rgba + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
}

static bool end_block(Parser *parser, RpError *error) {
    const Grid *grid = &parser->grid;
    int count = RP_ITEM_COUNT(uint32_t, &parser->codes);
    if (grid->pictures != count) {
        return rp_fail(error, "the block above names %d glyphs and draws %d", count,
                       grid->pictures);
    }
    for (int i = 0; i < count; i++) {
        Area area = {0, parser->top, grid_width(grid, i), grid->height};
        const Glyph *glyph = new_glyph(parser, RP_ITEMS(uint32_t, &parser->codes)[i], area, error);
        if (!glyph) {
            return false;
        }
        for (int at = 0; at < area.width * area.height; at++) {
            bool ink = grid_row(grid, i, at / area.width)[at % area.width] != '.';
            memset(texel(&glyph->image, at, 0), ink ? 0xff : 0, 4);
        }
    }
    grid_clear(&parser->grid);
    rp_bytes_cut(&parser->codes, 0);
    return true;
}

/* The first row with ink, or with `last` the one after the last. */
static int ink_edge(const Image *image, bool last) {
    int edge = 0;
    for (int at = 0; at < image->width * image->height; at++) {
        if (texel(image, at, 0)[3]) {
            edge = at / image->width + last;
            if (!last) {
                break;
            }
        }
    }
    return edge;
}

static void stamp(const Image *to, const Image *from, int top) {
    int left = (to->width - from->width + 1) / 2;
    for (int y = rp_max_int(-top, 0); y < from->height && top + y < to->height; y++) {
        for (int x = 0; x < from->width; x++) {
            memset(texel(to, left + x, top + y), 0xff, texel(from, x, y)[3] ? 4 : 0);
        }
    }
}

/* Puts a mark a pixel above a letter's ink. A mark drawn below the baseline stays where it is. */
static bool compose(Parser *parser, uint32_t code, Glyph letter, Glyph mark, RpError *error) {
    if (mark.top + ink_edge(&mark.image, false) < parser->font.capital_height) {
        mark.top = letter.top + ink_edge(&letter.image, false) - 1 - ink_edge(&mark.image, true);
    }
    Area area = {0, rp_min_int(letter.top, mark.top),
                 rp_max_int(letter.image.width, mark.image.width)};
    area.height =
        rp_max_int(letter.top + letter.image.height, mark.top + mark.image.height) - area.y;
    const Glyph *glyph = new_glyph(parser, code, area, error);
    if (glyph) {
        stamp(&glyph->image, &letter.image, letter.top - area.y);
        stamp(&glyph->image, &mark.image, mark.top - area.y);
    }
    return glyph;
}

/* A character, or U+ and its number. */
static uint32_t next_code(const char **text) {
    if (strncmp(*text, "U+", 2) == 0 && strspn(*text + 2, "0123456789ABCDEF") >= 4) {
        char digits[5] = {0};
        memcpy(digits, *text + 2, 4);
        *text += 6;
        return (uint32_t)strtoul(digits, NULL, 16);
    }
    return rp_utf8_next(text);
}

/* "é=e´" makes é of e and ´, and "‘='" makes ‘ the same as '. */
static bool take_recipe(Parser *parser, const char *word, RpError *error) {
    const char *at = word;
    uint32_t code = next_code(&at);
    bool has_equals = rp_utf8_next(&at) == '=';
    const Glyph *letter = find_glyph(parser, next_code(&at));
    const Glyph *mark = *at ? find_glyph(parser, next_code(&at)) : &(Glyph){0};
    if (!has_equals || !letter || !mark || *at) {
        return rp_fail(error, "'%.40s' is not a recipe; write é=e´, with glyphs drawn above", word);
    }
    return compose(parser, code, *letter, mark->code ? *mark : (Glyph){.top = letter->top}, error);
}

static bool take_number(Parser *parser, const char *key, const char *value, RpError *error) {
    static const char *const keys[] = {"line_height", "capitals", "space",
                                       "top",         "glyphs",   "compose"};
    int32_t *const fields[] = {&parser->font.line_height, &parser->font.capital_height,
                               &parser->space, &parser->top};
    for (int i = 0; i < RP_LENGTH(fields); i++) {
        int64_t number = 0;
        if (rp_names_match(key, keys[i])) {
            bool parsed = rp_parse_integer(value, fields[i] == &parser->top ? -MARK_ROOM : 1,
                                           MAX_GLYPH_SIDE, &number, error);
            *fields[i] = (int32_t)number;
            return parsed;
        }
    }
    return fail_unknown_setting(key, keys, RP_LENGTH(keys), error);
}

static bool take_setting(Parser *parser, const char *key, char *value, RpError *error) {
    bool names_glyphs = rp_names_match(key, "glyphs");
    if (!names_glyphs && !rp_names_match(key, "compose")) {
        return take_number(parser, key, rp_strip_comment(value), error);
    }
    for (const char *word = NULL; (word = rp_next_word(&value));) {
        while (names_glyphs && *word) {
            *RP_NEW_ITEM(uint32_t, &parser->codes) = next_code(&word);
        }
        if (!names_glyphs && !take_recipe(parser, word, error)) {
            return false;
        }
    }
    return true;
}

static bool take_line(Parser *parser, char *line, RpError *error) {
    char *key = NULL;
    char *value = NULL;
    if (*line == '#' || (!*line && !parser->grid.height)) {
        return true;
    }
    if (!*line || split_setting(line, &key, &value)) {
        return end_block(parser, error) && (!key || take_setting(parser, key, value, error));
    }
    if (line[strspn(line, ".x \t")]) {
        return rp_fail(error, "a glyph is drawn with 'x' for ink and '.' for none");
    }
    return grid_add_row(&parser->grid, line, error);
}

static int compare_glyphs(const void *a, const void *b) {
    return (int)((const Glyph *)a)->code - (int)((const Glyph *)b)->code;
}

static void bake_glyphs(Baker *baker, Asset *asset, Parser *parser) {
    Glyph *glyphs = RP_ITEMS(Glyph, &parser->glyphs);
    int count = RP_ITEM_COUNT(Glyph, &parser->glyphs);
    qsort(glyphs, (size_t)count, sizeof *glyphs, compare_glyphs);
    parser->font.glyphs = (RpSlice){pack_add(baker, NULL, 0), (uint32_t)count};
    for (const Glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        RpPackGlyph record = {glyph->code, glyph->image.width + 1, {.top = (int16_t)glyph->top}};
        uint32_t offset = pack_add(baker, &record, sizeof record);
        atlas_add(baker, &glyph->image, (Area){0, 0, glyph->image.width, glyph->image.height},
                  offset + (uint32_t)offsetof(RpPackGlyph, frame));
    }
    asset->offset = pack_add(baker, &parser->font, sizeof parser->font);
}

bool bake_font(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Parser parser = {.space = 3};
    bool fine = true;
    for (char *line = NULL; fine && (line = rp_source_line(source));) {
        fine = take_line(&parser, line, error);
    }
    Area space = {.width = parser.space - 1};
    fine = fine && end_block(&parser, error) &&
           ((parser.font.line_height && parser.font.capital_height && parser.glyphs.size) ||
            rp_fail(error, "a font needs 'line_height:', 'capitals:' and some 'glyphs:'")) &&
           new_glyph(&parser, ' ', space, error) && new_glyph(&parser, 0xa0, space, error);
    if (fine) {
        bake_glyphs(baker, asset, &parser);
    }
    for (int i = 0; i < RP_ITEM_COUNT(Glyph, &parser.glyphs); i++) {
        free(RP_ITEMS(Glyph, &parser.glyphs)[i].image.rgba);
    }
    rp_bytes_free(&parser.glyphs);
    rp_bytes_free(&parser.codes);
    rp_bytes_free(&parser.grid.words);
    return fine;
}
