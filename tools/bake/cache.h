/* cache.h: what the last bake decoded, so that an unchanged file is not decoded again.
 * It is one file, which holds only what that bake used. An entry that is damaged, or is from
 * another version of the tool, is simply not found. */
#pragma once

#include "core/bytes.h"

typedef struct Cache {
    RpBytes old;   /* the file as it was found */
    RpBytes index; /* of its sound entries, sorted by key */
    RpBytes fresh; /* the file as this bake leaves it */
} Cache;

void cache_open(Cache *cache, const char *folder);
/* A cache that cannot be written costs only time, so that is a warning. */
void cache_save(const Cache *cache, const char *folder);
void cache_close(Cache *cache);

/* `how` tells apart whatever else decides the result, such as the decoder. */
uint64_t cache_key(const char *how, const RpBytes *file);
/* The reader has failed if there is no such entry. */
RpReader cache_find(const Cache *cache, uint64_t key);
/* Keeps an entry, found or new, for the next bake. */
void cache_keep(Cache *cache, uint64_t key, const void *data, size_t size);
