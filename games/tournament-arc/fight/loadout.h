/* loadout.h: all that a fight needs to know of a fighter. It is plain data, so a server can send it
 * and both ends can start the same fight. */
#pragma once

#include "tuning.h"

enum { MOST_KNOWN = 64, MOST_INVENTED = 4 };

RP_ENUM(OffHand, OFF_HAND_EMPTY, OFF_HAND_SWORD, OFF_HAND_SHIELD);

/* What shows. Grades run from 1, the humblest, to 3; a head or body of grade 0 is bare. */
RP_STRUCT(Outfit, (Weapon, weapon), (int32_t, weapon_grade), (OffHand, off_hand),
          (int32_t, head_grade), (int32_t, body_grade));

RP_STRUCT(KnownMove, (MoveRow, move), (float, power));

RP_STRUCT(Loadout, (RP_TEXT(32), name), (Kin, kin), (int32_t, level), (Outfit, outfit),
          (int32_t, most_health), (int32_t, health), (float, mana), (float, stamina),
          (float, power),        /* multiplies all its damage */
          (float, weapon_power), /* and that of its wielded moves and spells */
          (float, armour),       /* the share of damage that it is spared */
          (float, guard),        /* the share of a blocked hit's damage and drain likewise */
          (RP_LIST(KnownMove, MOST_KNOWN), known),
          (RP_LIST(Move, MOST_INVENTED), invented)); /* rows made at run time */

/* A row of moves.csv, or MOST_MOVES plus an index into `invented`. */
enum { NO_MOVE = -1 };

/* The kin's own stats and weapon, and every move that it could have. */
void loadout_full(Loadout *loadout, const Tuning *tuning, Kin kin);
/* Takes away every move but the innate ones. */
void loadout_forget(Loadout *loadout, const Tuning *tuning);
/* Adds a move, if it is not known already. It does not ask for prerequisites. */
void loadout_learn(Loadout *loadout, MoveRow move);
bool loadout_knows(const Loadout *loadout, int32_t move);
/* Its learnt moves and then its invented ones, by their place among them. */
int loadout_move_count(const Loadout *loadout);
int32_t loadout_move_at(const Loadout *loadout, int place);

/* NO_MOVE if there is none. */
MoveRow move_named(const Tuning *tuning, const char *name);
const Move *move_of(const Tuning *tuning, const Loadout *loadout, int32_t move);
bool move_is_learnable(const Move *move);
