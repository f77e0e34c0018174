/* life.h: the parts of a realm that are not about fighting. */
#pragma once

#include "world/realm/parts.h"

/* vigour.c */

int32_t action_of(const Realm *realm, const Resident *resident);
/* Or as many as there are. */
void spend_action(const Realm *realm, Hero *hero, int32_t points);
/* Charges for a step, or returns false if the hero is too weary to take it. */
bool travel(Realm *realm, Resident *resident, RpVec2 to);

/* experience.c */

/* Shares it with the party. Returns the hero's own share, and adds to `levels`. */
int32_t earn_xp(Realm *realm, Resident *resident, int32_t xp, int32_t *levels);
/* Counts a use of the craft, earns the XP, and tells the player. */
void finish_work(Realm *realm, Resident *resident, Gained *gained, int32_t xp);
/* Rounds up or down at random, so that a fraction counts in the long run. */
int32_t round_by_lot(Realm *realm, float amount);

/* nodes.c */

void nodes_scatter(Realm *realm);
void nodes_tick(Realm *realm);

/* crafts.c */

/* `amounts` of `inputs` are carried. */
void use_up(Realm *realm, Resident *resident, const ItemRow *inputs, const int32_t *amounts,
            int count, Reason reason);

/* shops.c */

void shops_open(Realm *realm);
void shops_restore(Realm *realm, const Shelves *shelves);
void shops_tick(Realm *realm);
void tell_stock(Realm *realm, Resident *resident, SiteRow shop);

/* market.c and market_news.c */

Listing *listing_with_id(Realm *realm, int64_t id);
/* Whether the first is met before the second, on the same side of the book. */
bool listing_is_better(const Listing *first, const Listing *second);
int32_t listing_spare_gold(const Listing *listing);
void market_forget(Realm *realm, int64_t hero);
void tell_market(Realm *realm, Resident *resident);
void tell_book(Realm *realm, Resident *resident, ItemRow kind);

/* parties.c */

Verdict party_may_join(const Resident *host, const Resident *guest);
void party_join(Realm *realm, Resident *host, Resident *guest);
void party_leave(Realm *realm, Resident *resident);
void party_note_level(Realm *realm, Resident *resident);
void party_copy(Realm *realm, int64_t id, const Party *roster);
/* For a hero who goes to another server, and stays in the party. */
void party_pack(Resident *resident, Baggage *baggage);
void party_unpack(Realm *realm, Resident *resident, const Baggage *baggage);

/* guilds.c */

/* `stored` is NULL for one that has ended. */
void guild_copy(Realm *realm, int64_t id, const Guild *stored);
Guild *guild_with_id(const Realm *realm, int64_t id);
Guild *guild_named(const Realm *realm, const char *name);
Holder store_of(Guild *guild);
/* Stores it, and tells its members. */
void guild_changed(Realm *realm, Guild *guild);
/* Finds the resident's guild and rank. */
void guild_bind(Realm *realm, Resident *resident);
/* Only the town's server can, so it waits until the hero is there. */
void guild_note_level(Realm *realm, Resident *resident);
void guilds_forget(Realm *realm, int64_t hero);
/* NULL for an applicant. */
Guild *guild_of(const Resident *resident);
/* Whether a hero has the rank, and is at the hall if it must be. */
Verdict check_rank(const Realm *realm, const Resident *resident, Rank least, bool at_hall);
void tell_membership(Realm *realm, Resident *resident);
void tell_guilds(Realm *realm, Resident *resident);

/* pacts.c */

/* The same guild, or allies. Either may be NULL. */
bool guilds_are_friends(const Guild *first, const Guild *second);
void pacts_end(Realm *realm, Guild *guild);

/* outposts.c */

Outpost *outpost_with_id(Realm *realm, int64_t id);
/* The outpost at a plot within reach, for a hero of at least a rank; or NULL and why not. */
Outpost *outpost_in_reach(Realm *realm, const Resident *resident, SiteRow plot, Rank least,
                          Verdict *verdict);
/* Those that it holds, and with `besieged` those that it has declared against. */
int outposts_of(const Realm *realm, const Guild *guild, bool besieged);
int32_t outpost_supplies(const Realm *realm, const Outpost *outpost);
/* Stores it. If it is `news`, everyone is told. */
void outpost_changed(Realm *realm, Outpost *outpost, bool news);
int outpost_zone(const Realm *realm, const Outpost *outpost);
void outposts_tick(Realm *realm);
void tell_territory(Realm *realm, Resident *resident);

/* sieges.c */

void siege_resume(Realm *realm, Outpost *outpost);
void siege_tick(Realm *realm, Outpost *outpost);
void siege_decide(Realm *realm, const Combat *combat, const bool beaten[2]);

/* cultivation.c */

/* Returns how much the dantian took in. */
int32_t absorb_chi(const Tuning *tuning, Hero *hero, int slain_level);
/* By a chance, gives one that suits the place, and returns its kind; or returns -1. */
ItemRow find_manual(Realm *realm, Resident *resident, float chance);
Verdict swallow_pill(Realm *realm, Resident *resident, Item pill);
/* A fight has passed. */
void boons_fade(const Tuning *tuning, Hero *hero);

/* techniques.c */

/* Those of a fight that counts towards proficiency. */
void count_uses(Hero *hero, const Loadout *loadout, const Fighter *fighter);

/* brews.c */

void brew_settle(Realm *realm, Combat *combat, bool absent);
