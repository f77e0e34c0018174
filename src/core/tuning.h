/* tuning.h: fills a game's tuning struct from the text in its pack. */
#pragma once

#include "core/cartridge.h"

/* Tables come first, then tuning.ini, then the overrides. Every field must get a value. */
bool rp_tuning_load(RpCartridge *cartridge, const char *const *overrides, int override_count,
                    RpError *error);
