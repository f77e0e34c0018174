/* playback.h: plays a replay against the game as it is today.
 * If the rules number, the state's layout and the simulation data are what they were, every hash is
 * checked. If not, it still plays, matching actions, scenes and fields by name. */
#pragma once

#include "core/replay.h"

typedef struct RpPlayback {
    RpBytes file;
    RpReplay replay;
    int actions[RP_MAX_ACTIONS]; /* today's number for each recorded one, or -1 */
    int menu[RP_MAX_MENU_ENTRIES];
    RpBytes changes; /* what differs from when it was recorded; empty if it can be verified */
    int32_t verified_tick;
} RpPlayback;

bool rp_playback_open(RpPlayback *playback, const char *path, const char *game, RpError *error);
/* Gives the start of the run. `profile` is filled and lent to it, if the game has one. */
bool rp_playback_bind(RpPlayback *playback, const RpCartridge *cartridge, void *profile,
                      RpStart *start, RpError *error);
/* Puts the state that the replay starts from, if it has one, into a simulation that has just
 * opened, and into its recorder. */
bool rp_playback_resume(RpPlayback *playback, RpSimulation *simulation, RpRecorder *recorder,
                        RpError *error);
void rp_playback_play(RpPlayback *playback, RpInputs *inputs);
/* Fails if a hash was recorded for this tick and the simulation's differs, or if the game quits
 * before the recording does. */
bool rp_playback_verify(RpPlayback *playback, const RpSimulation *simulation, RpError *error);
void rp_playback_close(RpPlayback *playback);
