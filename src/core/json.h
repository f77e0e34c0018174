/* json.h: described values as JSON text. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

/* The cartridge may be NULL. JSON has no infinity or NaN, so those are written as strings. */
void rp_json_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                   RpBytes *out);
/* These two go between JSON and the bytes of core/encoding.h, with no type to guide them. After a
 * failure, part of the result has been appended. */
bool rp_json_from_encoding(RpReader encoded, RpBytes *out);
bool rp_json_to_encoding(RpReader text, RpBytes *out, RpError *error);
/* A quoted string, or null. */
void rp_json_write_text(const char *text, RpBytes *out);
