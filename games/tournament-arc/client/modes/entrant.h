/* entrant.h: one side of a fight that needs no server, as a menu or --set chooses it. */
#pragma once

#include "fight/rules.h"

RP_ENUM(Armed, ARMED_OWN, ARMED_NONE, ARMED_DAGGER, ARMED_SWORD, ARMED_STAFF);
RP_ENUM(Player, PLAYER_HUMAN, PLAYER_EASY, PLAYER_NORMAL, PLAYER_HARD);

RP_STRUCT(Entrant, (Kin, class), (Armed, weapon), (Player, player));
