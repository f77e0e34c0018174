/* Every version keeps the same envelope: magic, version, body, and a checksum of all three. That
 * is how a newer file is told from one whose version byte was damaged. */
#include "core/save.h"

#include "core/encoding.h"
#include "core/hash.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "RPSV"

void rp_save_write(const RpCartridge *cartridge, const RpType *type, const void *value,
                   RpBytes *file) {
    rp_bytes_cut(file, 0);
    rp_bytes_add(file, MAGIC, 4);
    rp_bytes_add_fixed(file, RP_SAVE_VERSION, 4);
    rp_bytes_add_string(file, cartridge->game.id);
    rp_encode(cartridge, type, value, file);
    rp_bytes_add_fixed(file, rp_hash_bytes(file->data, file->size), 8);
}

RpSaveStatus rp_save_unwrap(const RpBytes *file, RpReader *body) {
    if (file->size < 16 || memcmp(file->data, MAGIC, 4) != 0) {
        return RP_SAVE_DAMAGED;
    }
    *body = (RpReader){file->data, file->size - 8, .at = 4};
    RpReader trailer = {file->data, file->size, .at = body->size};
    if (rp_read_fixed(&trailer, 8) != rp_hash_bytes(body->data, body->size)) {
        return RP_SAVE_DAMAGED;
    }
    return rp_read_fixed(body, 4) > RP_SAVE_VERSION ? RP_SAVE_NEWER : RP_SAVE_GOOD;
}

RpSaveStatus rp_save_read(const RpCartridge *cartridge, const RpType *type, void *value,
                          const RpBytes *file) {
    RpReader body;
    RpSaveStatus status = rp_save_unwrap(file, &body);
    if (status != RP_SAVE_GOOD) {
        return status;
    }
    if (strcmp(rp_read_string(&body), cartridge->game.id) != 0) {
        return body.failed ? RP_SAVE_DAMAGED : RP_SAVE_FOREIGN;
    }
    void *trial = memcpy(rp_allocate(type->size), value, type->size);
    bool good = rp_decode(cartridge, type, trial, &body) && body.at == body.size;
    if (good) {
        memcpy(value, trial, type->size);
    }
    free(trial);
    return good ? RP_SAVE_GOOD : RP_SAVE_DAMAGED;
}
