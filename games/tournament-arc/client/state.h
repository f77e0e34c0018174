/* state.h: the whole game's state, and its scenes. */
#pragma once

#include "client/adventure/adventure.h"
#include "client/alchemy/practice.h"
#include "client/modes/modes.h"

enum {
    SCENE_TITLE,
    SCENE_SELECT,
    SCENE_VERSUS,
    SCENE_ARCADE,
    SCENE_TRAINING,
    SCENE_POSES,
    SCENE_ADVENTURE,
    SCENE_ALCHEMY,
    SCENE_LESSONS
};

/* The ladder's `difficulty` is -1, 0 or 1. `lesson` is the next to take. */
RP_STRUCT(Profile, (RP_PER(Kin, Laurel), laurels), (int32_t, difficulty), (int32_t, lesson));

// clang-format off
RP_STRUCT(State,
          (RpScenes, scenes), (RpRng, rng), (Profile, profile), (Menu, menu),
          (Choice, choice), (Contest, contest), (Arcade, arcade), (Training, training),
          (Schooling, schooling), (Practice, practice), (CountryKey, country),
          (RP_LIST(Adventure, 1), adventure)); /* empty elsewhere, so that a rollback copies none */
// clang-format on
