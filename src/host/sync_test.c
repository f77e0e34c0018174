#include "host/sync_test.h"

#include "core/inspect.h"

#include <stdlib.h>
#include <string.h>

#define ENTRY(test, tick) (test)->ticks[(tick) % (RP_SYNC_DEPTH + 1)]

static void remember(RpSyncTest *test, const RpSimulation *simulation) {
    int32_t tick = simulation->clock.tick;
    rp_simulation_save(simulation, ENTRY(test, tick).snapshot);
    ENTRY(test, tick).inputs = simulation->inputs;
    RpBytes *messages = &ENTRY(test, tick).messages;
    rp_bytes_cut(messages, 0);
    rp_bytes_add(messages, simulation->inputs.messages, simulation->inputs.messages_size);
    ENTRY(test, tick).inputs.messages = messages->data;
    ENTRY(test, tick).effects = rp_effects_hash(&simulation->effects);
}

void rp_sync_test_open(RpSyncTest *test, const RpSimulation *simulation) {
    const RpCartridge *cartridge = simulation->cartridge;
    *test = (RpSyncTest){.witness = {cartridge, rp_allocate(cartridge->program->state->size)}};
    for (int i = 0; i < RP_LENGTH(test->ticks); i++) {
        test->ticks[i].snapshot = rp_allocate(rp_simulation_size(simulation));
    }
    test->first_tick = simulation->clock.tick;
    remember(test, simulation);
}

static bool run_again(RpSyncTest *test, RpSimulation *simulation, int32_t tick, RpError *error) {
    const RpCartridge *cartridge = simulation->cartridge;
    if (simulation->scratch) {
        /* A tick that reads what an earlier one left there now reads something else. */
        memset(simulation->scratch, tick | 1, cartridge->game.scratch_size);
    }
    if (!rp_simulation_step(simulation, &ENTRY(test, tick).inputs)) {
        return rp_fail(error, "%.900s", simulation->failure.text);
    }
    rp_simulation_restore(&test->witness, ENTRY(test, tick).snapshot);
    return rp_check_equal(cartridge, cartridge->program->state, test->witness.state,
                          simulation->state, error) &&
           (rp_effects_hash(&simulation->effects) == ENTRY(test, tick).effects ||
            rp_fail(error, "its sounds or events differ"));
}

bool rp_sync_test_check(RpSyncTest *test, RpSimulation *simulation, RpError *error) {
    int32_t now = simulation->clock.tick;
    int32_t from =
        rp_max_int(now - (now % RP_SYNC_DEPTH == 0 ? RP_SYNC_DEPTH : 1), test->first_tick);
    remember(test, simulation);
    rp_simulation_restore(simulation, ENTRY(test, from).snapshot);
    for (int32_t tick = from + 1; tick <= now; tick++) {
        if (!run_again(test, simulation, tick, error)) {
            RpError cause = *error;
            return rp_fail(
                error,
                "sync test failed at tick %d, run twice: %.800s. Look for a global or "
                "a static that `step` uses, or scratch that it keeps, and move it into the state",
                (int)tick, cause.text);
        }
    }
    return true;
}

void rp_sync_test_close(RpSyncTest *test) {
    for (int i = 0; i < RP_LENGTH(test->ticks); i++) {
        free(test->ticks[i].snapshot);
        rp_bytes_free(&test->ticks[i].messages);
    }
    rp_simulation_close(&test->witness);
}
