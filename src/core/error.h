/* error.h: a failure, in words that a person can act on. */
#pragma once

#include <reprise/describe.h>

typedef struct RpError {
    char text[1024];
} RpError;

/* Both return false, so that a caller can `return rp_fail(...)`. */
bool rp_fail(RpError *error, const char *format, ...) RP_PRINTF_(2, 3);
/* Puts context, such as "tuning.ini:4: ", before the message already there. */
bool rp_fail_within(RpError *error, const char *format, ...) RP_PRINTF_(2, 3);

/* Finds the known name that is closest to a mistyped one. Offer it each candidate in turn. */
typedef struct RpNearest {
    const char *wanted;
    int distance;
    int offered;
    char best[128];
    char all[256];
    bool all_fit;
} RpNearest;

void rp_nearest_offer(RpNearest *nearest, const char *candidate);
/* Fails with "no `what` is named 'x'", the nearest name, and all the names if they are few. */
bool rp_fail_unknown(RpError *error, const char *what, const RpNearest *nearest);
