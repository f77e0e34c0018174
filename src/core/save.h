/* save.h: the bytes of a save file. host/keeper.h looks after the files themselves. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

enum { RP_SAVE_VERSION = 1, RP_MAX_SAVE_BYTES = 64 << 20 };

typedef enum RpSaveStatus {
    RP_SAVE_GOOD,
    RP_SAVE_DAMAGED,
    RP_SAVE_NEWER,   /* whole, and in a format that this engine does not know */
    RP_SAVE_FOREIGN, /* whole, and another game's */
} RpSaveStatus;

void rp_save_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                   RpBytes *file);
/* Checks the envelope, and gives what is inside: the game's id, and then the value. */
RpSaveStatus rp_save_unwrap(const RpBytes *file, RpReader *body);
/* Changes `value` only if the file is good. */
RpSaveStatus rp_save_read(const RpCartridge *cartridge, const RpType *type, void *value,
                          const RpBytes *file);
