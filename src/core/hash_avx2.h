/* hash_avx2.h: XXH3's update, which the build compiles for AVX2 on x86-64. It gives the same bits.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

static inline bool rp_has_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

/* `stream` is an XXH3_state_t. */
void rp_hash_update_avx2(void *stream, const void *data, size_t size);
