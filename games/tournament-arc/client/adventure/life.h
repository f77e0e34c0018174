/* life.h: what a client remembers of work, of the market, and of its party, its guild and the land.
 * Each `_at` is a tick of the game. */
#pragma once

#include "client/adventure/desk.h"

enum { SWING_TICKS = 50, STRIKE_TICKS = 16, GAIN_TICKS = 100 };

RP_STRUCT(Gain, (Gained, gained), (int32_t, at));
/* `node` is the figure that is being worked on, or 0. */
RP_STRUCT(Toil, (int32_t, node), (int32_t, swung_at), (int32_t, ready_at),
          (RP_LIST(Gain, 3), gains));

/* `tab` is the market's, to come back to from a book. */
RP_STRUCT(Exchange, (Market, market), (Book, book), (int32_t, tab));
/* The desk's dials, while an order is drafted. */
enum { DIAL_COUNT, DIAL_PRICE, DIAL_QUALITY };

RP_STRUCT(Fellows, (Party, party), (Membership, membership), (Guilds, guilds),
          (Territory, territory));

/* These five return NULL if there is none. */
const Ware *ware_of(const Stock *stock, ItemRow kind);
const Posting *own_posting(const Exchange *exchange, int64_t id);
const Item *item_for_buyer(const Hero *hero, const Posting *posting); /* the plainest */
const Pact *pact_with(const Guild *guild, const char *name);
const Holding *holding_at(const Fellows *fellows, SiteRow plot);

bool holding_works(const Tuning *tuning, const Holding *holding);
const char *rank_title(Rank rank);
Deed named_deed(Verb verb, int32_t what, const char *name);
/* Whether a name is that of the player's guild, and with `allies`, or of an ally's. */
bool is_own_guild(const Fellows *fellows, const char *name, bool allies);
bool is_companion(const Fellows *fellows, int32_t figure);
