#include "dev/reload.h"

#include "core/source.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 30 };

static void empty(RpBytes *texts) {
    for (int i = 0; i < RP_ITEM_COUNT(char *, texts); i++) {
        free(RP_ITEMS(char *, texts)[i]);
    }
    rp_bytes_free(texts);
}

void rp_reloader_open(RpReloader *reloader, const RpHost *host) {
    rp_watcher_open(&reloader->watcher);
    const char *module = reloader->watcher.sites[RP_SITE_MODULE];
    reloader->program = host->cartridge.program;
    reloader->pack = host->cartridge.pack;
    reloader->module_stamp = module ? rp_os_stamp(module) : 0;
}

void rp_reloader_close(RpReloader *reloader) {
    rp_watcher_close(&reloader->watcher);
    for (int i = 0; i < RP_ITEM_COUNT(char *, &reloader->copies); i++) {
        rp_os_remove(RP_ITEMS(char *, &reloader->copies)[i], &reloader->problem);
    }
    empty(&reloader->copies);
    empty(&reloader->tweaks);
}

const char *rp_reloader_problem(const RpReloader *reloader) {
    const RpWatcher *watcher = &reloader->watcher;
    for (int job = 0; job < RP_JOB_COUNT; job++) {
        if (watcher->problems[job].text[0]) {
            return watcher->problems[job].text;
        }
    }
    /* The code that is on its way may be what the new assets need. */
    return reloader->problem.text[0] && !watcher->program ? reloader->problem.text : NULL;
}

/* A loader knows a module by its path, so each is loaded from a copy of its own. That stays until
 * the end, for a debugger to read. */
static bool load_code(RpReloader *reloader, RpError *error) {
    const char *module = reloader->watcher.sites[RP_SITE_MODULE];
    uint64_t stamp = module ? rp_os_stamp(module) : 0;
    if (stamp == reloader->module_stamp || reloader->watcher.problems[RP_JOB_COMPILE].text[0]) {
        return true;
    }
    RpBytes file = {0};
    RpBytes path = {0};
    rp_bytes_print(&path, "%s.%016" PRIx64, module, stamp);
    const char *copy = *RP_NEW_ITEM(char *, &reloader->copies) = (char *)path.data;
    bool copied = rp_os_read(module, MOST_FILE_BYTES, &file, error) == RP_READ_OK &&
                  rp_os_write(copy, file.data, file.size, error);
    rp_bytes_free(&file);
    const RpProgram *program = copied ? rp_os_load(copy, "rp_program", error) : NULL;
    if (program) {
        reloader->program = program;
        reloader->module_stamp = stamp;
    }
    return program;
}

static bool load_pack(RpReloader *reloader, RpVersions *versions, RpError *error) {
    RpBytes path = {0};
    RpBytes file = {0};
    rp_bytes_print(&path, "%s/assets.pack", reloader->watcher.sites[RP_SITE_BAKED]);
    bool fine = rp_os_read(rp_bytes_text(&path), MOST_FILE_BYTES, &file, error) == RP_READ_OK &&
                rp_pack_open(file.data, file.size, error);
    if (fine &&
        (file.size != reloader->pack->size || memcmp(file.data, reloader->pack, file.size) != 0)) {
        reloader->pack =
            rp_versions_keep(versions, memcpy(rp_allocate(file.size), file.data, file.size));
        empty(&reloader->tweaks);
    }
    rp_bytes_free(&path);
    rp_bytes_free(&file);
    return fine;
}

static bool add_version(RpReloader *reloader, RpReel *reel, const RpProgram *program,
                        const RpPack *pack, const char *tweak, RpError *error) {
    const RpOptions *options = &reel->host->options;
    RpBytes all = {0};
    rp_bytes_add(&all, options->overrides, sizeof(char *) * (size_t)options->override_count);
    rp_bytes_add(&all, reloader->tweaks.data, reloader->tweaks.size);
    rp_bytes_add(&all, &tweak, tweak ? sizeof tweak : 0);
    int count = RP_ITEM_COUNT(char *, &all);
    bool fine = count <= RP_MAX_OVERRIDES
                    ? rp_versions_add(&reel->versions, program, pack, RP_ITEMS(const char *, &all),
                                      count, error)
                    : rp_fail(error, "%d values may be overridden at most", RP_MAX_OVERRIDES);
    rp_bytes_free(&all);
    if (fine) {
        rp_reel_upgrade(reel);
    }
    return fine;
}

bool rp_reloader_poll(RpReloader *reloader, RpReel *reel) {
    RpWatcher *watcher = &reloader->watcher;
    int running = watcher->program;
    if (!rp_watcher_poll(watcher)) {
        return running != watcher->program;
    }
    if (watcher->problems[watcher->job].text[0]) {
        return true;
    }
    const RpCartridge *latest = &reel->versions.latest->cartridge;
    RpError error;
    bool fine = load_code(reloader, &error) && load_pack(reloader, &reel->versions, &error);
    if (fine && (reloader->program != latest->program || reloader->pack != latest->pack)) {
        const char *what = reloader->program != latest->program ? "code" : "assets";
        fine = add_version(reloader, reel, reloader->program, reloader->pack, NULL, &error);
        if (fine) {
            fprintf(stderr, "%s: reloaded the %s at tick %d\n", reel->host->name, what,
                    (int)rp_reel_now(reel));
        }
    }
    if (!fine && strcmp(error.text, reloader->problem.text) != 0) {
        fprintf(stderr, "%s: %s\n", reel->host->name, error.text);
    }
    rp_text_set(reloader->problem.text, fine ? "" : error.text);
    return true;
}

static bool sets(const char *override, const char *name) {
    char *copy = rp_duplicate(override);
    copy[strcspn(copy, "=")] = '\0';
    bool same = rp_names_match(rp_trim(copy), name);
    free(copy);
    return same;
}

/* It takes the place of an earlier tweak, and of a --set that would hide it after the next bake. */
static void keep_tweak(RpReloader *reloader, RpOptions *options, const char *name, char *tweak) {
    int kept = 0;
    for (int i = 0; i < options->override_count; i++) {
        options->overrides[kept] = options->overrides[i];
        kept += !sets(options->overrides[i], name);
    }
    options->override_count = kept;
    for (int i = 0; i < RP_ITEM_COUNT(char *, &reloader->tweaks); i++) {
        char **old = &RP_ITEMS(char *, &reloader->tweaks)[i];
        if (sets(*old, name)) {
            free(*old);
            *old = tweak;
            return;
        }
    }
    *RP_NEW_ITEM(char *, &reloader->tweaks) = tweak;
}

typedef struct Search {
    const char *folder;
    const char *name;
    int depth;
    RpBytes *found;
} Search;

/* The baker takes the file from any folder of the assets. */
static bool search_entry(void *context, const char *name, bool is_folder, RpError *error) {
    Search search = *(Search *)context;
    RpBytes path = {0};
    rp_bytes_print(&path, "%s/%s", search.folder, name);
    search.folder = rp_bytes_text(&path);
    if (is_folder && !strchr(".~#", name[0]) && search.depth-- > 0) {
        rp_os_list_folder(search.folder, search_entry, &search, error);
    } else if (!search.found->size && rp_names_match(name, search.name)) {
        rp_bytes_add(search.found, path.data, path.size);
    }
    rp_bytes_free(&path);
    return true;
}

/* It reads the file as it is at this moment, so that nothing saved from an editor is lost. */
static bool store_value(const RpWatcher *watcher, const char *name, const char *value,
                        RpError *error) {
    const char *assets = watcher->sites[RP_SITE_ASSETS];
    RpBytes path = {0};
    RpBytes file = {0};
    RpBytes edited = {0};
    if (assets) {
        rp_os_list_folder(assets, search_entry, &(Search){assets, "tuning.ini", 16, &path}, error);
    }
    bool fine = (path.size || rp_fail(error, "the game's assets are not here")) &&
                rp_os_read(rp_bytes_text(&path), RP_MAX_SOURCE_BYTES, &file, error) == RP_READ_OK &&
                rp_ini_replace(&file, name, value, &edited, error) &&
                rp_os_write(rp_bytes_text(&path), edited.data, edited.size, error);
    rp_bytes_free(&path);
    rp_bytes_free(&file);
    rp_bytes_free(&edited);
    return fine || rp_fail_within(error, "The game has the value, but tuning.ini does not: ");
}

bool rp_reloader_tune(RpReloader *reloader, RpReel *reel, const char *name, const char *value,
                      bool store, RpError *error) {
    const RpCartridge *latest = &reel->versions.latest->cartridge;
    RpBytes tweak = {0};
    rp_bytes_print(&tweak, "%s=%s", name, value);
    if (!add_version(reloader, reel, latest->program, latest->pack, rp_bytes_text(&tweak), error)) {
        /* The author typed no flag. */
        size_t flag = strncmp(error->text, "--set ", 6) == 0 ? tweak.size + 8 : 0;
        flag = flag < strlen(error->text) ? flag : 0;
        memmove(error->text, error->text + flag, strlen(error->text + flag) + 1);
        rp_bytes_free(&tweak);
        return false;
    }
    keep_tweak(reloader, &reel->host->options, name, (char *)tweak.data);
    return !store || store_value(&reloader->watcher, name, value, error);
}
