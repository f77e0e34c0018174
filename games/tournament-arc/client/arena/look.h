/* look.h: the shape of the tables that say how a fight looks. docs/fighter-art.md describes them.
 * Angles are in degrees, clockwise. */
#pragma once

#include "fight/rules.h"

enum { MOST_POSES = 768, MOST_PARTS = 256, MOST_SCENERY = 256, MOST_LINKS = 16 };

RP_ENUM(Beat, BEAT_WIND, BEAT_STRIKE, BEAT_FOLLOW, BEAT_AFTER);
RP_ENUM(Face, FACE_CALM, FACE_FIERCE, FACE_HURT);
/* What a blow is struck with, and so what leaves a trail. */
RP_ENUM(Edge, EDGE_NONE, EDGE_BLADE, EDGE_HAND, EDGE_OFF, EDGE_FOOT, EDGE_LEAD, EDGE_HEAD,
        EDGE_TAIL);

/* Places are pixels forward of a fighter's feet, and above the floor. `hand` and `foot` are nearer
 * to the viewer than `off` and `lead`. */
RP_STRUCT(Pose, (RpVec2, hip), (float, lean), (float, head), (RpVec2, hand), (RpVec2, off),
          (RpVec2, foot), (RpVec2, lead), (float, blade), /* a monster's tail */
          (float, flat),                                  /* 1 swings it level with the floor */
          (float, arc), /* how far the hand bows outward on its way here */
          (float, spin), (Face, face), (bool, turned));

RP_STRUCT(PoseKey, (RP_TEXT(24), track), (RP_LIST(Kin, 1), kin), /* none: any class */
          (bool, victim), (Beat, beat), (Pose, pose), (Edge, edge),
          (RP_LIST(MoveRow, 1), like)); /* a feint winds up as this move does */

/* Places are from the hip, with y down, before the body leans. */
RP_STRUCT(Build, (RpVec2, chest), (RpVec2, neck), (RpVec2, snout), /* from the neck */
          (RpVec2, face),                                          /* likewise, for a portrait */
          (float, shoulders), (float, hips),                       /* half their width */
          (RpVec2, arm), (RpVec2, leg),                            /* the two bones of each */
          (float, ankle), (float, stride), (bool, on_all_fours), (float, tail));

RP_ENUM(Joint, JOINT_SPINE, JOINT_HEAD, JOINT_ARM, JOINT_FOREARM, JOINT_HAND, JOINT_OFF_ARM,
        JOINT_OFF_FOREARM, JOINT_OFF_HAND, JOINT_THIGH, JOINT_SHIN, JOINT_FOOT, JOINT_LEAD_THIGH,
        JOINT_LEAD_SHIN, JOINT_LEAD_FOOT, JOINT_WEAPON, JOINT_OFF_WEAPON, JOINT_TAIL);
RP_ENUM(Depth, DEPTH_FAR, DEPTH_BODY, DEPTH_NEAR);
/* What chooses a part's frame. */
RP_ENUM(Shows, SHOWS_ONE, SHOWS_FACE, SHOWS_HEAD, SHOWS_BODY, SHOWS_WEAPON, SHOWS_OFF_HAND);
RP_ENUM(Hang, HANG_FIXED, HANG_CLOTH, HANG_TAIL, HANG_WING);

RP_STRUCT(Part, (Kin, kin), (RpSprite, sprite), (Joint, joint), (RpVec2, offset), (Depth, depth),
          (bool, joined),                 /* it shares an outline with the part before it */
          (Shows, shows), (float, grain), /* the sprite's pixels to one of the screen's */
          (Hang, hang), (int32_t, links), (float, link), (float, rest), (float, curl),
          (float, sway));

RP_ENUM(Backdrop, BACKDROP_COURTYARD, BACKDROP_MEADOW, BACKDROP_BAMBOO, BACKDROP_CAVE,
        BACKDROP_PEAK, BACKDROP_DOJO);
RP_ENUM(Life, LIFE_STILL, LIFE_DRIFT, LIFE_SWAY, LIFE_GLOW, LIFE_PLAY, LIFE_FALL);

/* With no sprite, it is a band of sky from `color` down to `lower`. */
RP_STRUCT(Scenery, (Backdrop, backdrop), (RpSprite, sprite), (int32_t, frame), (RpVec2, at),
          (float, pace), (float, every), (bool, flip), (RpColor, color), (RpColor, lower),
          (float, height), (Life, life), (float, amount));

RP_STRUCT(LookRules, (float, floor), (float, most_lift), (float, overscan),
          (RP_PER(Weight, float), shake), (RP_PER(Weapon, float), blade),
          (RP_PER(Kin, Build), build), (int32_t, sheet_page));
