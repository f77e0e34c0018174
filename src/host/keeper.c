#include "host/keeper.h"

#include "core/save.h"
#include "host/os.h"

#include <stdlib.h>
#include <string.h>

typedef enum Found { FOUND_NOTHING, FOUND_GOOD, FOUND_DAMAGED, FOUND_NOT_OURS } Found;

static bool set_aside(const char *path, RpBytes *aside, RpError *error) {
    for (int number = 1; !aside->size || rp_os_exists(rp_bytes_text(aside)); number++) {
        rp_bytes_cut(aside, 0);
        rp_bytes_print(aside, "%s.damaged-%d", path, number);
    }
    return rp_os_rename(path, rp_bytes_text(aside), error);
}

static Found judge(RpKeeper *keeper, const char *path, void *value, RpError *notice) {
    RpReadStatus read = rp_os_read(path, RP_MAX_SAVE_BYTES, &keeper->stored, notice);
    if (read == RP_READ_MISSING || read == RP_READ_FAILED) {
        return read == RP_READ_MISSING ? FOUND_NOTHING : FOUND_NOT_OURS;
    }
    RpSaveStatus status = rp_save_read(keeper->cartridge, keeper->type, value, &keeper->stored);
    if (status == RP_SAVE_GOOD) {
        return FOUND_GOOD;
    }
    if (status != RP_SAVE_DAMAGED) {
        rp_fail(notice, "%s is from %s", path,
                status == RP_SAVE_NEWER ? "a newer version of the game" : "another game");
        return FOUND_NOT_OURS;
    }
    RpBytes aside = {0};
    bool moved = set_aside(path, &aside, notice);
    if (moved) {
        rp_fail(notice, "The damaged file is kept as %s", rp_bytes_text(&aside));
    }
    rp_bytes_free(&aside);
    return moved ? FOUND_DAMAGED : FOUND_NOT_OURS;
}

static Found load(RpKeeper *keeper, const RpBytes *path, void *value, RpError *notice) {
    Found found = judge(keeper, rp_bytes_text(path), value, notice);
    if (found != FOUND_GOOD) {
        rp_bytes_cut(&keeper->stored, 0);
    }
    if (found == FOUND_NOT_OURS) {
        keeper->hands_off = true;
        rp_fail_within(notice, "Nothing will be saved, to leave a file untouched: ");
    }
    return found;
}

/* Later saves would replace the previous copy, even where it is not loaded. */
static bool previous_is_ours(RpKeeper *keeper, RpError *notice) {
    const char *path = rp_bytes_text(&keeper->previous_path);
    void *trial = rp_allocate(keeper->type->size);
    RpBytes file = {0};
    RpSaveStatus status = rp_os_read(path, RP_MAX_SAVE_BYTES, &file, notice) == RP_READ_OK
                              ? rp_save_read(keeper->cartridge, keeper->type, trial, &file)
                              : RP_SAVE_DAMAGED;
    bool ours = status == RP_SAVE_GOOD || status == RP_SAVE_DAMAGED ||
                load(keeper, &keeper->previous_path, trial, notice) != FOUND_NOT_OURS;
    rp_bytes_free(&file);
    free(trial);
    return ours;
}

/* It goes back in place at once, or the next start would find no save and begin afresh. A rename
 * does that even on a full disk. */
static void promote_previous(RpKeeper *keeper) {
    const char *previous = rp_bytes_text(&keeper->previous_path);
    RpError ignored;
    if (rp_os_rename(previous, rp_bytes_text(&keeper->path), &ignored)) {
        rp_os_write(previous, keeper->stored.data, keeper->stored.size, &ignored);
    } else {
        rp_bytes_add(&keeper->unsaved, keeper->stored.data, keeper->stored.size);
    }
}

bool rp_keeper_open(RpKeeper *keeper, const RpCartridge *cartridge, const char *folder,
                    const char *name, const RpType *type, void *value, RpError *notice) {
    *keeper = (RpKeeper){cartridge, type};
    if (!folder) {
        return true;
    }
    rp_bytes_print(&keeper->folder, "%s", folder);
    rp_bytes_print(&keeper->path, "%s/%s", folder, name);
    rp_bytes_print(&keeper->previous_path, "%s/%s.previous", folder, name);
    Found found = load(keeper, &keeper->path, value, notice);
    if (found != FOUND_DAMAGED) {
        return found == FOUND_GOOD || (found == FOUND_NOTHING && previous_is_ours(keeper, notice));
    }
    RpError other;
    bool recovered = load(keeper, &keeper->previous_path, value, &other) == FOUND_GOOD;
    if (recovered) {
        promote_previous(keeper);
    } else if (keeper->hands_off) {
        RpError aside = *notice;
        rp_fail(notice, "%.500s. %.500s", aside.text, other.text);
    }
    return rp_fail_within(notice, "%s was damaged, %s. ", name,
                          recovered ? "so the previous copy was loaded"
                                    : "and has no good previous copy, so it starts afresh");
}

static bool same_bytes(const RpBytes *a, const RpBytes *b) {
    return a->size == b->size && memcmp(rp_bytes_text(a), rp_bytes_text(b), a->size) == 0;
}

bool rp_keeper_retry(RpKeeper *keeper, RpError *notice) {
    RpBytes *stored = &keeper->stored;
    RpBytes *unsaved = &keeper->unsaved;
    if (!unsaved->size) {
        return true;
    }
    bool keeps_previous = stored->size && !same_bytes(stored, unsaved);
    if (!rp_os_make_folder(rp_bytes_text(&keeper->folder), notice) ||
        (keeps_previous &&
         !rp_os_write(rp_bytes_text(&keeper->previous_path), stored->data, stored->size, notice)) ||
        !rp_os_write(rp_bytes_text(&keeper->path), unsaved->data, unsaved->size, notice)) {
        return rp_fail_within(notice, "Could not save; the last save is safe. ");
    }
    RpBytes older = *stored;
    *stored = *unsaved;
    *unsaved = older;
    rp_bytes_cut(unsaved, 0);
    return true;
}

bool rp_keeper_store(RpKeeper *keeper, const void *value, RpError *notice) {
    if (!keeper->path.size || keeper->hands_off) {
        return true;
    }
    rp_save_write(keeper->cartridge, keeper->type, value, &keeper->unsaved);
    if (keeper->unsaved.size > RP_MAX_SAVE_BYTES) {
        rp_bytes_cut(&keeper->unsaved, 0);
        return rp_fail(notice, "Could not save; the last save is safe. A save may be 64 MiB");
    }
    if (same_bytes(&keeper->unsaved, &keeper->stored) &&
        rp_os_exists(rp_bytes_text(&keeper->path))) {
        rp_bytes_cut(&keeper->unsaved, 0);
    }
    return rp_keeper_retry(keeper, notice);
}

void rp_keeper_close(RpKeeper *keeper) {
    rp_bytes_free(&keeper->folder);
    rp_bytes_free(&keeper->path);
    rp_bytes_free(&keeper->previous_path);
    rp_bytes_free(&keeper->stored);
    rp_bytes_free(&keeper->unsaved);
}
