/* state.h: the whole game's state, and its scenes. */
#pragma once

#include "client/actions.h"
#include "client/modes/contest.h"

enum { SCENE_VERSUS, SCENE_POSES };

// clang-format off
RP_STRUCT(State,
          (RpScenes, scenes), (RpRng, rng),
          (Contest, contest));
// clang-format on
