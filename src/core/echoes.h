/* echoes.h: sound under rollback. A sound that is asked for again when its tick runs again does not
 * play twice, and one that turns out not to have happened is cut. */
#pragma once

#include "core/effects.h"

#include <reprise/detail/echoes.h>

/* Before running again from the tick after this one. */
void rp_echoes_doubt(RpEchoes *echoes, int32_t tick);
/* After each tick, new or run again. It adds to `out` the sounds that have not been heard. */
void rp_echoes_hear(RpEchoes *echoes, int32_t tick, const RpEffects *effects, RpEffects *out);
/* After running again. It adds to `out` a cut of each sound that is still in doubt. */
void rp_echoes_settle(RpEchoes *echoes, RpEffects *out);
