/* skeleton.h: where a pose puts each joint. Elbows and knees follow from the hands and feet. */
#pragma once

#include "fight/loadout.h"

#define DEGREES (RP_PI / 180)

/* A part is drawn as it stands at angle 0: a limb hangs down, and a weapon points forward. */
typedef struct Bone {
    RpVec2 at;
    float angle;
} Bone;

/* It faces right, with y down from the floor. Where `side` is -1, it is shown mirrored. */
typedef struct Skeleton {
    Bone bones[RP_COUNT(Joint)];
    float blade_share; /* of its length that shows, as it swings toward the viewer */
    float side;
} Skeleton;

Skeleton skeleton_of(const Build *build, Pose pose);
RpVec2 bone_point(Bone bone, RpVec2 offset);
/* A place on what strikes, `share` of the way to its tip, with x the way that the fighter faces. */
RpVec2 edge_point(const Tuning *tuning, const Loadout *loadout, Pose pose, Edge edge, float share);
