/* life.h: what a client remembers of work, of the market, and of its party, its guild and the land.
 * Each `_at` is a tick of the game. */
#pragma once

#include "world/protocol.h"

enum { SWING_TICKS = 45, STRIKE_TICKS = 16, GAIN_TICKS = 100 };

RP_STRUCT(Gain, (Gained, gained), (int32_t, at));
/* `node` is the figure that is being worked on, or 0. */
RP_STRUCT(Toil, (int32_t, node), (int32_t, swung_at), (int32_t, ready_at),
          (RP_LIST(Gain, 3), gains));

RP_STRUCT(Exchange, (Market, market), (Book, book));

RP_STRUCT(Fellows, (Party, party), (Membership, membership), (Guilds, guilds),
          (Territory, territory));

/* NULL if the plot is free. */
const Holding *holding_at(const Fellows *fellows, SiteRow plot);
/* Whether a name is that of the player's guild, and with `allies`, or of an ally's. */
bool is_own_guild(const Fellows *fellows, const char *name, bool allies);
bool is_companion(const Fellows *fellows, int32_t figure);
