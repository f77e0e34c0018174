/* A fuzz target as an ordinary test, which any compiler can build. */
#include "support/support.h"

#include "fuzz/fuzz.h"

#include <reprise/random.h>

enum { COPIES = 40 };

static int seed_count;
static FuzzOne *run;

static void run_damaged(const RpBytes *seed) {
    RpRng rng = rp_rng((uint64_t)++seed_count);
    uint8_t *copy = scratch(seed->size);
    int last = (int)seed->size - 1;
    run(seed->data, seed->size);
    for (int i = 0; i < COPIES; i++) {
        memcpy(copy, seed->data, seed->size);
        for (int changes = 1 << i % 8; changes > 0; changes--) {
            int at = rp_random_int(&rng, 0, last);
            copy[at] = (uint8_t)rp_random_bits(&rng);
        }
        run(copy, i % 3 ? seed->size : (size_t)rp_random_int(&rng, 0, last));
    }
}

void fuzz_add_test(const char *name, void (*test)(void)) {
    add_test(name, test);
}

void fuzz_damage(FuzzOne *one, FuzzSeeds *seeds) {
    run = one;
    seed_count = 0;
    seeds(run_damaged);
    assert_true(seed_count > 0);
}
