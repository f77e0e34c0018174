/* arena.h: a game of two duels, its messages, and the duel that it shares with its server. */
#pragma once

#include <reprise/reprise.h>

enum { DUEL_SWING = RP_BUTTON_A, DUEL_GUARD = RP_BUTTON_B };

RP_STRUCT(Fighter, (float, x), (int32_t, health), (int32_t, swings), (bool, guarding));
/* `trail` depends on every input of every tick, so that no wrong one goes unseen. */
RP_STRUCT(Duel, (Fighter, fighters, 2), (RpRng, rng), (int32_t, length), (uint32_t, trail));
RP_MATCH(Bout, Duel);

RP_STRUCT(Ready, (int32_t, round));
RP_STRUCT(Offer, (uint32_t, match), (int32_t, seat), (uint64_t, seed), (int32_t, length),
          (int32_t, health));
RP_STRUCT(Report, (uint64_t, hash));
RP_STRUCT(Ruling, (bool, agreed));

RP_STRUCT(Outcome, (int32_t, ticks), (int32_t, missed_ticks), (int32_t, rollbacks), (bool, agreed));
RP_STRUCT(Arena, (Bout, bout), (bool, reported), (bool, idle), (RP_LIST(Outcome, 2), results));

extern const RpMatchRules duel_rules;
extern const RpService arena_service;

Duel duel_from(const Offer *offer);
void duel_step(Duel *duel, RpTick *tick);
/* It holds a few random buttons for a few ticks at a time. Its memory is a uint32_t. */
void duel_play(const void *state, RpBot *bot);
