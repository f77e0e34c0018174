/* An entry is a checksum of the rest of it, its key, its size and its bytes. */
#include "bake/cache.h"

#include "core/hash.h"
#include "host/os.h"

#include <reprise/game.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CACHE_BYTES = 1 << 30, NUMBER_BYTES = 8, HEAD_BYTES = 3 * NUMBER_BYTES };

typedef struct Entry {
    uint64_t key;
    RpReader content;
} Entry;

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static uint64_t checksum_of(const uint8_t *entry, size_t size) {
    return rp_hash_bytes(entry + NUMBER_BYTES, HEAD_BYTES - NUMBER_BYTES + size);
}

static RpBytes path_in(const char *folder) {
    RpBytes path = {0};
    rp_bytes_print(&path, "%s/assets.cache", folder);
    return path;
}

void cache_open(Cache *cache, const char *folder) {
    RpBytes path = path_in(folder);
    rp_os_read(rp_bytes_text(&path), MAX_CACHE_BYTES, &cache->old, &(RpError){""});
    rp_bytes_free(&path);
    RpReader file = {cache->old.data, cache->old.size};
    while (!file.failed) {
        uint64_t checksum = rp_read_fixed(&file, NUMBER_BYTES);
        uint64_t key = rp_read_fixed(&file, NUMBER_BYTES);
        uint64_t size = rp_read_fixed(&file, NUMBER_BYTES);
        const uint8_t *data = rp_read_bytes(&file, size);
        if (data && checksum == checksum_of(data - HEAD_BYTES, (size_t)size)) {
            *RP_NEW_ITEM(Entry, &cache->index) = (Entry){key, {data, (size_t)size}};
        }
    }
    if (cache->index.size) {
        qsort(cache->index.data, cache->index.size / sizeof(Entry), sizeof(Entry), compare_entries);
    }
}

void cache_save(const Cache *cache, const char *folder) {
    const RpBytes *fresh = &cache->fresh;
    if (fresh->size == cache->old.size &&
        memcmp(rp_bytes_text(fresh), rp_bytes_text(&cache->old), fresh->size) == 0) {
        return;
    }
    RpBytes path = path_in(folder);
    RpError error;
    if (!rp_os_write(rp_bytes_text(&path), fresh->data, fresh->size, &error)) {
        fprintf(stderr, "reprise: warning: %s\n", error.text);
    }
    rp_bytes_free(&path);
}

void cache_close(Cache *cache) {
    rp_bytes_free(&cache->old);
    rp_bytes_free(&cache->index);
    rp_bytes_free(&cache->fresh);
}

/* The build hashes the decoders' sources, so editing one needs no new version number. */
uint64_t cache_key(const char *how, const RpBytes *file) {
    RpBytes text = {0};
    rp_bytes_print(&text, RP_VERSION " " DECODERS_HASH " %zu %" PRIx64 " %s", file->size,
                   rp_hash_bytes(rp_bytes_text(file), file->size), how);
    uint64_t key = rp_hash_bytes(text.data, text.size);
    rp_bytes_free(&text);
    return key;
}

RpReader cache_find(const Cache *cache, uint64_t key) {
    size_t count = cache->index.size / sizeof(Entry);
    const Entry *found =
        count ? bsearch(&(Entry){key}, cache->index.data, count, sizeof(Entry), compare_entries)
              : NULL;
    return found ? found->content : (RpReader){.failed = true};
}

void cache_keep(Cache *cache, uint64_t key, const void *data, size_t size) {
    size_t start = cache->fresh.size;
    if (start + HEAD_BYTES + size > MAX_CACHE_BYTES) {
        return;
    }
    rp_bytes_grow(&cache->fresh, NUMBER_BYTES);
    rp_bytes_add_fixed(&cache->fresh, key, NUMBER_BYTES);
    rp_bytes_add_fixed(&cache->fresh, size, NUMBER_BYTES);
    rp_bytes_add(&cache->fresh, data, size);
    uint8_t *entry = cache->fresh.data + start;
    rp_put_fixed(entry, checksum_of(entry, size), NUMBER_BYTES);
}
