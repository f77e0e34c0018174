#include "host/speaker.h"

#include "audio/recording.h"

#include <stdlib.h>

static RpSamples render(const RpPackSound *sound) {
    RpSamples result = {.randomness =
                            rp_clamp((float)sound->parameters[RP_SYNTH_RANDOMNESS], 0, 0.9f)};
    result.voice.samples = result.memory = rp_synth_render_all(sound, &result.voice.length);
    return result;
}

/* The baker has decoded each Ogg file once already, so that cannot fail here. */
static RpSamples load(const RpPack *pack, const RpPackClip *clip) {
    const RpPackRecording *recording = &clip->recording;
    if (recording->form == RP_SOUND_SYNTH) {
        return render(&clip->synth);
    }
    const void *bytes = rp_pack_at(pack, recording->bytes.offset);
    RpSamples result = {{.length = (int32_t)recording->frames,
                         .recorded = bytes,
                         .stereo = recording->channels == 2,
                         .rate = (int32_t)recording->rate}};
    if (recording->form == RP_SOUND_OGG) {
        result.voice.recorded = result.memory =
            rp_allocate((size_t)recording->frames * recording->channels * sizeof(int16_t));
        if (rp_ogg_decoder) {
            rp_ogg_decoder(bytes, recording->bytes.count, (int)recording->channels, result.memory,
                           result.voice.length);
        }
    }
    return result;
}

RpSpeaker *rp_speaker_open(const RpPack *pack, const RpSettings *settings) {
    RpSpeaker *speaker = rp_allocate(sizeof *speaker);
    speaker->pack = pack;
    speaker->sounds = rp_allocate(pack->entries.count * sizeof(RpSamples));
    for (uint32_t i = 0; i < pack->entries.count; i++) {
        const RpPackEntry *entry = &RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)[i];
        if (entry->kind == RP_ASSET_SOUND) {
            speaker->sounds[i] = load(pack, rp_pack_at(pack, entry->offset));
        }
    }
    RpPackSound blip = rp_synth_defaults();
    blip.parameters[RP_SYNTH_FREQUENCY] = 660;
    blip.parameters[RP_SYNTH_RELEASE] = 0.06;
    blip.parameters[RP_SYNTH_SHAPE] = 1;
    speaker->blip = render(&blip);
    rp_speaker_set_volumes(speaker, settings);
    for (int bus = 0; bus < RP_BUS_COUNT; bus++) {
        speaker->mixer.levels[bus] = speaker->mixer.volumes[bus];
    }
    return speaker;
}

void rp_speaker_close(RpSpeaker *speaker) {
    if (!speaker) {
        return;
    }
    for (uint32_t i = 0; i < speaker->pack->entries.count; i++) {
        free(speaker->sounds[i].memory);
    }
    free(speaker->sounds);
    free(speaker->blip.memory);
    free(speaker);
}

/* Loudness is heard as ratios, so the steps are squared. The default, 8, is full scale. */
static float gain_of(int32_t steps) {
    float share = (float)rp_clamp_int(steps, 0, RP_VOLUME_STEPS) / 8;
    return share * share;
}

void rp_speaker_set_volumes(RpSpeaker *speaker, const RpSettings *settings) {
    speaker->mixer.volumes[RP_BUS_EFFECTS] = gain_of(settings->effects_volume);
    speaker->mixer.volumes[RP_BUS_MUSIC] = gain_of(settings->music_volume);
    speaker->mixer.volumes[RP_BUS_MENU] = 1;
}

void rp_speaker_blip(RpSpeaker *speaker, RpBus like, float pitch) {
    rp_mixer_play(&speaker->mixer,
                  &(RpVoiceDesc){speaker->blip.voice.samples, speaker->blip.voice.length,
                                 speaker->mixer.volumes[like] / 2, pitch, .bus = RP_BUS_MENU});
}

static RpVoiceId start_voice(RpSpeaker *speaker, const RpEffect *effect) {
    const RpPack *pack = speaker->pack;
    const RpSamples *sound = &speaker->sounds[rp_pack_entry(pack, effect->asset) -
                                              RP_PACK_ITEMS(RpPackEntry, pack, pack->entries)];
    bool loop = effect->kind == RP_EFFECT_LOOP;
    float detune = loop ? 0 : rp_random_between(&speaker->rng, -1, 1) * sound->randomness;
    RpVoiceDesc voice = sound->voice;
    voice.volume = effect->volume;
    voice.pitch = effect->pitch * (1 + detune);
    voice.pan = effect->pan;
    voice.loop = loop;
    return rp_mixer_play(&speaker->mixer, &voice);
}

/* The nth request for a sound on each tick keeps the nth loop of it going. */
static void keep_loop(RpSpeaker *speaker, const RpEffect *effect) {
    RpLoop *chosen = NULL;
    for (RpLoop *loop = speaker->loops; loop < speaker->loops + RP_VOICES; loop++) {
        if (loop->sound == effect->asset && !loop->wanted) {
            chosen = loop;
            break;
        }
        chosen = !chosen && !loop->sound ? loop : chosen;
    }
    if (!chosen) {
        return;
    }
    if (!rp_mixer_adjust(&speaker->mixer, chosen->voice, effect->volume, effect->pitch,
                         effect->pan)) {
        chosen->voice = start_voice(speaker, effect);
    }
    chosen->sound = effect->asset;
    chosen->wanted = true;
}

static void cut_voice(RpSpeaker *speaker, const RpEffect *cut) {
    int later = cut->player;
    for (unsigned back = 1; back <= RP_RECENT_SOUNDS; back++) {
        RpLoop *recent = &speaker->recent[(speaker->started - back) % RP_RECENT_SOUNDS];
        if (recent->sound == cut->asset && later-- == 0) {
            rp_mixer_stop(&speaker->mixer, recent->voice);
            *recent = (RpLoop){0};
        }
    }
}

void rp_speaker_play(RpSpeaker *speaker, const RpEffects *effects) {
    for (int i = 0; i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_SOUND && effect->volume > 0) {
            speaker->recent[speaker->started++ % RP_RECENT_SOUNDS] =
                (RpLoop){effect->asset, start_voice(speaker, effect)};
        } else if (effect->kind == RP_EFFECT_CUT) {
            cut_voice(speaker, effect);
        } else if (effect->kind == RP_EFFECT_LOOP) {
            keep_loop(speaker, effect);
        } else if (effect->kind == RP_EFFECT_MUSIC) {
            rp_mixer_music(&speaker->mixer, speaker->pack,
                           rp_pack_asset(speaker->pack, RP_ASSET_SONG, effect->asset),
                           effect->fade_seconds);
        }
    }
    for (RpLoop *loop = speaker->loops; loop < speaker->loops + RP_VOICES; loop++) {
        if (!loop->wanted) {
            rp_mixer_stop(&speaker->mixer, loop->voice);
            *loop = (RpLoop){0};
        }
        loop->wanted = false;
    }
}
