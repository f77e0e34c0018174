/* pack.h: the baked assets, as the baker writes them and a game reads them in place.
 * Everything is little-endian and aligned to 8 bytes. Offsets count from the start of the pack,
 * and its last byte is zero, so any offset inside it is a string that ends. A pack is rebuilt with
 * its game, and is never a player's data: its version may change freely. */
#pragma once

#include "core/error.h"

#define RP_PACK_MAGIC "RPAK"
#define RP_ENGINE_FONT_NAME "FONT_REPRISE"
#define RP_TUNING_NAME "TUNING"

enum {
    RP_PACK_VERSION = 5,
    RP_MAX_PALETTE_COLORS = 256,
    RP_SYNTH_PARAMETERS = 21,
    RP_MAX_SOUND_SECONDS = 600,
    RP_MAX_RECORDING_RATE = 192000,
    RP_MAX_ATLAS_SIDE = 8192,
    RP_MAX_ATLAS_PAGES = 256,
};

typedef enum RpAssetKind {
    RP_ASSET_SPRITE,
    RP_ASSET_PALETTE,
    RP_ASSET_FONT,
    RP_ASSET_SOUND,
    RP_ASSET_SONG,
    RP_ASSET_DIALOG,
    RP_ASSET_MAP,
    RP_ASSET_TABLE,
    RP_ASSET_KIND_COUNT,
} RpAssetKind;

typedef struct RpSlice {
    uint32_t offset;
    uint32_t count;
} RpSlice;

typedef struct RpPack {
    char magic[4];
    uint32_t version;
    uint32_t size;
    uint32_t atlas_width;
    uint32_t atlas_height;
    uint32_t atlas_pages;
    RpSlice atlas;        /* of RGBA texels, not premultiplied; the first is white, for shapes */
    RpSlice entries;      /* sorted by id */
    uint64_t timing_hash; /* of the frame durations, boxes and tempos, which `step` can read */
} RpPack;

typedef struct RpPackEntry {
    int32_t id;
    uint32_t kind;
    uint32_t name; /* "SPRITE_HERO" */
    uint32_t offset;
} RpPackEntry;

/* A picture in the atlas, with its empty margins trimmed away. */
typedef struct RpPackFrame {
    uint16_t x;
    uint16_t y;
    uint16_t width;
    uint16_t height;
    uint16_t page;
    int16_t left;
    int16_t top;
    uint16_t milliseconds;
} RpPackFrame;

typedef struct RpPackAnimation {
    uint32_t name;
    uint32_t first;
    uint32_t count;
    uint32_t milliseconds;
    uint32_t loops;
} RpPackAnimation;

typedef struct RpPackBox {
    uint32_t name;
    RpSlice rects; /* of RpRect, from the pivot: one for each frame, and empty where it is absent */
} RpPackBox;

typedef struct RpPackSprite {
    float width;
    float height;
    float pivot_x;
    float pivot_y;
    RpSlice frames;     /* those drawn, then repeats of them for animations in another order */
    RpSlice animations; /* the first has no name, and covers every drawn frame */
    RpSlice boxes;
    uint32_t stem; /* of its source file's name */
} RpPackSprite;

typedef struct RpPackPalette {
    RpSlice colors; /* of RpColor */
} RpPackPalette;

typedef struct RpPackGlyph {
    uint32_t code;
    int32_t advance;
    RpPackFrame frame; /* its top counts from the top of the capitals */
} RpPackGlyph;

enum { RP_FONT_RUNGS = 4, RP_MASK_CHANNELS = 4 };

/* The pixels per em at which an outline font is rasterised. */
static inline int rp_rung_size(int rung) {
    return 12 << rung;
}

/* An outline glyph at one rung: its coverage is one channel of a sheet. */
typedef struct RpPackMask {
    uint16_t sheet;
    uint16_t channel;
    int16_t left; /* from the pen, on the baseline */
    int16_t top;
} RpPackMask;

typedef struct RpPackKerning {
    uint16_t first; /* indices of glyphs */
    uint16_t second;
    int32_t amount;
} RpPackKerning;

typedef struct RpPackFont {
    int32_t line_height;
    int32_t capital_height;
    RpSlice glyphs;        /* sorted by code */
    uint32_t units_per_em; /* 0 for a pixel font, which has none of what follows */
    RpSlice kerning;       /* sorted by pair */
    RpSlice masks;         /* every rung of each glyph, in place of its frame */
    RpSlice sheets;        /* of RpPackFrame */
} RpPackFont;

typedef struct RpPackSound {
    double parameters[RP_SYNTH_PARAMETERS];
} RpPackSound;

typedef enum RpSoundForm { RP_SOUND_SYNTH, RP_SOUND_PCM, RP_SOUND_OGG } RpSoundForm;

typedef struct RpPackRecording {
    uint32_t form;
    uint32_t rate;
    uint32_t channels;
    uint32_t frames;
    RpSlice bytes; /* 16-bit samples with channels interleaved, or a whole Ogg Vorbis file */
} RpPackRecording;

/* A sound asset: a list for the synth, unless the recording has another form. */
typedef struct RpPackClip {
    RpPackSound synth;
    RpPackRecording recording;
} RpPackClip;

typedef struct RpPackInstrument {
    RpPackSound sound;
    float pan;
    float echo;
} RpPackInstrument;

typedef struct RpPackNote {
    uint32_t row;
    uint16_t held_rows;
    uint8_t instrument;
    uint8_t key; /* 69 is A4, at 440 Hz; 0 keeps the instrument's own frequency */
    float volume;
} RpPackNote;

typedef struct RpPackSong {
    float tempo;
    uint32_t rows_per_beat;
    uint32_t rows;
    uint32_t loop_row; /* equal to `rows` if it plays once */
    uint32_t echo_rows;
    float echo_feedback;
    RpSlice instruments;
    RpSlice notes; /* sorted by row */
} RpPackSong;

typedef struct RpPackCell {
    uint32_t text;
    uint32_t line;
} RpPackCell;

/* A table's first row names its columns. The tuning is a table of names and values with no such
 * row. */
typedef struct RpPackTable {
    uint32_t file;
    uint32_t columns;
    RpSlice cells;
} RpPackTable;

#define RP_PACK_ITEMS(Type, pack, slice) ((const Type *)rp_pack_at(pack, (slice).offset))

static inline const void *rp_pack_at(const RpPack *pack, uint32_t offset) {
    return (const char *)pack + offset;
}

/* Checks every offset and count, and returns `data` as a pack, or NULL. */
const RpPack *rp_pack_open(const void *data, size_t size, RpError *error);

/* Whether a slice lies inside the pack, and a frame inside the atlas. */
bool rp_pack_fits(const RpPack *pack, RpSlice slice, size_t item_size);
bool rp_pack_frame_fits(const RpPack *pack, const RpPackFrame *frame);
/* Whether its numbers are within the limits, and agree with each other. */
bool rp_pack_recording_valid(const RpPackRecording *recording);

/* "SPRITE" and so on: how its constants start. */
const char *rp_asset_prefix(RpAssetKind kind);
/* The value of the constant with this name: a 31-bit hash, and never 0. */
int32_t rp_asset_id(const char *constant);

/* These return NULL for what the pack lacks. */
const RpPackEntry *rp_pack_entry(const RpPack *pack, int32_t id);
const void *rp_pack_asset(const RpPack *pack, RpAssetKind kind, int32_t id);
/* Fails with what `id` is, if it is anything, and what it should have been. */
bool rp_fail_asset(RpError *error, const RpPack *pack, RpAssetKind kind, int32_t id);
/* A NULL name is the whole sprite. */
const RpPackAnimation *rp_pack_animation(const RpPack *pack, const RpPackSprite *sprite,
                                         const char *name, RpError *error);
/* Which of the sprite's frames shows `seconds` into an animation, and then `frames` further on. */
uint32_t rp_pack_frame_index(const RpPack *pack, const RpPackSprite *sprite,
                             const RpPackAnimation *animation, float seconds, int frames);
