/* Only RP_DERIVED names this function, so a game with no derived data does not link it. */
#include "core/bytes.h"
#include "core/fields.h"
#include "core/simulation.h"

#include <stdlib.h>
#include <string.h>

void rp_derived_refresh_(RpSimulation *simulation) {
    const RpCartridge *cartridge = simulation->cartridge;
    const RpDerived *derived = &cartridge->game.derived;
    const void *key = rp_field_at(cartridge->derived_key, simulation->state);
    if (simulation->derived && memcmp(simulation->derived_key, key, derived->key->size) == 0) {
        return;
    }
    if (simulation->derived) {
        memset(simulation->derived, 0, derived->size);
    } else {
        simulation->derived = rp_allocate(derived->size);
        simulation->derived_key = rp_allocate(derived->key->size);
    }
    memcpy(simulation->derived_key, key, derived->key->size);
    void *scratch = derived->scratch_size ? rp_allocate(derived->scratch_size) : NULL;
    derived->build(&(RpBuild){key, cartridge->tuning, simulation->derived, scratch});
    free(scratch);
}
