/* store.h: an entity store seen through its descriptor, for code that walks any state. */
#pragma once

#include <reprise/entities.h>

static inline RpStore rp_store_of(const RpType *type, const void *value) {
    return (RpStore){(RpEntities *)value, (uint32_t)type->capacity, (uint32_t)type->count + 1};
}

/* For each block, the set of components that it was opened for. It is 0 for an empty block. */
static inline uint64_t *rp_store_kinds(RpStore store) {
    return rp_bits_(store, store.columns);
}

/* Two sets, with a bit for each block: those with anyone in them, then those with room too. */
static inline uint64_t *rp_store_summary(RpStore store) {
    return rp_bits_(store, store.columns + 1);
}

static inline bool rp_store_bit(RpStore store, uint32_t column, uint32_t slot) {
    return rp_bits_(store, column)[slot / 64] >> slot % 64 & 1;
}

/* The next run of slots, at or after `from`, that have a column. It is empty at the end. */
static inline RpRun rp_store_run(RpStore store, uint32_t column, uint32_t from) {
    return rp_run_from_(store, (uint64_t)1 << column, from, store.head->generation);
}

static inline char *rp_store_item(const RpType *type, const void *value, int component,
                                  uint32_t slot) {
    const RpField *field = &type->fields[component];
    return (char *)value + field->offset + slot * field->type->size;
}

/* For loading: brings a given slot to life, and gives it a zeroed component. */
bool rp_store_revive(RpStore store, RpEntity entity);
void *rp_store_attach(const RpType *type, void *value, int component, uint32_t slot);
