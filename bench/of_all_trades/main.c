/* Of All Trades over many seeds: whether `demo` wins, how long that takes, and what it costs. */
#include "journey.h"
#include "usage.h"

#include "core/bytes.h"
#include "host/host.h"
#include "play/play.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { USUAL_SEEDS = 1000, MOST_SEEDS = 100000, WORKERS = 2 };

typedef struct Share {
    const RpCartridge *cartridge;
    Measures *results;
    int first;
    int count;
} Share;

static void *play_share(void *argument) {
    const Share *share = argument;
    for (int i = share->first; i < share->count; i += WORKERS) {
        Measures *result = &share->results[i];
        *result = measure_journey(share->cartridge, (uint64_t)i + 1);
        if (!result->won || !result->proven) {
            fprintf(stderr, "seed %d is not %s\n", i + 1, result->proven ? "won" : "proven");
        }
    }
    return NULL;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* False if the highest is not under the limit. */
static bool report(const char *name, const Measures *results, int count, size_t offset,
                   double limit) {
    double *values = rp_allocate((size_t)count * sizeof *values);
    for (int i = 0; i < count; i++) {
        memcpy(&values[i], (const char *)&results[i] + offset, sizeof *values);
    }
    qsort(values, (size_t)count, sizeof *values, by_value);
    bool passes = limit == 0 || values[count - 1] < limit;
    printf("%-26s %9.2f %9.2f %9.2f %9.2f %9.2f", name, values[0], values[count / 20],
           values[count / 2], values[count - 1 - count / 20], values[count - 1]);
    if (limit != 0) {
        printf("  %s %g", passes ? "under" : "MISSES", limit);
    }
    printf("\n");
    free(values);
    return passes;
}

static int all_but_the_goal(const void *context, int x, int y) {
    (void)context;
    return x != 1 || y != 1;
}

/* The slowest thing that a player can ask for: open ground all round a block that is barred. */
static double worst_click_ms(void) {
    void *scratch = rp_allocate(RP_ROUTE_SCRATCH(ROUTE_CELLS));
    double best = INFINITY;
    for (int try = 0; try < 20; try++) {
        clock_t start = clock();
        rp_route(&(RpRouteDesc){{0, 0},
                                {1, 1},
                                {-ROUTE_REACH, -ROUTE_REACH},
                                {ROUTE_REACH, ROUTE_REACH},
                                all_but_the_goal,
                                .diagonals = true,
                                .scratch = scratch,
                                .scratch_size = RP_ROUTE_SCRATCH(ROUTE_CELLS)});
        best = fmin(best, (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    free(scratch);
    return best;
}

static bool report_all(const Measures *results, int count) {
    static const struct {
        const char *name;
        size_t offset;
        double limit;
    } rows[] = {{"play time, minutes", offsetof(Measures, minutes)},
                {"generation, ms", offsetof(Measures, generate_ms), 100},
                {"slowest tick, ms", offsetof(Measures, worst_tick_ms), 2},
                {"slowest crossing, ms", offsetof(Measures, worst_crossing_ms), 2},
                {"largest snapshot, bytes", offsetof(Measures, snapshot_bytes), 65536},
                {"trails cut by the proof", offsetof(Measures, repairs)},
                {"lakes, % of the land", offsetof(Measures, water_percent)},
                {"snow, % of the land", offsetof(Measures, snow_percent)}};
    int wins = 0;
    int in_range = 0;
    for (int i = 0; i < count; i++) {
        wins += results[i].won && results[i].proven;
        in_range += results[i].minutes >= 30 && results[i].minutes <= 60;
    }
    printf("Of All Trades: demo wins %d of %d seeds, %d of them in 30 to 60 minutes\n", wins, count,
           in_range);
    printf("%-26s %9s %9s %9s %9s %9s\n", "for one seed", "least", "5%", "median", "95%", "most");
    bool passes = wins == count;
    for (int i = 0; i < RP_LENGTH(rows); i++) {
        passes &= report(rows[i].name, results, count, rows[i].offset, rows[i].limit);
    }
    double click = worst_click_ms();
    printf("a click that searches its whole window: %.2f ms, %s 2\n", click,
           click < 2 ? "under" : "MISSES");
    return passes && click < 2;
}

int main(int argc, char **argv) {
    check_usage(argc, argv, 1,
                "of-all-trades [SEEDS]\n\nMeasures whole games, on 1,000 seeds or that many.");
    char *rest = "";
    long count = argc > 1 ? strtol(argv[1], &rest, 10) : USUAL_SEEDS;
    if (*rest || count < 1 || count > MOST_SEEDS) {
        fprintf(stderr, "reprise-bench-of-all-trades: give from 1 to %d seeds\n", MOST_SEEDS);
        return 2;
    }
    RpError error;
    RpCartridge cartridge;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    if (!pack || !rp_cartridge_open(&cartridge, &rp_program, pack, NULL, 0, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    Measures *results = rp_allocate((size_t)count * sizeof *results);
    Share shares[WORKERS];
    pthread_t threads[WORKERS];
    bool started[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        shares[i] = (Share){&cartridge, results, i, (int)count};
        started[i] = pthread_create(&threads[i], NULL, play_share, &shares[i]) == 0;
    }
    for (int i = 0; i < WORKERS; i++) {
        if (started[i]) {
            pthread_join(threads[i], NULL);
        } else {
            play_share(&shares[i]);
        }
    }
    bool passes = report_all(results, (int)count);
    free(results);
    rp_cartridge_close(&cartridge);
    return passes ? 0 : 1;
}
