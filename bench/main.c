#include "bench.h"

#include <reprise/game.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { USUAL_ROUNDS = 200, MOST_ROUNDS = 100000 };

static const char usage[] =
    "Usage: reprise-bench [--json FILE] [--rounds N]\n"
    "\n"
    "Prints the engine's best time over that of a plain way to do the same work.\n"
    "\n"
    "  --json FILE  also write {\"name\": ratio}\n"
    "  --rounds N   take the best of N timings (default: 200)\n"
    "  --version\n"
    "  --help\n"
    "\n"
    "A missed target is marked in the table.\n"
    "Exit codes: 0 success, 1 the two sides' results differ, 2 bad usage or a bad file.\n";

static struct {
    long rounds;
    FILE *json;
    int finished;
    bool disagreed;
} run = {USUAL_ROUNDS};

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The first call is not timed: it brings this side's data back into the cache. */
static double time_calls(void (*function)(void), int repeats) {
    function();
    double start = seconds_now();
    for (int i = 0; i < repeats; i++) {
        function();
    }
    return (seconds_now() - start) / repeats;
}

void run_race(const Race *race) {
    long rounds =
        race->most_rounds && race->most_rounds < run.rounds ? race->most_rounds : run.rounds;
    double engine = INFINITY;
    double plain = INFINITY;
    for (long round = 0; round < rounds; round++) {
        engine = fmin(engine, time_calls(race->engine, race->repeats));
        plain = fmin(plain, time_calls(race->plain, race->repeats));
    }
    double ratio = engine / fmax(plain, 1e-9);
    char name[64];
    snprintf(name, sizeof name, "%s%s", race->name, race->suffix);
    printf("%-30s %10.2f %10.2f %7.2f", name, engine * 1e6, plain * 1e6, ratio);
    if (race->target > 0) {
        printf(" %7.1f%s", race->target, ratio <= race->target ? "" : "  missed");
    }
    putchar('\n');
    if (run.json) {
        fprintf(run.json, "%s\n  \"%s\": %.3f", run.finished ? "," : "{", name, ratio);
    }
    run.finished++;
    if (!race->agree()) {
        fprintf(stderr, "reprise-bench: %s: the two sides' results differ\n", name);
        run.disagreed = true;
    }
}

static int fail_to_write(const char *path) {
    fprintf(stderr, "reprise-bench: %s: cannot write it: %s\n", path, strerror(errno));
    return 2;
}

static bool take_rounds(const char *text) {
    char *end = NULL;
    run.rounds = strtol(text, &end, 10);
    return !*end && run.rounds >= 1 && run.rounds <= MOST_ROUNDS;
}

int main(int count, char **arguments) {
    const char *path = NULL;
    for (int i = 1; i < count; i++) {
        const char *flag = arguments[i];
        if (strcmp(flag, "--help") == 0 || strcmp(flag, "--version") == 0) {
            return fputs(flag[2] == 'h' ? usage : "reprise-bench " RP_VERSION "\n", stdout) < 0;
        }
        if (++i < count && strcmp(flag, "--json") == 0) {
            path = arguments[i];
        } else if (i == count || strcmp(flag, "--rounds") != 0 || !take_rounds(arguments[i])) {
            fprintf(stderr, "reprise-bench: '%s' is unknown, or needs a valid value\n\n%s", flag,
                    usage);
            return 2;
        }
    }
    run.json = path ? fopen(path, "w") : NULL;
    if (path && !run.json) {
        return fail_to_write(path);
    }
    printf("%-30s %10s %10s %7s %7s\n", "name", "engine us", "plain us", "ratio", "target");
    race_stores();
    race_dialog();
    if (run.json && (fputs("\n}\n", run.json) < 0 || fclose(run.json) != 0)) {
        return fail_to_write(path);
    }
    return run.disagreed;
}
