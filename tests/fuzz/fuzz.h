/* fuzz.h: what a fuzz target is written with. A target is one file in targets/, which defines the
 * first two functions. */
#pragma once

#include "core/bytes.h"

typedef void FuzzAdd(const RpBytes *seed);
typedef void FuzzOne(const uint8_t *data, size_t size);
typedef void FuzzSeeds(FuzzAdd *add);

/* As ordinary tests the targets share a program, so there each keeps its functions to itself. */
#ifdef FUZZ_TEST
#define FUZZ_LINKAGE static
#else
#define FUZZ_LINKAGE extern
#endif

/* Runs one input, and leaves nothing behind. */
FUZZ_LINKAGE FuzzOne fuzz_one;
/* Calls `add` with some valid inputs, for the fuzzer to start from. */
FUZZ_LINKAGE FuzzSeeds fuzz_seeds;

/* damage.c */
void fuzz_add_test(const char *name, void (*test)(void));
void fuzz_damage(FuzzOne *one, FuzzSeeds *seeds);

#ifdef FUZZ_TEST
static void fuzz_test(void) {
    fuzz_damage(fuzz_one, fuzz_seeds);
}

__attribute__((constructor)) static void fuzz_register(void) {
    fuzz_add_test(FUZZ_TEST "_holds_for_its_seeds_whole_cut_and_damaged", fuzz_test);
}
#endif

_Noreturn void fuzz_fail(const char *file, int line, const char *condition);
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

/* An input that is a series of events is a row of these: two bytes that the target gives a meaning,
 * two of length, and the data. Any bytes read as some row. */
typedef struct FuzzStep {
    uint8_t what;
    uint8_t whom;
    uint8_t *data; /* in memory of exactly its size, so that a read past the end is caught */
    size_t size;
} FuzzStep;

void fuzz_add_step(RpBytes *input, int what, int whom, const void *data, size_t size);
/* Start with a zeroed step, and call it until it is false. */
bool fuzz_next_step(RpReader *input, FuzzStep *step);
