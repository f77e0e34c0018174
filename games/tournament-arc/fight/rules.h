/* rules.h: the shape of moves.csv and of the fight's part of tuning.ini.
 * Lengths are in pixels and times in ticks. x points the way that a fighter faces, from between its
 * feet, and y points down from the floor, so what is above the floor is negative. */
#pragma once

#include <reprise/reprise.h>

enum { MOST_MOVES = 96, MOST_REACTION_TICKS = 40, TICK_RATE = 60 };

/* The game's first actions, in this order. */
enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LIGHT,
    ACTION_MEDIUM,
    ACTION_HEAVY,
    ACTION_MAGIC,
    ACTION_GRAB,
    ACTION_BLOCK,
    FIGHT_ACTIONS,
    /* Magic for one thumb: it counts as held until the next attack. The menus' actions follow. */
    ACTION_PRIME = FIGHT_ACTIONS,
};

/* The three classes, then the five monsters. */
RP_ENUM(Kin, KIN_WARRIOR, KIN_WIZARD, KIN_THIEF, KIN_SQUIRREL, KIN_FAIRY, KIN_WOLF, KIN_BEAR,
        KIN_DRAGON);
enum { CLASS_COUNT = KIN_SQUIRREL };

RP_ENUM(Weapon, WEAPON_NONE, WEAPON_DAGGER, WEAPON_SWORD, WEAPON_STAFF, WEAPON_BOW);
/* Everyone has the innate moves, and only a monster has a monster's. A technique is made at run
 * time. The rest can be learnt. */
RP_ENUM(Tree, TREE_MOVEMENT, TREE_DEFENCE, TREE_STRIKES, TREE_MAGIC, TREE_GRAPPLES, TREE_INNATE,
        TREE_MONSTER, TREE_TECHNIQUE);
RP_ENUM(Element, ELEMENT_NONE, ELEMENT_FIRE, ELEMENT_LIGHTNING, ELEMENT_ICE);

RP_ENUM(Motion, MOTION_NONE, MOTION_SIDEWAYS, MOTION_FORWARD, MOTION_BACK, MOTION_UP, MOTION_DOWN,
        MOTION_TAP_UP, MOTION_TAP_FORWARD, MOTION_DOUBLE_TAP, MOTION_DOWN_DOUBLE_TAP, MOTION_QCF);
RP_ENUM(Button, BUTTON_NONE, BUTTON_LIGHT, BUTTON_MEDIUM, BUTTON_HEAVY, BUTTON_GRAB, BUTTON_BLOCK,
        BUTTON_ANY); /* in a grapple: light, medium or heavy */
RP_ENUM(Footing, FOOTING_GROUND, FOOTING_AIR, FOOTING_EITHER);
/* Armed is with any weapon but a bow. */
RP_ENUM(Hands, HANDS_ANY, HANDS_ARMED, HANDS_EMPTY, HANDS_BOW);

/* What the simulation does with a row. The first five last for as long as they are held. */
RP_ENUM(MoveKind, MOVE_WALK, MOVE_CROUCH, MOVE_BLOCK, MOVE_BLOCK_LOW, MOVE_FLY, MOVE_JUMP,
        MOVE_DASH, MOVE_VANISH, MOVE_DODGE, MOVE_PARRY, MOVE_FEINT, MOVE_STRIKE, MOVE_SPELL,
        MOVE_GRAB, MOVE_HOLD, /* a stage of a grapple, which leads to another */
        MOVE_FINISH);         /* a grapple's last */
RP_ENUM(Posture, POSTURE_STANDING, POSTURE_CROUCHING, POSTURE_PRONE);
/* A crouch ducks a high attack. Only a low block stops a low one, and only a standing block an
 * overhead. */
RP_ENUM(Height, HEIGHT_MID, HEIGHT_HIGH, HEIGHT_LOW, HEIGHT_OVERHEAD);
RP_ENUM(Weight, WEIGHT_LIGHT, WEIGHT_MEDIUM, WEIGHT_HEAVY);
RP_ENUM(Impact, IMPACT_FLINCH, IMPACT_LAUNCH, IMPACT_KNOCKDOWN,
        IMPACT_SKEWER); /* knocks down, and hits the fallen */

RP_ENUM(Shape, SHAPE_NONE, SHAPE_BOLT, /* flies until it hits */
        SHAPE_LOB,                     /* the same, and falls */
        SHAPE_SPOT,                    /* marks a place, and then strikes it */
        SHAPE_SEEKER,                  /* the same, and the mark follows the opponent */
        SHAPE_AURA,                    /* stays about its caster, and swallows bolts */
        SHAPE_JET,                     /* pours from its caster, who must not be interrupted */
        SHAPE_WALL,                    /* strikes as it rises, and then stands in the way */
        SHAPE_CONVERGE);               /* bolts that meet where the opponent was */

/* What a bolt or a lob looks like. */
RP_ENUM(Missile, MISSILE_ORB, MISSILE_ARROW, MISSILE_WAVE, MISSILE_CRESCENT);

/* `count` of them, each `spacing` further on and `gap` later than the last. Each warns for `delay`,
 * and is then dangerous for `life`. */
RP_STRUCT(Casting, (Shape, shape), (Missile, missile), (int32_t, count), (float, spacing),
          (int32_t, gap), (int32_t, delay), (int32_t, life), (RpVec2, velocity));

RP_ROW(MoveRow, moves);

RP_STRUCT(Move, (RP_TEXT(24), name), (RP_TEXT(28), title), (Tree, tree),
          (RP_LIST(Kin, 5), monsters), /* that have it */
          (MoveKind, kind), (Motion, motion), (bool, magic), (Button, button), (Footing, footing),
          (Hands, hands), (RP_LIST(MoveRow, 3), from), /* it follows one of these, and only these */
          (RP_LIST(MoveRow, 3), after),                /* all of these must be learnt first */
          (int32_t, startup), (int32_t, active), (int32_t, recovery),
          (int32_t, hits), /* spread evenly over the active ticks, or a spell's life */
          (RpRect, box), (bool, wielded), /* the box is longer by the weapon's reach */
          (Posture, posture), (Height, height), (Weight, weight), (Impact, impact),
          (Element, element), (int32_t, damage), (int32_t, stun), (float, push),
          (int32_t, armour),               /* hits that it takes without flinching */
          (float, stamina), (float, mana), /* a second, for walking and flying */
          (RpVec2, travel), /* pixels a tick while active; in a grapple, where the victim ends up */
          (Casting, spell), (RP_TEXT(24), pose), (RP_TEXT(96), note));

RP_STRUCT(KinRules, (RP_TEXT(16), title), (int32_t, health), (float, mana), (float, stamina),
          (float, mana_per_second), (float, strikes), (float, spells),
          (float, grapples), /* multiply their damage */
          (Weapon, weapon), (RpVec2, size), (float, crouched_height),
          (float, hover),               /* how far above the floor its body rests */
          (float, pace), (float, leap), /* multiply its walk and its jump */
          (float, poise),               /* the share of hit stun that it shakes off */
          (float, range));              /* the distance that the computer likes to keep */

RP_STRUCT(StageRules, (float, width), (float, ceiling), (float, start_gap), (float, widest_gap),
          (float, gravity), (float, back_pace), (int32_t, landing_ticks), (int32_t, seconds));
RP_STRUCT(CommandRules, (int32_t, chord_ticks), (int32_t, buffer_ticks), (int32_t, qcf_ticks),
          (int32_t, double_tap_ticks), (int32_t, prime_ticks));
/* With a share s of the bar, it regains max(floor, peak * exp(-curve * (1 - s))) a second. */
RP_STRUCT(StaminaRules, (float, peak), (float, floor), (float, curve), (int32_t, heave_ticks),
          (float, heave_per_second));
RP_STRUCT(HitRules, (RP_PER(Weight, int32_t), stop), (RP_PER(Weight, float), drain), (float, chip),
          (float, block_stun), (int32_t, air_overhead_ticks), (float, air_drop),
          (int32_t, stagger_ticks), (int32_t, riposte_ticks), (int32_t, fallen_ticks),
          (int32_t, rising_ticks), (RpVec2, launch), (RpVec2, topple), (RpVec2, juggle));
RP_STRUCT(ComboRules, (float, damage_step), (float, least_damage), (int32_t, stun_step),
          (float, push_step), (int32_t, juggles), (int32_t, most_moves));
RP_STRUCT(GrappleRules, (int32_t, choose_ticks), (int32_t, window_ticks), (int32_t, safe_ticks),
          (int32_t, escape_ticks), (float, escape_push));

RP_ENUM(Skill, SKILL_EASY, SKILL_NORMAL, SKILL_HARD);
RP_STRUCT(SkillRules, (int32_t, reaction_ticks), (int32_t, think_ticks), (float, guard),
          (float, punish), (float, combo), (float, thrift), (float, blunder));

RP_STRUCT(FightRules, (StageRules, stage), (CommandRules, command), (StaminaRules, stamina),
          (HitRules, hit), (ComboRules, combo), (GrappleRules, grapple),
          (RP_PER(Weapon, float), reach), (float, bow_range), (RP_PER(Kin, KinRules), kin),
          (RP_PER(Skill, SkillRules), skill));
