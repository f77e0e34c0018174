/* ambitions.h: what there is to achieve, by the sword and by work. Each is measured from what the
 * server has said of the hero, so nothing more is stored. */
#pragma once

#include "client/adventure/adventure.h"

/* Up to its amount. */
int32_t ambition_progress(const Adventure *adventure, const Tuning *tuning, int row);
bool ambition_is_met(const Adventure *adventure, const Tuning *tuning, int row);
/* The one that the player has chosen, or else the next on their road; -1 once all are met. */
int ambition_followed(const Adventure *adventure, const Tuning *tuning);
/* Takes in a newer hero, and celebrates whatever it has achieved. */
void ambitions_hear(Adventure *adventure, RpTick *tick, const Self *self);
