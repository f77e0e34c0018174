/* A host's whole session, fed packets in the middle of a match. */
#include "fuzz/match.h"

void fuzz_one(const uint8_t *data, size_t size) {
    match_run(ROLE_HOST, data, size);
}

void fuzz_seeds(FuzzAdd *add) {
    match_seeds(ROLE_HOST, add);
}
