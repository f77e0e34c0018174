/* fields.h: read and write values through their descriptors. */
#pragma once

#include <reprise/describe.h>

typedef struct RpName {
    char text[96];
} RpName;

/* An enum's constant as files spell it. */
RpName rp_enum_name(const RpType *type, int index);
/* These return -1 for an unknown name. */
int rp_enum_find(const RpType *type, const char *name);
int rp_field_find(const RpType *type, const char *name);

/* Any kind that holds a whole number; unsigned ones are returned as their bits. */
int64_t rp_integer_get(const RpType *type, const void *value);
void rp_integer_set(const RpType *type, void *value, int64_t number);
int64_t rp_integer_lowest(const RpType *type);
uint64_t rp_integer_highest(const RpType *type);
/* Rounds and saturates. The number must not be NaN. */
int64_t rp_integer_nearest(const RpType *type, double number);
double rp_real_get(const RpType *type, const void *value);
void rp_real_set(const RpType *type, void *value, double number);

/* The items in use of an array or a list, or the bytes in use of text. A count that is out of
 * range is clamped, so that walking a broken state is safe. */
int rp_used_count(const RpType *type, const void *value);

static inline void *rp_item_at(const RpType *type, const void *value, int index) {
    return (char *)value + type->items_offset + (size_t)index * type->element->size;
}

static inline void *rp_field_at(const RpField *field, const void *value) {
    return (char *)value + field->offset;
}

static inline bool rp_is_scalar(const RpType *type) {
    return type->kind < RP_KIND_TEXT;
}

/* Each file that includes a header has its own copy of a descriptor, so addresses differ. */
bool rp_same_type(const RpType *a, const RpType *b);
