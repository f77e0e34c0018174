/* Which outline fonts a game has, and what assets.ini says of them. */
#include "bake/fonts.h"

#include "host/os.h"

#include <string.h>

#define SECTION_PREFIX "font."

typedef struct FontNotes {
    const Note *family;
    const Note *style;
    const Note *glyphs;
} FontNotes;

static bool is_section(const Baker *baker, const Asset *asset) {
    return asset->path == baker->notes_path;
}

static bool is_about(const Note *note, const Asset *asset) {
    const char *slash = strrchr(asset->name, '/');
    return rp_names_match(note->file, asset->name) ||
           (slash && rp_names_match(note->file, slash + 1));
}

/* A section such as [font.png] is about that file, if there is one. */
static bool starts_font(const Baker *baker, const Note *note) {
    char start[sizeof SECTION_PREFIX] = "";
    strncpy(start, note->file, sizeof start - 1);
    bool starts = rp_names_match(start, SECTION_PREFIX);
    for (int i = 0; starts && i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        starts = !is_about(note, &RP_ITEMS(Asset, &baker->assets)[i]);
    }
    return starts;
}

bool list_font_sections(Baker *baker, RpError *error) {
    for (int i = 0; i < RP_ITEM_COUNT(Note, &baker->notes); i++) {
        const Note *note = &RP_ITEMS(Note, &baker->notes)[i];
        if (!starts_font(baker, note)) {
            continue;
        }
        Asset *asset = RP_NEW_ITEM(Asset, &baker->assets);
        *asset = (Asset){RP_ASSET_FONT, .path = baker->notes_path, .name = note->file,
                         .is_outline_font = true};
        if (!constant_name(rp_asset_prefix(RP_ASSET_FONT), note->file + strlen(SECTION_PREFIX),
                           &asset->constant)) {
            return rp_fail(error, "%s:%d: no constant can be made of [%.100s]; write [font.serif]",
                           baker->notes_path, note->line, note->file);
        }
    }
    return true;
}

/* A file is its own family and style, so it takes only the first key. */
static bool take_notes(Baker *baker, const Asset *asset, FontNotes *notes, RpError *error) {
    static const char *const keys[] = {"glyphs", "family", "style"};
    const Note **const fields[] = {&notes->glyphs, &notes->family, &notes->style};
    int key_count = is_section(baker, asset) ? RP_LENGTH(keys) : 1;
    const Note *last = NULL;
    for (int i = 0; i < RP_ITEM_COUNT(Note, &baker->notes); i++) {
        Note *note = &RP_ITEMS(Note, &baker->notes)[i];
        int key = 0;
        if (!is_about(note, asset)) {
            continue;
        }
        while (key < key_count && !rp_names_match(note->key, keys[key])) {
            key++;
        }
        if (key == key_count) {
            fail_unknown_setting(note->key, keys, key_count, error);
            return blame_note(baker, note->line, error);
        }
        if (*fields[key]) {
            rp_fail(error, "'%s' is set on line %d too; remove one", keys[key],
                    (*fields[key])->line);
            return blame_note(baker, note->line, error);
        }
        note->used = true;
        last = *fields[key] = note;
    }
    if (last && is_section(baker, asset) && !notes->family) {
        rp_fail(error, "[%.100s] names no family; add a line such as family = Noto Serif",
                asset->name);
        return blame_note(baker, last->line, error);
    }
    return true;
}

static bool bake_noted_font(Baker *baker, Asset *asset, RpError *error) {
    FontNotes notes = {0};
    if (!take_notes(baker, asset, &notes, error)) {
        return false;
    }
    const char *extra = notes.glyphs ? notes.glyphs->value : "";
    InstalledFont found = {0};
    bool fine =
        !notes.family ||
        find_family(notes.family->value, notes.style ? notes.style->value : NULL, &found, error);
    fine = fine &&
           bake_outline_font(baker, asset, notes.family ? rp_bytes_text(&found.path) : asset->path,
                             found.index, extra, error);
    if (fine && notes.family) {
        *RP_NEW_ITEM(char *, &baker->installed_fonts) = rp_duplicate(rp_bytes_text(&found.path));
    }
    /* A font that has its place in the pack can only have failed for its `glyphs`. */
    const Note *cause = asset->offset ? notes.glyphs : notes.family;
    rp_bytes_free(&found.path);
    return fine || (cause && blame_note(baker, cause->line, error));
}

bool bake_outline_fonts(Baker *baker, RpError *error) {
    characters_use_tables(baker);
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        Asset *asset = &RP_ITEMS(Asset, &baker->assets)[i];
        if (asset->is_outline_font &&
            !(bake_noted_font(baker, asset, error) && pack_check_size(baker, error))) {
            return false;
        }
    }
    characters_report_missing(baker);
    return true;
}

static bool names_file(const char *font) {
    const char *ending = strrchr(font, '.');
    return strchr(font, '/') || (ending && (rp_os_exists(font) || rp_names_match(ending, ".ttf") ||
                                            rp_names_match(ending, ".otf")));
}

bool bake_lone_font(const char *font, const char *text, RpBytes *pack, RpError *error) {
    Baker baker = {0};
    InstalledFont found = {0};
    Asset *asset = RP_NEW_ITEM(Asset, &baker.assets);
    *asset = (Asset){RP_ASSET_FONT, {RP_ENGINE_FONT_NAME}, font, font};
    pack_add(&baker, &(RpPack){0}, sizeof(RpPack));
    bool fine =
        (names_file(font) || find_family(font, NULL, &found, error)) &&
        bake_outline_font(&baker, asset, found.path.size ? rp_bytes_text(&found.path) : font,
                          found.index, text, error) &&
        pack_finish(&baker, error);
    *pack = baker.pack;
    baker.pack = (RpBytes){0};
    rp_bytes_free(&found.path);
    free_baker(&baker);
    return fine;
}
