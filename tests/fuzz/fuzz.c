#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

void fuzz_add_step(RpBytes *input, int what, int whom, const void *data, size_t size) {
    rp_bytes_add(input, (uint8_t[]){what, whom}, 2);
    rp_bytes_add_fixed(input, size, 2);
    rp_bytes_add(input, data, size);
}

bool fuzz_next_step(RpReader *input, FuzzStep *step) {
    free(step->data);
    *step = (FuzzStep){0};
    step->what = (uint8_t)rp_read_fixed(input, 1);
    step->whom = (uint8_t)rp_read_fixed(input, 1);
    size_t claimed = rp_read_fixed(input, 2);
    if (input->failed) {
        return false;
    }
    step->size = claimed < input->size - input->at ? claimed : input->size - input->at;
    step->data = malloc(step->size ? step->size : 1);
    REQUIRE(step->data);
    memcpy(step->data, rp_read_bytes(input, step->size), step->size);
    return true;
}
