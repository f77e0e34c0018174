/* keeper.h: looks after one saved file and its previous copy.
 * Whatever happens to the disk or the process, one of the two is a whole save, and no file that
 * could not be understood is ever written over. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

typedef struct RpKeeper {
    const RpCartridge *cartridge;
    const RpType *type;
    RpBytes folder;
    RpBytes path;          /* FOLDER/NAME; empty if nothing is stored */
    RpBytes previous_path; /* FOLDER/NAME.previous */
    RpBytes stored;        /* the last save known to be good */
    RpBytes unsaved;       /* a save that has yet to reach the disk */
    bool hands_off;        /* the file is not ours to replace */
} RpKeeper;

/* Loads into `value`, which keeps its defaults where there is nothing to load. A NULL folder stores
 * nothing. False means that the player should be told the notice; the game goes on either way. */
bool rp_keeper_open(RpKeeper *keeper, const RpCartridge *cartridge, const char *folder,
                    const char *name, const RpType *type, void *value, RpError *notice);
bool rp_keeper_store(RpKeeper *keeper, const void *value, RpError *notice);
/* Tries again to write a save that failed. True if nothing is waiting any more. */
bool rp_keeper_retry(RpKeeper *keeper, RpError *notice);
void rp_keeper_close(RpKeeper *keeper);
