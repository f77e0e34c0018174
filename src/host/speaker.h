/* speaker.h: carries a tick's sound effects out on a mixer. */
#pragma once

#include "audio/mixer.h"
#include "core/effects.h"
#include "host/settings.h"

#include <reprise/random.h>

enum { RP_RECENT_SOUNDS = 64 };

typedef struct RpSamples {
    RpVoiceDesc voice; /* its samples, their length and their form */
    void *memory;      /* NULL if they lie in the pack */
    float randomness;
} RpSamples;

typedef struct RpLoop {
    RpSound sound;
    RpVoiceId voice;
    bool wanted;
} RpLoop;

typedef struct RpSpeaker {
    const RpPack *pack;
    RpSamples *sounds; /* for each of the pack's entries; empty if it is not a sound */
    RpSamples blip;
    RpLoop loops[RP_VOICES];
    RpLoop recent[RP_RECENT_SOUNDS]; /* a ring, for cutting one that was mispredicted */
    unsigned started;
    RpRng rng;
    RpMixer mixer;
} RpSpeaker;

/* It renders or decodes every sound now, so that playing one never has to. */
RpSpeaker *rp_speaker_open(const RpPack *pack, const RpSettings *settings);
void rp_speaker_close(RpSpeaker *speaker);

void rp_speaker_play(RpSpeaker *speaker, const RpEffects *effects);
void rp_speaker_set_volumes(RpSpeaker *speaker, const RpSettings *settings);
/* The pause menu's sound, as loud as the given bus. */
void rp_speaker_blip(RpSpeaker *speaker, RpBus like, float pitch);
