#include "core/parse.h"

#include "core/names.h"
#include "core/number.h"
#include "core/scan.h"
#include "core/source.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

bool rp_can_parse(const RpType *type) {
    if (type->kind == RP_KIND_STRUCT) {
        for (int i = 0; i < type->count; i++) {
            if (!rp_is_scalar(type->fields[i].type)) {
                return false;
            }
        }
        return true;
    }
    return type->element ? rp_is_scalar(type->element) : type->kind != RP_KIND_ENTITIES;
}

bool rp_parse_color(const char *text, RpColor *color, RpError *error) {
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        return *text ? rp_fail(error, "'%.80s' is not a colour; write one like #ff8800", text)
                     : rp_fail(error, "a colour needs all six digits; write one like #ff8800");
    }
    RpColor bits = rp_digits(digits, length, 16);
    *color = length == 6 ? RP_RGB(bits) : bits;
    return true;
}

static bool parse_bool(const char *text, bool *value, RpError *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (int i = 0; i < RP_LENGTH(words); i++) {
        if (rp_names_match(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return rp_fail(error, "'%.80s' is neither true nor false", text);
}

static bool parse_scalar(const RpCartridge *cartridge, const RpType *type, void *value,
                         const char *text, RpError *error) {
    int64_t integer = 0;
    uint64_t natural = 0;
    double real = 0;
    double limit = type->size == sizeof(float) ? FLT_MAX : DBL_MAX;
    bool parsed = false;
    switch (type->kind) {
    case RP_KIND_BOOL:
        return parse_bool(text, value, error);
    case RP_KIND_COLOR:
        return rp_parse_color(text, value, error);
    case RP_KIND_FLOAT:
        parsed = rp_parse_between(text, -limit, limit, &real, error);
        rp_real_set(type, value, parsed ? real : 0);
        return parsed;
    case RP_KIND_INT:
        parsed = rp_parse_integer(text, rp_integer_lowest(type), (int64_t)rp_integer_highest(type),
                                  &integer, error);
        rp_integer_set(type, value, integer);
        return parsed;
    case RP_KIND_UINT:
        parsed = rp_parse_unsigned(text, rp_integer_highest(type), &natural, error);
        rp_integer_set(type, value, (int64_t)natural);
        return parsed;
    default:
        if (type->kind == RP_KIND_ASSET && rp_names_match(text, "none")) {
            rp_integer_set(type, value, 0);
            return true;
        }
        return rp_number_named(cartridge, type, text, value, error);
    }
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* "1,5 2,5" is four numbers, or two with decimal commas. */
static bool mixes_commas_and_spaces(const char *text) {
    bool tight = false;
    for (const char *at = text; *at; at++) {
        tight |= is_digit(at[0]) && at[1] == ',' && is_digit(at[2]);
    }
    return tight && strpbrk(text, " \t");
}

/* Items stand between commas or spaces. Semicolons take the commas' place, to allow "1,5; 2". */
static bool parse_run(const RpCartridge *cartridge, const RpType *type, void *value, char *text,
                      RpError *error) {
    char separator = strchr(text, ';') ? ';' : ',';
    if (separator == ',' && type->traits & RP_TRAIT_FLOAT && mixes_commas_and_spaces(text)) {
        return rp_fail(error,
                       "'%.80s' could mean two things; use decimal points, and a space after "
                       "every comma",
                       text);
    }
    for (char *at = strchr(text, separator); at; at = strchr(at, separator)) {
        *at = ' ';
    }
    int room = type->fields ? type->count : type->capacity;
    int count = 0;
    memset(value, 0, type->size);
    for (char *word = NULL; (word = rp_next_word(&text)); count++) {
        if (count >= room) {
            continue;
        }
        const RpType *item = type->fields ? type->fields[count].type : type->element;
        void *place = type->fields ? rp_field_at(&type->fields[count], value)
                                   : rp_item_at(type, value, count);
        if (!parse_scalar(cartridge, item, place, word, error)) {
            return false;
        }
    }
    if (type->kind != RP_KIND_LIST) {
        return count == room || rp_fail(error, "it takes %d values, and has %d", room, count);
    }
    *(int32_t *)value = rp_min_int(count, room);
    return count <= room || rp_fail(error, "it takes up to %d values, and has %d", room, count);
}

bool rp_parse_value(const RpCartridge *cartridge, const RpType *type, void *value, const char *text,
                    RpError *error) {
    if (rp_is_scalar(type)) {
        return parse_scalar(cartridge, type, value, text, error);
    }
    if (type->kind == RP_KIND_TEXT) {
        rp_text_set_(value, type->size, text);
        return strlen(text) < type->size ||
               rp_fail(error, "the text is %zu bytes, and %d fit; shorten it or widen its RP_TEXT",
                       strlen(text), type->capacity - 1);
    }
    char *copy = rp_duplicate(text);
    bool parsed = parse_run(cartridge, type, value, copy, error);
    free(copy);
    return parsed;
}
