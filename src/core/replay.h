/* replay.h: the bytes of a replay: how a run began, every input, and a hash each second.
 * It is a row of checksummed blocks that only ever grows, so a cut-off file is a shorter replay.
 * docs/formats.md gives the bytes. */
#pragma once

#include "core/simulation.h"

enum { RP_REPLAY_VERSION = 1, RP_MAX_REPLAY_BYTES = 1 << 30, RP_MAX_OVERRIDES = 256 };

/* `bytes` is a whole, playable replay after every call, which is all that a crash handler needs.
 * The first `settled` bytes will not change again. */
typedef struct RpRecorder {
    RpBytes bytes;
    size_t settled;
    RpBytes block; /* the records of the block that is open */
    int players;
    RpInputs last;
    uint32_t repeats; /* ticks of `last` that the block does not have yet */
} RpRecorder;

void rp_recorder_open(RpRecorder *recorder, const RpCartridge *cartridge, RpStart start,
                      const char *const *overrides, int override_count);
/* Makes it a replay that starts from this state, and not from the seed. Call it first. */
void rp_recorder_add_state(RpRecorder *recorder, const RpSimulation *simulation);
/* Call it before the tick runs, so that a tick that crashes is in the replay. */
void rp_recorder_add_inputs(RpRecorder *recorder, const RpInputs *inputs);
/* The state's hash after the last tick. It settles the block. The `final` one ends the replay. */
void rp_recorder_add_hash(RpRecorder *recorder, uint64_t hash, bool final);
void rp_recorder_close(RpRecorder *recorder);

/* Its strings point into the file's bytes. */
typedef struct RpReplay {
    const char *game;
    int64_t rules;
    uint64_t layout_hash;
    uint64_t data_hash;
    uint64_t seed;
    const char *scene;
    int players;
    const char *actions[RP_MAX_ACTIONS];
    const char *menu[RP_MAX_MENU_ENTRIES];
    const char *overrides[RP_MAX_OVERRIDES];
    int action_count;
    int menu_count;
    int override_count;
    RpReader profile;
    RpReader state; /* empty, unless it starts in the middle of a run, */
    RpClock clock;  /* at this time */
    int32_t ticks;  /* the number of its last */
    bool whole;     /* false if the file is cut off */

    RpReader file; /* the place of playback */
    RpReader block;
    RpInputs inputs;
    uint64_t repeats;
} RpReplay;

/* Reads how the run began, and nothing that could be played. */
bool rp_replay_open_head(RpReplay *replay, const RpBytes *file, RpError *error);
/* Checks the whole file, so that playback cannot fail. */
bool rp_replay_open(RpReplay *replay, const RpBytes *file, RpError *error);
/* The next tick's inputs, with the action numbers that they were recorded with. */
bool rp_replay_next(RpReplay *replay, RpInputs *inputs);
/* Takes a hash that was recorded after the tick just played, if there is one more. */
bool rp_replay_hash(RpReplay *replay, uint64_t *hash);
