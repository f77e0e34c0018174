/* A breadth-first search, so the choices that lead to a state are as few as can be. */
#include "dialog/graph.h"

#include "core/hash.h"
#include "dialog/facts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STATES = 1 << 20, MOST_BYTES = 256 << 20, SLOTS = 2 * MOST_STATES };

typedef struct Search {
    const Script *script;
    Graph *graph;
    Facts facts;
    size_t size;    /* of one state's values, in bytes */
    RpBytes values; /* for each state: its facts, then its row */
    int *slots;     /* a hash table of states, each plus 1 */
    int most_states;
    int from;      /* the state being expanded */
    int32_t *work; /* a copy of its values, to change */
} Search;

static const Fact *fact_at(const Search *search, int index) {
    return &RP_ITEMS(Fact, &search->facts.all)[index];
}

static void reload(Search *search) {
    memcpy(search->work, search->values.data + (size_t)search->from * search->size, search->size);
}

/* Steps to `row` with the working values, and then puts those back. */
static void step_to(Search *search, uint32_t row, bool shows, uint32_t choice) {
    Graph *graph = search->graph;
    search->work[FACT_COUNT(&search->facts)] = (int32_t)row;
    size_t slot = rp_hash_bytes(search->work, search->size) % SLOTS;
    while (search->slots[slot] &&
           memcmp(search->values.data + (size_t)(search->slots[slot] - 1) * search->size,
                  search->work, search->size) != 0) {
        slot = (slot + 1) % SLOTS;
    }
    if (!search->slots[slot]) {
        *RP_NEW_ITEM(State, &graph->states) = (State){row, search->from, choice};
        rp_bytes_add(&search->values, search->work, search->size);
        search->slots[slot] = STATE_COUNT(graph);
    }
    if (search->from >= 0) {
        *RP_NEW_ITEM(Edge, &graph->edges) = (Edge){search->slots[slot] - 1, shows};
        STATES(graph)[search->from].edge_count++;
        reload(search);
    }
}

/* Whenever the game gets to run, its predicates may change their answers. */
static void forget_answers(Search *search) {
    for (int i = 0; i < FACT_COUNT(&search->facts); i++) {
        search->work[i] = fact_at(search, i)->is_answer ? ANSWER_UNKNOWN : search->work[i];
    }
}

typedef enum Outcome { HOLDS, FAILS, FAILS_AND_SPENDS, FORKED } Outcome;

/* On meeting a predicate that has not been asked yet, it forks: it steps to `state_row` again with
 * each answer. */
static Outcome decide(Search *search, uint32_t number, uint32_t state_row) {
    uint32_t at = ROWS(search->script)[number - 1].test;
    while (at >= RP_TALK_FIRST_TEST) {
        const RpTalkTest *test = &TESTS(search->script)[at - RP_TALK_FIRST_TEST];
        int index = RP_ITEMS(int, &search->facts.of_tests)[at - RP_TALK_FIRST_TEST];
        bool answer = false;
        if (index < 0) {
            answer = !search->work[RP_ITEMS(int, &search->facts.of_rows)[number - 1]];
        } else if (!fact_at(search, index)->is_answer) {
            answer = rp_talk_compare(test, search->work[index]);
        } else if (search->work[index] != ANSWER_UNKNOWN) {
            answer = search->work[index] == ANSWER_YES;
        } else {
            for (int32_t given = ANSWER_NO; given <= ANSWER_YES; given++) {
                search->work[index] = given;
                step_to(search, state_row, false, 0);
            }
            return FORKED;
        }
        if (answer && rp_talk_stops_line(test)) {
            return FAILS_AND_SPENDS;
        }
        at = answer ? test->if_true : test->if_false;
    }
    return at == RP_TALK_HOLDS ? HOLDS : FAILS;
}

static void spend(Search *search, uint32_t number) {
    if (ROWS(search->script)[number - 1].once) {
        search->work[RP_ITEMS(int, &search->facts.of_rows)[number - 1]] = 1;
    }
}

typedef struct Offer {
    uint32_t rows[RP_MAX_CHOICES];
    Outcome outcomes[RP_MAX_CHOICES];
    int count;
} Offer;

/* `chosen` is an index into the offer, or -1 if all of it is hidden. */
static void leave_menu(Search *search, const Offer *offer, int chosen) {
    for (int i = 0; i < offer->count; i++) {
        if (i == chosen || offer->outcomes[i] == FAILS_AND_SPENDS) {
            spend(search, offer->rows[i]);
        }
    }
    if (chosen < 0) {
        step_to(search, ROWS(search->script)[offer->rows[0] - 1].after, false, 0);
        return;
    }
    search->graph->shown.data[offer->rows[chosen] - 1] = true;
    forget_answers(search);
    step_to(search, offer->rows[chosen] + 1, true, offer->rows[chosen]);
}

static void expand_menu(Search *search, uint32_t first) {
    Offer offer = {0};
    bool any = false;
    for (uint32_t choice = first; choice; choice = ROWS(search->script)[choice - 1].to) {
        offer.rows[offer.count] = choice;
        offer.outcomes[offer.count] = decide(search, choice, first);
        if (offer.outcomes[offer.count++] == FORKED) {
            return;
        }
    }
    for (int i = 0; i < offer.count; i++) {
        if (offer.outcomes[i] == HOLDS) {
            leave_menu(search, &offer, i);
            any = true;
        }
    }
    if (!any) {
        leave_menu(search, &offer, -1);
    }
}

static void expand_guard(Search *search, uint32_t number) {
    Outcome outcome = decide(search, number, number);
    if (outcome == HOLDS || outcome == FAILS_AND_SPENDS) {
        spend(search, number);
    }
    if (outcome != FORKED) {
        step_to(search, outcome == HOLDS ? number + 1 : ROWS(search->script)[number - 1].to, false,
                0);
    }
}

static void expand(Search *search, uint32_t number) {
    const RpTalkRow *row = number ? &ROWS(search->script)[number - 1] : NULL;
    int fact = number ? RP_ITEMS(int, &search->facts.of_rows)[number - 1] : -1;
    if (!row || row->op == RP_TALK_LINE || row->op == RP_TALK_CALL) {
        if (row) {
            search->graph->shown.data[number - 1] = true;
        }
        forget_answers(search);
        step_to(search, number + 1, !row || row->op == RP_TALK_LINE, 0);
    } else if (row->op == RP_TALK_CHOICE) {
        expand_menu(search, number);
    } else if (row->op == RP_TALK_GUARD) {
        expand_guard(search, number);
    } else {
        if (fact >= 0) {
            search->work[fact] =
                rp_clamp_int(rp_talk_assign(row, search->work[fact]), fact_at(search, fact)->lowest,
                             fact_at(search, fact)->highest);
        }
        step_to(search, row->op == RP_TALK_JUMP ? row->to : number + 1, false, 0);
    }
}

void graph_build(Graph *graph, const Script *scripts, int count, const Script *script) {
    Search search = {script, graph, .slots = rp_allocate(SLOTS * sizeof(int)), .from = -1};
    *graph = (Graph){0};
    facts_gather(&search.facts, scripts, count, script);
    search.size = ((size_t)FACT_COUNT(&search.facts) + 1) * sizeof(int32_t);
    search.work = rp_allocate(search.size);
    search.most_states = rp_min_int(MOST_STATES, (int)(MOST_BYTES / search.size)) - RP_MAX_CHOICES;
    rp_bytes_grow(&graph->shown, (size_t)ROW_COUNT(script));
    step_to(&search, 1, false, 0);
    for (search.from = 0;
         search.from < STATE_COUNT(graph) && STATE_COUNT(graph) < search.most_states;
         search.from++) {
        State *state = &STATES(graph)[search.from];
        state->expanded = true;
        state->first_edge = RP_ITEM_COUNT(Edge, &graph->edges);
        reload(&search);
        expand(&search, state->row);
    }
    graph->whole = search.from == STATE_COUNT(graph);
    facts_free(&search.facts);
    rp_bytes_free(&search.values);
    free(search.slots);
    free(search.work);
}

void graph_free(Graph *graph) {
    rp_bytes_free(&graph->states);
    rp_bytes_free(&graph->edges);
    rp_bytes_free(&graph->shown);
}
