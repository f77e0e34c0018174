/* watcher.h: notices saved files, and has them baked or compiled while the game goes on.
 * It compares the folders' stamps and holds no file open, so it makes no difference whether an
 * editor writes in place or renames. */
#pragma once

#include "host/programs.h"

/* The lines of PROGRAM.dev, which reprise_add_game writes. Those from RP_SITE_MAKE on are there
 * only in a build by `reprise watch`. */
typedef enum RpSite {
    RP_SITE_TOOL,
    RP_SITE_ASSETS,
    RP_SITE_BAKED,
    RP_SITE_SOURCES,
    RP_SITE_MAKE,
    RP_SITE_BUILD,
    RP_SITE_TARGET,
    RP_SITE_MODULE,
    RP_SITE_COUNT,
} RpSite;

typedef enum RpJob { RP_JOB_BAKE, RP_JOB_COMPILE, RP_JOB_COUNT } RpJob;

typedef struct RpWatcher {
    RpBytes text;
    const char *sites[RP_SITE_COUNT]; /* all NULL for a program that is away from its sources */
    RpBytes log_path;
    uint64_t seen[RP_JOB_COUNT];  /* the stamp of each job's files, at the last look */
    uint64_t built[RP_JOB_COUNT]; /* and when it last started */
    double next_look;
    int program; /* that is running, or 0 */
    RpJob job;
    RpError problems[RP_JOB_COUNT]; /* "" after a job that succeeded */
} RpWatcher;

void rp_watcher_open(RpWatcher *watcher);
void rp_watcher_close(RpWatcher *watcher);
/* Call it each frame. True when a job has just ended, well or badly. */
bool rp_watcher_poll(RpWatcher *watcher);
