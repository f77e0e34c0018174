/* number.h: numbers to and from text, the same in every locale. */
#pragma once

#include "core/error.h"

/* Takes a sign, an exponent, and a decimal point or comma. "1,000" could mean two things, and is
 * refused. */
bool rp_parse_number(const char *text, double *number, RpError *error);
/* A number between two limits, both included. */
bool rp_parse_between(const char *text, double low, double high, double *number, RpError *error);
/* Exact over the whole range. "3.0" is 3, as spreadsheets write it. */
bool rp_parse_integer(const char *text, int64_t low, int64_t high, int64_t *number, RpError *error);
bool rp_parse_unsigned(const char *text, uint64_t high, uint64_t *number, RpError *error);

typedef struct RpNumberText {
    char text[40];
} RpNumberText;

/* The shortest text that reads back as the same float, or double. */
RpNumberText rp_number_text(double number, bool single);

/* The nearest double to text that printf could have written. */
double rp_read_decimal(const char *text);
