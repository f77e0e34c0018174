/* `reprise diff`: where two replays, or two saves, part. */
#include "commands/records.h"

#include "core/input.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_LISTED = 40 };

static int compare_facts(const void *a, const void *b) {
    return strcmp(((const Fact *)a)->name, ((const Fact *)b)->name);
}

static int diff_facts(Record *records) {
    Fact *at[2];
    Fact *end[2];
    int found = 0;
    for (int side = 0; side < 2; side++) {
        size_t count = records[side].facts.size / sizeof(Fact);
        at[side] = RP_ITEMS(Fact, &records[side].facts);
        end[side] = at[side] + count;
        qsort(at[side], count, sizeof(Fact), compare_facts);
    }
    while (at[0] < end[0] || at[1] < end[1]) {
        int order = (at[0] == end[0]) - (at[1] == end[1]);
        order = order ? order : compare_facts(at[0], at[1]);
        if ((order || strcmp(at[0]->value, at[1]->value) != 0) && found++ < MOST_LISTED) {
            printf("%s: %s in A, %s in B\n", at[order > 0]->name,
                   order > 0 ? "absent" : at[0]->value, order < 0 ? "absent" : at[1]->value);
        }
        at[0] += order <= 0;
        at[1] += order >= 0;
    }
    if (found > MOST_LISTED) {
        printf("and %d more values\n", found - MOST_LISTED);
    }
    return found;
}

typedef struct Parting {
    int32_t inputs; /* the first tick at which each differs, or -1 */
    int32_t states;
    int32_t agreed; /* the last at which the hashes were equal before that */
    int input_ticks;
} Parting;

static bool diff_inputs(const Record *records, const RpInputs *inputs, int32_t tick, bool prints) {
    bool differ = inputs[0].messages_size != inputs[1].messages_size ||
                  (inputs[0].messages_size &&
                   memcmp(inputs[0].messages, inputs[1].messages, inputs[0].messages_size) != 0);
    if (differ && prints) {
        printf("tick %d: the messages from the server differ\n", (int)tick);
    }
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        if (rp_same_input(&inputs[0].seats[seat], &inputs[1].seats[seat])) {
            continue;
        }
        differ = true;
        RpBytes line = {0};
        for (int side = 0; prints && side < 2; side++) {
            const RpInput *input = &inputs[side].seats[seat];
            bool seats_differ = input->joined != inputs[!side].seats[seat].joined;
            print_input(&records[side].replay, input, &line);
            rp_bytes_print(&line, "%s in %s", seats_differ && !input->joined ? " (not joined)" : "",
                           side ? "B" : "A,");
        }
        if (prints) {
            printf("tick %d: player %d has%s\n", (int)tick, seat + 1, rp_bytes_text(&line));
        }
        rp_bytes_free(&line);
    }
    return differ;
}

static bool take_hash(RpReplay *replay, uint64_t *hash) {
    bool found = false;
    while (rp_replay_hash(replay, hash)) {
        found = true;
    }
    return found;
}

/* Over the ticks that both have. */
static Parting find_parting(Record *records) {
    RpReplay *a = &records[0].replay;
    RpReplay *b = &records[1].replay;
    int32_t first = rp_max_int(a->clock.tick, b->clock.tick);
    Parting parting = {-1, -1, -1};
    RpInputs inputs[2];
    for (int side = 0; side < 2; side++) {
        RpReplay *replay = &records[side].replay;
        for (int32_t tick = replay->clock.tick; tick < rp_min_int(first, replay->ticks); tick++) {
            rp_replay_next(replay, &inputs[side]);
        }
    }
    for (int32_t tick = first; tick <= rp_min_int(a->ticks, b->ticks); tick++) {
        if (tick > first && rp_replay_next(a, &inputs[0]) && rp_replay_next(b, &inputs[1]) &&
            diff_inputs(records, inputs, tick, parting.inputs < 0)) {
            parting.inputs = parting.input_ticks++ ? parting.inputs : tick;
        }
        uint64_t hashes[2] = {0};
        bool has_first = take_hash(a, &hashes[0]);
        if (take_hash(b, &hashes[1]) && has_first && parting.states < 0) {
            *(hashes[0] == hashes[1] ? &parting.agreed : &parting.states) = tick;
        }
    }
    return parting;
}

static bool diff_play(Record *records, bool same_start) {
    Parting parting = find_parting(records);
    if (parting.input_ticks) {
        printf("the inputs differ on %d ticks, from tick %d\n", parting.input_ticks,
               (int)parting.inputs);
    } else {
        puts("the inputs are the same on every tick that both have");
    }
    if (parting.agreed >= 0) {
        printf("the states agree at tick %d\n", (int)parting.agreed);
    }
    if (parting.states >= 0) {
        printf("the states differ at tick %d\n", (int)parting.states);
        if (same_start && (parting.inputs < 0 || parting.inputs > parting.states)) {
            puts("the same start and inputs gave another state, so the code changed or is not "
                 "deterministic; try --sync-test");
        }
        printf("to see both, run the game with --headless --replay FILE --ticks %d --state -\n",
               (int)parting.states);
    }
    return parting.inputs >= 0 || parting.states >= 0;
}

bool command_diff(const Call *call, RpError *error) {
    const char *paths[2] = {0};
    const Parameter parameters[] = {{"A", &paths[0]}, {"B", &paths[1]}};
    Record records[2] = {0};
    bool fine = read_arguments(call, parameters, 2, error) &&
                record_open(&records[0], paths[0], error) &&
                record_open(&records[1], paths[1], error) &&
                (records[0].is_replay == records[1].is_replay ||
                 rp_fail(error, "one is a replay and the other a save; name two of a kind"));
    if (fine) {
        bool differ = diff_facts(records);
        if (records[0].is_replay) {
            differ |= diff_play(records, !differ);
        }
        if (differ) {
            *call->failure_exit = 1;
            fine = rp_fail(error, "%s and %s differ", paths[0], paths[1]);
        } else {
            puts("they are the same");
        }
        fflush(stdout);
    }
    record_close(&records[0]);
    record_close(&records[1]);
    return fine;
}
