/* facts.h: gives each thing that a script's conditions ask about a place in a row of numbers. */
#pragma once

#include "dialog/script.h"

enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES };

typedef struct Fact {
    bool is_answer; /* the game's to give: it holds one of the three above */
    /* A counter that only moves one way behaves the same once it is past every number that it is
     * compared with, so it is held there. That keeps the states finite. */
    int32_t lowest;
    int32_t highest;
} Fact;

typedef struct Facts {
    RpBytes all;
    RpBytes of_tests; /* an index into `all` for each test, or -1 for a `once` */
    RpBytes of_rows;  /* and for each row: its variable's or its `once`'s, or -1 */
} Facts;

#define FACT_COUNT(facts) RP_ITEM_COUNT(Fact, &(facts)->all)

void facts_gather(Facts *facts, const Script *scripts, int count, const Script *script);
void facts_free(Facts *facts);
