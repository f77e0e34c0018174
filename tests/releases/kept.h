/* kept.h: whether a later version still has all that an earlier one stored. */
#pragma once

#include "support/support.h"

/* Members may have been added, but none may be lost or changed. `path` names it in a failure. */
void assert_kept(json_t *stored, json_t *now, const char *path);
