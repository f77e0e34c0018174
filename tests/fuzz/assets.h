/* assets.h: uses every asset of a pack a little, as a game would. */
#pragma once

#include "core/pack.h"

/* A pack from the baker must also give sound that is finite. NULL is fine. It frees the pack. */
void fuzz_use_baked(RpPack *pack);
/* For any pack that has opened. */
void fuzz_use_pack(const RpPack *pack);
