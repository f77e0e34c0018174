/* path.h: name a part of a described value, as in "ship.speed", "enemy.scout.hull" or "waves.3.x".
 * A list's item goes by its index or by its `name` column. */
#pragma once

#include "core/error.h"

typedef struct RpPlace {
    const RpType *type;
    void *value;
} RpPlace;

/* Finds a part that text can be parsed into. The error calls it a `what`. */
bool rp_path_find(RpPlace root, const char *path, const char *what, RpPlace *found, RpError *error);

/* Visits the parts that text can be parsed into, outer before inner, until `visit` says stop. */
typedef bool RpPathVisitor(void *context, const char *path, RpPlace place);
bool rp_path_walk(RpPlace root, RpPathVisitor *visit, void *context);
