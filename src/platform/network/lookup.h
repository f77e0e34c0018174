/* lookup.h: a name's addresses, found on a thread of its own because the resolver blocks. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct RpLookup {
    atomic_bool done; /* nothing below may be read before this is set */
    const char *failure;
    int count;
    char addresses[4][64]; /* as numbers, IPv4 first */

    atomic_int owners;
    char name[256];
} RpLookup;

RpLookup *rp_lookup_start(const char *name);
/* It need not be done. */
void rp_lookup_release(RpLookup *lookup);
