/* outputs.h: the files that a run writes: replay, events, state, screenshot, GIF and WAV.
 * All are opened before the first tick, so that a bad path is refused before any work is done. */
#pragma once

#include "host/gif.h"
#include "host/options.h"
#include "host/os.h"
#include "host/screen.h"
#include "host/speaker.h"

typedef enum RpOutputKind {
    RP_OUTPUT_REPLAY,
    RP_OUTPUT_EVENTS,
    RP_OUTPUT_STATE,
    RP_OUTPUT_SCREENSHOT,
    RP_OUTPUT_GIF,
    RP_OUTPUT_WAV,
    RP_OUTPUT_COUNT,
} RpOutputKind;

typedef struct RpOutputs {
    RpOutput *files[RP_OUTPUT_COUNT];
    RpBytes scratch;
    size_t replay_written;
    RpGif gif;
    RpImage gif_frame;
    RpSpeaker *speaker;
    uint64_t wav_frames;
    bool broken; /* a write failed; finishing says which and why */
} RpOutputs;

bool rp_outputs_open(RpOutputs *outputs, const RpOptions *options, const RpCartridge *cartridge,
                     const RpSettings *settings, RpError *error);
/* Call it after every tick, and after the start. */
bool rp_outputs_add_tick(RpOutputs *outputs, const RpSimulation *simulation,
                         const RpRecorder *recorder, RpScreen *screen, RpError *error);
/* Finishes every file that it can, and reports the first failure. */
bool rp_outputs_finish(RpOutputs *outputs, const RpSimulation *simulation,
                       const RpRecorder *recorder, RpScreen *screen, const RpBackend *platform,
                       RpError *error);
/* Files that were not finished are removed. */
void rp_outputs_close(RpOutputs *outputs);
