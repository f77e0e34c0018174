/* effects.h: what one tick asked of the outside world, in the order it asked. */
#pragma once

#include "core/bytes.h"

#include <reprise/sound.h>

typedef enum RpEffectKind {
    RP_EFFECT_SOUND,
    RP_EFFECT_LOOP,
    RP_EFFECT_MUSIC,
    RP_EFFECT_EVENT,
    RP_EFFECT_PRINT,
    RP_EFFECT_SAVE,
    RP_EFFECT_QUIT,
    RP_EFFECT_TYPING,
    RP_EFFECT_QUIT_QUESTION,
    RP_EFFECT_CAPTURE_MOUSE,
    RP_EFFECT_HIDE_TOUCH, /* of the actions whose bits are in `asset` */
    RP_EFFECT_CUT, /* stops a mispredicted sound; `player` counts back from its newest voice */
    RP_EFFECT_CLOCK_RATE, /* ticks should fall due `pitch` times as fast, until the next tick */
    RP_EFFECT_SECRET,     /* typing for a password, which is now `asset` code points long */
    RP_EFFECT_SEND,       /* a message, in the list's text from `name` up to `detail` */
} RpEffectKind;

/* It has no padding, so two lists compare as bytes. */
typedef struct RpEffect {
    int32_t kind;
    int32_t asset;
    float volume;
    float pitch;
    float pan;
    float fade_seconds;
    int32_t player;
    uint32_t name;   /* an event's, as an offset into the list's text */
    uint32_t detail; /* an event's detail, a printed line or a question */
} RpEffect;

/* Clearing keeps the memory, so a steady tick allocates nothing. */
typedef struct RpEffects {
    RpBytes items;
    RpBytes text;
} RpEffects;

static inline int rp_effect_count(const RpEffects *effects) {
    return RP_ITEM_COUNT(RpEffect, &effects->items);
}

static inline const RpEffect *rp_effect_at(const RpEffects *effects, int index) {
    return &RP_ITEMS(RpEffect, &effects->items)[index];
}

static inline const char *rp_effect_text(const RpEffects *effects, uint32_t offset) {
    return rp_bytes_text(&effects->text) + offset;
}

/* How many times as fast as usual the tick asked the next to fall due. */
float rp_effects_clock_rate(const RpEffects *effects);
void rp_add_effect(RpTick *tick, RpEffect effect);
void rp_effects_copy(RpEffects *to, const RpEffects *from);
/* Empties the list, and makes room for a busy tick. */
void rp_effects_clear(RpEffects *effects);
void rp_effects_free(RpEffects *effects);
uint64_t rp_effects_hash(const RpEffects *effects);
