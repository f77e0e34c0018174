/* bearings.h: what is within the player's reach, and where they stand. */
#pragma once

#include "client/adventure/adventure.h"

typedef struct Reach {
    Deed deed; /* VERB_NONE if there is nothing */
    char label[64];
} Reach;

Reach reach_of(const Adventure *adventure, const Tuning *tuning);
/* The point of the area that is at the top left of the screen. */
RpVec2 view_corner(const Adventure *adventure);
/* How far from the middle of the town the monsters of a level live, in pixels. */
float hunting_radius(const Tuning *tuning, int level);
/* Whether the hero can wear it, and it is of a higher grade than what they have in its place. */
bool would_upgrade(const Tuning *tuning, const Hero *hero, ItemRow row);
bool can_learn(const Tuning *tuning, const Hero *hero);
/* The hero's place among a tournament's contenders, or NULL. */
const Contender *own_entry(const Adventure *adventure);
bool has_ever_gathered(const Hero *hero);
/* The craft that a node is worked with. */
const CraftLook *node_craft(const Tuning *tuning, const Figure *node);
/* The nearest. */
SiteRow plot_near(const Tuning *tuning, RpVec2 at);
/* The next that the player's guild has a part in, or NULL. */
const Holding *own_siege(const Adventure *adventure);
