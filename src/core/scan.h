/* scan.h: strstr and strtoul in a few bytes. The C library's add over a kilobyte to every page. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline bool rp_contains(const char *text, const char *part) {
    size_t length = strlen(part);
    while (*text && strncmp(text, part, length) != 0) {
        text++;
    }
    return *text || !length;
}

/* The caller has checked that `count` digits of the base are there, and that they fit. */
static inline uint32_t rp_digits(const char *digits, size_t count, uint32_t base) {
    uint32_t value = 0;
    for (; count; count--, digits++) {
        value =
            value * base + (uint32_t)(*digits <= '9' ? *digits - '0' : (*digits | 32) - 'a' + 10);
    }
    return value;
}
