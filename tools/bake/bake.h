/* bake.h: turns a folder of assets into one pack, and a header of constants for each kind.
 * The same files always give the same bytes, and a file whose bytes would not change is not
 * written, so editing an asset recompiles no game source. */
#pragma once

#include "core/error.h"

typedef struct BakeOptions {
    const char *assets;
    const char *out;
    const char *depfile; /* may be NULL */
    bool verbose;        /* name each file that has to be decoded */
} BakeOptions;

/* Warnings go to standard error. On failure it has written nothing. */
bool bake_folder(const BakeOptions *options, RpError *error);
