/* hash.h: XXH3 of bytes, and of a type's shape. */
#pragma once

#include <reprise/state.h>

uint64_t rp_hash_bytes(const void *data, size_t size);
/* Changes when a field is added, removed, renamed, moved or resized. */
uint64_t rp_hash_layout(const RpType *type);
