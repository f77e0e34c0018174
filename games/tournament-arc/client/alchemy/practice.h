/* practice.h: what alchemy remembers when it is played with no server. */
#pragma once

#include "client/panels.h"
#include "world/alchemy/brew.h"

/* Unless it is `choosing`, the scene starts a brew at once. */
RP_STRUCT(Practice, (bool, choosing), (Brew, brew), (RpVec2, pointer));
