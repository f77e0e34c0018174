/* sequencer.h: plays one song, a synth for each note. It never allocates. */
#pragma once

#include "audio/stereo.h"
#include "audio/synth.h"

enum {
    RP_SONG_VOICES = 16,
    RP_MAX_INSTRUMENT_DELAY = RP_SAMPLE_RATE / 4,
    RP_MAX_SONG_ECHO = RP_SAMPLE_RATE * 3 / 2,
};

typedef struct RpSongVoice {
    RpSynth synth;
    RpStereo gain;
    float echo;
    RpStereo last;
} RpSongVoice;

typedef struct RpSequencer {
    const RpPack *pack;
    const RpPackSong *song;
    double frames_per_row;
    int64_t frame;
    int64_t rows_played; /* rows start at multiples of the exact length, so tempo never drifts */
    uint32_t row;
    uint32_t note;
    RpSongVoice voices[RP_SONG_VOICES];
    RpStereo residue;
    int32_t echo_frames;
    RpStereo echo_smoothed;
    RpStereo echoes[RP_MAX_SONG_ECHO];
    float histories[RP_SONG_VOICES][RP_MAX_INSTRUMENT_DELAY + 2];
} RpSequencer;

double rp_song_frames_per_row(const RpPackSong *song);
void rp_sequencer_start(RpSequencer *sequencer, const RpPack *pack, const RpPackSong *song);
void rp_sequencer_render(RpSequencer *sequencer, RpStereo block[RP_AUDIO_BLOCK]);
