#include "core/echoes.h"

#include <stdlib.h>

/* A late input moves a sound by a few ticks, and it is still the same sound. */
enum { SAME_SOUND_TICKS = 6 };

void rp_echoes_doubt(RpEchoes *echoes, int32_t tick) {
    for (int i = 0; i < echoes->played.count; i++) {
        echoes->played.items[i].doubted = echoes->played.items[i].tick > tick;
    }
}

static RpEcho *find_doubted(RpEchoes *echoes, int32_t tick, int32_t sound) {
    RpEcho *nearest = NULL;
    for (int i = 0; i < echoes->played.count; i++) {
        RpEcho *echo = &echoes->played.items[i];
        int apart = abs(echo->tick - tick);
        if (echo->doubted && echo->sound == sound &&
            apart < (nearest ? abs(nearest->tick - tick) : SAME_SOUND_TICKS + 1)) {
            nearest = echo;
        }
    }
    return nearest;
}

/* With the list full, the oldest is forgotten. */
void rp_echoes_hear(RpEchoes *echoes, int32_t tick, const RpEffects *effects, RpEffects *out) {
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind != RP_EFFECT_SOUND || effect->volume <= 0) {
            continue;
        }
        RpEcho *echo = find_doubted(echoes, tick, effect->asset);
        if (!echo) {
            if (echoes->played.count == RP_LENGTH(echoes->played.items)) {
                rp_list_remove(&echoes->played, 0);
            }
            echo = &echoes->played.items[echoes->played.count++];
            rp_bytes_add(&out->items, effect, sizeof *effect);
        }
        *echo = (RpEcho){tick, effect->asset};
    }
}

void rp_echoes_settle(RpEchoes *echoes, RpEffects *out) {
    for (int i = echoes->played.count - 1; i >= 0; i--) {
        if (echoes->played.items[i].doubted) {
            /* The speaker knows a voice by how many of its sound have started since. */
            RpEffect cut = {RP_EFFECT_CUT, echoes->played.items[i].sound};
            for (int later = i + 1; later < echoes->played.count; later++) {
                cut.player += echoes->played.items[later].sound == cut.asset;
            }
            rp_bytes_add(&out->items, &cut, sizeof cut);
            rp_list_remove(&echoes->played, i);
        }
    }
}
