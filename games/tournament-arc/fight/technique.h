/* technique.h: moves that a player invents or finds in a manual. Each becomes an ordinary row of
 * Loadout.invented, so the fight, the computer and the arena need know no more of it. */
#pragma once

#include "fight/loadout.h"

/* The points that one who has ascended so many times can spend on each technique. */
int technique_budget(const Tuning *tuning, int ascensions);

/* Whether a design is well formed, whatever it costs: every value in range, and a name of printable
 * text. It may hold anything, and the functions below are only for one that passes. */
bool technique_is_sound(const Tuning *tuning, const Technique *technique);
/* The same, and it is within the budget. */
bool technique_is_allowed(const Tuning *tuning, const Technique *technique, int budget);

int technique_cost(const Tuning *tuning, const Technique *technique);
/* Of two techniques with one binding, only the later comes out. */
void technique_move(Move *move, const Tuning *tuning, const Technique *technique);

/* The manual that an item is, or NULL. Its points may pass what can be invented. */
const Manual *manual_of(const Tuning *tuning, ManualItem item);

/* Says what is wrong with the forms, the manuals or their rules, or returns NULL. */
const char *techniques_check(const Tuning *tuning);
