/* sync_test.h: proves that `step` depends on nothing but the state and the input.
 * After each tick it rolls back and runs the tick again, and every so often it goes back further,
 * as netplay does. */
#pragma once

#include "core/simulation.h"

enum { RP_SYNC_DEPTH = 8 };

typedef struct RpSyncTest {
    struct {
        void *snapshot; /* taken after the tick */
        RpInputs inputs;
        RpBytes messages; /* the copy that `inputs` points to */
        uint64_t effects;
    } ticks[RP_SYNC_DEPTH + 1];
    RpSimulation witness; /* holds the first run's state, to compare the second with */
    int32_t first_tick;
} RpSyncTest;

void rp_sync_test_open(RpSyncTest *test, const RpSimulation *simulation);
/* Call it after every step. It fails with the tick and the first field that differs. */
bool rp_sync_test_check(RpSyncTest *test, RpSimulation *simulation, RpError *error);
void rp_sync_test_close(RpSyncTest *test);
