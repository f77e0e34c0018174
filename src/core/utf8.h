/* utf8.h: read and write code points. */
#pragma once

#include "core/bytes.h"

enum { RP_REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the code point at *text and moves past it. A bad byte gives the replacement character.
 * At the end it returns 0 and stays. */
uint32_t rp_utf8_next(const char **text);
bool rp_utf8_valid(const char *text);
void rp_utf8_add(RpBytes *bytes, uint32_t code);
