#include "dev/watcher.h"

#include "core/hash.h"
#include "core/source.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DEPTH = 16 };
/* Looking takes a twentieth of the time at most, however many files there are. */
#define LOOK_SECONDS 0.01
#define LOOK_SHARE 0.05

void rp_watcher_open(RpWatcher *watcher) {
    RpBytes path = {0};
    RpError absent;
    bool found = rp_os_own_path(&path, &absent);
    rp_bytes_print(&path, ".dev");
    found = found && rp_os_read(rp_bytes_text(&path), RP_MAX_SOURCE_BYTES, &watcher->text,
                                &absent) == RP_READ_OK;
    rp_bytes_free(&path);
    char *line = found ? (char *)watcher->text.data : NULL;
    for (int site = 0; line && strchr(line, '\n') && site < RP_SITE_COUNT; site++) {
        watcher->sites[site] = line;
        line = strchr(line, '\n');
        *line++ = '\0';
    }
    if (watcher->sites[RP_SITE_SOURCES] && rp_os_exists(watcher->sites[RP_SITE_ASSETS])) {
        rp_bytes_print(&watcher->log_path, "%s/reload.log", watcher->sites[RP_SITE_BAKED]);
    } else {
        memset((void *)watcher->sites, 0, sizeof watcher->sites);
    }
}

void rp_watcher_close(RpWatcher *watcher) {
    if (watcher->program) {
        rp_os_stop(watcher->program);
    }
    rp_bytes_free(&watcher->text);
    rp_bytes_free(&watcher->log_path);
}

typedef struct Look {
    const char *folder;
    RpJob job;
    int depth;
    uint64_t *stamp;
} Look;

static bool matters(RpJob job, const char *name, bool is_folder) {
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    if (strchr(".~#", name[0]) || name[strlen(name) - 1] == '~' || strcmp(ending, ".tmp") == 0 ||
        strcmp(ending, ".swp") == 0) {
        return false;
    }
    if (job == RP_JOB_BAKE) {
        return true;
    }
    return is_folder ? strcmp(name, "build") != 0 && strcmp(name, "assets") != 0
                     : strcmp(ending, ".c") == 0 || strcmp(ending, ".h") == 0 ||
                           strcmp(name, "CMakeLists.txt") == 0;
}

static bool stamp_entry(void *context, const char *name, bool is_folder, RpError *error) {
    Look look = *(Look *)context;
    RpBytes path = {0};
    if (!matters(look.job, name, is_folder)) {
        return true;
    }
    rp_bytes_print(&path, "%s/%s", look.folder, name);
    look.folder = rp_bytes_text(&path);
    if (!is_folder) {
        *look.stamp += rp_os_stamp(look.folder) ^ rp_hash_bytes(path.data, path.size);
    } else if (++look.depth < MOST_DEPTH) {
        rp_os_list_folder(look.folder, stamp_entry, &look, error);
    }
    rp_bytes_free(&path);
    return true;
}

/* True if nothing has changed since the last look, so that no save is half done. */
static bool look(RpWatcher *watcher) {
    const char *const folders[] = {watcher->sites[RP_SITE_ASSETS], watcher->sites[RP_SITE_SOURCES]};
    uint64_t stamps[RP_JOB_COUNT] = {0};
    double start = rp_os_seconds();
    for (int job = 0; job < (watcher->sites[RP_SITE_MODULE] ? RP_JOB_COUNT : 1); job++) {
        rp_os_list_folder(folders[job], stamp_entry,
                          &(Look){folders[job], (RpJob)job, 0, &stamps[job]}, &(RpError){""});
    }
    watcher->next_look = start + fmax(LOOK_SECONDS, (rp_os_seconds() - start) / LOOK_SHARE);
    bool still = memcmp(stamps, watcher->seen, sizeof stamps) == 0;
    memcpy(watcher->seen, stamps, sizeof stamps);
    return still;
}

static void start(RpWatcher *watcher, RpJob job) {
    const char *const *sites = watcher->sites;
    const char *const commands[][6] = {
        {sites[RP_SITE_TOOL], "bake", sites[RP_SITE_ASSETS], "-o", sites[RP_SITE_BAKED]},
        {sites[RP_SITE_MAKE], "-C", sites[RP_SITE_BUILD], sites[RP_SITE_TARGET]}};
    watcher->job = job;
    watcher->built[job] = watcher->seen[job];
    /* Baking may change the headers. Compiling bakes too. */
    watcher->built[RP_JOB_BAKE] = watcher->seen[RP_JOB_BAKE];
    watcher->program =
        rp_os_start(commands[job], rp_bytes_text(&watcher->log_path), &watcher->problems[job]);
}

/* Without the project's folder, and in the characters that the engine's font has. */
static void add_plainly(RpBytes *out, const char *line, const char *folder) {
    size_t skipped = strlen(folder);
    while (*line && *line != '\n') {
        if (strncmp(line, folder, skipped) == 0 && line[skipped] == '/') {
            line += skipped + 1;
        } else if (strncmp(line, "‘", 3) == 0 || strncmp(line, "’", 3) == 0) {
            rp_bytes_print(out, "'");
            line += 3;
        } else {
            rp_bytes_add(out, line++, 1);
        }
    }
}

/* The first error in a log, and the line that a compiler or CMake prints under it. */
static void summarise(const char *log, const char *folder, RpError *problem) {
    static const char *const signs[] = {"error: ", "reprise: ", "CMake Error",
                                        "multiple definition"};
    const char *first = NULL;
    for (int i = 0; i < RP_LENGTH(signs); i++) {
        const char *found = strstr(log, signs[i]);
        first = found && (!first || found < first) ? found : first;
    }
    first = first ? first : log;
    while (first > log && first[-1] != '\n') {
        first--;
    }
    RpBytes text = {0};
    const char *next = strchr(first, '\n');
    add_plainly(&text, first + (strncmp(first, "reprise: ", 9) == 0 ? 9 : 0), folder);
    if (next && next[1] == ' ') {
        rp_bytes_print(&text, "\n");
        add_plainly(&text, next + 1, folder);
    }
    rp_text_set(problem->text,
                text.size ? rp_bytes_text(&text) : "The build failed, and said nothing.");
    rp_bytes_free(&text);
}

static void finish(RpWatcher *watcher, int exit) {
    RpError *problem = &watcher->problems[watcher->job];
    RpBytes log = {0};
    rp_os_read(rp_bytes_text(&watcher->log_path), RP_MAX_SOURCE_BYTES, &log, problem);
    if (exit || strstr(rp_bytes_text(&log), "warning")) {
        fputs(rp_bytes_text(&log), stderr);
    }
    problem->text[0] = '\0';
    if (exit) {
        summarise(rp_bytes_text(&log), watcher->sites[RP_SITE_SOURCES], problem);
    } else {
        watcher->problems[RP_JOB_BAKE].text[0] = '\0';
    }
    if (!exit && watcher->job == RP_JOB_BAKE && watcher->sites[RP_SITE_MODULE]) {
        watcher->built[RP_JOB_COMPILE] = 0;
    }
    rp_bytes_free(&log);
}

bool rp_watcher_poll(RpWatcher *watcher) {
    int exit = 0;
    if (watcher->program) {
        if (!rp_os_has_ended(watcher->program, &exit)) {
            return false;
        }
        watcher->program = 0;
        finish(watcher, exit);
        return true;
    }
    if (!watcher->sites[RP_SITE_TOOL] || rp_os_seconds() < watcher->next_look || !look(watcher)) {
        return false;
    }
    for (int job = 0; job < RP_JOB_COUNT; job++) {
        if (watcher->built[job] != watcher->seen[job]) {
            start(watcher, (RpJob)job);
            return !watcher->program;
        }
    }
    return false;
}
