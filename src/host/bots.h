/* bots.h: seats a bot: one of the game's, or the host's own `random` and `idle`. */
#pragma once

#include "core/simulation.h"

typedef struct RpSeatedBot {
    void (*game_play)(const void *state, RpBot *bot);
    void (*host_play)(const RpCartridge *cartridge, RpBot *bot);
    RpBot bot;
    RpError failure;
} RpSeatedBot;

bool rp_bot_open(RpSeatedBot *seated, const RpCartridge *cartridge, const char *name, int seat,
                 uint64_t seed, RpError *error);
/* Fills its seat for the simulation's next tick. False, with `failure` set, if it misused a map. */
bool rp_bot_play(RpSeatedBot *seated, const RpSimulation *simulation, RpInputs *inputs);
void rp_bot_close(RpSeatedBot *seated);
