/* limits.h: tries a limit of docs/limits.md just inside and just outside. The numbers are written
 * out as that page has them, so that a changed constant fails here. */
#pragma once

#include "draw/list.h"
#include "support/rig.h"

/* Until the test ends, the process may have this much memory and a minute of the processor. Past
 * either it is ended, which fails the test. */
void cap_at(int megabytes);

/* `count` copies of `pattern`, in which each '@' is the copy's number and each '^' is a character
 * of the copy's own. */
const char *repeated(const char *pattern, int count);

/* A text file that is `before`, copies of `each`, and `after`. */
typedef struct TextLimit {
    const char *name;
    const char *before;
    const char *each;
    const char *after;
    int most; /* copies */
    const char *refusal;
} TextLimit;

void try_text_limits(const TextLimit *limits, int count);

/* `make` gives a folder of assets, which must bake for `most` and be refused for one more. */
void try_folder_limit(const char *(*make)(int count), int most, const char *refusal);

/* A frame that has begun, with no renderer behind it. */
RpCanvas *open_canvas(const RpCartridge *cartridge);

/* A PNG file of clear pixels. */
void write_clear_png(const char *path, int width, int height);
