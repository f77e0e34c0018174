#include "audio/sequencer.h"

#include <string.h>

double rp_song_frames_per_row(const RpPackSong *song) {
    return RP_SAMPLE_RATE * 60.0 / song->tempo / song->rows_per_beat;
}

void rp_sequencer_start(RpSequencer *sequencer, const RpPack *pack, const RpPackSong *song) {
    /* The echoes and histories are written before they are read, and are too large to clear here.
     */
    memset(sequencer, 0, offsetof(RpSequencer, echoes));
    sequencer->pack = pack;
    sequencer->song = song;
    sequencer->frames_per_row = rp_song_frames_per_row(song);
    sequencer->echo_frames =
        (int32_t)fmin(song->echo_rows * sequencer->frames_per_row, RP_MAX_SONG_ECHO);
}

/* A free voice, or else the one that is nearest to its end. */
static int take_voice(RpSequencer *sequencer) {
    int best = 0;
    int32_t fewest = INT32_MAX;
    for (int i = 0; i < RP_SONG_VOICES; i++) {
        const RpSynth *synth = &sequencer->voices[i].synth;
        if (synth->length - synth->at < fewest) {
            fewest = synth->length - synth->at;
            best = i;
        }
    }
    rp_stereo_add(&sequencer->residue, sequencer->voices[best].last, fewest ? 1 : 0);
    return best;
}

/* In hertz. Key 69 is the A of 440. */
static double pitch_of(int key) {
    double hertz = 440.0 / 64;
    for (int step = -3; step < key; step++) {
        hertz *= 1.0594630943592953; /* the twelfth root of 2 */
    }
    return hertz;
}

static void start_note(RpSequencer *sequencer, const RpPackNote *note) {
    const RpPackInstrument *instrument = &RP_PACK_ITEMS(
        RpPackInstrument, sequencer->pack, sequencer->song->instruments)[note->instrument];
    RpPackSound sound = instrument->sound;
    if (note->key) {
        sound.parameters[RP_SYNTH_FREQUENCY] = pitch_of(note->key);
    }
    sound.parameters[RP_SYNTH_SUSTAIN] +=
        note->held_rows * sequencer->frames_per_row / RP_SAMPLE_RATE;
    int index = take_voice(sequencer);
    RpSongVoice *voice = &sequencer->voices[index];
    *voice = (RpSongVoice){.gain = rp_pan(note->volume, instrument->pan), .echo = instrument->echo};
    rp_synth_start(&voice->synth, &sound, sequencer->histories[index],
                   RP_LENGTH(sequencer->histories[index]));
}

static void start_row(RpSequencer *sequencer) {
    const RpPackSong *song = sequencer->song;
    const RpPackNote *notes = RP_PACK_ITEMS(RpPackNote, sequencer->pack, song->notes);
    if (sequencer->row == song->rows && song->loop_row < song->rows) {
        sequencer->row = song->loop_row;
        sequencer->note = 0;
    }
    for (; sequencer->note < song->notes.count && notes[sequencer->note].row <= sequencer->row;
         sequencer->note++) {
        if (notes[sequencer->note].row == sequencer->row) {
            start_note(sequencer, &notes[sequencer->note]);
        }
    }
    sequencer->row += sequencer->row < song->rows;
    sequencer->rows_played++;
}

static void add_voice(RpSongVoice *voice, RpStereo *dry, RpStereo *wet, int count) {
    float samples[RP_AUDIO_BLOCK];
    int32_t left = voice->synth.length - voice->synth.at;
    count = rp_synth_render(&voice->synth, samples, count);
    for (int i = 0; i < count; i++) {
        float sample = samples[i] * rp_min((float)(left - i - 1) / RP_EDGE_SAMPLES, 1);
        voice->last = (RpStereo){voice->gain.left * sample, voice->gain.right * sample};
        rp_stereo_add(&dry[i], voice->last, 1);
        rp_stereo_add(&wet[i], voice->last, voice->echo);
    }
}

/* Each repeat is duller than the last, and on the other side. */
static RpStereo echo(RpSequencer *sequencer, RpStereo sent) {
    RpStereo *slot = &sequencer->echoes[sequencer->frame % sequencer->echo_frames];
    RpStereo past = sequencer->frame >= sequencer->echo_frames ? *slot : (RpStereo){0};
    RpStereo *heard = &sequencer->echo_smoothed;
    /* The tiny offset keeps a dying echo out of the slow denormal range. */
    heard->left = rp_lerp(heard->left, past.left + 1e-18f, 0.35f);
    heard->right = rp_lerp(heard->right, past.right + 1e-18f, 0.35f);
    float middle = (sent.left + sent.right) / 2;
    float feedback = sequencer->song->echo_feedback;
    *slot = (RpStereo){middle + heard->right * feedback, middle / 3 + heard->left * feedback};
    return *heard;
}

static void render_part(RpSequencer *sequencer, RpStereo *frames, int count) {
    RpStereo wet[RP_AUDIO_BLOCK] = {{0}};
    for (int i = 0; i < count; i++) {
        frames[i] = rp_residue_next(&sequencer->residue);
    }
    for (int i = 0; i < RP_SONG_VOICES; i++) {
        add_voice(&sequencer->voices[i], frames, wet, count);
    }
    for (int i = 0; i < count; i++, sequencer->frame++) {
        if (sequencer->echo_frames) {
            rp_stereo_add(&frames[i], echo(sequencer, wet[i]), 1);
        }
    }
}

void rp_sequencer_render(RpSequencer *sequencer, RpStereo block[RP_AUDIO_BLOCK]) {
    for (int done = 0; done < RP_AUDIO_BLOCK;) {
        int64_t until_row = (int64_t)((double)sequencer->rows_played * sequencer->frames_per_row) -
                            sequencer->frame;
        if (until_row <= 0) {
            start_row(sequencer);
            continue;
        }
        int count = until_row < RP_AUDIO_BLOCK - done ? (int)until_row : RP_AUDIO_BLOCK - done;
        render_part(sequencer, block + done, count);
        done += count;
    }
}
