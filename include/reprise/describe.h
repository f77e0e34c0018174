/* describe.h: declare a struct and its table of fields at once.
 * That one table drives the state hash, snapshots, JSON, saves, tuning files and desync reports,
 * so a game never writes a serializer. Descriptors are constants, and may stand in any header.
 *
 *     RP_ENUM(Mood, MOOD_CALM, MOOD_CROSS);
 *     RP_STRUCT(Guard,
 *               (Mood, mood),                 a scalar, or a described enum or struct
 *               (int32_t, keys, 4),           an array
 *               (uint8_t, seen, 8, 8),        an array of two dimensions
 *               (RP_TEXT(24), name),          char name[24]: UTF-8 that ends in a zero byte
 *               (RP_LIST(RpVec2, 16), route), route.count and route.items[16]
 *               (RP_PER(Mood, float), pace)); float pace[2], stored and tuned by the enum's names
 *
 * Scalars are bool, float, double, and int8_t to uint64_t. Up to 128 fields fit. */
#pragma once

#include <reprise/detail/fields.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum RpKind {
    RP_KIND_BOOL,
    RP_KIND_INT,
    RP_KIND_UINT,
    RP_KIND_FLOAT,
    RP_KIND_COLOR,
    RP_KIND_ENUM,
    RP_KIND_ASSET,
    RP_KIND_SCENE,
    RP_KIND_ROW,
    RP_KIND_TEXT,
    RP_KIND_STRUCT,
    RP_KIND_ARRAY,
    RP_KIND_LIST,
    RP_KIND_ENTITIES,
} RpKind;

/* What a type holds at any depth. A type with no padding and no variable part is hashed and copied
 * as one run of bytes. */
enum { RP_TRAIT_PADDED = 1, RP_TRAIT_VARIABLE = 2, RP_TRAIT_FLOAT = 4 };

typedef struct RpType RpType;

typedef struct RpField {
    const char *name;
    const RpType *type;
    size_t offset;
} RpField;

struct RpType {
    const char *name;
    RpKind kind;
    unsigned traits;
    size_t size;
    int count;                /* of a struct's fields, a store's components or an enum's names */
    int capacity;             /* of an array, a list, text or a store */
    size_t items_offset;      /* where a list's items start */
    const RpField *fields;    /* of a struct or a store */
    const RpType *element;    /* of an array or a list */
    const RpType *keys;       /* the enum that indexes an RP_PER array */
    const char *const *names; /* an enum's constants */
    const char *source;       /* an asset's kind, or a row's table */
};

/* Declares struct `Name` with the given fields, and its descriptor. */
#define RP_STRUCT(Name, ...)                   \
    typedef struct Name {                      \
        RP_MAP_(RP_MEMBER_, Name, __VA_ARGS__) \
    } Name;                                    \
    RP_DESCRIBE_(Name, __VA_ARGS__)

/* Declares constants that count from 0, and a 32-bit type `Name` that holds one. Files spell a
 * constant in lower case, less the leading words it shares with the type: in EnemyKind,
 * ENEMY_SCOUT is `scout`. */
#define RP_ENUM(Name, ...)                                                                        \
    typedef int32_t Name;                                                                         \
    enum { RP_MAP_(RP_LISTED_, ~, __VA_ARGS__) rp_count_##Name };                                 \
    _Static_assert(rp_count_##Name == RP_TALLY_(__VA_ARGS__), "RP_ENUM takes names, not values"); \
    RP_SCALAR_(Name, 0, .kind = RP_KIND_ENUM, .count = rp_count_##Name,                           \
               .names = (const char *const[]){RP_MAP_(RP_QUOTE_, ~, __VA_ARGS__)})

/* Declares a type that holds an index into the tuning's list `table`. Files spell it as that row's
 * `name` column, so a save survives rows being added or moved. */
#define RP_ROW(Name, table) \
    typedef int32_t Name;   \
    RP_SCALAR_(Name, 0, .kind = RP_KIND_ROW, .source = #table)

/* These three stand in place of a field's type, as shown at the top. */
#define RP_TEXT(capacity) (TEXT_, capacity)
#define RP_LIST(type, capacity) (LIST_, type, capacity)
#define RP_PER(keys, type) (PER_, keys, type)

/* The descriptor of a described type. */
#define RP_TYPE(Name) (&rp_type_##Name)
/* How many constants an RP_ENUM has. */
#define RP_COUNT(Name) ((int)rp_count_##Name)
/* How many items a C array has. */
#define RP_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Appends a zeroed item to a list and returns it, or NULL when the list is full. */
#define rp_list_add(list)                         \
    ((__typeof__(&(list)->items[0]))rp_list_add_( \
        &(list)->count, (list)->items, sizeof((list)->items[0]), RP_LENGTH((list)->items)))
/* Removes the item at `index`, if there is one, and keeps the order of the rest. */
#define rp_list_remove(list, index) \
    rp_list_remove_(&(list)->count, (list)->items, sizeof((list)->items[0]), index)
/* Copies `source` into a text field, cut at a whole character if it is too long. */
#define rp_text_set(field, source) rp_text_set_(field, sizeof(field), source)

/* How many code points UTF-8 text has. */
int rp_text_length(const char *text);

void *rp_list_add_(int32_t *count, void *items, size_t item_size, int capacity);
void rp_list_remove_(int32_t *count, void *items, size_t item_size, int index);
void rp_text_set_(char *field, size_t capacity, const char *source);

RP_SCALAR_(_Bool, 0, .kind = RP_KIND_BOOL);
RP_SCALAR_(bool, 0, .kind = RP_KIND_BOOL); /* from C23 on, it is no macro for _Bool */
RP_SCALAR_(int8_t, 0, .kind = RP_KIND_INT);
RP_SCALAR_(int16_t, 0, .kind = RP_KIND_INT);
RP_SCALAR_(int32_t, 0, .kind = RP_KIND_INT);
RP_SCALAR_(int64_t, 0, .kind = RP_KIND_INT);
RP_SCALAR_(uint8_t, 0, .kind = RP_KIND_UINT);
RP_SCALAR_(uint16_t, 0, .kind = RP_KIND_UINT);
RP_SCALAR_(uint32_t, 0, .kind = RP_KIND_UINT);
RP_SCALAR_(uint64_t, 0, .kind = RP_KIND_UINT);
RP_SCALAR_(float, RP_TRAIT_FLOAT, .kind = RP_KIND_FLOAT);
RP_SCALAR_(double, RP_TRAIT_FLOAT, .kind = RP_KIND_FLOAT);
