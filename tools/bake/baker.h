/* baker.h: what the baker's parts share: the pack being built, and the file being read. */
#pragma once

#include "bake/cache.h"
#include "bake/image.h"
#include "core/fields.h"
#include "core/pack.h"
#include "core/source.h"

#include <reprise/asset.h>

enum { MAX_FRAMES = 4096, MAX_FILE_BYTES = 512 << 20 };

/* A line of assets.ini. */
typedef struct Note {
    char *file;
    char *key;
    char *value;
    int line;
    bool used;
} Note;

typedef struct Asset {
    RpAssetKind kind;
    RpName constant;  /* SPRITE_HERO */
    const char *path; /* for messages */
    const char *name; /* the part of the path inside the assets folder */
    RpBytes file;
    Note *declaration; /* an emoji has no file, and this is the first line of its section */
    uint32_t offset;   /* of its record in the pack, once it is baked */
    bool is_outline_font;
} Asset;

#define EMOJI_FONT_VARIABLE "REPRISE_EMOJI_FONT"

typedef struct EmojiFont {
    const char *path; /* NULL until an emoji needs it */
    RpBytes file;
    uint64_t key; /* of its content, for the cache */
} EmojiFont;

typedef struct Baker {
    RpBytes pack;
    RpBytes assets;   /* of Asset */
    RpBytes pictures; /* of the atlas's Picture */
    uint64_t texels;  /* in all of those */
    RpBytes aliases;  /* of the atlas's Alias */
    RpBytes notes;    /* of Note */
    const char *notes_path;
    RpBytes dialog_declarations; /* the rest of their header */
    RpBytes timing;              /* what `step` can read of the assets, to be hashed */
    RpBytes characters;          /* where the game's text first uses each */
    RpBytes characters_seen;     /* a bit for each code point */
    RpBytes installed_fonts;     /* the paths of those read, as owned strings */
    EmojiFont emoji_font;
    Cache cache;
    bool verbose;
    bool has_ogg;
} Baker;

/* Puts that line of assets.ini on the error, and returns false. */
static inline bool blame_note(const Baker *baker, int line, RpError *error) {
    return rp_fail_within(error, "%s:%d: ", baker->notes_path, line);
}

/* bake.c. Tells of an asset that the cache lacks, if the bake is verbose. */
void report_decoding(const Baker *baker, const Asset *asset);
void free_baker(Baker *baker);

/* pack_writer.c. Each returns an offset in the pack. */
uint32_t pack_add(Baker *baker, const void *data, size_t size);
uint32_t pack_add_text(Baker *baker, const char *text);
RpSlice pack_add_items(Baker *baker, const RpBytes *items, size_t item_size);
bool pack_check_size(const Baker *baker, RpError *error);
bool pack_finish(Baker *baker, RpError *error);

/* atlas.c. Takes a copy of part of an image, less its empty margins. Its place is filled in later,
 * in the RpPackFrame at `frame_offset`, whose `left` and `top` are added to. */
void atlas_add(Baker *baker, const Image *image, Area area, uint32_t frame_offset);
/* Takes over a whole image, whose alpha may be anything. */
void atlas_take(Baker *baker, Image image, uint32_t frame_offset);
/* Makes the frame at `offset` a copy of an earlier one, once that has its place. */
void atlas_alias(Baker *baker, uint32_t original_offset, uint32_t offset);
/* How long the frame at `offset` lasts, though it be a copy that is not yet made. */
uint32_t atlas_milliseconds(Baker *baker, uint32_t offset);
/* Fails as soon as the pictures alone are more than any atlas may hold. */
bool atlas_check_size(const Baker *baker, RpError *error);
bool atlas_finish(Baker *baker, RpPack *header, RpError *error);
void atlas_free(Baker *baker);

/* names.c. False if the file's name has nothing that a constant could be made of. */
bool constant_name(const char *prefix, const char *stem, RpName *constant);
/* A file's name without its folders or its ending, in new memory. */
char *stem_of(const char *name);

/* palettes.c. A NULL name is the game's only palette. The colours last until the pack grows. */
const RpColor *find_palette(const Baker *baker, const char *name, int *count, RpError *error);

/* ini.c */
typedef bool IniVisitor(void *context, const char *section, const char *key, const char *value,
                        int line, RpError *error);
bool ini_read(RpSource *source, IniVisitor *visit, void *context, RpError *error);
/* Splits "key: value" in place. False if the line is not one. */
bool split_setting(char *line, char **key, char **value);
bool fail_unknown_setting(const char *key, const char *const *known, int count, RpError *error);

/* zzfx.c. Parses a list at the start of `text`, and gives what follows it. */
bool zzfx_parse(char *text, RpPackSound *sound, char **rest, RpError *error);
/* A whole text that holds one list, and perhaps comments. */
bool zzfx_read(RpSource *source, RpPackSound *sound, RpError *error);

/* Each of these bakes one file and sets its offset. The caller puts "file:line: " on an error. */
bool bake_hex(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_gpl(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_text_sprite(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_font(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_sound(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_song(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_csv(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_tuning(Baker *baker, Asset *asset, RpSource *source, RpError *error);
bool bake_text_map(Baker *baker, Asset *asset, RpSource *source, RpError *error);
/* These put their own file on an error. */
bool bake_png(Baker *baker, Asset *asset, RpError *error);
bool bake_aseprite(Baker *baker, Asset *asset, RpError *error);
bool bake_emoji(Baker *baker, Asset *asset, RpError *error);
bool bake_tiled(Baker *baker, Asset *asset, RpError *error);
bool bake_wav(Baker *baker, Asset *asset, RpError *error);
bool bake_ogg(Baker *baker, Asset *asset, RpError *error);

/* dialogs.c: bakes every .dialog file, and prints all their mistakes. */
bool bake_dialogs(Baker *baker, RpError *error);

/* headers.c */
bool write_headers(const Baker *baker, const char *folder, RpError *error);
bool write_if_changed(const char *folder, const char *name, const RpBytes *bytes, RpError *error);
