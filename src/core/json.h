/* json.h: described values as JSON text. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

/* The cartridge may be NULL. JSON has no infinity or NaN, so those are written as strings. */
void rp_json_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                   RpBytes *out);
/* A quoted string, or null. */
void rp_json_write_text(const char *text, RpBytes *out);
