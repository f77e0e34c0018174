#include "platform/sdl/sdl.h"

#include <stdio.h>

/* SDL calls this on its audio thread, with the stream locked. */
static void SDLCALL feed(void *mixer, SDL_AudioStream *stream, int wanted, int total) {
    RpStereo frames[512];
    (void)total;
    for (int left = (wanted + (int)sizeof(RpStereo) - 1) / (int)sizeof(RpStereo); left > 0;) {
        int count = rp_min_int(left, RP_LENGTH(frames));
        rp_mixer_render(mixer, frames, count);
        SDL_PutAudioStreamData(stream, frames, count * (int)sizeof(RpStereo));
        left -= count;
    }
}

void rp_sdl_open_audio(RpSdl *sdl) {
    static const SDL_AudioSpec format = {SDL_AUDIO_F32, 2, RP_SAMPLE_RATE};
    RpHost *host = &sdl->host;
    RpSpeaker *speaker = NULL;
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512", SDL_HINT_DEFAULT);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        speaker = rp_speaker_open(host->cartridge.pack, &host->settings);
        sdl->audio = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, feed,
                                               &speaker->mixer);
    }
    if (!sdl->audio) {
        fprintf(stderr, "%s: playing without sound: %s\n", host->name, SDL_GetError());
        rp_speaker_close(speaker);
        return;
    }
    /* The game has started already, and may have asked for its music. */
    rp_speaker_play(speaker, &host->simulation.effects);
    host->speaker = speaker;
    SDL_ResumeAudioStreamDevice(sdl->audio);
}

void rp_sdl_lock_audio(void *self, bool locked) {
    (locked ? SDL_LockAudioStream : SDL_UnlockAudioStream)(((RpSdl *)self)->audio);
}
