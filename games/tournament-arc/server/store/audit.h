/* audit.h: checks the books, as they stand at one moment. */
#pragma once

#include "server/store/store.h"

typedef struct Audit {
    int characters;
    int problems;
    RpBytes report; /* a line for each problem; the caller frees it */
} Audit;

/* It fails only if it could not look. */
bool store_audit(Store *store, Audit *audit, RpError *error);
