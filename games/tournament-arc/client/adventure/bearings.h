/* bearings.h: what is within the player's reach, and what they should do next. */
#pragma once

#include "client/adventure/adventure.h"

typedef struct Reach {
    Deed deed; /* VERB_NONE if there is nothing */
    char label[64];
} Reach;

typedef struct Goal {
    Passage passage;
    char text[160];
    bool placed;
    RpVec2 at; /* the next place on the way: a door or a gate, if one lies between */
} Goal;

Reach reach_of(const Adventure *adventure, const Tuning *tuning);
Goal goal_of(const Adventure *adventure, const Country *country, const Tuning *tuning);
/* The point of the area that is at the top left of the screen. */
RpVec2 view_corner(const Adventure *adventure);
/* The ring whose monsters suit a level. */
const RingRules *hunting_ground(const Tuning *tuning, int level);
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
