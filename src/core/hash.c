/* A value's hash is XXH3 of its fields in order, each list or text after its length, and each run
 * of over 4 KiB after padding. Replays store these hashes, so the bytes that are fed here are part
 * of the replay format. */
#include "core/hash.h"

#include "core/fields.h"
#include "core/hash_avx2.h"
#include "core/store.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Small fields gather in a buffer, since each update of the stream has a fixed cost. */
typedef struct Hasher {
    XXH3_state_t stream;
    size_t total; /* given to the stream */
    size_t used;
    uint8_t pending[4096];
} Hasher;

static void start(Hasher *hasher) {
    XXH3_INITSTATE(&hasher->stream);
    XXH3_64bits_reset(&hasher->stream);
    hasher->total = hasher->used = 0;
}

static void update(Hasher *hasher, const void *data, size_t size) {
    hasher->total += size;
    if (rp_has_avx2()) {
        rp_hash_update_avx2(&hasher->stream, data, size);
    } else {
        XXH3_64bits_update(&hasher->stream, data, size);
    }
}

static void flush(Hasher *hasher) {
    update(hasher, hasher->pending, hasher->used);
    hasher->used = 0;
}

static uint64_t finish(Hasher *hasher) {
    flush(hasher);
    return XXH3_64bits_digest(&hasher->stream);
}

/* Zeroes bring the stream to a multiple of 64 bytes, so that XXH3's loads are as aligned as the
 * data is. */
__attribute__((noinline)) static void add_long(Hasher *hasher, const void *data, size_t size) {
    size_t padding = (0 - hasher->total - hasher->used) % 64;
    if (padding > sizeof hasher->pending - hasher->used) {
        flush(hasher);
    }
    memset(hasher->pending + hasher->used, 0, padding);
    hasher->used += padding;
    flush(hasher);
    update(hasher, data, size);
}

static void add(Hasher *hasher, const void *data, size_t size) {
    if (size > sizeof hasher->pending) {
        add_long(hasher, data, size);
        return;
    }
    if (size > sizeof hasher->pending - hasher->used) {
        flush(hasher);
    }
    memcpy(hasher->pending + hasher->used, data, size);
    hasher->used += size;
}

static void add_count(Hasher *hasher, uint32_t count) {
    add(hasher, &count, sizeof count);
}

static bool is_plain(const RpType *type) {
    return !(type->traits & (RP_TRAIT_PADDED | RP_TRAIT_VARIABLE));
}

static void add_value(Hasher *hasher, const RpType *type, const void *value);

static void add_items(Hasher *hasher, const RpType *type, const char *items, size_t count) {
    if (is_plain(type)) {
        add(hasher, items, count * type->size);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        add_value(hasher, type, items + i * type->size);
    }
}

/* Closes the gaps in a block, whose items must all fit in the buffer. Inlined with a constant size,
 * each item is one move. */
static inline void gather(Hasher *hasher, const char *items, uint64_t bits, size_t size) {
    if (64 * size > sizeof hasher->pending - hasher->used) {
        flush(hasher);
    }
    uint8_t *to = hasher->pending + hasher->used;
    for (; bits; bits &= bits - 1, to += size) {
        memcpy(to, items + (size_t)__builtin_ctzll(bits) * size, size);
    }
    hasher->used = (size_t)(to - hasher->pending);
}

static void add_block(Hasher *hasher, const RpType *item, const char *items, uint64_t bits) {
    enum { FEW_RUNS = 6 };
    bool scattered = is_plain(item) && __builtin_popcountll(bits & ~(bits << 1)) > FEW_RUNS;
    if (scattered && item->size == 4) {
        gather(hasher, items, bits, 4);
    } else if (scattered && item->size == 8) {
        gather(hasher, items, bits, 8);
    } else {
        for (RpRun run = {.later = bits}; run.later;) {
            run = rp_run_in_(run.later, 0);
            add_items(hasher, item, items + run.slot * item->size, run.end - run.slot);
        }
    }
}

static size_t count_full(const uint64_t *bits, size_t most) {
    size_t full = 0;
    while (full + 4 <= most &&
           (bits[full] & bits[full + 1] & bits[full + 2] & bits[full + 3]) == UINT64_MAX) {
        full += 4;
    }
    while (full < most && bits[full] == UINT64_MAX) {
        full++;
    }
    return full;
}

/* Only the slots in use, since a game may write through a pointer to one that it has just freed. */
static void add_column(Hasher *hasher, const RpType *item, const char *items, const uint64_t *bits,
                       size_t blocks) {
    for (size_t block = 0; block < blocks;) {
        const char *first = items + block * 64 * item->size;
        size_t full = count_full(bits + block, blocks - block);
        if (full) {
            add_items(hasher, item, first, full * 64);
        } else if (bits[block]) {
            add_block(hasher, item, first, bits[block]);
        }
        block += full ? full : 1;
    }
}

static void add_store(Hasher *hasher, const RpType *type, const void *value) {
    RpStore store = rp_store_of(type, value);
    add_count(hasher, store.head->generation);
    add_count(hasher, store.head->refused);
    for (uint32_t column = 0; column < store.columns; column++) {
        const RpColumn *about = &rp_columns_(store)[column];
        const RpType *item = column ? type->fields[column - 1].type : RP_TYPE(uint32_t);
        add_count(hasher, about->blocks);
        add(hasher, rp_bits_(store, column), about->blocks * sizeof(uint64_t));
        add_column(hasher, item, (const char *)value + about->offset, rp_bits_(store, column),
                   about->blocks);
    }
    add(hasher, rp_store_kinds(store), rp_columns_(store)[0].blocks * sizeof(uint64_t));
}

static void add_value(Hasher *hasher, const RpType *type, const void *value) {
    if (is_plain(type)) {
        add(hasher, value, type->size);
    } else if (type->kind == RP_KIND_STRUCT) {
        for (int i = 0; i < type->count; i++) {
            add_value(hasher, type->fields[i].type, rp_field_at(&type->fields[i], value));
        }
    } else if (type->kind == RP_KIND_ENTITIES) {
        add_store(hasher, type, value);
    } else {
        size_t count = (size_t)rp_used_count(type, value);
        if (type->kind != RP_KIND_ARRAY) {
            add_count(hasher, (uint32_t)count);
        }
        if (type->kind == RP_KIND_TEXT) {
            add(hasher, value, count);
        } else {
            add_items(hasher, type->element, rp_item_at(type, value, 0), count);
        }
    }
}

uint64_t rp_hash(const RpType *type, const void *value) {
    Hasher hasher;
    start(&hasher);
    add_value(&hasher, type, value);
    return finish(&hasher);
}

uint64_t rp_hash_bytes(const void *data, size_t size) {
    return XXH3_64bits(data, size);
}

static void add_layout(Hasher *hasher, const RpType *type) {
    add_count(hasher, type->kind);
    add_count(hasher, (uint32_t)(rp_is_scalar(type) ? type->size : (size_t)type->capacity));
    add_count(hasher, (uint32_t)type->count);
    for (int i = 0; i < type->count; i++) {
        const char *name = type->fields ? type->fields[i].name : type->names[i];
        add(hasher, name, strlen(name) + 1);
        if (type->fields) {
            add_layout(hasher, type->fields[i].type);
        }
    }
    if (type->element) {
        add_layout(hasher, type->element);
    }
}

uint64_t rp_hash_layout(const RpType *type) {
    Hasher hasher;
    start(&hasher);
    add_layout(&hasher, type);
    return finish(&hasher);
}
