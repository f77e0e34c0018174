/* brain.h: a computer fighter. It holds actions as a player does. It knows its own body, and sees
 * the rest only as the screen shows it, after its skill's reaction time. */
#pragma once

#include "fight/fight.h"

enum { MOST_PLAN_TICKS = 8 };

/* What the screen shows of the opponent on one tick. */
RP_STRUCT(Glimpse, (int32_t, clock), (RpVec2, at), (RpVec2, velocity), (Stance, stance),
          (int32_t, move), (int32_t, ticks), (int32_t, use), (int32_t, busy), (bool, crouched),
          (bool, flying), (bool, juggled), (bool, skewered), (float, stamina), (float, mana),
          (int32_t, spell_use), /* of the spell that will arrive first, or 0 */
          (int32_t, spell_in), (int32_t, spell_for), (Height, spell_height));

RP_ENUM(Intent, INTENT_WAIT, INTENT_APPROACH, INTENT_RETREAT, INTENT_GUARD, INTENT_GUARD_LOW,
        INTENT_SOAR);

/* What it has learnt of its opponent. The shares lean toward the latest moves. */
RP_STRUCT(Habits, (int32_t, noted_use), (float, lows), (float, overheads), (float, grabs),
          (float, strikes), (float, blocks), (int32_t, last_attack), (float, last_distance),
          (float, sameness)); /* how often an attack is the one before, again */

/* All zeroes is a fresh one. */
RP_STRUCT(Brain, (Glimpse, glimpses, MOST_REACTION_TICKS), (int32_t, seen),
          (RP_LIST(uint32_t, MOST_PLAN_TICKS), plan), /* what to hold on the coming ticks */
          (uint32_t, held), (int32_t, last_move), (Intent, intent), (int32_t, intent_ticks),
          (int32_t, committed_ticks), (int32_t, judged_use), (bool, heeds), (bool, parries),
          (int32_t, judged_spell), (bool, heeds_spell), (int32_t, judged_opening),
          (bool, takes_opening), (Habits, habits));

typedef struct BrainDesc {
    int seat;
    Skill skill;
    int lead_ticks; /* how long after this state its input will be played */
} BrainDesc;

/* Call it once a tick. Returns a bit for each action that it holds. */
uint32_t brain_think(Brain *brain, RpRng *rng, const Fight *fight, const Tuning *tuning,
                     BrainDesc desc);
/* The same for a bot or a referee's monster, whose memory starts with a Brain. */
void brain_play(const Fight *fight, RpBot *bot, Skill skill, int lead_ticks);

/* What to hold, tick by tick, to make a move. Returns how many ticks. */
int move_inputs(const Move *move, int facing, uint32_t held[MOST_PLAN_TICKS]);
