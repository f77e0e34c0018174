/* folder.h: the real baker, on a folder that lies in memory. */
#pragma once

#include "core/bytes.h"
#include "core/pack.h"

typedef struct FuzzFile {
    const char *name;
    const void *data;
    size_t size; /* default: that of `data` as text */
} FuzzFile;

/* The files end at one with no name. It gives a pack that has opened, or NULL once the baker has
 * refused them and named the cause. Release the pack with free(). */
RpPack *fuzz_bake(const FuzzFile *files);
/* The same, where one file is an input: its first byte picks one of `names`, which end at NULL, and
 * the rest is that file. It takes the place of any file of that name in `others`. */
RpPack *fuzz_bake_input(const uint8_t *data, size_t size, const char *const *names,
                        const FuzzFile *others);

/* Adds such an input as a seed, once it is known to bake. */
void fuzz_add_file(void (*add)(const RpBytes *seed), const char *const *names,
                   const FuzzFile *others, FuzzFile file);
/* A file of this project, by its path from the top, under another name. */
FuzzFile fuzz_project_file(const char *name, const char *path);
/* A PNG file of 8 by 8 pixels, named art.png. */
FuzzFile fuzz_picture(void);
