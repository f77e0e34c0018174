/* Times a rollback of the whole game on every tick of some matches between two hard bots: a
 * snapshot is restored, and 8 ticks are run again, each with its snapshot, as a session does. */
#include "client/state.h"
#include "host/host.h"
#include "usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DEPTH = 8, KEPT = DEPTH + 1, TICKS = 20000, TRIES = 3 };

#define TARGET_SHARE 0.005

typedef struct Race {
    RpSimulation simulation;
    void *snapshots[KEPT];
    RpInputs inputs[KEPT];
    Brain brains[2];
    double shares[TICKS]; /* of a frame */
} Race;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void run_tick(Race *race, int tick) {
    rp_simulation_step(&race->simulation, &race->inputs[tick % KEPT]);
    rp_simulation_save(&race->simulation, race->snapshots[tick % KEPT]);
}

static double roll_back(Race *race, int now) {
    double start = seconds_now();
    rp_simulation_restore(&race->simulation, race->snapshots[(now - DEPTH) % KEPT]);
    for (int tick = now - DEPTH + 1; tick <= now; tick++) {
        run_tick(race, tick);
    }
    return (seconds_now() - start) * TICK_RATE;
}

static void choose_inputs(Race *race, RpRng *rng, int tick) {
    const State *state = race->simulation.state;
    bool over = state->contest.phase == CONTEST_OVER;
    for (int seat = 0; seat < 2; seat++) {
        uint32_t held =
            brain_think(&race->brains[seat], rng, &state->contest.fight,
                        race->simulation.cartridge->tuning, (BrainDesc){seat, SKILL_HARD});
        held = over && tick % 2 ? 1u << ACTION_CONFIRM : held;
        race->inputs[tick % KEPT].seats[seat] = (RpInput){held, .joined = true};
    }
}

static int compare(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static bool measure(Race *race) {
    RpRng rng = rp_rng(1);
    for (int tick = 1; tick < DEPTH + 1 + TICKS; tick++) {
        choose_inputs(race, &rng, tick);
        run_tick(race, tick);
        uint64_t hash = rp_simulation_hash(&race->simulation);
        for (int try = 0; try < TRIES && tick > DEPTH; try++) {
            double *best = &race->shares[tick - DEPTH - 1];
            double share = roll_back(race, tick);
            *best = try && *best < share ? *best : share;
        }
        if (race->simulation.failed || rp_simulation_hash(&race->simulation) != hash) {
            fprintf(stderr, "fighter_rollback: tick %d did not run alike twice\n", tick);
            return false;
        }
    }
    qsort(race->shares, TICKS, sizeof *race->shares, compare);
    double worst = race->shares[TICKS - 1];
    printf("fighter_rollback: 8 ticks take %.2f%% of a frame at the median, and %.2f%% at worst "
           "(target %.1f%%%s)\n",
           race->shares[TICKS / 2] * 100, worst * 100, TARGET_SHARE * 100,
           worst < TARGET_SHARE ? "" : ", MISSED");
    return true;
}

int main(int count, char **arguments) {
    check_usage(count, arguments, 0, "fighter\n\nTimes the fighter's rollbacks.");
    static Race race;
    static const char *const overrides[] = {"p1.class=wizard"};
    RpCartridge cartridge;
    RpError error;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    if (!pack || !rp_cartridge_open(&cartridge, &rp_program, pack, overrides, 1, &error)) {
        fprintf(stderr, "fighter_rollback: %s\n", error.text);
        return 1;
    }
    rp_simulation_open(&race.simulation, &cartridge, (RpStart){1, NULL, SCENE_VERSUS});
    for (int i = 0; i < KEPT; i++) {
        race.snapshots[i] = rp_allocate(rp_simulation_size(&race.simulation));
    }
    return !measure(&race);
}
