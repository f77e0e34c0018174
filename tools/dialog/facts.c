#include "dialog/facts.h"

static int add_fact(Facts *facts, bool is_answer) {
    *RP_NEW_ITEM(Fact, &facts->all) = (Fact){is_answer};
    return FACT_COUNT(facts) - 1;
}

/* Where the fact of a predicate or a variable is noted, plus 1. */
static int *note_for(int *notes, const Script *script, SymbolKind kind, uint32_t name) {
    return &notes[symbol_find(script, kind, script_string(script, name)) - SYMBOLS(script)];
}

static int fact_of_test(Facts *facts, int *notes, const Script *script, const RpTalkTest *test,
                        bool foreign) {
    if (test->kind == RP_TEST_ONCE || foreign) {
        return foreign ? add_fact(facts, true) : -1;
    }
    bool is_predicate = test->kind == RP_TEST_PREDICATE;
    int *note =
        note_for(notes, script, is_predicate ? SYMBOL_PREDICATE : SYMBOL_VARIABLE, test->name);
    *note = *note ? *note : add_fact(facts, is_predicate) + 1;
    Fact *fact = &RP_ITEMS(Fact, &facts->all)[*note - 1];
    fact->lowest = rp_min_int(fact->lowest, test->value - 1);
    fact->highest = rp_max_int(fact->highest, test->value + (test->value < INT32_MAX));
    return *note - 1;
}

static int fact_of_row(Facts *facts, int *notes, const Script *script, const RpTalkRow *row) {
    if (row->op < RP_TALK_SET) {
        return row->once ? add_fact(facts, false) : -1;
    }
    int index = *note_for(notes, script, SYMBOL_VARIABLE, row->name) - 1;
    Fact *fact = index >= 0 && row->op == RP_TALK_ADD ? &RP_ITEMS(Fact, &facts->all)[index] : NULL;
    if (fact) {
        fact->lowest = row->value > 0 ? INT32_MIN : fact->lowest;
        fact->highest = row->value < 0 ? INT32_MAX : fact->highest;
    }
    return index;
}

void facts_gather(Facts *facts, const Script *scripts, int count, const Script *script) {
    RpBytes notes = {0};
    *facts = (Facts){0};
    rp_bytes_grow(&notes, (size_t)SYMBOL_COUNT(script) * sizeof(int));
    for (int i = 0; i < TEST_COUNT(script); i++) {
        const RpTalkTest *test = &TESTS(script)[i];
        /* Another talk may have left the variable at anything, so it is tried both ways. */
        bool foreign = test->kind >= RP_TEST_EQUAL &&
                       is_set_elsewhere(scripts, count, script, script_string(script, test->name));
        *RP_NEW_ITEM(int, &facts->of_tests) =
            fact_of_test(facts, RP_ITEMS(int, &notes), script, test, foreign);
    }
    for (int i = 0; i < ROW_COUNT(script); i++) {
        *RP_NEW_ITEM(int, &facts->of_rows) =
            fact_of_row(facts, RP_ITEMS(int, &notes), script, &ROWS(script)[i]);
    }
    rp_bytes_free(&notes);
}

void facts_free(Facts *facts) {
    rp_bytes_free(&facts->all);
    rp_bytes_free(&facts->of_tests);
    rp_bytes_free(&facts->of_rows);
}
