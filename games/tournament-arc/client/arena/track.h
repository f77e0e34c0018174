/* track.h: the rows of poses.csv that make one animation, and the pose between them. */
#pragma once

#include "tuning.h"

enum { MOST_KEYS = 10 };

typedef struct Track {
    const PoseKey *keys[RP_COUNT(Beat)][MOST_KEYS];
    int counts[RP_COUNT(Beat)];
    bool overfull;        /* a beat has more keys than fit */
    const PoseKey *first; /* NULL if there is no such track */
} Track;

typedef struct Timing {
    float startup;
    float active;
    float recovery;
} Timing;

/* A kin's own rows, or else for a class the shared ones. */
Track track_find(const Tuning *tuning, const char *name, Kin kin, bool victim);
/* Its first key of a beat, or `otherwise`. */
Pose track_key(const Track *track, Beat beat, Pose otherwise);
/* It leaves `from` at tick 0, and ends in its `after` key or else in `to`. */
Pose track_play(const Track *track, Timing timing, float ticks, Pose from, Pose to);
/* Round and round its strike keys, once for each whole number of `turns`. */
Pose track_loop(const Track *track, float turns, Pose otherwise);

Pose pose_mix(Pose from, Pose to, float amount);
/* The same pose, seen from the other side. */
Pose pose_mirrored(Pose pose);
Pose pose_moved(Pose pose, RpVec2 by);
