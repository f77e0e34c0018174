#include "core/number.h"

#include "core/scan.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { MAX_DIGITS = 60 };

/* Moves past a sign, the typographic minus included. */
static bool take_minus(const char **text) {
    static const char typographic[] = "\xe2\x88\x92";
    if (strncmp(*text, typographic, 3) == 0) {
        *text += 3;
        return true;
    }
    bool minus = **text == '-';
    *text += minus || **text == '+';
    return minus;
}

static bool parse_number(const char *text, const char *example, double *number, RpError *error) {
    const char *whole = text;
    bool minus = take_minus(&whole);
    size_t whole_length = strspn(whole, DIGITS);
    char point = whole[whole_length];
    const char *part = whole + whole_length + (point == '.' || point == ',');
    size_t part_length = strspn(part, DIGITS);
    const char *rest = part + part_length;
    long exponent = 0;
    if (*rest == 'e' || *rest == 'E') {
        const char *digits = rest + 1;
        bool negative = take_minus(&digits);
        size_t length = strspn(digits, DIGITS);
        if (length > 0 && length <= 3) {
            exponent = (long)rp_digits(digits, length, 10) * (negative ? -1 : 1);
            rest = digits + length;
        }
    }
    if (*rest || whole_length + part_length == 0 || whole_length + part_length > MAX_DIGITS) {
        return rp_fail(error, "'%.80s' is not a number; write one like %s", text, example);
    }
    if (point == ',' && part_length == 3 && whole_length >= 1 && whole_length <= 3 &&
        *whole != '0') {
        return rp_fail(error, "'%s' could mean two things; write %.*s%.3s or %.*s.%.3s", text,
                       (int)whole_length, whole, part, (int)whole_length, whole, part);
    }
    /* With no decimal point left in it, it reads the same in every locale. */
    char plain[MAX_DIGITS + 32];
    snprintf(plain, sizeof plain, "%s%.*s%.*se%ld", minus ? "-" : "", (int)whole_length, whole,
             (int)part_length, part, exponent - (long)part_length);
    *number = rp_read_decimal(plain);
    return isfinite(*number) || rp_fail(error, "%s is too large", text);
}

bool rp_parse_number(const char *text, double *number, RpError *error) {
    return parse_number(text, "12 or 0.5", number, error);
}

bool rp_parse_between(const char *text, double low, double high, double *number, RpError *error) {
    if (!rp_parse_number(text, number, error)) {
        return false;
    }
    return (*number >= low && *number <= high) ||
           rp_fail(error, "%s is out of range; use %s to %s", text, rp_number_text(low, false).text,
                   rp_number_text(high, false).text);
}

typedef struct Whole {
    uint64_t size;
    bool minus;
    bool huge;
} Whole;

static bool parse_whole(const char *text, Whole *whole, RpError *error) {
    const char *at = text;
    *whole = (Whole){.minus = take_minus(&at)};
    if (*at && !at[strspn(at, DIGITS)]) {
        for (; *at; at++) {
            uint64_t digit = (uint64_t)(*at - '0');
            whole->huge |= whole->size > (UINT64_MAX - digit) / 10;
            whole->size = whole->size * 10 + digit;
        }
        return true;
    }
    double number = 0;
    if (!parse_number(text, "12", &number, error)) {
        return false;
    }
    /* Where the comma is the decimal mark, a spreadsheet writes two thousand as 2.000. */
    size_t length = strspn(at, DIGITS);
    if (length >= 1 && length <= 3 && *at != '0' && strcmp(at + length, ".000") == 0) {
        int kept = (int)(at + length - text);
        return rp_fail(error, "'%s' could mean two things; write %.*s000 or %.*s", text, kept, text,
                       kept, text);
    }
    whole->huge = fabs(number) > 9e15;
    whole->size = whole->huge ? 0 : (uint64_t)fabs(number);
    return number == floor(number) || rp_fail(error, "%s is not a whole number", text);
}

bool rp_parse_integer(const char *text, int64_t low, int64_t high, int64_t *number,
                      RpError *error) {
    Whole whole;
    if (!parse_whole(text, &whole, error)) {
        return false;
    }
    *number = (int64_t)(whole.minus ? 0 - whole.size : whole.size);
    if (whole.huge || whole.size > (uint64_t)INT64_MAX + whole.minus || *number < low ||
        *number > high) {
        return low == high ? rp_fail(error, "%.80s is out of range; use %" PRId64, text, low)
                           : rp_fail(error, "%.80s is out of range; use %" PRId64 " to %" PRId64,
                                     text, low, high);
    }
    return true;
}

bool rp_parse_unsigned(const char *text, uint64_t high, uint64_t *number, RpError *error) {
    Whole whole;
    if (!parse_whole(text, &whole, error)) {
        return false;
    }
    *number = whole.size;
    return (!whole.huge && !(whole.minus && whole.size) && whole.size <= high) ||
           rp_fail(error, "%.80s is out of range; use 0 to %" PRIu64, text, high);
}

RpNumberText rp_number_text(double number, bool single) {
    RpNumberText result;
    for (int digits = single ? 6 : 15; digits <= 17; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, number);
        double again = rp_read_decimal(result.text);
        if (single ? (float)again == (float)number : again == number) {
            break;
        }
    }
    char *comma = strchr(result.text, ',');
    if (comma) {
        *comma = '.';
    }
    return result;
}
