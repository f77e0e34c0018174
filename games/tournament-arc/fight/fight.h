/* fight.h: one round between two fighters, as a pure function of their held actions.
 * The client, the server and the tests all run this. x is 0 at the middle of the stage, and y is 0
 * on the floor. */
#pragma once

#include "fight/loadout.h"

enum { MOST_SPELLS = 64, MOST_MARKS = 12, AFTERGLOW_TICKS = 12 };

#define LOB_GRAVITY 0.22f

RP_ENUM(Stance, STANCE_FREE, /* standing or in the air, with no move */
        STANCE_MOVING,       /* `move` is under way */
        STANCE_LANDING, STANCE_HEAVING,
        STANCE_GUARDING,  /* stunned by a hit that it blocked; `move` is the block */
        STANCE_HURT,      /* stunned by one that it did not */
        STANCE_STAGGERED, /* parried, or thrown off by an escape */
        STANCE_TUMBLING,  /* knocked into the air */
        STANCE_FALLEN, STANCE_RISING,
        STANCE_HOLDING, /* between a grapple's stages; `move` is the last one */
        STANCE_HELD,    /* the other's `move` and `ticks` say how */
        STANCE_ESCAPING, STANCE_WON,
        STANCE_BEATEN); /* on its feet when time ran out; a knockout stays fallen */

/* What was pressed together, and the motions that led to it. */
RP_STRUCT(Command, (uint32_t, buttons),    /* a bit for each action */
          (uint32_t, motions),             /* and for each Motion */
          (int32_t, side), (int32_t, age), /* ticks since its first press */
          (int32_t, waited),               /* those of them outside hit stop */
          (bool, waiting), (bool, started));

/* A fighter's memory of its controls. Times count ticks of input, hit stop included. */
RP_STRUCT(Stick, (uint32_t, held), (uint32_t, pressed), (int32_t, side), (int32_t, now),
          (int32_t, down_at), (int32_t, diagonal_side), (int32_t, qcf_side), (int32_t, qcf_from),
          (int32_t, tap_side), (int32_t, tap_at), (bool, tap_low), (bool, second_tap),
          (int32_t, primed_until), (Command, command));

/* The hits that a fighter has taken without a chance to act. It is kept after it ends. */
RP_STRUCT(Combo, (bool, running), (int32_t, hits), (int32_t, moves), (int32_t, damage),
          (int32_t, juggles), (int32_t, last_use), (bool, spent), (bool, skewered),
          (int32_t, last_tick), (int32_t, health_before));

RP_STRUCT(Fighter, (RpVec2, at), (RpVec2, velocity), (int32_t, facing), /* 1 or -1 */
          (Stance, stance), (int32_t, ticks), /* in this stance or move, from 0 */
          (int32_t, length),                  /* of a stance that ends by itself */
          (int32_t, move), (int32_t, side),   /* the way that the move travels: 1, -1 or 0 */
          (int32_t, use),                     /* counts the moves started */
          (int32_t, hits_made), (int32_t, hits_borne), /* by this move, and by its armour */
          (bool, dud),                                 /* this move lacked mana */
          (bool, crouched), (Height, hurt_height), (Element, hurt_element), /* of the last hit */
          (float, slide), /* push-back yet to come */
          (int32_t, health), (float, mana), (float, stamina), (float, paid_mana),
          (float, paid_stamina), (int32_t, heave_ticks), (int32_t, air_ticks), (bool, flying),
          (bool, air_jumped), (bool, air_dashed), (int32_t, parry), (int32_t, riposte_ticks),
          (int32_t, ungrabbable_ticks), (Combo, combo), (Stick, stick), (int32_t, blows_dealt),
          (int32_t, blows_taken), /* blocked or not, for wear on gear */
          (int32_t, burn_ticks), (int32_t, chill_ticks), (int32_t, unwarded_ticks),
          (int32_t, charge),                             /* hits toward its next thunderclap */
          (uint16_t, uses, MOST_KNOWN + MOST_INVENTED)); /* starts that were paid for, by place */

/* It is unseen while `age` is negative, warns until its move's `spell.delay`, and is then dangerous
 * for `spell.life`. A spot or a seeker stays, harmless, for AFTERGLOW_TICKS more. */
RP_STRUCT(Spell, (int32_t, seat), (int32_t, move), (int32_t, use), (int32_t, index),
          (Element, element), (int32_t, facing), (RpVec2, at), (RpVec2, velocity), (int32_t, age),
          (int32_t, hits_made), (bool, spent));

/* Neither button may be shown, or read by a computer player, until `window` has closed. */
RP_STRUCT(Grapple, (Button, choice), (Button, guess),
          (int32_t, window),   /* ticks left to guess in; 0 until the holder has chosen */
          (int32_t, previous), /* the stage before the holder's `move` */
          (bool, floored));    /* the victim has been put on the floor */

RP_ENUM(MarkKind, MARK_HIT, MARK_BLOCK, MARK_PARRY, MARK_ARMOUR, MARK_GRAB, MARK_ESCAPE, MARK_WHIFF,
        MARK_HEAVE, MARK_JUMP, MARK_LAND, MARK_FALL, MARK_VANISH, MARK_APPEAR, MARK_BURST,
        MARK_KNOCKOUT, MARK_CHARM);

/* How a clean hit found its way in: round a guard, into a wind-up, or into a recovery. */
RP_ENUM(Opening, OPENING_NONE, OPENING_LOW, OPENING_OVERHEAD, OPENING_COUNTER, OPENING_PUNISH);

/* Something that has just happened, for sparks and sounds. `seat` did it, facing `facing`. Only a
 * blow's has a `move`. */
RP_STRUCT(Mark, (MarkKind, kind), (int32_t, tick), (int32_t, seat), (RpVec2, at), (int32_t, facing),
          (Weight, weight), (Element, element), (Virtue, virtue), (int32_t, damage),
          (int32_t, move), (Opening, opening));

RP_ENUM(Outcome, OUTCOME_OPEN, OUTCOME_P1, OUTCOME_P2, OUTCOME_DRAW);

RP_STRUCT(Fight, (Loadout, loadouts, 2), (Fighter, fighters, 2),
          (RP_LIST(Spell, MOST_SPELLS), spells), (Grapple, grapple),
          (RP_LIST(Mark, MOST_MARKS), marks), /* the latest, oldest first */
          (int32_t, tick),                    /* counts every step */
          (int32_t, clock),                   /* ticks left; it stands still in hit stop */
          (bool, timed), (int32_t, hit_stop), (float, view_x), /* where a camera should look */
          (Outcome, outcome), (bool, timed_out), (int32_t, outcome_tick));

/* Seat 0 starts on the left. Afterwards `timed` and `clock` may be changed. */
void fight_start(Fight *fight, const Tuning *tuning, const Loadout *first, const Loadout *second);
/* `held` has a bit for each action. Once there is an outcome it ignores them, and plays out the
 * fall. It notes every event of docs/fighter.md but `ending`, which is the caller's. */
void fight_step(Fight *fight, RpTick *tick, const uint32_t held[2]);
/* The same step with no events and no sound, for looking ahead on a copy. */
void fight_rehearse(Fight *fight, const Tuning *tuning, const uint32_t held[2]);
/* The fight's actions that a seat holds. */
uint32_t fight_held(const RpTick *tick, int seat);
/* "p1", "p2" or "draw". */
const char *outcome_name(Outcome outcome);

/* NULL unless it is moving, guarding or holding. */
const Move *fighter_move(const Fight *fight, const Tuning *tuning, int seat);
const Move *spell_move(const Fight *fight, const Tuning *tuning, const Spell *spell);

typedef enum Phase { PHASE_STARTUP, PHASE_ACTIVE, PHASE_RECOVERY } Phase;
/* A move that is held stays active. */
Phase move_phase(const Move *move, int32_t ticks);
int32_t move_length(const Move *move);

/* The move that a button leads to from a stage of a grapple; if none is learnt, the weak strike. */
int32_t grapple_next(const Tuning *tuning, const Loadout *loadout, int32_t stage, Button button);
/* Whether a fighter's hands and feet allow a move. */
bool move_fits(const Move *move, const Loadout *loadout, bool airborne);
bool move_is_held(const Move *move);
/* Whether it has a weapon's power and enchantments: a wielded move, a shot or any magic. */
bool move_uses_weapon(const Move *move);
bool move_follows(const Move *move, int32_t earlier);
/* Its box, with the weapon's reach. */
RpRect move_box(const Tuning *tuning, const Loadout *loadout, const Move *move);

/* Ticks until it can act, if nothing else happens; 0 if it could start a move on the next. */
int32_t fighter_busy_ticks(const Fighter *fighter, const Tuning *tuning, const Loadout *loadout);
bool fighter_airborne(const Fighter *fighter);
/* Boxes on the stage. One that is not there has no width. */
RpRect fighter_body(const Fight *fight, const Tuning *tuning, int seat);
RpRect fighter_blow(const Fight *fight, const Tuning *tuning, int seat);
/* Where it strikes, or is about to. */
RpRect spell_box(const Fight *fight, const Tuning *tuning, const Spell *spell);
bool spell_is_live(const Fight *fight, const Tuning *tuning, const Spell *spell);

/* Says what is wrong with the fight's part of the tuning, or returns NULL. */
const char *fight_check(const Tuning *tuning);
/* The same for one row, such as one made at run time. */
const char *move_check(const Move *move);

/* Plays the sounds of the step just taken. fight_step calls it. */
void fight_sounds(const Fight *fight, RpTick *tick);
