/* state.h: hash, save and restore any described value.
 * The host does all of this for a game's state. These are for tests and for games that run a
 * simulation of their own. Only the used part of a list, text or entity store is touched. */
#pragma once

#include <reprise/describe.h>

/* A value's hash, the same on every platform. Padding and unused capacity never reach it. */
uint64_t rp_hash(const RpType *type, const void *value);

/* Copies the bytes in use into `buffer`, which must have room for type->size, and returns how many
 * it wrote. A snapshot is for this process alone: it is neither portable nor checked. */
size_t rp_snapshot_save(const RpType *type, const void *value, void *buffer);

/* Puts a snapshot back, and zeroes whatever `value` used that the snapshot does not.
 * `value` must be valid already; all zeroes is. Returns how many bytes it read. */
size_t rp_snapshot_restore(const RpType *type, void *value, const void *buffer);
