/* `reprise test`: a game's dialog, its replays and scripts, and a sync test. */
#include "project/project.h"

#include <reprise/math.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SYNC_TICKS = 10800, MOST_SYNC_SEEDS = 100 };

#define SUMMARY_START "{\"game\":"

typedef struct Tally {
    Project *project;
    int count;
    int failures;
    bool bad_file;
} Tally;

/* `output` is shown under a failure, and under a pass that left something unsaid. */
static void report(Tally *tally, const char *name, const char *verdict, char *output) {
    tally->count++;
    tally->failures += !verdict;
    fprintf(stderr, "%-10s %s\n", verdict ? verdict : "FAILED", name);
    for (const char *line = NULL; (line = next_line(&output));) {
        if (strncmp(line, SUMMARY_START, strlen(SUMMARY_START)) != 0) {
            fprintf(stderr, "           %s\n", line);
        }
    }
}

/* Runs the two lists as one command. True if it exits 0. */
static bool run(Tally *tally, const char *const *start, const RpBytes *rest, RpBytes *output) {
    RpBytes command = {0};
    RpError error;
    for (; *start; start++) {
        *RP_NEW_ITEM(const char *, &command) = *start;
    }
    rp_bytes_add(&command, rp_bytes_text(rest), rest->size);
    *RP_NEW_ITEM(const char *, &command) = NULL;
    int exit = rp_os_run(RP_ITEMS(const char *, &command), output, &error);
    if (exit < 0) {
        rp_bytes_print(output, "%s\n", error.text);
    }
    tally->bad_file |= exit == 2 && RP_ITEMS(const char *, &command)[0] != tally->project->tool;
    rp_bytes_free(&command);
    return !exit;
}

static bool check_dialog(Tally *tally, RpError *error) {
    Project *project = tally->project;
    RpBytes files = {0};
    RpBytes output = {0};
    Paths assets;
    if (!project_list(project, project->assets, &assets, error)) {
        return false;
    }
    for (int i = 0; i < assets.count; i++) {
        if (has_ending(assets.items[i], ".dialog")) {
            *RP_NEW_ITEM(const char *, &files) =
                project_text(project, "%s/%s", project->assets, assets.items[i]);
        }
    }
    if (files.size) {
        bool passed = run(tally, ARGUMENTS(project->tool, "dialog", "check"), &files, &output);
        report(tally, "dialog", passed ? "ok" : NULL, project_keep(project, &output));
    }
    rp_bytes_free(&files);
    return true;
}

static void play_replay(Tally *tally, const char *name, const char *path) {
    RpBytes output = {0};
    bool passed = run(
        tally, ARGUMENTS(tally->project->program, "--headless", "--draw-test", "--replay", path),
        &(RpBytes){0}, &output);
    const char *verdict = strstr(rp_bytes_text(&output), "plays unverified") ? "unverified" : "ok";
    report(tally, name, passed ? verdict : NULL, project_keep(tally->project, &output));
}

static void play_script(Tally *tally, const char *name, const char *path) {
    Project *project = tally->project;
    const char *state_path = project_text(project, "%s/state.json", project->build);
    Expectations expected = {0};
    RpBytes output = {0};
    RpError error;
    bool passed = expectations_read(project, path, &expected, &error);
    if (!passed) {
        tally->bad_file = true;
        rp_bytes_print(&output, "%s\n", error.text);
    }
    passed = passed && run(tally,
                           ARGUMENTS(project->program, "--headless", "--draw-test", "--inputs",
                                     path, "--state", state_path),
                           &expected.flags, &output);
    if (passed) {
        const char *state = project_read(project, state_path, &error);
        const char *summary = strstr(rp_bytes_text(&output), SUMMARY_START);
        passed = expectations_check(&expected, state ? state : "",
                                    project_text(project, "%s", summary ? summary : ""), &output);
    }
    name = project_text(project, "%s (%d expected)", name,
                        RP_ITEM_COUNT(Expectation, &expected.lines));
    report(tally, name, passed ? "ok" : NULL, project_keep(project, &output));
    rp_bytes_free(&expected.flags);
    rp_bytes_free(&expected.lines);
}

static bool play_folder(Tally *tally, const char *folder, RpError *error) {
    Project *project = tally->project;
    Paths files;
    if (!project_list(project, project_text(project, "%s/%s", project->folder, folder), &files,
                      error)) {
        return false;
    }
    for (int i = 0; i < files.count; i++) {
        const char *name = project_text(project, "%s/%s", folder, files.items[i]);
        const char *path = project_text(project, "%s/%s", project->folder, name);
        if (has_ending(name, ".replay")) {
            play_replay(tally, name, path);
        } else if (has_ending(name, ".inputs") ||
                   (has_ending(name, ".txt") && strcmp(last_name(name), "CMakeLists.txt") != 0)) {
            play_script(tally, name, path);
        } else if (!has_ending(name, ".md")) {
            fprintf(stderr, "%-10s %s: a test ends in .inputs, .txt or .replay\n", "skipped", name);
        }
    }
    return true;
}

/* The number that follows `label` in a program's output, or 0. */
static int number_after(const RpBytes *output, const char *label) {
    const char *found = strstr(rp_bytes_text(output), label);
    return found ? (int)strtol(found + strlen(label), NULL, 10) : 0;
}

/* Odd seeds fill every seat, and even ones the first alone. A bot may soon press a game's Quit, so
 * it takes as many seeds as it needs. */
static void sync_test(Tally *tally) {
    Project *project = tally->project;
    RpBytes output = {0};
    RpBytes flags = {0};
    bool passed = run(tally, ARGUMENTS(project->program, "--version"), &flags, &output);
    int players = rp_max_int(number_after(&output, "\nPlayers: "), 1);
    int ticks = 0;
    for (int seed = 1; passed && ticks < SYNC_TICKS && seed <= MOST_SYNC_SEEDS; seed++) {
        const char *const always[] = {"--headless", "--sync-test", "--draw-test", "--ticks=3600",
                                      project_text(project, "--seed=%d", seed)};
        rp_bytes_cut(&output, 0);
        rp_bytes_cut(&flags, 0);
        rp_bytes_add(&flags, always, sizeof always);
        for (int seat = 0; seat < (seed % 2 ? players : 1); seat++) {
            *RP_NEW_ITEM(const char *, &flags) = "--bot=random";
        }
        passed = run(tally, ARGUMENTS(project->program), &flags, &output);
        ticks += number_after(&output, "\"ticks\":");
    }
    for (int i = 0; !passed && i < RP_ITEM_COUNT(const char *, &flags); i++) {
        rp_bytes_print(&output, "%s %s", i ? "" : "to repeat it: reprise run --",
                       RP_ITEMS(const char *, &flags)[i]);
    }
    report(tally, project_text(project, "sync test under the random bot (%d ticks)", ticks),
           passed ? "ok" : NULL, project_keep(project, &output));
    rp_bytes_free(&flags);
}

bool command_test(const Call *call, RpError *error) {
    const char *folder = NULL;
    Project project = {0};
    Tally tally = {&project};
    bool ran = read_arguments(call, &(Parameter){"DIR", &folder, &(bool){false}}, 1, error) &&
               project_open(&project, folder, error) &&
               project_build(&project, TARGET_RUN, NULL, error) && check_dialog(&tally, error) &&
               play_folder(&tally, "tests", error) && play_folder(&tally, "replays", error);
    if (ran) {
        sync_test(&tally);
    }
    project_close(&project);
    if (ran && tally.failures) {
        *call->failure_exit = tally.bad_file ? 2 : 1;
        return rp_fail(error, "%d of %d tests failed", tally.failures, tally.count);
    }
    return ran;
}
