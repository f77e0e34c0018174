/* reload.h: turns what the watcher has built, and what the sliders have set, into new versions. */
#pragma once

#include "dev/reel.h"
#include "dev/watcher.h"

typedef struct RpReloader {
    RpWatcher watcher;
    const RpProgram *program; /* the newest that was built, whether or not it could be used */
    const RpPack *pack;
    uint64_t module_stamp;
    RpBytes copies;  /* of paths: the modules that are loaded */
    RpBytes tweaks;  /* of "name=value", that no pack has yet */
    RpError problem; /* why the newest could not be used, or "" */
} RpReloader;

void rp_reloader_open(RpReloader *reloader, const RpHost *host);
void rp_reloader_close(RpReloader *reloader);
/* Call it between frames. True if there is something new to see. */
bool rp_reloader_poll(RpReloader *reloader, RpReel *reel);
/* What stands between the files and the running game, or NULL. */
const char *rp_reloader_problem(const RpReloader *reloader);

/* Gives the running game a tuning value, and with `store` gives it to tuning.ini too. */
bool rp_reloader_tune(RpReloader *reloader, RpReel *reel, const char *name, const char *value,
                      bool store, RpError *error);

/* ini_edit.c: replaces one value in an INI file's bytes, and leaves every other byte as it is. */
bool rp_ini_replace(const RpBytes *file, const char *name, const char *value, RpBytes *out,
                    RpError *error);
