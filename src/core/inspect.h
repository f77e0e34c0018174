/* inspect.h: find the field at fault in a state, and name it. */
#pragma once

#include "core/cartridge.h"

/* Fails on a NaN, a list whose count is out of range, or text with no end:
 * "flight.things[3].position.x is NaN". */
bool rp_check_value(const RpType *type, const void *value, RpError *error);

/* Fails on a store that has refused a spawn. */
bool rp_check_stores(const RpType *type, const void *value, RpError *error);

/* Fails on the first field that differs: "hero.x is 4, then 5". The cartridge may be NULL. */
bool rp_check_equal(const RpCartridge *cartridge, const RpType *type, const void *first,
                    const void *second, RpError *error);
