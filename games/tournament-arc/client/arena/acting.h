/* acting.h: which pose a fighter is in, from its stance and its move. */
#pragma once

#include "client/arena/puppet.h"
#include "client/arena/track.h"
#include "fight/fight.h"

typedef struct Actor {
    const Tuning *tuning;
    const Loadout *loadout;
    const Fighter *fighter;
    const Move *move;     /* its own, or if it is held, its holder's */
    const Move *previous; /* in a grapple, the stage before */
    const Fighter *holder;
    Kin holder_kin;
    Kin victim_kin;
    float seconds;
} Actor;

Actor actor_of(const Fight *fight, const Tuning *tuning, int seat);
/* As it is, or was `ago` ticks earlier in the same stance or move. */
Pose actor_pose(const Actor *actor, float ago);
/* One who is held is posed from its holder's feet, and as its holder faces. */
const Fighter *actor_anchor(const Actor *actor);
/* The track of the move that it is making. */
Track actor_track(const Actor *actor);
Puppet actor_puppet(const Actor *actor, RpVec2 at);
