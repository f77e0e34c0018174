/* mind.h: what the parts of a Brain share while it thinks. Nothing here is the opponent's own
 * Fighter, so a decision cannot use what has not been seen. */
#pragma once

#include "fight/brain.h"

#define HOLD(action) (1u << (action))

typedef struct Mind {
    Brain *brain;
    RpRng *rng;
    const Tuning *tuning;
    const SkillRules *skill;
    const Fighter *self;
    const Loadout *loadout;
    const KinRules *kin;
    const Loadout *foe_loadout;
    const KinRules *foe_kin;
    Glimpse foe; /* carried forward to when the input will be played */
    const Move *foe_move;
    const Move *expected; /* the attack that the opponent keeps repeating, or NULL */
    int lead;
    int forward;
    float distance;
    float range;  /* the distance that it likes to keep */
    int32_t busy; /* ticks until its own input can start a move */
} Mind;

/* sight.c */
Glimpse glimpse_take(const Fight *fight, const Tuning *tuning, int seat);
void glimpse_project(Glimpse *glimpse, const Tuning *tuning, int32_t ticks);

/* habits.c */
void habits_learn(const Mind *mind);
/* Carries the glimpse forward, and fills in the expected attack where it has had time to start. */
void habits_foresee(Mind *mind, int32_t ticks);
/* How far the expected attack reaches, and the ticks until it could next land. */
float habits_danger(const Mind *mind);
int32_t habits_respite(const Mind *mind);

/* tactics.c */
/* The hardest blow that lands within `ticks`, or NO_MOVE. */
int32_t best_punishment(const Mind *mind, int32_t ticks);
/* An attack that might land from here, picked at random by its promise, or NO_MOVE. */
int32_t pick_attack(const Mind *mind);
/* A move of a kind that it knows, can afford, and can make where it is; or NO_MOVE. */
int32_t ready_move(const Mind *mind, MoveKind kind);
/* Ticks from a move's becoming active to its reaching someone. */
int32_t move_journey(const Move *move, RpRect box, float distance, const KinRules *target);
/* How far apart the two can stand for a move to land. */
float move_range(const Tuning *tuning, const Loadout *loadout, const Move *move,
                 const KinRules *target);
