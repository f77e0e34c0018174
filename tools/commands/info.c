/* `reprise info`: what is in a replay or a save. */
#include "commands/records.h"

#include "core/messages.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_play(RpReplay *replay) {
    int presses[RP_MAX_PLAYERS][RP_MAX_ACTIONS] = {0};
    RpClock last = replay->clock;
    int hashes = 0;
    int messages = 0;
    uint64_t hash = 0;
    RpInputs inputs = {0};
    do {
        for (int seat = 0; seat < replay->players; seat++) {
            uint32_t pressed = inputs.seats[seat].held & ~last.held[seat];
            for (int action = 0; action < replay->action_count; action++) {
                presses[seat][action] += (int)(pressed >> action & 1);
            }
            last.held[seat] = inputs.seats[seat].held;
        }
        messages += rp_messages_in((RpReader){inputs.messages, inputs.messages_size});
        while (rp_replay_hash(replay, &hash)) {
            hashes++;
        }
    } while (rp_replay_next(replay, &inputs));
    for (int seat = 0; seat < replay->players; seat++) {
        int listed = 0;
        printf("presses of player %d:", seat + 1);
        for (int action = 0; action < replay->action_count; action++) {
            if (presses[seat][action]) {
                printf("%s %s %d", listed++ ? "," : "", replay->actions[action],
                       presses[seat][action]);
            }
        }
        puts(listed ? "" : " none");
    }
    printf("messages: %d\nhashes: %d\n", messages, hashes);
    if (hashes) {
        printf("last hash: %016" PRIx64 "\n", hash);
    }
}

bool command_info(const Call *call, RpError *error) {
    const char *path = NULL;
    Record record = {0};
    bool fine = read_arguments(call, &(Parameter){"FILE", &path}, 1, error) &&
                record_open(&record, path, error);
    if (fine) {
        int state_values = 0;
        printf("%s: a %s of %zu bytes\n", path, record.is_replay ? "replay" : "save",
               record.file.size);
        for (int i = 0; i < RP_ITEM_COUNT(Fact, &record.facts); i++) {
            Fact fact = RP_ITEMS(Fact, &record.facts)[i];
            if (strncmp(fact.name, "state.", 6) == 0) {
                state_values++;
            } else {
                printf("%s: %s\n", fact.name, fact.value);
            }
        }
        if (state_values) {
            printf("starts from: a stored state of %d values\n", state_values);
        }
        if (record.is_replay) {
            print_play(&record.replay);
        }
    }
    record_close(&record);
    return fine && (fflush(stdout) == 0 || rp_fail(error, "cannot write to standard output"));
}
