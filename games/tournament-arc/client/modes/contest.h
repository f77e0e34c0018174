/* contest.h: a match of rounds between two entrants, with its calls and its pauses. */
#pragma once

#include "client/arena/arena.h"
#include "client/modes/move_list.h"
#include "fight/brain.h"

RP_ENUM(ContestPhase, CONTEST_CALLING, CONTEST_FIGHTING, CONTEST_ROUND_OVER, CONTEST_OVER);

RP_STRUCT(Contest, (Fight, fight), (Player, players, 2), (RP_LIST(Brain, 2), brains), (RpRng, rng),
          (Backdrop, backdrop), (int32_t, wins, 2), (int32_t, wins_needed), (int32_t, round),
          (ContestPhase, phase), (int32_t, phase_ticks), (Outcome, outcome), (bool, browsing),
          (MoveList, moves));

typedef struct ContestDesc {
    const Loadout *loadouts; /* two */
    Player players[2];
    Backdrop backdrop;
    int wins_needed;
    bool at_once; /* the first round has no call */
} ContestDesc;

void entrant_loadout(Loadout *loadout, const Tuning *tuning, Entrant entrant);
void contest_start(Contest *contest, RpTick *tick, RpRng *rng, const ContestDesc *desc);
/* True on the tick that the match is decided. */
bool contest_step(Contest *contest, RpTick *tick);
void contest_draw(const Contest *contest, RpCanvas *canvas);
