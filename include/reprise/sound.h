/* sound.h: sound effects and music, asked for from `step`.
 * Nothing about sound comes back to the state: a game keeps time by its ticks. */
#pragma once

#include <reprise/math.h>
#include <reprise/tick.h>

typedef struct RpSoundDesc {
    RpSound sound;
    float volume;  /* default: 1 */
    float pitch;   /* 2 is an octave up; default: 1 */
    float pan;     /* -1 is left and 1 right */
    RpVec2 offset; /* from the listener to the sound; it pans and fades when `range` is set */
    float range;   /* the distance at which it falls silent */
} RpSoundDesc;

/* Plays a sound once: rp_play(tick, SOUND_JUMP, .pitch = 1.5f). */
#define rp_play(tick, ...) \
    rp_play_(tick, &(RpSoundDesc){.volume = 1, .pitch = 1, .sound = __VA_ARGS__}, false)
/* Keeps a sound looping for as long as it is asked for on every tick. Its settings may change.
 * Asking twice in a tick keeps two going. */
#define rp_loop(tick, ...) \
    rp_play_(tick, &(RpSoundDesc){.volume = 1, .pitch = 1, .sound = __VA_ARGS__}, true)

typedef struct RpMusicDesc {
    RpSong song;        /* 0 is silence */
    float fade_seconds; /* default: 0.5 */
} RpMusicDesc;

/* Cross-fades to a song. Asking for the one that is playing changes nothing. */
#define rp_music(tick, ...) \
    rp_music_(tick, &(RpMusicDesc){.fade_seconds = 0.5f, .song = __VA_ARGS__})

/* A song's beats per minute. */
float rp_song_tempo(RpTick *tick, RpSong song);

/* True on the first tick of each step that is not '.', as the pattern repeats from tick 1:
 * if (rp_pattern(tick, "x..x..x.", 8)) rp_play(tick, SOUND_DRUM). */
bool rp_pattern(const RpTick *tick, const char *steps, float steps_per_second);

void rp_play_(RpTick *tick, const RpSoundDesc *desc, bool loop);
void rp_music_(RpTick *tick, const RpMusicDesc *desc);
