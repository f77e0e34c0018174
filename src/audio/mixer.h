/* mixer.h: voices and songs in, stereo out.
 * It never allocates, and every change of level is a ramp, so it never clicks. It has no lock of
 * its own: whoever renders on another thread guards the other calls. All zeroes is ready to use
 * once its volumes are set. */
#pragma once

#include "audio/sequencer.h"

enum { RP_VOICES = 32, RP_DECKS = 3 };

/* Pausing holds the game's effects and music where they are, and leaves the menu's sounds. */
typedef enum RpBus { RP_BUS_EFFECTS, RP_BUS_MUSIC, RP_BUS_MENU, RP_BUS_COUNT } RpBus;

typedef struct RpVoiceDesc {
    const float *samples; /* mono; they must outlive the voice */
    int32_t length;       /* in frames */
    float volume;
    float pitch;
    float pan;
    bool loop;
    RpBus bus;
    const int16_t *recorded; /* in place of `samples`, with channels interleaved */
    bool stereo;             /* only if it is recorded */
    int32_t rate;            /* default: RP_SAMPLE_RATE */
} RpVoiceDesc;

/* Never 0, and stale once the voice has ended. */
typedef uint32_t RpVoiceId;

typedef struct RpVoice {
    RpVoiceId id; /* 0 when free */
    RpVoiceDesc desc;
    double at;
    bool stopping;
    RpStereo gain;
    RpStereo last;
} RpVoice;

typedef struct RpDeck {
    bool playing;
    float level;
    float fade_step; /* for each frame; negative on the way out */
    RpStereo last;
    RpSequencer sequencer;
} RpDeck;

typedef struct RpMixer {
    float volumes[RP_BUS_COUNT];
    bool paused;

    float levels[RP_BUS_COUNT]; /* on their way to the volumes, or to 0 when paused */
    RpVoiceId last_id;
    RpVoice voices[RP_VOICES];
    RpStereo residues[RP_BUS_COUNT];
    const RpPackSong *song;
    float reduction;                /* the limiter's: 1 less its gain */
    RpStereo ahead[RP_AUDIO_BLOCK]; /* the limiter looks one block ahead */
    RpStereo ready[RP_AUDIO_BLOCK];
    int ready_count;
    RpDeck decks[RP_DECKS];
} RpMixer;

/* With every voice in use, it takes the one with the least left to give. */
RpVoiceId rp_mixer_play(RpMixer *mixer, const RpVoiceDesc *desc);
/* False if the voice has ended. */
bool rp_mixer_adjust(RpMixer *mixer, RpVoiceId id, float volume, float pitch, float pan);
void rp_mixer_stop(RpMixer *mixer, RpVoiceId id);
/* Cross-fades to a song, or to silence if it is NULL. */
void rp_mixer_music(RpMixer *mixer, const RpPack *pack, const RpPackSong *song, float fade_seconds);
void rp_mixer_render(RpMixer *mixer, RpStereo *frames, int count);
