#include "core/pack.h"

#include "core/talk.h"
#include "core/tilemap.h"

#include <reprise/asset.h>
#include <reprise/math.h>

#include <string.h>

const char *rp_asset_prefix(RpAssetKind kind) {
    static const char *const prefixes[] = {"SPRITE", "PALETTE", "FONT", "SOUND",
                                           "SONG",   "DIALOG",  "MAP",  "TABLE"};
    return prefixes[kind];
}

/* FNV-1a. Saves and replays hold these values, so it can never change. */
int32_t rp_asset_id(const char *constant) {
    uint32_t hash = 2166136261u;
    for (; *constant; constant++) {
        hash = (hash ^ (uint8_t)*constant) * 16777619u;
    }
    hash &= INT32_MAX;
    return hash ? (int32_t)hash : 1;
}

const RpPackEntry *rp_pack_entry(const RpPack *pack, int32_t id) {
    const RpPackEntry *entries = RP_PACK_ITEMS(RpPackEntry, pack, pack->entries);
    uint32_t low = 0;
    uint32_t high = pack->entries.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (entries[middle].id == id) {
            return &entries[middle];
        }
        if (entries[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

const void *rp_pack_asset(const RpPack *pack, RpAssetKind kind, int32_t id) {
    const RpPackEntry *entry = rp_pack_entry(pack, id);
    return entry && entry->kind == kind ? rp_pack_at(pack, entry->offset) : NULL;
}

bool rp_fail_asset(RpError *error, const RpPack *pack, RpAssetKind kind, int32_t id) {
    const RpPackEntry *entry = rp_pack_entry(pack, id);
    if (entry) {
        return rp_fail(error, "%s is used where a %s_ constant belongs",
                       (const char *)rp_pack_at(pack, entry->name), rp_asset_prefix(kind));
    }
    return rp_fail(error, "%d is not an asset; use a %s_ constant from assets.h", (int)id,
                   rp_asset_prefix(kind));
}

const RpPackAnimation *rp_pack_animation(const RpPack *pack, const RpPackSprite *sprite,
                                         const char *name, RpError *error) {
    const RpPackAnimation *animations = RP_PACK_ITEMS(RpPackAnimation, pack, sprite->animations);
    if (!name) {
        return animations;
    }
    for (uint32_t i = 1; i < sprite->animations.count; i++) {
        if (strcmp(rp_pack_at(pack, animations[i].name), name) == 0) {
            return &animations[i];
        }
    }
    RpNearest nearest = {.wanted = name};
    for (uint32_t i = 1; i < sprite->animations.count; i++) {
        rp_nearest_offer(&nearest, rp_pack_at(pack, animations[i].name));
    }
    rp_fail_unknown(error, "animation of the sprite", &nearest);
    rp_fail_within(error, "%s: ", (const char *)rp_pack_at(pack, sprite->stem));
    return NULL;
}

static int64_t place_in(const RpPackAnimation *animation, int64_t place, int64_t length) {
    if (animation->loops) {
        return (place % length + length) % length;
    }
    return place < 0 ? 0 : place < length ? place : length - 1;
}

uint32_t rp_pack_frame_index(const RpPack *pack, const RpPackSprite *sprite,
                             const RpPackAnimation *animation, float seconds, int frames) {
    const RpPackFrame *own = RP_PACK_ITEMS(RpPackFrame, pack, sprite->frames) + animation->first;
    int64_t left = place_in(animation, rp_round(seconds * 1000), animation->milliseconds);
    int64_t index = 0;
    while (index + 1 < animation->count && left >= own[index].milliseconds) {
        left -= own[index++].milliseconds;
    }
    return animation->first + (uint32_t)place_in(animation, index + frames, animation->count);
}

bool rp_pack_fits(const RpPack *pack, RpSlice slice, size_t item_size) {
    return slice.offset % 8 == 0 && slice.offset + (uint64_t)slice.count * item_size < pack->size;
}

bool rp_pack_frame_fits(const RpPack *pack, const RpPackFrame *frame) {
    return (uint32_t)frame->x + frame->width <= pack->atlas_width &&
           (uint32_t)frame->y + frame->height <= pack->atlas_height &&
           frame->page < pack->atlas_pages;
}

static bool sprite_fits(const RpPack *pack, const void *asset) {
    const RpPackSprite *sprite = asset;
    bool fine = rp_pack_fits(pack, sprite->frames, sizeof(RpPackFrame)) &&
                sprite->animations.count && sprite->stem < pack->size &&
                rp_pack_fits(pack, sprite->boxes, sizeof(RpPackBox)) &&
                rp_pack_fits(pack, sprite->animations, sizeof(RpPackAnimation));
    for (uint32_t i = 0; fine && i < sprite->frames.count; i++) {
        fine = rp_pack_frame_fits(pack, &RP_PACK_ITEMS(RpPackFrame, pack, sprite->frames)[i]);
    }
    for (uint32_t i = 0; fine && i < sprite->animations.count; i++) {
        RpPackAnimation animation = RP_PACK_ITEMS(RpPackAnimation, pack, sprite->animations)[i];
        fine = animation.name < pack->size && animation.count && animation.milliseconds &&
               (uint64_t)animation.first + animation.count <= sprite->frames.count;
    }
    for (uint32_t i = 0; fine && i < sprite->boxes.count; i++) {
        RpPackBox box = RP_PACK_ITEMS(RpPackBox, pack, sprite->boxes)[i];
        fine = box.name < pack->size && box.rects.count == sprite->frames.count &&
               rp_pack_fits(pack, box.rects, sizeof(RpRect));
    }
    return fine;
}

static bool palette_fits(const RpPack *pack, const void *asset) {
    RpSlice colors = ((const RpPackPalette *)asset)->colors;
    return colors.count && colors.count <= RP_MAX_PALETTE_COLORS &&
           rp_pack_fits(pack, colors, sizeof(RpColor));
}

static bool masks_fit(const RpPack *pack, const RpPackFont *font) {
    bool fine = font->capital_height > 0 && rp_pack_fits(pack, font->masks, sizeof(RpPackMask)) &&
                font->masks.count == (uint64_t)font->glyphs.count * RP_FONT_RUNGS &&
                rp_pack_fits(pack, font->sheets, sizeof(RpPackFrame));
    for (uint32_t i = 0; fine && i < font->masks.count; i++) {
        RpPackMask mask = RP_PACK_ITEMS(RpPackMask, pack, font->masks)[i];
        fine =
            mask.sheet < font->sheets.count && mask.channel < RP_MASK_CHANNELS &&
            rp_pack_frame_fits(pack, &RP_PACK_ITEMS(RpPackFrame, pack, font->sheets)[mask.sheet]);
    }
    return fine;
}

static bool font_fits(const RpPack *pack, const void *asset) {
    const RpPackFont *font = asset;
    bool fine = font->glyphs.count && rp_pack_fits(pack, font->glyphs, sizeof(RpPackGlyph)) &&
                rp_pack_fits(pack, font->kerning, sizeof(RpPackKerning)) &&
                (!font->units_per_em || masks_fit(pack, font));
    for (uint32_t i = 0; fine && i < font->glyphs.count; i++) {
        fine = rp_pack_frame_fits(pack, &RP_PACK_ITEMS(RpPackGlyph, pack, font->glyphs)[i].frame);
    }
    return fine;
}

bool rp_pack_recording_valid(const RpPackRecording *recording) {
    uint64_t pcm_size = (uint64_t)recording->frames * recording->channels * 2;
    return recording->rate <= RP_MAX_RECORDING_RATE && recording->frames &&
           recording->frames <= recording->rate * RP_MAX_SOUND_SECONDS &&
           (recording->channels == 1 || recording->channels == 2) &&
           (recording->form == RP_SOUND_OGG ||
            (recording->form == RP_SOUND_PCM && recording->bytes.count == pcm_size));
}

static bool clip_fits(const RpPack *pack, const void *asset) {
    const RpPackRecording *recording = &((const RpPackClip *)asset)->recording;
    return recording->form == RP_SOUND_SYNTH ||
           (rp_pack_recording_valid(recording) && rp_pack_fits(pack, recording->bytes, 1));
}

static bool song_fits(const RpPack *pack, const void *asset) {
    const RpPackSong *song = asset;
    bool fine = song->tempo >= 1 && song->tempo <= 1000 && song->rows_per_beat >= 1 &&
                song->rows_per_beat <= 32 && song->rows && song->loop_row <= song->rows &&
                rp_pack_fits(pack, song->instruments, sizeof(RpPackInstrument)) &&
                rp_pack_fits(pack, song->notes, sizeof(RpPackNote));
    for (uint32_t i = 0; fine && i < song->notes.count; i++) {
        fine = RP_PACK_ITEMS(RpPackNote, pack, song->notes)[i].instrument < song->instruments.count;
    }
    return fine;
}

static bool table_fits(const RpPack *pack, const void *asset) {
    const RpPackTable *table = asset;
    bool fine = table->file < pack->size && table->columns &&
                table->cells.count % table->columns == 0 &&
                rp_pack_fits(pack, table->cells, sizeof(RpPackCell));
    for (uint32_t i = 0; fine && i < table->cells.count; i++) {
        fine = RP_PACK_ITEMS(RpPackCell, pack, table->cells)[i].text < pack->size;
    }
    return fine;
}

static bool talk_fits(const RpPack *pack, const void *asset) {
    const RpPackTalk *talk = asset;
    return rp_pack_fits(pack, talk->rows, sizeof(RpTalkRow)) &&
           rp_pack_fits(pack, talk->tests, sizeof(RpTalkTest)) &&
           rp_pack_fits(pack, talk->strings, 1) && rp_talk_is_sound(pack, talk);
}

static bool entry_fits(const RpPack *pack, const RpPackEntry *entry) {
    static const struct {
        size_t size;
        bool (*fits)(const RpPack *pack, const void *asset);
    } kinds[RP_ASSET_KIND_COUNT] = {
        [RP_ASSET_SPRITE] = {sizeof(RpPackSprite), sprite_fits},
        [RP_ASSET_PALETTE] = {sizeof(RpPackPalette), palette_fits},
        [RP_ASSET_FONT] = {sizeof(RpPackFont), font_fits},
        [RP_ASSET_SOUND] = {sizeof(RpPackClip), clip_fits},
        [RP_ASSET_SONG] = {sizeof(RpPackSong), song_fits},
        [RP_ASSET_DIALOG] = {sizeof(RpPackTalk), talk_fits},
        [RP_ASSET_MAP] = {sizeof(RpPackMap), rp_map_fits},
        [RP_ASSET_TABLE] = {sizeof(RpPackTable), table_fits},
    };
    return entry->kind < RP_ASSET_KIND_COUNT && entry->name < pack->size &&
           rp_pack_fits(pack, (RpSlice){entry->offset, 1}, kinds[entry->kind].size) &&
           kinds[entry->kind].fits(pack, rp_pack_at(pack, entry->offset));
}

const RpPack *rp_pack_open(const void *data, size_t size, RpError *error) {
    const RpPack *pack = data;
    bool fine =
        size > sizeof *pack && memcmp(pack->magic, RP_PACK_MAGIC, 4) == 0 &&
        pack->version == RP_PACK_VERSION && pack->size == size &&
        ((const char *)data)[size - 1] == '\0' && pack->atlas.count &&
        pack->atlas_width <= RP_MAX_ATLAS_SIDE && pack->atlas_height <= RP_MAX_ATLAS_SIDE &&
        pack->atlas_pages <= RP_MAX_ATLAS_PAGES &&
        pack->atlas.count == (uint64_t)pack->atlas_width * pack->atlas_height * pack->atlas_pages &&
        rp_pack_fits(pack, pack->atlas, 4) &&
        rp_pack_fits(pack, pack->entries, sizeof(RpPackEntry));
    for (uint32_t i = 0; fine && i < pack->entries.count; i++) {
        fine = entry_fits(pack, &RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i]);
    }
    if (!fine) {
        rp_fail(error, "the asset pack is damaged, or is from another version; bake it again");
        return NULL;
    }
    return pack;
}
