/* follower.h: a fight or a brew as a client with no screen follows it. It runs the sealed ticks,
 * checks each hash, and predicts nothing. */
#pragma once

#include "fight/brain.h"
#include "net/sub_game.h"
#include "world/clash.h"

enum { FOLLOWER_LEAD_TICKS = 3 };

typedef struct Follower {
    uint32_t match;
    int seat;
    const RpMatchRules *rules;
    union {
        Clash clash;
        Brew brew;
    };
    RpLedger ledger;
    int32_t clock;
    int32_t sent_tick;
    uint32_t offset;
    bool over;
    Brain brain;
    RpSubGame game;
} Follower;

Follower *follower_new(const RpCartridge *cartridge, const FightBegins *begins);
Follower *follower_of_brew(const RpCartridge *cartridge, const BrewBegins *begins);
/* False if the news is not what the same rules give here. */
bool follower_hear(Follower *follower, const RpMatchNews *news);
/* Holds `held` up to a little past the referee's clock. */
RpMatchPlay follower_play(Follower *follower, uint32_t held);
void follower_free(Follower *follower);
