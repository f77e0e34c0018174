#include "bake/bake.h"

#include "bake/baker.h"
#include "bake/fonts.h"
#include "host/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The engine's font source, which the build links in. */
extern const unsigned char rp_engine_font_bytes[];
extern const uint32_t rp_engine_font_size;

enum { MAX_FOLDER_DEPTH = 32 };

typedef struct Format {
    const char *ending;
    RpAssetKind kind;
    bool (*bake)(Baker *baker, Asset *asset, RpSource *source, RpError *error);
    bool (*bake_binary)(Baker *baker, Asset *asset, RpError *error); /* if `bake` is NULL */
} Format;

static const Format formats[] = {
    {".hex", RP_ASSET_PALETTE, bake_hex},
    {".gpl", RP_ASSET_PALETTE, bake_gpl},
    {".sprite", RP_ASSET_SPRITE, bake_text_sprite},
    {".png", RP_ASSET_SPRITE, NULL, bake_png},
    {".aseprite", RP_ASSET_SPRITE, NULL, bake_aseprite},
    {".ase", RP_ASSET_SPRITE, NULL, bake_aseprite},
    {".font", RP_ASSET_FONT, bake_font},
    {".ttf", RP_ASSET_FONT},
    {".otf", RP_ASSET_FONT},
    {".zzfx", RP_ASSET_SOUND, bake_sound},
    {".wav", RP_ASSET_SOUND, NULL, bake_wav},
    {".ogg", RP_ASSET_SOUND, NULL, bake_ogg},
    {".song", RP_ASSET_SONG, bake_song},
    {".csv", RP_ASSET_TABLE, bake_csv},
    {".map", RP_ASSET_MAP, bake_text_map},
    {".tmx", RP_ASSET_MAP, NULL, bake_tiled},
    {".tmj", RP_ASSET_MAP, NULL, bake_tiled},
    {".dialog", RP_ASSET_DIALOG},
};

static const Format tuning_format = {"tuning.ini", RP_ASSET_TABLE, bake_tuning};

/* Every path found, as owned strings. */
typedef struct Walk {
    RpBytes files;
    RpBytes folders;
    const char *folder;
    int depth;
} Walk;

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && rp_names_match(text + length - strlen(ending), ending);
}

static bool is_litter(const char *name) {
    return strchr(".~#", name[0]) || ends_with(name, "~") || ends_with(name, ".bak") ||
           ends_with(name, ".swp") || ends_with(name, ".tmp") ||
           rp_names_match(name, "Thumbs.db") || rp_names_match(name, "desktop.ini") ||
           strcmp(name, "__MACOSX") == 0;
}

static bool walk_folder(Walk *walk, char *path, RpError *error);

static bool walk_entry(void *context, const char *name, bool is_folder, RpError *error) {
    Walk *walk = context;
    RpBytes path = {0};
    if (is_litter(name)) {
        return true;
    }
    rp_bytes_print(&path, "%s/%s", walk->folder, name);
    if (is_folder) {
        return walk_folder(walk, (char *)path.data, error);
    }
    *RP_NEW_ITEM(char *, &walk->files) = (char *)path.data;
    return true;
}

static bool walk_folder(Walk *walk, char *path, RpError *error) {
    const char *outer = walk->folder;
    *RP_NEW_ITEM(char *, &walk->folders) = path;
    walk->folder = path;
    bool fine =
        walk->depth++ <= MAX_FOLDER_DEPTH
            ? rp_os_list_folder(path, walk_entry, walk, error)
            : rp_fail(error, "folders nest more than %d deep; look for a link that loops: %s",
                      MAX_FOLDER_DEPTH, path);
    walk->depth--;
    walk->folder = outer;
    return fine;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void free_paths(RpBytes *paths) {
    for (int i = 0; i < RP_ITEM_COUNT(char *, paths); i++) {
        free(RP_ITEMS(char *, paths)[i]);
    }
    rp_bytes_free(paths);
}

static const Format *format_of(const char *name) {
    for (int i = 0; i < RP_LENGTH(formats); i++) {
        if (ends_with(name, formats[i].ending)) {
            return &formats[i];
        }
    }
    return rp_names_match(name, tuning_format.ending) ? &tuning_format : NULL;
}

static bool add_note(void *context, const char *section, const char *key, const char *value,
                     int line, RpError *error) {
    Baker *baker = context;
    *RP_NEW_ITEM(Note, &baker->notes) =
        (Note){rp_duplicate(section), rp_duplicate(key), rp_duplicate(value), line};
    return *section || rp_fail(error, "a note goes under its file's name, such as [hero.png]");
}

static bool read_notes(Baker *baker, const char *path, RpError *error) {
    RpBytes file = {0};
    RpSource source = {0};
    baker->notes_path = path;
    bool fine = rp_os_read(path, RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
                rp_source_open(&source, path, &file, error) &&
                (ini_read(&source, add_note, baker, error) || rp_source_blame(&source, error));
    rp_source_close(&source);
    rp_bytes_free(&file);
    return fine;
}

static bool add_asset(Baker *baker, Asset asset, bool needs_constant, RpError *error) {
    char *stem = stem_of(asset.name);
    bool named =
        !needs_constant || constant_name(rp_asset_prefix(asset.kind), stem, &asset.constant) ||
        rp_fail(error, "%s: no constant can be made of '%s'; use 1 to 80 letters or digits",
                asset.path, stem);
    *RP_NEW_ITEM(Asset, &baker->assets) = asset;
    free(stem);
    return named;
}

static bool list_asset(Baker *baker, const char *path, const char *name, RpError *error) {
    const Format *format = format_of(name);
    if (rp_names_match(name, "assets.ini")) {
        return read_notes(baker, path, error);
    }
    if (ends_with(name, ".tsx") || ends_with(name, ".tsj") || ends_with(name, ".tiled-project") ||
        ends_with(name, ".tiled-session")) {
        return true; /* a map reads its own tile sets */
    }
    if (!format) {
        fprintf(stderr, "reprise: warning: %s is no kind of asset, and is left out\n", path);
        return true;
    }
    Asset asset = {format->kind, {RP_TUNING_NAME}, path, name};
    asset.is_outline_font = format->kind == RP_ASSET_FONT && !format->bake;
    return add_asset(baker, asset, format != &tuning_format, error);
}

static bool list_emoji(Baker *baker, RpError *error) {
    Note *notes = RP_ITEMS(Note, &baker->notes);
    bool fine = true;
    for (int i = 0; fine && i < RP_ITEM_COUNT(Note, &baker->notes); i++) {
        if (ends_with(notes[i].file, ".emoji") &&
            (!i || strcmp(notes[i].file, notes[i - 1].file) != 0)) {
            Asset emoji = {RP_ASSET_SPRITE, .path = baker->notes_path, .name = notes[i].file,
                           .declaration = &notes[i]};
            fine = add_asset(baker, emoji, true, error);
        }
    }
    return fine;
}

/* Palettes come first, since sprites use them, and maps last, since they use sprites. */
static int compare_assets(const void *first, const void *second) {
    const Asset *a = first;
    const Asset *b = second;
    int order = (b->kind == RP_ASSET_PALETTE) - (a->kind == RP_ASSET_PALETTE);
    order = order ? order : (a->kind == RP_ASSET_MAP) - (b->kind == RP_ASSET_MAP);
    order = order ? order : strcmp(a->constant.text, b->constant.text);
    return order ? order : strcmp(a->path, b->path);
}

void report_decoding(const Baker *baker, const Asset *asset) {
    if (baker->verbose) {
        fprintf(stderr, "reprise: decoding %s\n", asset->name);
    }
}

static bool bake_asset(Baker *baker, Asset *asset, RpError *error) {
    if (asset->declaration) {
        return bake_emoji(baker, asset, error);
    }
    const Format *format = format_of(asset->name);
    RpSource source = {0};
    bool fine = asset->file.size ||
                rp_os_read(asset->path, format->bake ? RP_MAX_SOURCE_BYTES : MAX_FILE_BYTES,
                           &asset->file, error) == RP_READ_OK;
    if (fine && format->bake) {
        fine = rp_source_open(&source, asset->path, &asset->file, error) &&
               (format->bake(baker, asset, &source, error) || rp_source_blame(&source, error));
    } else if (fine) {
        fine = format->bake_binary(baker, asset, error);
    }
    rp_source_close(&source);
    rp_bytes_free(&asset->file);
    return fine;
}

static bool check_notes_used(const Baker *baker, RpError *error) {
    for (int i = 0; i < RP_ITEM_COUNT(Note, &baker->notes); i++) {
        const Note *note = &RP_ITEMS(Note, &baker->notes)[i];
        if (!note->used) {
            return rp_fail(error,
                           "%s:%d: there is no image named '%s'; correct the section's name, to "
                           "one like [hero.png], [ghost.emoji] or [font.serif]",
                           baker->notes_path, note->line, note->file);
        }
    }
    return true;
}

static bool bake_files(Baker *baker, const Walk *walk, RpError *error) {
    size_t root = strlen(RP_ITEMS(char *, &walk->folders)[0]) + 1;
    Asset *font = RP_NEW_ITEM(Asset, &baker->assets);
    *font = (Asset){RP_ASSET_FONT, {RP_ENGINE_FONT_NAME}, "the engine's font", "reprise.font"};
    rp_bytes_add(&font->file, rp_engine_font_bytes, rp_engine_font_size);
    bool fine = true;
    for (int i = 0; fine && i < RP_ITEM_COUNT(char *, &walk->files); i++) {
        const char *path = RP_ITEMS(char *, &walk->files)[i];
        fine = list_asset(baker, path, path + root, error);
    }
    fine = fine && list_emoji(baker, error) && list_font_sections(baker, error);
    Asset *assets = RP_ITEMS(Asset, &baker->assets);
    int count = RP_ITEM_COUNT(Asset, &baker->assets);
    qsort(assets, (size_t)count, sizeof *assets, compare_assets);
    pack_add(baker, &(RpPack){0}, sizeof(RpPack));
    for (int i = 0; fine && i < count; i++) {
        fine = assets[i].kind == RP_ASSET_DIALOG || assets[i].is_outline_font ||
               (bake_asset(baker, &assets[i], error) && pack_check_size(baker, error));
    }
    return fine && bake_dialogs(baker, error) && bake_outline_fonts(baker, error) &&
           check_notes_used(baker, error) && pack_finish(baker, error);
}

static void add_escaped(RpBytes *text, const char *path) {
    for (; *path; path++) {
        rp_bytes_add(text, *path == '$' ? "$" : "\\", strchr(" #$", *path) != NULL);
        rp_bytes_add(text, path, 1);
    }
}

/* The folders are listed too, so that adding a file bakes again. */
static bool write_depfile(const BakeOptions *options, const Walk *walk, RpError *error) {
    const RpBytes *lists[] = {&walk->folders, &walk->files};
    RpBytes text = {0};
    add_escaped(&text, options->out);
    rp_bytes_print(&text, "/assets.pack:");
    for (int list = 0; list < RP_LENGTH(lists); list++) {
        for (int i = 0; i < RP_ITEM_COUNT(char *, lists[list]); i++) {
            rp_bytes_print(&text, " ");
            add_escaped(&text, RP_ITEMS(char *, lists[list])[i]);
        }
    }
    rp_bytes_print(&text, "\n");
    bool written = rp_os_write(options->depfile, text.data, text.size, error);
    rp_bytes_free(&text);
    return written;
}

void free_baker(Baker *baker) {
    for (int i = 0; i < RP_ITEM_COUNT(Note, &baker->notes); i++) {
        const Note *note = &RP_ITEMS(Note, &baker->notes)[i];
        free(note->file);
        free(note->key);
        free(note->value);
    }
    for (int i = 0; i < RP_ITEM_COUNT(Asset, &baker->assets); i++) {
        rp_bytes_free(&RP_ITEMS(Asset, &baker->assets)[i].file);
    }
    atlas_free(baker);
    rp_bytes_free(&baker->emoji_font.file);
    cache_close(&baker->cache);
    rp_bytes_free(&baker->notes);
    rp_bytes_free(&baker->assets);
    rp_bytes_free(&baker->timing);
    rp_bytes_free(&baker->installed_fonts);
    rp_bytes_free(&baker->characters);
    rp_bytes_free(&baker->characters_seen);
    rp_bytes_free(&baker->dialog_declarations);
    rp_bytes_free(&baker->pack);
}

bool bake_folder(const BakeOptions *options, RpError *error) {
    Walk walk = {0};
    Baker baker = {.verbose = options->verbose};
    cache_open(&baker.cache, options->out);
    char *root = rp_duplicate(options->assets);
    for (size_t length = strlen(root); length > 1 && root[length - 1] == '/'; length--) {
        root[length - 1] = '\0';
    }
    bool fine = walk_folder(&walk, root, error);
    if (walk.files.size) {
        qsort(walk.files.data, walk.files.size / sizeof(char *), sizeof(char *), compare_paths);
    }
    fine = fine && bake_files(&baker, &walk, error);
    rp_bytes_add(&walk.files, baker.installed_fonts.data, baker.installed_fonts.size);
    if (baker.emoji_font.path) {
        *RP_NEW_ITEM(char *, &walk.files) = rp_duplicate(baker.emoji_font.path);
    }
    fine = fine && rp_os_make_folder(options->out, error) &&
           write_headers(&baker, options->out, error) &&
           write_if_changed(options->out, "assets.pack", &baker.pack, error) &&
           (!options->depfile || write_depfile(options, &walk, error));
    if (fine) {
        cache_save(&baker.cache, options->out);
    }
    free_baker(&baker);
    free_paths(&walk.files);
    free_paths(&walk.folders);
    return fine;
}
