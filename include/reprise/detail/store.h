/* store.h: the layout of an entity store, and the inline half of entities.h. Not for use by games.
 *
 * Each component is a column indexed by slot, with a bit per slot that says who has it. Column 0
 * holds the generations, so its bits say who is alive. Slots come in blocks of 64, one word of
 * bits. A spawn prefers a block opened for the same set of components, so like entities lie side
 * by side however their spawns interleave, and a system runs as plain counted loops over them. */
#pragma once

#include <reprise/describe.h>

#include <string.h>

/* The generation counts the store's spawns, so a free slot needs no memory of its past. */
RP_STRUCT(RpEntity, (uint32_t, slot), (uint32_t, generation));

typedef struct RpEntities {
    uint64_t changes; /* lets a running system notice that the store changed; never hashed */
    uint32_t count;
    uint32_t generation;
    uint32_t refused; /* spawns that found the store full */
    uint32_t unused;
} RpEntities;

/* The state holds no pointer to its descriptor, so a column records where it is on first use. */
typedef struct RpColumn {
    uint32_t offset;
    uint32_t size;
    uint32_t blocks; /* no block from here on has a bit set */
    uint32_t unused;
} RpColumn;

typedef struct RpStore {
    RpEntities *head;
    uint32_t capacity;
    uint32_t columns;
} RpStore;

typedef struct RpPart {
    uint32_t column;
    uint32_t offset;
    uint32_t size;
    const void *value;
} RpPart;

/* A system's place: the run of slots being visited, and the matches left in its last block. */
typedef struct RpRun {
    uint32_t slot;
    uint32_t end;
    uint64_t later;
} RpRun;

typedef struct RpQuery {
    size_t slot;
    size_t end;
    uint64_t later;
    uint64_t changes;
    uint32_t newest;
    bool entering;
    bool broke;
} RpQuery;

#define RP_BLOCKS_(count) (((size_t)(count) + 63) / 64)
/* Bits for each column, a component set for each block, then two bits for each block. */
#define RP_USED_WORDS_(capacity, columns) \
    (((columns) + 1) * RP_BLOCKS_(capacity) + 2 * RP_BLOCKS_(RP_BLOCKS_(capacity)))
#define RP_HEAD_WORDS_(columns) ((sizeof(RpEntities) + (columns) * sizeof(RpColumn)) / 8)
/* And spare ones, so that the generations start at a multiple of 32 bytes, as each column does. */
#define RP_WORDS_(capacity, columns)                                             \
    ((RP_HEAD_WORDS_(columns) + RP_USED_WORDS_(capacity, columns) + 3) / 4 * 4 - \
     RP_HEAD_WORDS_(columns))

// clang-format off

#define RP_COLUMN_MEMBER_(context, field) RpColumn RP_FIELD_NAME_(field);
#define RP_COLUMN_ARRAY_(capacity, field) RP_FIELD_(RP_COLUMN_ARRAY_, capacity, field)
#define RP_COLUMN_ARRAY_2(capacity, type, name) _Alignas(32) type name[capacity];

#define RP_STORE_TYPE_(Name, slots, ...) \
    _Static_assert(RP_TALLY_(__VA_ARGS__) <= 63, "a store has at most 63 components"); \
    typedef struct Name { \
        RpEntities rp_head; \
        struct { RpColumn rp_alive; RP_MAP_(RP_COLUMN_MEMBER_, ~, __VA_ARGS__) } rp_columns; \
        uint64_t rp_words[RP_WORDS_(slots, RP_TALLY_(__VA_ARGS__) + 1)]; \
        uint32_t rp_generations[slots]; \
        RP_MAP_(RP_COLUMN_ARRAY_, slots, __VA_ARGS__) \
    } Name; \
    enum { rp_traits_##Name = RP_TRAIT_VARIABLE RP_MAP_(RP_OR_TRAITS_, Name, __VA_ARGS__) }; \
    RP_UNUSED_ static const RpType rp_type_##Name = { \
        .name = #Name, .kind = RP_KIND_ENTITIES, .traits = rp_traits_##Name, \
        .size = sizeof(Name), .count = RP_TALLY_(__VA_ARGS__), .capacity = (slots), \
        .fields = (const RpField[]){RP_MAP_(RP_ENTRY_, Name, __VA_ARGS__)}}

#define RP_STORE_(store) \
    ((RpStore){(RpEntities *)(store), RP_LENGTH((store)->rp_generations), \
               sizeof((store)->rp_columns) / sizeof(RpColumn)})
#define RP_COLUMN_(store, name) \
    ((uint32_t)(offsetof(__typeof__((store)->rp_columns), name) / sizeof(RpColumn)))

#define RP_PART_(store, pair) RP_PART_OPEN_(store, RP_UNWRAP_ pair)
#define RP_PART_OPEN_(...) RP_PART_OF_(__VA_ARGS__)
#define RP_PART_OF_(store, name, ...) \
    {RP_COLUMN_(store, name), offsetof(__typeof__(*(store)), name), sizeof((store)->name[0]), \
     (__typeof__((store)->name[0])[1]){__VA_ARGS__}},

#define RP_OR_BIT_(store, name) | (uint64_t)1 << RP_COLUMN_(store, name)
#define RP_POINTER_(context, name) RP_POINTER_OPEN_(name, RP_UNWRAP_ context)
#define RP_POINTER_OPEN_(...) RP_POINTER_OF_(__VA_ARGS__)
#define RP_POINTER_OF_(name, store, query) \
    for (RP_UNUSED_ __typeof__(&(store)->name[0]) name = &(store)->name[query.slot]; \
         query.entering; query.entering = false)

/* Only the first two loops repeat. The others run once, to declare a name or to catch `break`, and
 * the compiler removes them. If the body cannot change the store, the test of `changes` goes too,
 * and what is left vectorises. */
#define RP_EACH_(store, entity, query, ...) \
    for (RpQuery query = {.newest = (store)->rp_head.generation}; \
         !query.broke && \
         rp_query_next_(&query, RP_STORE_(store), 0 RP_MAP_(RP_OR_BIT_, store, __VA_ARGS__));) \
        for (query.changes = (store)->rp_head.changes; \
             query.slot < query.end && !query.broke && query.changes == (store)->rp_head.changes; \
             query.slot++) \
            for (RP_UNUSED_ const RpEntity entity = \
                     (query.entering = true, \
                      (RpEntity){(uint32_t)query.slot, (store)->rp_generations[query.slot]}); \
                 query.entering; query.entering = false) \
                RP_MAP_(RP_POINTER_, (store, query), __VA_ARGS__) \
                    for (query.broke = true; query.broke; query.broke = false)

// clang-format on

RpEntity rp_claim_(RpStore store, uint64_t components);
bool rp_add_(RpStore store, RpEntity entity, const RpPart *part);
void rp_remove_(RpStore store, RpEntity entity, uint32_t column);
void rp_destroy_(RpStore store, RpEntity entity);
void rp_destroy_all_(RpStore store);
/* The first run at or after `from` of entities with the components, made no later than `newest`. */
RpRun rp_run_from_(RpStore store, uint64_t components, uint32_t from, uint32_t newest);

static inline RpColumn *rp_columns_(RpStore store) {
    return (RpColumn *)(store.head + 1);
}

static inline uint64_t *rp_bits_(RpStore store, uint32_t column) {
    return (uint64_t *)(rp_columns_(store) + store.columns) + column * RP_BLOCKS_(store.capacity);
}

static inline uint32_t *rp_generations_(RpStore store) {
    return (uint32_t *)(rp_bits_(store, 0) + RP_WORDS_(store.capacity, store.columns));
}

static inline bool rp_has_(RpStore store, RpEntity entity, uint32_t column) {
    return entity.slot < store.capacity &&
           rp_generations_(store)[entity.slot] == entity.generation &&
           (rp_bits_(store, column)[entity.slot / 64] >> entity.slot % 64 & 1);
}

static inline void *rp_get_(RpStore store, RpEntity entity, uint32_t column, const void *items,
                            size_t size) {
    return rp_has_(store, entity, column) ? (char *)items + entity.slot * size : NULL;
}

static inline void rp_put_(RpStore store, uint32_t slot, const RpPart *part) {
    RpColumn *column = &rp_columns_(store)[part->column];
    column->offset = part->offset;
    column->size = part->size;
    memcpy((char *)store.head + part->offset + (size_t)slot * part->size, part->value, part->size);
}

static inline RpEntity rp_spawn_(RpStore store, const RpPart *parts, int count) {
    uint64_t components = 1;
    for (int i = 0; i < count; i++) {
        components |= (uint64_t)1 << parts[i].column;
    }
    RpEntity entity = rp_claim_(store, components);
    for (int i = 0; i < count && entity.generation; i++) {
        rp_put_(store, entity.slot, &parts[i]);
    }
    return entity;
}

/* The lowest run of set bits in a word, which must not be 0, of the block that starts at `base`. */
static inline RpRun rp_run_in_(uint64_t bits, uint32_t base) {
    uint64_t carried = bits + (bits & (0 - bits));
    return (RpRun){base + (uint32_t)__builtin_ctzll(bits),
                   base + (carried ? (uint32_t)__builtin_ctzll(carried) : 64), bits & carried};
}

static inline bool rp_query_next_(RpQuery *query, RpStore store, uint64_t components) {
    RpRun run = query->later && query->changes == store.head->changes
                    ? rp_run_in_(query->later, (uint32_t)query->end / 64 * 64)
                    : rp_run_from_(store, components, (uint32_t)query->slot, query->newest);
    query->slot = run.slot;
    query->end = run.end;
    query->later = run.later;
    return run.slot < run.end;
}
