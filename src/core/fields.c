#include "core/fields.h"

#include "core/source.h"

#include <reprise/math.h>

#include <string.h>

static bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static char lower(char letter) {
    return (char)(is_upper(letter) ? letter - 'A' + 'a' : letter);
}

/* Moves past each leading word of ENEMY_SCOUT that is also the next word of EnemyKind. */
static const char *skip_shared_words(const char *type_name, const char *constant) {
    for (;;) {
        size_t length = strcspn(constant, "_");
        if (!constant[length] || !constant[length + 1]) {
            return constant;
        }
        for (size_t i = 0; i < length; i++) {
            if (lower(type_name[i]) != lower(constant[i])) {
                return constant;
            }
        }
        if (type_name[length] && !is_upper(type_name[length])) {
            return constant;
        }
        type_name += length;
        constant += length + 1;
    }
}

RpName rp_enum_name(const RpType *type, int index) {
    RpName name;
    rp_text_set(name.text, skip_shared_words(type->name, type->names[index]));
    for (char *letter = name.text; *letter; letter++) {
        *letter = lower(*letter);
    }
    return name;
}

int rp_enum_find(const RpType *type, const char *name) {
    for (int i = 0; i < type->count; i++) {
        if (rp_names_match(skip_shared_words(type->name, type->names[i]), name) ||
            strcmp(type->names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

int rp_field_find(const RpType *type, const char *name) {
    int loose = -1;
    for (int i = 0; i < type->count; i++) {
        if (strcmp(type->fields[i].name, name) == 0) {
            return i;
        }
        loose = loose < 0 && rp_names_match(type->fields[i].name, name) ? i : loose;
    }
    return loose;
}

static bool is_unsigned(const RpType *type) {
    return type->kind == RP_KIND_UINT || type->kind == RP_KIND_BOOL || type->kind == RP_KIND_COLOR;
}

/* Every supported target is little-endian, so the low bytes come first. */
int64_t rp_integer_get(const RpType *type, const void *value) {
    uint64_t bits = 0;
    memcpy(&bits, value, type->size);
    uint64_t sign = is_unsigned(type) ? 0 : (uint64_t)1 << (type->size * 8 - 1);
    return (int64_t)((bits ^ sign) - sign);
}

void rp_integer_set(const RpType *type, void *value, int64_t number) {
    number = type->kind == RP_KIND_BOOL ? number != 0 : number;
    memcpy(value, &number, type->size);
}

uint64_t rp_integer_highest(const RpType *type) {
    return UINT64_MAX >> (64 - type->size * 8) >> !is_unsigned(type);
}

int64_t rp_integer_lowest(const RpType *type) {
    return is_unsigned(type) ? 0 : -(int64_t)rp_integer_highest(type) - 1;
}

int64_t rp_integer_nearest(const RpType *type, double number) {
    double rounded = floor(number + 0.5);
    if (rounded >= (double)rp_integer_highest(type) || rounded <= (double)rp_integer_lowest(type)) {
        return rounded > 0 ? (int64_t)rp_integer_highest(type) : rp_integer_lowest(type);
    }
    return rounded < 0 ? (int64_t)rounded : (int64_t)(uint64_t)rounded;
}

double rp_real_get(const RpType *type, const void *value) {
    return type->size == sizeof(float) ? *(const float *)value : *(const double *)value;
}

void rp_real_set(const RpType *type, void *value, double number) {
    if (type->size == sizeof(float)) {
        *(float *)value = (float)number;
    } else {
        *(double *)value = number;
    }
}

int rp_used_count(const RpType *type, const void *value) {
    if (type->kind == RP_KIND_LIST) {
        return rp_clamp_int(*(const int32_t *)value, 0, type->capacity);
    }
    if (type->kind == RP_KIND_TEXT) {
        const char *end = memchr(value, '\0', type->size);
        return end ? (int)(end - (const char *)value) : type->capacity - 1;
    }
    return type->capacity;
}

bool rp_same_type(const RpType *a, const RpType *b) {
    return a->kind == b->kind && a->size == b->size && strcmp(a->name, b->name) == 0;
}
