/* encoding.h: a described value as bytes that name their own fields.
 * Saves and replays hold values this way, so they open after fields are added, removed or moved.
 * docs/formats.md gives the bytes. */
#pragma once

#include "core/tree.h"

/* The cartridge may be NULL. */
void rp_encode(const RpCartridge *cartridge, const RpType *type, const void *value, RpBytes *out);

/* Fills the fields that the bytes name, and leaves the others as they are. Numbers convert between
 * types and saturate. What fits nowhere is skipped. False if the bytes are malformed, and then
 * `value` is valid but partly filled. */
bool rp_decode(const RpCartridge *cartridge, const RpType *type, void *value, RpReader *reader);
/* Also false if a number, a name, a text or a list does not fit its field as it is. `misfit` is
 * then that field's key, which points into the reader's data. Unknown fields are still skipped. */
bool rp_decode_exactly(const RpCartridge *cartridge, const RpType *type, void *value,
                       RpReader *reader, const char **misfit);

/* For converting to and from other forms. The last two are false if the bytes are malformed. */
void rp_encode_node(const RpNode *node, RpBytes *out);
bool rp_encoding_walk(RpReader *reader, RpTreeWriter *writer);
/* Moves past the members and the end of an object whose start has been read. */
bool rp_encoding_skip_children(RpReader *reader);
