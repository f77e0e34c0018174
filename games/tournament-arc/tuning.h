/* tuning.h: the shape of tuning.ini and of every table, gathered from the parts of the game. */
#pragma once

#include "client/modes/entrant.h"
#include "fight/rules.h"

// clang-format off
RP_STRUCT(Tuning,
          (Entrant, p1), (Entrant, p2),
          (FightRules, fight),
          (RP_LIST(Move, MOST_MOVES), moves));
// clang-format on

const char *check_tuning(const void *tuning);
