/* encoding.h: a described value as bytes that name their own fields.
 * Saves and replays hold values this way, so they open after fields are added, removed or moved.
 * docs/formats.md gives the bytes. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

/* The cartridge may be NULL. */
void rp_encode(const RpCartridge *cartridge, const RpType *type, const void *value, RpBytes *out);

/* Fills the fields that the bytes name, and leaves the others as they are. Numbers convert between
 * types and saturate. What fits nowhere is skipped. False if the bytes are malformed, and then
 * `value` is valid but partly filled. */
bool rp_decode(const RpCartridge *cartridge, const RpType *type, void *value, RpReader *reader);
