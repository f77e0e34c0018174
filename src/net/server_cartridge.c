/* A cartridge for a server that has no host to open one. */
#include "core/bytes.h"
#include "core/cartridge.h"

#include <reprise/referee.h>

#include <stdio.h>
#include <stdlib.h>

RpCartridge *rp_cartridge_new(const RpProgram *program, const void *pack, size_t pack_size,
                              char *problem, size_t problem_size) {
    RpError error;
    RpCartridge *cartridge = rp_allocate(sizeof *cartridge);
    const RpPack *checked = rp_pack_open(pack, pack_size, &error);
    if (checked && rp_cartridge_open(cartridge, program, checked, NULL, 0, &error)) {
        return cartridge;
    }
    snprintf(problem, problem_size, "%s", error.text);
    free(cartridge);
    return NULL;
}

void rp_cartridge_free(RpCartridge *cartridge) {
    if (cartridge) {
        rp_cartridge_close(cartridge);
        free(cartridge);
    }
}
