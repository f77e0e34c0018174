#include "bench.h"

#include <reprise/game.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_ROUNDS = 200, MOST_ROUNDS = 100000 };

static const char usage[] =
    "Usage: reprise-bench [--json FILE] [--rounds N] [--only TEXT]\n"
    "\n"
    "Prints the engine's best time over that of another way to do the same work.\n"
    "\n"
    "  --json FILE  also write {\"name\": ratio}\n"
    "  --rounds N   take the best of N timings (default: 200)\n"
    "  --only TEXT  run the races that have this in their names\n"
    "  --version\n"
    "  --help\n"
    "\n"
    "A missed target is marked in the table.\n"
    "Exit codes: 0 success, 1 the two sides' results differ, 2 bad usage or a bad file.\n";

static struct {
    long rounds;
    const char *only;
    FILE *json;
    bool disagreed;
} run = {USUAL_ROUNDS, ""};

static struct {
    int (*work)(int);
    int sizes[2];
    int done[2];
} growth;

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

bool is_wanted(const char *name) {
    return strstr(name, run.only);
}

void skip_race(const char *name, const char *needs) {
    if (is_wanted(name)) {
        printf("%-30s skipped, since it needs %s\n", name, needs);
    }
}

void run_race(const Race *race) {
    if (!is_wanted(race->name)) {
        return;
    }
    long rounds =
        race->most_rounds && race->most_rounds < run.rounds ? race->most_rounds : run.rounds;
    double engine = INFINITY;
    double other = INFINITY;
    for (long round = 0; round < rounds; round++) {
        engine = fmin(engine, time_calls(race->engine, race->repeats));
        other = fmin(other,
                     race->other ? time_calls(race->other, race->repeats) : race->other_seconds());
    }
    double ratio = engine / fmax(other, 1e-9) / (race->scale > 0 ? race->scale : 1);
    char name[64];
    snprintf(name, sizeof name, "%s%s", race->name, race->suffix);
    printf("%-30s %10.1f %10.1f %7.3f", name, engine * 1e6, other * 1e6, ratio);
    if (race->target > 0) {
        printf(" %7g%s", race->target, ratio <= race->target ? "" : "  missed");
    }
    putchar('\n');
    if (run.json) {
        fprintf(run.json, "%s\n  \"%s\": %.3f", ftell(run.json) > 1 ? "," : "", name, ratio);
    }
    if (!race->agree()) {
        fprintf(stderr, "reprise-bench: %s: the two sides' results differ\n", name);
        run.disagreed = true;
    }
}

static void work_at_size(void) {
    growth.done[0] = growth.work(growth.sizes[0]);
}

static void work_as_usual(void) {
    growth.done[1] = growth.work(growth.sizes[1]);
}

static bool did_it_all(void) {
    return growth.done[0] == growth.sizes[0] && growth.done[1] == growth.sizes[1];
}

void run_growth(const char *name, int (*work)(int size), int usual, int most_rounds) {
    for (int tenfold = 0; tenfold < 2; tenfold++) {
        growth.work = work;
        growth.sizes[0] = tenfold ? usual * 10 : usual / 10;
        growth.sizes[1] = usual;
        run_race(&(Race){name, tenfold ? "_tenfold" : "_tenth", 0, 1, work_at_size, work_as_usual,
                         did_it_all, most_rounds, .scale = tenfold ? 10 : 0.1});
    }
}

void run_apart(void (*races)(void)) {
    int status = 1;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        races();
        fflush(NULL);
        _exit(run.disagreed);
    }
    run.disagreed |= child < 0 || waitpid(child, &status, 0) < 0 || status != 0;
    if (run.json) {
        fseek(run.json, 0, SEEK_END);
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
        } else if (i < count && strcmp(flag, "--only") == 0) {
            run.only = arguments[i];
        } else if (i == count || strcmp(flag, "--rounds") != 0 || !take_rounds(arguments[i])) {
            fprintf(stderr, "reprise-bench: '%s' is unknown, or needs a valid value\n\n%s", flag,
                    usage);
            return 2;
        }
    }
    run.json = path ? fopen(path, "w") : NULL;
    if (path && (!run.json || fputc('{', run.json) < 0)) {
        return fail_to_write(path);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%-30s %10s %10s %7s %7s\n", "name", "engine us", "other us", "ratio", "target");
    race_stores();
    race_entt();
    race_sprites();
    race_synth();
    race_dialog();
    race_baking();
    if (run.json && (fputs("\n}\n", run.json) < 0 || fclose(run.json) != 0)) {
        return fail_to_write(path);
    }
    return run.disagreed;
}
