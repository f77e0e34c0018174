#include "core/hash_avx2.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

void rp_hash_update_avx2(void *stream, const void *data, size_t size) {
    XXH3_64bits_update(stream, data, size);
}
