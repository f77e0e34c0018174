/* graph.h: every state that a talk can be in, and the steps between them.
 *
 * A state is a row and a few facts: each variable that is compared, each `once`, and each predicate
 * that has been asked since the game last had a chance to change its answer. A talk that ends may
 * be started again, with its variables as they were. */
#pragma once

#include "dialog/script.h"

typedef struct State {
    uint32_t row;    /* 0 is the end */
    int parent;      /* the state that it was first reached from, or -1 */
    uint32_t choice; /* the row of the choice taken to get here, or 0 */
    int first_edge;
    int edge_count;
    bool expanded;
} State;

typedef struct Edge {
    int to;
    bool shows; /* the player sees something on the way */
} Edge;

typedef struct Graph {
    RpBytes states;
    RpBytes edges;
    RpBytes shown; /* a bool for each row */
    bool whole;    /* false if it stopped at the limit */
} Graph;

#define STATES(graph) RP_ITEMS(State, &(graph)->states)
#define STATE_COUNT(graph) RP_ITEM_COUNT(State, &(graph)->states)
#define EDGES(graph) RP_ITEMS(Edge, &(graph)->edges)

void graph_build(Graph *graph, const Script *scripts, int count, const Script *script);
void graph_free(Graph *graph);
