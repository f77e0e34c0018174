/* Other work on the machine can stretch any one timing. A tick is a pure function, so a slow one is
 * run again from a snapshot, and its best time counts. So it is with a slow land. */
#include "journey.h"

#include "host/bots.h"
#include "world.h"

#include <stdlib.h>
#include <time.h>

enum { MOST_TICKS = 1000000, RETRIES = 4, SNAPSHOT_EVERY = 2048 };

#define SLOW_TICK_MS 1
#define SLOW_LAND_MS 70

typedef struct Run {
    RpSimulation simulation;
    void *snapshot; /* from before inputs[0] */
    RpInput inputs[SNAPSHOT_EVERY];
    int input_count;
} Run;

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double timed_step(RpSimulation *simulation, RpInput input) {
    RpInputs inputs = {{input}};
    double start = now_ms();
    rp_simulation_step(simulation, &inputs);
    return now_ms() - start;
}

static double best_step(Run *run, RpInput input) {
    run->inputs[run->input_count++] = input;
    double best = timed_step(&run->simulation, input);
    for (int retry = 0; retry < RETRIES && best > SLOW_TICK_MS; retry++) {
        double last = 0;
        rp_simulation_restore(&run->simulation, run->snapshot);
        for (int i = 0; i < run->input_count; i++) {
            last = timed_step(&run->simulation, run->inputs[i]);
        }
        best = fmin(best, last);
    }
    return best;
}

static double open_land(RpSimulation *simulation, const RpCartridge *cartridge, uint64_t seed) {
    double best = INFINITY;
    for (int try = 0; try <= RETRIES && best > SLOW_LAND_MS; try++) {
        rp_simulation_close(simulation);
        double start = now_ms();
        rp_simulation_open(simulation, cartridge, (RpStart){seed});
        best = fmin(best, now_ms() - start);
    }
    return best;
}

static void measure_land(const Land *land, Measures *measures) {
    int water = 0;
    int snow = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            water += land->grounds[y][x] == GROUND_DEEP || land->grounds[y][x] == GROUND_SHALLOWS;
            snow += land->grounds[y][x] == GROUND_SNOW;
        }
    }
    measures->water_percent = 100.0 * water / (SIDE * SIDE);
    measures->snow_percent = 100.0 * snow / (SIDE * SIDE);
    measures->proven = land->proven;
    measures->repairs = land->repairs;
}

Measures measure_journey(const RpCartridge *cartridge, uint64_t seed) {
    Run *run = rp_allocate(sizeof *run);
    RpSimulation *simulation = &run->simulation;
    Measures measures = {.generate_ms = open_land(simulation, cartridge, seed)};
    const World *world = simulation->state;
    RpSeatedBot bot;
    RpError error;
    measure_land(simulation->derived, &measures);
    run->snapshot = rp_allocate(rp_simulation_size(simulation));
    rp_bot_open(&bot, cartridge, "demo", 0, seed, &error);
    while (!world->profile.wins && !simulation->failed && simulation->clock.tick < MOST_TICKS) {
        if (simulation->clock.tick % SNAPSHOT_EVERY == 0) {
            size_t size = rp_snapshot_save(RP_TYPE(World), world, run->snapshot);
            measures.snapshot_bytes = fmax(measures.snapshot_bytes, (double)size);
            rp_simulation_save(simulation, run->snapshot);
            run->input_count = 0;
        }
        RpInputs inputs = {0};
        int fiefdom = fiefdom_of(world->profile.journey.at);
        rp_bot_play(&bot, simulation, &inputs);
        double ms = best_step(run, inputs.seats[0]);
        measures.worst_tick_ms = fmax(measures.worst_tick_ms, ms);
        if (fiefdom != fiefdom_of(world->profile.journey.at)) {
            measures.worst_crossing_ms = fmax(measures.worst_crossing_ms, ms);
        }
    }
    measures.won = world->profile.wins;
    measures.minutes = simulation->clock.tick / (60.0 * TICK_RATE);
    rp_bot_close(&bot);
    rp_simulation_close(simulation);
    free(run->snapshot);
    free(run);
    return measures;
}
