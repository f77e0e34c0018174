/* state.h: the whole game's state, and its scenes. */
#pragma once

#include "client/modes/modes.h"

enum { SCENE_TITLE, SCENE_SELECT, SCENE_VERSUS, SCENE_ARCADE, SCENE_TRAINING, SCENE_POSES };

RP_STRUCT(Profile, (RP_PER(Kin, Laurel), laurels));

// clang-format off
RP_STRUCT(State,
          (RpScenes, scenes), (RpRng, rng), (Profile, profile), (Menu, menu),
          (Choice, choice), (Contest, contest), (Arcade, arcade), (Training, training));
// clang-format on
