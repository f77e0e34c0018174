/* A snapshot is a value's bytes in use, packed in field order. Saving and restoring are one walk,
 * which copies one way or the other, so the two cannot disagree. Counts come before what they
 * count, so a restore has always just learnt how much follows. */
#include <reprise/state.h>

#include "core/fields.h"
#include "core/store.h"

typedef struct Copier {
    char *buffer;
    bool restoring;
} Copier;

static void copy(Copier *copier, void *bytes, size_t size) {
    if (copier->restoring) {
        memcpy(bytes, copier->buffer, size);
    } else {
        memcpy(copier->buffer, bytes, size);
    }
    copier->buffer += size;
}

static void copy_value(Copier *copier, const RpType *type, void *value);

static void copy_items(Copier *copier, const RpType *type, char *items, size_t count) {
    if (!(type->traits & RP_TRAIT_VARIABLE)) {
        copy(copier, items, count * type->size);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        copy_value(copier, type, items + i * type->size);
    }
}

static void copy_text(Copier *copier, const RpType *type, char *text) {
    size_t length = copier->restoring ? strlen(copier->buffer) : (size_t)rp_used_count(type, text);
    copy(copier, text, length);
    if (copier->restoring) {
        memset(text + length, 0, type->size - length);
    } else {
        *copier->buffer = '\0';
    }
    copier->buffer++;
}

static void copy_list(Copier *copier, const RpType *type, void *list) {
    int before = rp_used_count(type, list);
    copy(copier, list, sizeof(int32_t));
    int count = rp_used_count(type, list);
    copy_items(copier, type->element, rp_item_at(type, list, 0), (size_t)count);
    if (before > count) {
        memset(rp_item_at(type, list, count), 0, (size_t)(before - count) * type->element->size);
    }
}

/* Copies `count` words, and zeroes any beyond them that were in use before. */
static void copy_words(Copier *copier, uint64_t *words, size_t count, size_t before) {
    copy(copier, words, count * sizeof *words);
    if (before > count) {
        memset(words + count, 0, (before - count) * sizeof *words);
    }
}

/* Zeroes the slots that are in use now and are not in the snapshot's `count` words. */
static void zero_lost_slots(const Copier *copier, const uint64_t *bits, uint32_t blocks,
                            uint32_t count, char *items, size_t size) {
    if (blocks <= count && memcmp(bits, copier->buffer, blocks * sizeof *bits) == 0) {
        return;
    }
    for (uint32_t block = 0; block < blocks; block++) {
        uint64_t kept = 0;
        if (block < count) {
            memcpy(&kept, copier->buffer + block * sizeof kept, sizeof kept);
        }
        for (uint64_t lost = bits[block] & ~kept; lost;) {
            RpRun run = rp_run_in_(lost, block * 64);
            memset(items + run.slot * size, 0, (run.end - run.slot) * size);
            lost = run.later;
        }
    }
}

/* Copies each stretch of blocks that has anyone in it, from its first slot in use to its last.
 * The gaps inside come along as zeroes, since one long copy is faster than many short ones. */
static void copy_column(Copier *copier, const RpType *item, char *items, const uint64_t *bits,
                        uint32_t blocks) {
    for (uint32_t block = 0; block < blocks; block++) {
        if (!bits[block]) {
            continue;
        }
        size_t first = (size_t)block * 64 + (size_t)__builtin_ctzll(bits[block]);
        while (block + 1 < blocks && bits[block] >> 56 && bits[block + 1] & 0xff) {
            block++;
        }
        size_t end = (size_t)block * 64 + 64 - (size_t)__builtin_clzll(bits[block]);
        copy_items(copier, item, items + first * item->size, end - first);
    }
}

static void copy_store(Copier *copier, const RpType *type, void *value) {
    RpStore store = rp_store_of(type, value);
    uint32_t blocks_before = rp_columns_(store)[0].blocks;
    copy(copier, store.head, sizeof *store.head);
    for (uint32_t column = 0; column < store.columns; column++) {
        RpColumn *about = &rp_columns_(store)[column];
        RpColumn before = *about;
        uint64_t *bits = rp_bits_(store, column);
        copy(copier, about, sizeof *about);
        if (copier->restoring) {
            zero_lost_slots(copier, bits, before.blocks, about->blocks,
                            (char *)value + before.offset, before.size);
        }
        copy_words(copier, bits, about->blocks, before.blocks);
        copy_column(copier, column ? type->fields[column - 1].type : RP_TYPE(uint32_t),
                    (char *)value + about->offset, bits, about->blocks);
    }
    copy_words(copier, rp_store_kinds(store), rp_columns_(store)[0].blocks, blocks_before);
    copy_words(copier, rp_store_summary(store), 2 * RP_BLOCKS_(RP_BLOCKS_(store.capacity)), 0);
}

static void copy_value(Copier *copier, const RpType *type, void *value) {
    if (!(type->traits & RP_TRAIT_VARIABLE)) {
        copy(copier, value, type->size);
    } else if (type->kind == RP_KIND_STRUCT) {
        for (int i = 0; i < type->count; i++) {
            copy_value(copier, type->fields[i].type, rp_field_at(&type->fields[i], value));
        }
    } else if (type->kind == RP_KIND_ARRAY) {
        copy_items(copier, type->element, value, (size_t)type->capacity);
    } else if (type->kind == RP_KIND_LIST) {
        copy_list(copier, type, value);
    } else if (type->kind == RP_KIND_TEXT) {
        copy_text(copier, type, value);
    } else {
        copy_store(copier, type, value);
    }
}

size_t rp_snapshot_save(const RpType *type, const void *value, void *buffer) {
    Copier copier = {.buffer = buffer};
    copy_value(&copier, type, (void *)value);
    return (size_t)(copier.buffer - (char *)buffer);
}

size_t rp_snapshot_restore(const RpType *type, void *value, const void *buffer) {
    Copier copier = {.buffer = (char *)buffer, .restoring = true};
    copy_value(&copier, type, value);
    return (size_t)(copier.buffer - (const char *)buffer);
}
