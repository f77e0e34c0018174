/* Finds an installed font by the family name that is written inside it. */
#include "bake/fonts.h"

#include "host/os.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <stdlib.h>
#include <string.h>

enum { MAX_FOLDER_DEPTH = 8, MAX_FONTS_IN_FILE = 64 };

typedef struct Search {
    FT_Library library;
    RpNearest family;
    RpNearest style;
    RpBytes path; /* of the folder or file being looked at */
    int depth;
    int best_score;
    InstalledFont *found;
} Search;

/* How well a font of the right family suits; 0 is not at all. */
static int score_of(FT_Face face, const char *style) {
    static const char *const regular[] = {"Regular", "Book", "Roman", "Normal"};
    if (style) {
        return rp_names_match(face->style_name, style);
    }
    for (int i = 0; i < RP_LENGTH(regular); i++) {
        if (rp_names_match(face->style_name, regular[i])) {
            return 3;
        }
    }
    return face->style_flags & (FT_STYLE_FLAG_BOLD | FT_STYLE_FLAG_ITALIC) ? 1 : 2;
}

/* A folder lists its files in any order, so the path settles a tie. */
static void consider(Search *search, FT_Face face, int index) {
    const char *path = rp_bytes_text(&search->path);
    rp_nearest_offer(&search->family, face->family_name);
    if (!rp_names_match(face->family_name, search->family.wanted)) {
        return;
    }
    if (search->style.wanted) {
        rp_nearest_offer(&search->style, face->style_name);
    }
    int score = score_of(face, search->style.wanted);
    if (score > search->best_score ||
        (score == search->best_score && strcmp(path, rp_bytes_text(&search->found->path)) < 0)) {
        search->best_score = score;
        search->found->index = index;
        rp_bytes_cut(&search->found->path, 0);
        rp_bytes_print(&search->found->path, "%s", path);
    }
}

static void search_file(Search *search) {
    FT_Face face = NULL;
    for (long index = 0, count = 1;
         index < count && index < MAX_FONTS_IN_FILE &&
         !FT_New_Face(search->library, rp_bytes_text(&search->path), index, &face);
         index++) {
        count = face->num_faces;
        if (face->family_name && face->style_name) {
            consider(search, face, (int)index);
        }
        FT_Done_Face(face);
    }
}

static bool is_font_file(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && (rp_names_match(ending, ".ttf") || rp_names_match(ending, ".otf") ||
                      rp_names_match(ending, ".ttc"));
}

/* A folder that is missing or cannot be read simply holds no fonts. */
static bool search_entry(void *context, const char *name, bool is_folder, RpError *error) {
    Search *search = context;
    size_t length = search->path.size;
    rp_bytes_print(&search->path, "/%s", name);
    if (is_folder && search->depth < MAX_FOLDER_DEPTH) {
        char *folder = rp_duplicate(rp_bytes_text(&search->path));
        search->depth++;
        rp_os_list_folder(folder, search_entry, search, error);
        search->depth--;
        free(folder);
    } else if (!is_folder && is_font_file(name)) {
        search_file(search);
    }
    rp_bytes_cut(&search->path, length);
    return true;
}

static void search_everywhere(Search *search) {
    static const char *const shared[] = {"usr/share/fonts", "usr/local/share/fonts",
                                         "Library/Fonts", "System/Library/Fonts"};
    static const char *const personal[] = {".local/share/fonts", ".fonts", "Library/Fonts"};
    const char *home = getenv("HOME");
    RpError ignored;
    for (int i = 0; i < RP_LENGTH(shared); i++) {
        search_entry(search, shared[i], true, &ignored);
    }
    rp_bytes_print(&search->path, "%s", home ? home : "");
    for (int i = 0; home && i < RP_LENGTH(personal); i++) {
        search_entry(search, personal[i], true, &ignored);
    }
}

bool find_family(const char *family, const char *style, InstalledFont *found, RpError *error) {
    Search search = {.family.wanted = family, .style.wanted = style, .found = found};
    *found = (InstalledFont){0};
    if (!FT_Init_FreeType(&search.library)) {
        search_everywhere(&search);
        FT_Done_FreeType(search.library);
    }
    rp_bytes_free(&search.path);
    if (search.best_score) {
        return true;
    }
    if (search.style.offered) {
        return rp_fail_unknown(error, "style of that family", &search.style);
    }
    rp_fail_unknown(error, "installed font family", &search.family);
    RpError cause = *error;
    return rp_fail(error, "%s; install it, or use its .ttf or .otf file", cause.text);
}
