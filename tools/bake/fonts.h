/* fonts.h: outline fonts, and the characters that a game's text needs of its fonts. */
#pragma once

#include "bake/baker.h"

/* families.c */

typedef struct InstalledFont {
    RpBytes path;
    int index; /* in a file that holds several */
} InstalledFont;

/* A NULL style is the regular one. Free the path either way. */
bool find_family(const char *family, const char *style, InstalledFont *found, RpError *error);

/* characters.c */

/* Records that a line of a file shows this text. */
void characters_use(Baker *baker, const char *text, const char *path, int line);
void characters_use_tables(Baker *baker);
/* The base set, what the game uses, and `extra`: sorted, and each once. */
void characters_list(const Baker *baker, const char *extra, RpBytes *codes);
/* The first character of `text` that a baked font lacks, or 0. */
uint32_t characters_first_missing(const Baker *baker, const Asset *font, const char *text);
/* Warns of what each outline font lacks; in a game with none, of what every pixel font lacks. */
void characters_report_missing(const Baker *baker);

/* outline_font.c */

/* Bakes font number `index` of the file at `path`. It fails if that lacks any of `extra`. */
bool bake_outline_font(Baker *baker, Asset *asset, const char *path, int index, const char *extra,
                       RpError *error);

/* fonts.c */

/* Adds an asset for each [font.name] section of assets.ini. */
bool list_font_sections(Baker *baker, RpError *error);
/* Bakes every outline font. It goes last, when the game's text is known. */
bool bake_outline_fonts(Baker *baker, RpError *error);
/* Makes a pack of one file or family, as the default font, with the characters of `text`. */
bool bake_lone_font(const char *font, const char *text, RpBytes *pack, RpError *error);
