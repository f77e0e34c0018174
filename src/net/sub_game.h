/* sub_game.h: runs a match's rules as a simulation of their own, on a state that is lent to it.
 * It has the outer game's actions, tuning and assets, and none of its functions but its curves. */
#pragma once

#include "net/journal.h"

/* It must stay where it is. */
typedef struct RpSubGame {
    RpProgram program;
    RpCartridge cartridge;
    RpSimulation simulation; /* has the last tick's effects, or its failure */
} RpSubGame;

/* On failure there is nothing to close. */
bool rp_sub_game_open(RpSubGame *game, const RpCartridge *outer, const RpMatchRules *rules,
                      void *scratch, RpError *error);
/* `before` and `inputs` have one for each seat, for the tick before and for this one. */
bool rp_sub_game_run(RpSubGame *game, void *state, int32_t tick, const RpInput *before,
                     const RpInput *inputs);
/* Seals the ledger's next tick, and runs it. */
bool rp_sub_game_seal(RpSubGame *game, void *state, RpLedger *ledger);
/* The detail of the last tick's "ending" event, or NULL. */
const char *rp_sub_game_ending(const RpSubGame *game);
/* Of the state, and of all else that both ends must agree on. */
uint64_t rp_sub_game_hash(const RpSubGame *game, const void *state);
void rp_sub_game_close(RpSubGame *game);
