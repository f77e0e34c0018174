/* clash.h: a fight in the world, as the sub-game of a refereed match. It adds a moment to get
 * ready, fleeing, and time for the fall. Its ending is "p1", "p2", "draw" or "fled". */
#pragma once

#include "fight/fight.h"
#include "world/protocol.h"

RP_STRUCT(Clash, (Fight, fight), (int32_t, ready_ticks), /* left before anyone can act */
          (int32_t, flee_ticks),                         /* that it takes; 0 if seat 0 may not */
          (int32_t, fleeing),                            /* ticks held so far */
          (int32_t, after_ticks));                       /* since the outcome */

extern const RpMatchRules clash_rules;

void clash_start(Clash *clash, const Tuning *tuning, const FightBegins *begins);
bool clash_fled(const Clash *clash);
