#include "audio/mixer.h"

#include "audio/recording.h"

#include <string.h>

#define CEILING 0.97f
/* For each frame: a full swing of level takes about 6 ms. */
#define GLIDE (1.0f / 256)
/* For each block: the limiter recovers in about a fifth of a second. */
#define RECOVERY 0.993f

enum { LOOP_OVERLAP = 256 };

static RpVoice *find_voice(RpMixer *mixer, RpVoiceId id) {
    for (int i = 0; id && i < RP_VOICES; i++) {
        if (mixer->voices[i].id == id) {
            return &mixer->voices[i];
        }
    }
    return NULL;
}

/* How many of its frames pass for each of the mixer's, at a pitch of 1. */
static double speed_of(const RpVoiceDesc *desc) {
    return desc->rate ? (double)desc->rate / RP_SAMPLE_RATE : 1;
}

static double worth_of(const RpVoice *voice) {
    if (!voice->id || voice->stopping) {
        return voice->id ? -1 : -2;
    }
    double left = (voice->desc.length - voice->at) / speed_of(&voice->desc);
    return voice->desc.loop ? INFINITY : left * voice->desc.volume;
}

RpVoiceId rp_mixer_play(RpMixer *mixer, const RpVoiceDesc *desc) {
    RpVoice *voice = mixer->voices;
    for (int i = 1; i < RP_VOICES; i++) {
        voice = worth_of(&mixer->voices[i]) < worth_of(voice) ? &mixer->voices[i] : voice;
    }
    rp_stereo_add(&mixer->residues[voice->desc.bus], voice->last, 1);
    mixer->last_id += mixer->last_id == UINT32_MAX ? 2 : 1;
    *voice = (RpVoice){.id = mixer->last_id, .desc = *desc};
    if (!desc->loop) {
        voice->gain = rp_pan(desc->volume, desc->pan);
    }
    return voice->id;
}

bool rp_mixer_adjust(RpMixer *mixer, RpVoiceId id, float volume, float pitch, float pan) {
    RpVoice *voice = find_voice(mixer, id);
    if (voice) {
        voice->desc.volume = volume;
        voice->desc.pitch = pitch;
        voice->desc.pan = pan;
    }
    return voice;
}

void rp_mixer_stop(RpMixer *mixer, RpVoiceId id) {
    RpVoice *voice = find_voice(mixer, id);
    if (voice) {
        voice->stopping = true;
    }
}

void rp_mixer_music(RpMixer *mixer, const RpPack *pack, const RpPackSong *song,
                    float fade_seconds) {
    if (song == mixer->song) {
        return;
    }
    float step = rp_min(1 / (fade_seconds * RP_SAMPLE_RATE), GLIDE);
    RpDeck *quietest = mixer->decks;
    bool silent = true;
    for (RpDeck *deck = mixer->decks; deck < mixer->decks + RP_DECKS; deck++) {
        deck->fade_step = -step;
        silent &= !deck->playing;
        quietest = deck->level < quietest->level ? deck : quietest;
    }
    mixer->song = song;
    if (song) {
        rp_stereo_add(&mixer->residues[RP_BUS_MUSIC], quietest->last, 1);
        rp_sequencer_start(&quietest->sequencer, pack, song);
        quietest->playing = true;
        quietest->level = silent ? 1 : 0; /* out of silence, the first beat is heard whole */
        quietest->fade_step = step;
        quietest->last = (RpStereo){0};
    }
}

static RpStereo stored_frame(const RpVoiceDesc *desc, int32_t index) {
    if (!desc->recorded) {
        return (RpStereo){desc->samples[index], desc->samples[index]};
    }
    const int16_t *frame = desc->recorded + (desc->stereo ? 2 * index : index);
    return (RpStereo){(float)frame[0] / RP_FULL_SCALE, (float)frame[desc->stereo] / RP_FULL_SCALE};
}

static RpStereo between(RpStereo from, RpStereo to, float share) {
    return (RpStereo){rp_lerp(from.left, to.left, share), rp_lerp(from.right, to.right, share)};
}

static RpStereo frame_at(const RpVoiceDesc *desc, double at) {
    int32_t index = (int32_t)at;
    return between(stored_frame(desc, index),
                   stored_frame(desc, rp_min_int(index + 1, desc->length - 1)),
                   (float)(at - index));
}

/* A loop's tail is blended into its head, so that any sound loops without a seam. */
static RpStereo next_frame(RpVoice *voice) {
    const RpVoiceDesc *desc = &voice->desc;
    RpStereo frame = frame_at(desc, voice->at);
    double speed = speed_of(desc);
    if (desc->loop) {
        int overlap = rp_min_int(LOOP_OVERLAP, desc->length / 2);
        double period = desc->length - overlap;
        if (voice->at < overlap) {
            frame = between(frame_at(desc, voice->at + period), frame,
                            (float)voice->at / (float)overlap);
        }
        voice->at += desc->pitch * speed;
        voice->at = voice->at >= period ? fmod(voice->at, period) : voice->at;
        return frame;
    }
    float edge = rp_min((float)voice->at * 6, (float)(desc->length - 1 - voice->at));
    voice->at += desc->pitch * speed;
    /* At a high pitch the ramps cover more of the sound, so that they last as long. */
    float gain = rp_clamp(edge / (RP_EDGE_SAMPLES * rp_max(desc->pitch, 1) * (float)speed), 0, 1);
    return (RpStereo){frame.left * gain, frame.right * gain};
}

static void add_voice(RpVoice *voice, RpStereo *block) {
    RpStereo goal = rp_pan(voice->stopping ? 0 : voice->desc.volume, voice->desc.pan);
    for (int i = 0; i < RP_AUDIO_BLOCK && voice->at < voice->desc.length; i++) {
        RpStereo frame = next_frame(voice);
        voice->gain.left = rp_approach(voice->gain.left, goal.left, GLIDE);
        voice->gain.right = rp_approach(voice->gain.right, goal.right, GLIDE);
        voice->last = (RpStereo){voice->gain.left * frame.left, voice->gain.right * frame.right};
        rp_stereo_add(&block[i], voice->last, 1);
    }
    bool silenced = voice->stopping && voice->gain.left == 0 && voice->gain.right == 0;
    if (silenced || voice->at >= voice->desc.length) {
        *voice = (RpVoice){0};
    }
}

static void add_deck(RpDeck *deck, RpStereo *block) {
    RpStereo song[RP_AUDIO_BLOCK];
    rp_sequencer_render(&deck->sequencer, song);
    for (int i = 0; i < RP_AUDIO_BLOCK; i++) {
        deck->level = rp_clamp(deck->level + deck->fade_step, 0, 1);
        deck->last = (RpStereo){song[i].left * deck->level, song[i].right * deck->level};
        rp_stereo_add(&block[i], deck->last, 1);
    }
    deck->playing = deck->level > 0;
}

static void add_bus(RpMixer *mixer, RpBus bus, RpStereo *block) {
    bool held = mixer->paused && bus != RP_BUS_MENU;
    if (held && mixer->levels[bus] == 0) {
        return;
    }
    RpStereo sum[RP_AUDIO_BLOCK];
    for (int i = 0; i < RP_AUDIO_BLOCK; i++) {
        sum[i] = rp_residue_next(&mixer->residues[bus]);
    }
    for (int i = 0; i < RP_VOICES; i++) {
        if (mixer->voices[i].id && mixer->voices[i].desc.bus == bus) {
            add_voice(&mixer->voices[i], sum);
        }
    }
    for (int i = 0; bus == RP_BUS_MUSIC && i < RP_DECKS; i++) {
        if (mixer->decks[i].playing) {
            add_deck(&mixer->decks[i], sum);
        }
    }
    for (int i = 0; i < RP_AUDIO_BLOCK; i++) {
        mixer->levels[bus] = rp_approach(mixer->levels[bus], held ? 0 : mixer->volumes[bus], GLIDE);
        rp_stereo_add(&block[i], sum[i], mixer->levels[bus]);
    }
}

static float reduction_for(const RpStereo *block) {
    float peak = CEILING;
    for (int i = 0; i < RP_AUDIO_BLOCK; i++) {
        peak = rp_max(peak, rp_max(fabsf(block[i].left), fabsf(block[i].right)));
    }
    return 1 - CEILING / peak;
}

/* The gain at each end of a block is low enough for that block and for its neighbour, so the ramp
 * between them never lets a peak through. */
static void render_block(RpMixer *mixer) {
    RpStereo block[RP_AUDIO_BLOCK] = {{0}};
    for (int bus = 0; bus < RP_BUS_COUNT; bus++) {
        add_bus(mixer, (RpBus)bus, block);
    }
    float recovered = mixer->reduction > 1e-5f ? mixer->reduction * RECOVERY : 0;
    float reduction = rp_max(recovered, rp_max(reduction_for(mixer->ahead), reduction_for(block)));
    for (int i = 0; i < RP_AUDIO_BLOCK; i++) {
        float gain = 1 - rp_lerp(mixer->reduction, reduction, (float)(i + 1) / RP_AUDIO_BLOCK);
        mixer->ready[i] = (RpStereo){mixer->ahead[i].left * gain, mixer->ahead[i].right * gain};
    }
    memcpy(mixer->ahead, block, sizeof block);
    mixer->reduction = reduction;
    mixer->ready_count = RP_AUDIO_BLOCK;
}

void rp_mixer_render(RpMixer *mixer, RpStereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        if (!mixer->ready_count) {
            render_block(mixer);
        }
        frames[i] = mixer->ready[RP_AUDIO_BLOCK - mixer->ready_count--];
    }
}
