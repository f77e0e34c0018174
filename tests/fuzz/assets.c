#include "fuzz/assets.h"

#include "audio/sequencer.h"
#include "core/simulation.h"
#include "core/talk.h"
#include "core/tilemap.h"
#include "core/utf8.h"
#include "draw/list.h"
#include "draw/palettes.h"
#include "fuzz/fuzz.h"

#include <reprise/boxes.h>
#include <reprise/reprise.h>

#include <stdlib.h>
#include <string.h>

/* How much of each list is used, so that a large asset costs no more than a small one. */
enum { FEW = 8 };

typedef struct User {
    const RpPack *pack;
    RpTick *tick;
    RpCanvas *canvas;
    bool is_baked;
} User;

static const char *text_in(const User *user, uint32_t offset) {
    return rp_pack_at(user->pack, offset);
}

static void use_sprite(const User *user, int32_t id, const void *asset) {
    const RpPackSprite *sprite = asset;
    for (uint32_t i = 0; i < sprite->animations.count && i < FEW; i++) {
        uint32_t name = RP_PACK_ITEMS(RpPackAnimation, user->pack, sprite->animations)[i].name;
        const char *animation = i ? text_in(user, name) : NULL;
        float seconds = rp_animation_seconds(user->tick, id, animation) * 1.7f;
        rp_sprite(user->canvas, id, rp_vec2(9, 9), .animation = animation, .seconds = seconds,
                  .angle = (float)i);
        for (uint32_t box = 0; box < sprite->boxes.count && box < FEW; box++) {
            name = RP_PACK_ITEMS(RpPackBox, user->pack, sprite->boxes)[box].name;
            rp_sprite_box(user->tick, &(RpRect){0}, id, text_in(user, name), rp_vec2(9, 9),
                          .animation = animation, .seconds = seconds);
        }
    }
}

/* The table for a large palette takes a search of some milliseconds. */
static void use_palette(const User *user, int32_t id, const void *asset) {
    static RpPaletteTable table;
    const RpPackPalette *palette = asset;
    REQUIRE(rp_palette_row(user->pack, id) > rp_fade_row(RP_FADE_STEPS));
    if (palette->colors.count <= FEW) {
        rp_palette_table_build(&table, user->pack, palette);
    }
}

static void use_font(const User *user, int32_t id, const void *asset) {
    (void)asset;
    rp_text(user->canvas, "Eé ?\nA", rp_vec2(1, 1), .font = id, .wrap = 9);
}

/* The pitch runs on from the start, and the envelope is heard at four places. */
static void use_sound(const User *user, int32_t id, const void *asset) {
    static float history[1024];
    const RpPackClip *clip = asset;
    (void)id;
    if (clip->recording.form != RP_SOUND_SYNTH) {
        RpSlice bytes = clip->recording.bytes;
        REQUIRE(bytes.offset + (uint64_t)bytes.count < user->pack->size);
        return;
    }
    RpSynth synth;
    float samples[RP_AUDIO_BLOCK];
    rp_synth_start(&synth, &clip->synth, history, RP_LENGTH(history));
    REQUIRE(synth.length >= 0 && synth.length <= RP_MAX_SOUND_SECONDS * RP_SAMPLE_RATE);
    for (int quarter = 0; quarter < 4; quarter++) {
        synth.at = synth.length / 4 * quarter;
        for (int i = rp_synth_render(&synth, samples, RP_LENGTH(samples)); i > 0; i--) {
            REQUIRE(isfinite(samples[i - 1]));
        }
    }
}

/* Rows are hurried, so that a few blocks get through many of them. */
static void use_song(const User *user, int32_t id, const void *asset) {
    static RpSequencer sequencer;
    RpStereo block[RP_AUDIO_BLOCK];
    (void)id;
    rp_sequencer_start(&sequencer, user->pack, asset);
    sequencer.frames_per_row = 2;
    sequencer.echo_frames %= RP_AUDIO_BLOCK;
    for (int blocks = 0; blocks < 2; blocks++) {
        rp_sequencer_render(&sequencer, block);
        for (int i = 0; user->is_baked && i < RP_AUDIO_BLOCK; i++) {
            REQUIRE(isfinite(block[i].left) && isfinite(block[i].right));
        }
    }
}

static bool toss(void *context, const char *predicate) {
    return (rp_random_bits(context) + strlen(predicate)) % 2;
}

static void ignore(void *context, const char *action) {
    toss(context, action);
}

static void use_talk(const User *user, int32_t id, const void *asset) {
    static RpDialog dialog;
    RpRng rng = rp_rng(((const RpPackTalk *)asset)->strings.count);
    RpTalker talker = {.context = &rng, .ask = toss, .act = ignore};
    RpError error;
    dialog = (RpDialog){id};
    rp_talk_table(user->pack, id, &talker.table);
    rp_talk_run(&talker, &dialog, 1, &error);
    for (int turn = 0; dialog.talk && turn < 2 * FEW; turn++) {
        int choices = rp_dialog_choices(&dialog);
        int choice = choices ? rp_random_int(&rng, 0, choices - 1) : 0;
        RpDialogLine line = rp_talk_line(talker.table, &dialog, choice);
        bool is_text = rp_utf8_valid(line.name) && rp_utf8_valid(line.text);
        REQUIRE(is_text || !user->is_baked);
        if (choices) {
            rp_talk_choose(&talker, &dialog, choice, &error);
        } else {
            rp_talk_run(&talker, &dialog, (uint32_t)dialog.row + 1, &error);
        }
    }
}

static void use_map(const User *user, int32_t id, const void *asset) {
    RpRect bounds = rp_map_bounds(user->tick, id);
    RpVec2 far = {rp_min(bounds.width, 200), rp_min(bounds.height, 200)};
    const RpPackMap *map = asset;
    REQUIRE(bounds.width <= RP_MAX_MAP_PIXELS && bounds.height <= RP_MAX_MAP_PIXELS);
    REQUIRE(strlen(rp_map_tile(user->tick, id, rp_vec2_scale(far, 0.5f)).tag) < user->pack->size);
    rp_ray(user->tick, rp_vec2(-1, -1), far, .map = id);
    RpMapObject object = {0};
    for (int i = 0; i < FEW && rp_map_next(user->tick, id, NULL, &object); i++) {
        rp_map_number(user->tick, &object, "wait", 0);
    }
    if (map->columns * map->rows <= 1024) {
        rp_map(user->canvas, id);
    }
}

static void use_table(const User *user, int32_t id, const void *asset) {
    const RpPackTable *table = asset;
    (void)id;
    for (uint32_t i = 0; i < table->cells.count; i++) {
        uint32_t text = RP_PACK_ITEMS(RpPackCell, user->pack, table->cells)[i].text;
        REQUIRE(rp_utf8_valid(text_in(user, text)) || !user->is_baked);
    }
}

static void use_all(const RpPack *pack, bool is_baked) {
    static void (*const uses[RP_ASSET_KIND_COUNT])(const User *, int32_t, const void *) = {
        use_sprite, use_palette, use_font, use_sound, use_song, use_talk, use_map, use_table};
    static RpCartridge cartridge = {.game = {.width = 64, .height = 64, .tick_rate = 60}};
    static RpDrawList list;
    RpSimulation simulation = {&cartridge};
    cartridge.pack = pack;
    if (!list.formats) {
        rp_draw_open(&list, &cartridge);
    }
    list.pack = pack;
    list.last_id = 0;
    list.last_sprite = NULL;
    rp_draw_begin(&list, 64, 64);
    User user = {pack, &(RpTick){.simulation_ = &simulation},
                 &(RpCanvas){64, 64, .seconds = 1.3f, .list_ = &list}, is_baked};
    for (uint32_t i = 0; i < pack->entries.count && i < 4 * FEW; i++) {
        const RpPackEntry *entry = &RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i];
        REQUIRE(rp_pack_entry(pack, entry->id) == entry || !is_baked);
        uses[entry->kind](&user, entry->id, rp_pack_at(pack, entry->offset));
    }
    REQUIRE(rp_draw_finish(&list) || !is_baked);
}

void fuzz_use_baked(RpPack *pack) {
    if (pack) {
        use_all(pack, true);
    }
    free(pack);
}

void fuzz_use_pack(const RpPack *pack) {
    use_all(pack, false);
}
