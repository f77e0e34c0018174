/* The functions that `step` calls to ask for an effect, or to read timing from the pack. */
#include "core/effects.h"

#include "core/hash.h"
#include "core/simulation.h"

#include <reprise/login.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

float rp_effects_clock_rate(const RpEffects *effects) {
    float rate = 1;
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        rate = effect->kind == RP_EFFECT_CLOCK_RATE ? rp_clamp(effect->pitch, 0.5f, 2) : rate;
    }
    return rate;
}

void rp_effects_copy(RpEffects *to, const RpEffects *from) {
    rp_bytes_cut(&to->items, 0);
    rp_bytes_cut(&to->text, 0);
    rp_bytes_add(&to->items, from->items.data, from->items.size);
    rp_bytes_add(&to->text, from->text.data, from->text.size);
}

void rp_effects_clear(RpEffects *effects) {
    enum { USUAL_EFFECTS = 16, USUAL_TEXT_BYTES = 512 };
    rp_bytes_cut(&effects->items, 0);
    rp_bytes_cut(&effects->text, 0);
    rp_bytes_reserve(&effects->items, USUAL_EFFECTS * sizeof(RpEffect));
    rp_bytes_reserve(&effects->text, USUAL_TEXT_BYTES);
}

void rp_effects_free(RpEffects *effects) {
    rp_bytes_free(&effects->items);
    rp_bytes_free(&effects->text);
}

uint64_t rp_effects_hash(const RpEffects *effects) {
    return rp_hash_bytes(rp_bytes_text(&effects->items), effects->items.size) * 3 +
           rp_hash_bytes(rp_bytes_text(&effects->text), effects->text.size);
}

void rp_add_effect(RpTick *tick, RpEffect effect) {
    rp_bytes_add(&tick->simulation_->effects.items, &effect, sizeof effect);
}

static uint32_t add_text(RpTick *tick, const char *text) {
    RpBytes *all = &tick->simulation_->effects.text;
    uint32_t offset = (uint32_t)all->size;
    text = text ? text : "";
    rp_bytes_add(all, text, strlen(text) + 1);
    return offset;
}

static const void *find_asset(RpTick *tick, RpAssetKind kind, int32_t id) {
    const RpPack *pack = tick->simulation_->cartridge->pack;
    const void *asset = rp_pack_asset(pack, kind, id);
    if (!asset) {
        rp_fail_asset(rp_misuse(tick), pack, kind, id);
    }
    return asset;
}

void rp_event_(RpTick *tick, const RpEventDesc *desc) {
    uint32_t name = add_text(tick, desc->name);
    uint32_t detail = add_text(tick, desc->detail);
    rp_add_effect(tick, (RpEffect){RP_EFFECT_EVENT, .player = desc->seat + 1, .name = name,
                                   .detail = detail});
}

void rp_save(RpTick *tick) {
    if (!tick->simulation_->cartridge->profile) {
        rp_fail(rp_misuse(tick), "rp_save has nothing to save; name a .profile in RP_GAME");
        return;
    }
    rp_add_effect(tick, (RpEffect){RP_EFFECT_SAVE});
}

void rp_quit(RpTick *tick) {
    rp_add_effect(tick, (RpEffect){RP_EFFECT_QUIT});
}

void rp_ask_before_quit(RpTick *tick, const char *question) {
    rp_add_effect(tick, (RpEffect){RP_EFFECT_QUIT_QUESTION, .detail = add_text(tick, question)});
}

void rp_print(RpTick *tick, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    rp_add_effect(tick, (RpEffect){RP_EFFECT_PRINT, .detail = add_text(tick, line)});
}

void rp_capture_mouse(RpTick *tick) {
    rp_add_effect(tick, (RpEffect){RP_EFFECT_CAPTURE_MOUSE});
}

const char *rp_typed(RpTick *tick, int seat) {
    rp_add_effect(tick, (RpEffect){RP_EFFECT_TYPING});
    return rp_seat_input(tick, seat)->text;
}

/* The host has put a star in the place of each character that it kept. */
void rp_type_secret(RpTick *tick, int seat, int32_t *length) {
    *length = rp_max_int(*length, 0);
    for (const char *typed = rp_typed(tick, seat); *typed; typed++) {
        *length += (*typed == '*' && *length < RP_PASSWORD_BYTES) - (*typed == '\b' && *length > 0);
    }
    rp_add_effect(tick, (RpEffect){RP_EFFECT_SECRET, *length, .player = seat});
}

/* Also turns NaN into `low`, which would otherwise poison the whole mix. */
static float audible(float value, float low, float high) {
    return value >= low ? rp_min(value, high) : low;
}

void rp_play_(RpTick *tick, const RpSoundDesc *desc, bool loop) {
    if (!desc->sound || !find_asset(tick, RP_ASSET_SOUND, desc->sound)) {
        return;
    }
    float volume = desc->volume;
    float pan = desc->pan;
    if (desc->range > 0) {
        float nearness = rp_max(1 - rp_vec2_length(desc->offset) / desc->range, 0);
        volume *= nearness * nearness;
        pan += 2 * desc->offset.x / desc->range;
    }
    rp_add_effect(tick, (RpEffect){loop ? RP_EFFECT_LOOP : RP_EFFECT_SOUND, desc->sound,
                                   .volume = audible(volume, 0, 16),
                                   .pitch = audible(desc->pitch, 0.0625f, 16),
                                   .pan = audible(pan, -1, 1)});
}

void rp_music_(RpTick *tick, const RpMusicDesc *desc) {
    if (!desc->song || find_asset(tick, RP_ASSET_SONG, desc->song)) {
        rp_add_effect(tick, (RpEffect){RP_EFFECT_MUSIC, desc->song,
                                       .fade_seconds = audible(desc->fade_seconds, 0.005f, 600)});
    }
}

float rp_song_tempo(RpTick *tick, RpSong song) {
    const RpPackSong *asset = find_asset(tick, RP_ASSET_SONG, song);
    return asset ? asset->tempo : 1;
}

float rp_animation_seconds(RpTick *tick, RpSprite sprite, const char *animation) {
    const RpPackSprite *asset = find_asset(tick, RP_ASSET_SPRITE, sprite);
    RpError error;
    const RpPackAnimation *found =
        asset ? rp_pack_animation(tick->simulation_->cartridge->pack, asset, animation, &error)
              : NULL;
    if (asset && !found) {
        *rp_misuse(tick) = error;
    }
    return found ? (float)found->milliseconds / 1000 : 0;
}

bool rp_pattern(const RpTick *tick, const char *steps, float steps_per_second) {
    double rate = tick->simulation_->cartridge->game.tick_rate;
    double now = floor((tick->number - 1) * (double)steps_per_second / rate);
    double before = floor((tick->number - 2) * (double)steps_per_second / rate);
    return *steps && now >= 0 && now > before && isfinite(now) &&
           steps[(size_t)fmod(now, (double)strlen(steps))] != '.';
}

int32_t rp_ticks(const RpTick *tick, float seconds) {
    return rp_round(seconds * (float)tick->simulation_->cartridge->game.tick_rate);
}
