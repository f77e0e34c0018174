/* loadout.h: all that a fight needs to know of a fighter. It is plain data, so a server can send it
 * and both ends can start the same fight. */
#pragma once

#include "tuning.h"

enum { MOST_KNOWN = 64, MOST_INVENTED = 4, MOST_CHARMS = 4 };

RP_ENUM(OffHand, OFF_HAND_EMPTY, OFF_HAND_SWORD, OFF_HAND_SHIELD);

/* What shows. Grades run from 1, the humblest, to 3; a head or body of grade 0 is bare. */
RP_STRUCT(Outfit, (Weapon, weapon), (int32_t, weapon_grade), (OffHand, off_hand),
          (int32_t, head_grade), (int32_t, body_grade));

/* `power` multiplies the move's damage. If it has none, it divides what the move costs, and for a
 * block what comes through it. */
RP_STRUCT(KnownMove, (MoveRow, move), (float, power));
/* At a `strength` of 1 it is as charms.csv has it. A second of one kind adds half its own, up to 2.
 */
RP_STRUCT(WornCharm, (CharmRow, charm), (float, strength));

RP_STRUCT(Loadout, (RP_TEXT(32), name), (Kin, kin), (int32_t, level), (Outfit, outfit),
          (int32_t, most_health), (int32_t, health), (float, mana), (float, stamina),
          (float, power),        /* multiplies all its damage */
          (float, weapon_power), /* and that of its wielded moves and spells */
          (float, armour),       /* the share of damage that it is spared */
          (float, guard),        /* the share of a blocked hit's damage and drain likewise */
          (RpColor, glow),       /* of the pills that it has taken; 0 for none */
          (RP_LIST(WornCharm, MOST_CHARMS), charms), (RP_LIST(KnownMove, MOST_KNOWN), known),
          (RP_LIST(Move, MOST_INVENTED), invented)); /* rows made at run time */

/* A row of moves.csv, or MOST_MOVES plus an index into `invented`. */
enum { NO_MOVE = -1 };

/* The kin's own stats and weapon, and every move that it could have. */
void loadout_full(Loadout *loadout, const Tuning *tuning, Kin kin);
/* Takes away every move but the innate ones. */
void loadout_forget(Loadout *loadout, const Tuning *tuning);
/* Adds a move, if it is not known already. It does not ask for prerequisites. */
void loadout_learn(Loadout *loadout, MoveRow move);
/* For a showcase: puts in its hands whatever the move needs. */
void loadout_equip_for(Loadout *loadout, const Move *move);
bool loadout_knows(const Loadout *loadout, int32_t move);
/* Its learnt moves and then its invented ones, by their place among them. */
int loadout_move_count(const Loadout *loadout);
int32_t loadout_move_at(const Loadout *loadout, int place);
/* -1 if it does not have the move. */
int loadout_place_of(const Loadout *loadout, int32_t move);
/* A known move's power; 1 for any other. */
float loadout_power(const Loadout *loadout, int32_t move);

/* All of a loadout's enchantments of one virtue, together. `charm` is NULL if it has none. */
typedef struct Boost {
    const Charm *charm;
    float amount;
} Boost;

Boost charm_boost(const Tuning *tuning, const Loadout *loadout, Virtue virtue);

/* NO_MOVE if there is none. */
MoveRow move_named(const Tuning *tuning, const char *name);
const Move *move_of(const Tuning *tuning, const Loadout *loadout, int32_t move);
bool move_is_learnable(const Move *move);
