/* What the graph of a talk's states says is wrong with it. */
#include "dialog/graph.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHOICES_NAMED = 8, MOST_REPORTS = 1000 };

typedef struct Review {
    Script *script;
    Graph graph;
    int count;    /* of states */
    int *starts;  /* for each state, where its sources begin */
    int *sources; /* the states that step to each, negated less 1 if the step shows something */
    int *queue;
    bool *reported; /* for each row */
    int reports;
    RpBytes route;
} Review;

static void find_sources(Review *review) {
    const Graph *graph = &review->graph;
    int edges = RP_ITEM_COUNT(Edge, &graph->edges);
    review->starts = rp_allocate(((size_t)review->count + 2) * sizeof(int));
    review->sources = rp_allocate((size_t)edges * sizeof(int));
    for (int i = 0; i < edges; i++) {
        review->starts[EDGES(graph)[i].to + 2]++;
    }
    for (int i = 0; i < review->count; i++) {
        review->starts[i + 2] += review->starts[i + 1];
    }
    for (int from = 0; from < review->count; from++) {
        const State *state = &STATES(graph)[from];
        for (int i = state->first_edge; i < state->first_edge + state->edge_count; i++) {
            review->sources[review->starts[EDGES(graph)[i].to + 1]++] =
                EDGES(graph)[i].shows ? -from - 1 : from;
        }
    }
}

/* ", after choosing 'a', then 'b'", or "". */
static const char *route_to(Review *review, int state) {
    uint32_t choices[MOST_CHOICES_NAMED];
    int count = 0;
    for (; state >= 0; state = STATES(&review->graph)[state].parent) {
        uint32_t choice = STATES(&review->graph)[state].choice;
        if (choice && count++ < MOST_CHOICES_NAMED) {
            choices[count - 1] = choice;
        }
    }
    rp_bytes_cut(&review->route, 0);
    rp_bytes_print(&review->route, "%s%s", count ? ", after choosing " : "",
                   count > MOST_CHOICES_NAMED ? "..., then " : "");
    for (int i = rp_min_int(count, MOST_CHOICES_NAMED) - 1; i >= 0; i--) {
        char text[64];
        rp_text_set(text, script_string(review->script, ROWS(review->script)[choices[i] - 1].text));
        for (char *mark = text; (mark = strchr(mark, RP_TALK_MARK));) {
            *mark = '$';
        }
        rp_bytes_print(&review->route, "\"%s\"%s", text, i ? ", then " : "");
    }
    return rp_bytes_text(&review->route);
}

/* Each row is reported once, however many states it has. */
static void report_state(Review *review, int state, bool is_error, const char *fault,
                         const char *remedy) {
    uint32_t row = STATES(&review->graph)[state].row;
    if (!review->reported[row - 1] && review->reports++ < MOST_REPORTS) {
        review->reported[row - 1] = true;
        report(review->script, ORIGINS(review->script)[row - 1].place, is_error, "%s%s; %s", fault,
               route_to(review, state), remedy);
    }
}

/* For each state, how many of its silent steps can go on being silent for ever. It peels off the
 * states that have none, until only loops and the ways into them are left. */
static int *count_endless_steps(Review *review) {
    int *left = rp_allocate((size_t)review->count * sizeof(int));
    int queued = 0;
    for (int i = 0; i < review->starts[review->count]; i++) {
        left[rp_max_int(review->sources[i], 0)] += review->sources[i] >= 0;
    }
    for (int i = 0; i < review->count; i++) {
        review->queue[queued] = i;
        queued += !left[i];
    }
    for (int next = 0; next < queued; next++) {
        for (int i = review->starts[review->queue[next]];
             i < review->starts[review->queue[next] + 1]; i++) {
            if (review->sources[i] >= 0 && --left[review->sources[i]] == 0) {
                review->queue[queued++] = review->sources[i];
            }
        }
    }
    return left;
}

static int endless_step(const Graph *graph, const int *left, int from) {
    const Edge *edge = &EDGES(graph)[STATES(graph)[from].first_edge];
    while (edge->shows || !left[edge->to]) {
        edge++;
    }
    return edge->to;
}

/* Follows silent steps until it meets its own trail, and blames that loop's last jump back. */
static void find_silent_loops(Review *review, const int *left) {
    const Graph *graph = &review->graph;
    int *trail = rp_allocate((size_t)review->count * sizeof(int));
    for (int start = 0; start < review->count; start++) {
        int at = start;
        for (; left[at] && !trail[at]; at = endless_step(graph, left, at)) {
            trail[at] = start + 1;
        }
        if (trail[at] != start + 1) {
            continue;
        }
        int last = at;
        for (int on = endless_step(graph, left, at); on != at; on = endless_step(graph, left, on)) {
            last = STATES(graph)[on].row > STATES(graph)[last].row ? on : last;
        }
        report_state(review, last, true, "this loop can spin without showing anything",
                     "put a line in it, or a way out");
    }
    free(trail);
}

/* A state that was not expanded gets the benefit of the doubt. A silent loop has its own report. */
static void find_traps(Review *review, const int *endless) {
    const State *states = STATES(&review->graph);
    bool *can_end = rp_allocate((size_t)review->count);
    int queued = 0;
    for (int i = 0; i < review->count; i++) {
        can_end[i] = !states[i].row || !states[i].expanded || endless[i];
        review->queue[queued] = i;
        queued += can_end[i];
    }
    for (int next = 0; next < queued; next++) {
        for (int i = review->starts[review->queue[next]];
             i < review->starts[review->queue[next] + 1]; i++) {
            int source = review->sources[i] < 0 ? -review->sources[i] - 1 : review->sources[i];
            review->queue[queued] = source;
            queued += !can_end[source];
            can_end[source] = true;
        }
    }
    for (int i = 0; i < review->count; i++) {
        if (!can_end[i] && (states[i].parent < 0 || can_end[states[i].parent])) {
            report_state(review, i, false, "from here the talk can never end", "add a way out");
        }
    }
    free(can_end);
}

static void find_unshown(Review *review) {
    Script *script = review->script;
    for (int i = 0; i < ROW_COUNT(script); i++) {
        uint32_t op = ROWS(script)[i].op;
        if (op <= RP_TALK_CHOICE && !review->graph.shown.data[i]) {
            report(script, ORIGINS(script)[i].place, false,
                   "this %s can never be shown; no path reaches it with its conditions met",
                   op == RP_TALK_LINE ? "line" : "choice");
        }
    }
}

void script_explore(const Script *scripts, int count, Script *script) {
    Review review = {script, .reported = rp_allocate((size_t)ROW_COUNT(script))};
    graph_build(&review.graph, scripts, count, script);
    review.count = STATE_COUNT(&review.graph);
    review.queue = rp_allocate(((size_t)review.count + 1) * sizeof(int));
    find_sources(&review);
    int *endless = count_endless_steps(&review);
    find_silent_loops(&review, endless);
    find_traps(&review, endless);
    if (review.graph.whole) {
        find_unshown(&review);
    } else {
        report(script, (Place){1, 1}, false,
               "the check stopped at its state limit, after %d states; what lies beyond was not "
               "checked, nor whether every line can be shown",
               review.count);
    }
    void *const buffers[] = {endless, review.starts, review.sources, review.queue, review.reported};
    for (int i = 0; i < RP_LENGTH(buffers); i++) {
        free(buffers[i]);
    }
    rp_bytes_free(&review.route);
    graph_free(&review.graph);
}
