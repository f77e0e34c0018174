/* surroundings.h: what a client has been told is near it, moved smoothly between reports. */
#pragma once

#include "world/protocol.h"

/* Draw it `at`, which trails where the server last saw it. */
RP_STRUCT(Neighbour, (Figure, figure), (RpVec2, at), (Heading, heading), (bool, moving),
          (int32_t, glide_ticks));
RP_STRUCT(Surroundings, (RP_LIST(Neighbour, MOST_FIGURES), near));

void surroundings_hear(Surroundings *surroundings, const Sight *sight);
/* Once a tick. */
void surroundings_step(Surroundings *surroundings);
/* NULL if it is out of sight. */
const Neighbour *surroundings_find(const Surroundings *surroundings, int32_t id);
