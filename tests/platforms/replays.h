/* replays.h: one recorded run of every game must end in one hash, however the game was built. */
#pragma once

#include "support/support.h"

/* Builds every game, headless, with these CMake options, and returns the folder of programs. The
 * build is kept, so that the next run only rebuilds what changed. */
const char *build_games(const char *name, const char *const *options);
/* `runner` starts each program, which is `folder`/GAME followed by `ending`. */
void check_replays(const char *runner, const char *folder, const char *ending);
