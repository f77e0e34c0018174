/* walker.h: a client's own steps. It takes each at once, and tells the server a few at a time. */
#pragma once

#include "world/protocol.h"

/* Keep `weary` set while the hero has no action points. A step that would take it too far from the
 * town is then `held_back`. */
RP_STRUCT(Walker, (Area, area), (RpVec2, at), (Heading, heading), (bool, moving), (Walk, unsent),
          (bool, weary), (bool, held_back), (int32_t, tether));

void walker_place(Walker *walker, const Placed *placed);
/* Call it once a tick, with a zero direction to stand still. If it returns true, send `walk`. */
bool walker_step(Walker *walker, const Land *land, RpVec2 direction, Walk *walk);
/* The steps not yet told, to be sent before a command that depends on where the player is. */
bool walker_flush(Walker *walker, Walk *walk);
