/* Measures each game's own program, as it ships, while its `demo` bot plays. */
#include "display.h"
#include "host/programs.h"
#include "probe.h"
#include "usage.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <zlib.h>

enum { TRIES = 5, MOST_FILE_BYTES = 1 << 26 };

#define FRAME_TARGET 16.7
#define START_TARGET 300.0

typedef struct Subject {
    const char *name;
    const char *scene; /* where most of its play is */
} Subject;

static const Subject subjects[] = {{"trench-run", "flight"},     {"feast-night", "forest"},
                                   {"of-all-trades", "land"},    {"table-talk", "room"},
                                   {"tournament-arc", "arcade"}, {"tournament-arc", "adventure"}};

static char folder[] = "/tmp/reprise-bench-XXXXXX";

typedef struct Path {
    char text[1024];
} Path;

static Path join(const char *start, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%.700s/%.300s", start, name);
    return path;
}

static void run_or_quit(const char *const *arguments, RpBytes *output) {
    RpError error = {0};
    bool fine = rp_os_run(arguments, output, &error) == 0;
    rp_os_remove(join(folder, "saves").text, &error);
    if (!fine) {
        fprintf(stderr, "reprise-bench-games: %s failed: %s\n", arguments[0],
                rp_bytes_text(output));
        rp_os_remove(folder, &error);
        exit(1);
    }
}

/* The time includes the program's start, and the bot's thinking. */
static double ticks_per_second(const Subject *subject) {
    double best = 0;
    for (int i = 0; i < TRIES; i++) {
        RpBytes output = {0};
        double start = rp_os_seconds();
        run_or_quit((const char *[]){join(BUILD_FOLDER "/bin", subject->name).text, "--headless",
                                     "--seed=1", "--bot=demo", "--ticks=20000", "--scene",
                                     subject->scene, NULL},
                    &output);
        const char *ticks = strstr(rp_bytes_text(&output), "\"ticks\":");
        best = fmax(best,
                    ticks ? strtod(strchr(ticks, ':') + 1, NULL) / (rp_os_seconds() - start) : 0);
        rp_bytes_free(&output);
    }
    return best;
}

/* With no scene, it starts as it does for a player. */
static Report watch(const char *name, const char *scene, const char *frames) {
    RpBytes bytes = {0};
    RpError error;
    Report report = {NAN, NAN, NAN, -1};
    Path file = join(folder, "report");
    setenv("PROBE_REPORT", file.text, 1);
    setenv("PROBE_FRAMES", frames, 1);
    setenv("LD_PRELOAD", PROBE, 1);
    double start = rp_os_seconds();
    run_or_quit((const char *[]){join(BUILD_FOLDER "/bin", name).text, "--save-dir",
                                 join(folder, "saves").text, scene ? "--seed=1" : NULL,
                                 "--bot=demo", "--scene", scene, NULL},
                &bytes);
    unsetenv("LD_PRELOAD");
    if (rp_os_read(file.text, sizeof report, &bytes, &error) == RP_READ_OK) {
        memcpy(&report, bytes.data, bytes.size);
    }
    report.first_frame_at -= start;
    rp_os_remove(file.text, &error);
    rp_bytes_free(&bytes);
    return report;
}

typedef struct Site {
    Path folder;
    double bytes;
} Site;

static bool add_compressed(void *context, const char *name, bool is_folder, RpError *error) {
    Site *site = context;
    RpBytes file = {0};
    bool fine = !is_folder && rp_os_read(join(site->folder.text, name).text, MOST_FILE_BYTES, &file,
                                         error) == RP_READ_OK;
    uLongf size = compressBound(file.size);
    void *packed = rp_allocate(size);
    fine = fine && compress(packed, &size, file.data, file.size) == Z_OK;
    site->bytes += (double)size;
    free(packed);
    rp_bytes_free(&file);
    return fine;
}

static double web_kilobytes(const char *name) {
    Site site = {join(BUILD_FOLDER "/web", name)};
    RpError error;
    return rp_os_list_folder(site.folder.text, add_compressed, &site, &error) ? site.bytes / 1000
                                                                              : NAN;
}

static void measure(const Subject *subject) {
    double start = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        start = fmin(start, watch(subject->name, NULL, "1").first_frame_at * 1000);
    }
    Report report = watch(subject->name, subject->scene, "900");
    bool is_met =
        report.slow_milliseconds < FRAME_TARGET && start < START_TARGET && !report.allocations;
    printf("%-15s %-10s %9.0f %8.1f %7.1f %9.0f %8.0f %7.0f %12d%s\n", subject->name,
           subject->scene, ticks_per_second(subject), report.median_milliseconds,
           report.slow_milliseconds, start, (double)report.peak_kilobytes * 1024 / 1e6,
           web_kilobytes(subject->name), report.allocations, is_met ? "" : "  missed");
}

int main(int count, char **arguments) {
    check_usage(
        count, arguments, 1,
        "games [PART OF A NAME]\n\nMeasures each game's ticks, frames, start, memory and size.");
    RpError error;
    keep_to_two_cores();
    pid_t display = start_display("1280x720x24", NULL);
    if (!display || !mkdtemp(folder)) {
        puts("The games: skipped, since it needs Xvfb and a temporary folder");
        return 0;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%-15s %-10s %9s %8s %7s %9s %8s %7s %12s\n", "game", "scene", "ticks/s", "frame ms",
           "95% ms", "first ms", "peak MB", "web KB", "allocations");
    for (int i = 0; i < RP_LENGTH(subjects); i++) {
        if (strstr(subjects[i].name, count > 1 ? arguments[1] : "")) {
            measure(&subjects[i]);
        }
    }
    kill(display, SIGTERM);
    waitpid(display, NULL, 0);
    return !rp_os_remove(folder, &error);
}
