/* The engine hashes with AVX2 where there is any, so its peer does too. */
#include "bench.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t xxh3_avx2(const void *data, size_t size) {
    return XXH3_64bits(__builtin_assume_aligned(data, 64), size);
}
