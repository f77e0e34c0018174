/* A fuzz target as an ordinary test, which any compiler can build. */
#include "support/support.h"

#include "fuzz/fuzz.h"

#include <reprise/random.h>

enum { COPIES = 40 };

static int seeds;

static void run_damaged(const RpBytes *seed) {
    RpRng rng = rp_rng((uint64_t)++seeds);
    uint8_t *copy = scratch(seed->size);
    int last = (int)seed->size - 1;
    fuzz_one(seed->data, seed->size);
    for (int i = 0; i < COPIES; i++) {
        memcpy(copy, seed->data, seed->size);
        for (int changes = 1 << i % 8; changes > 0; changes--) {
            int at = rp_random_int(&rng, 0, last);
            copy[at] = (uint8_t)rp_random_bits(&rng);
        }
        fuzz_one(copy, i % 3 ? seed->size : (size_t)rp_random_int(&rng, 0, last));
    }
}

TEST(the_targets_requirements_hold_for_its_seeds_whole_cut_and_damaged) {
    fuzz_seeds(run_damaged);
    assert_true(seeds > 0);
}
