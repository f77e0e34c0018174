/* fellowship.h: parties, guilds, and the land that guilds hold. */
#pragma once

#include "world/hero.h"

enum {
    MOST_IN_PARTY = 4,
    MOST_MEMBERS = 48, /* applicants too */
    MOST_APPLICANTS = 8,
    MOST_PACTS = 8,
    MOST_GUILDS_LISTED = 32,
    MOST_PLOTS = 16,
};

/* A party begins with an Invite, and a member who disconnects leaves it. Those who are near each
 * other share their XP, and none can attack another. */
RP_STRUCT(LeaveParty, (int32_t, serial));
RP_STRUCT(Companion, (RP_TEXT(NAME_BYTES), name), (int32_t, figure), (Kin, class),
          (int32_t, level));
/* The player too. It is empty once there is no party. */
RP_STRUCT(Party, (RP_LIST(Companion, MOST_IN_PARTY), members));

/* A recruit may chat, give to the store and supply outposts. A member may also take from both. An
 * officer also admits, appoints and expels those below, makes pacts, builds and declares sieges.
 * There is one leader, who by appointing another becomes an officer. */
RP_ENUM(Rank, RANK_NONE, RANK_APPLICANT, RANK_RECRUIT, RANK_MEMBER, RANK_OFFICER, RANK_LEADER);

RP_STRUCT(Member, (int64_t, hero), (RP_TEXT(NAME_BYTES), name), (Rank, rank), (Kin, class),
          (int32_t, level));
/* Two guilds are allies while both have offered. Allies supply and defend each other's outposts,
 * and neither they nor the members of one guild can attack each other. */
RP_STRUCT(Pact, (RP_TEXT(NAME_BYTES), guild), (bool, ours), (bool, theirs));
RP_STRUCT(Guild, (int64_t, id), (RP_TEXT(NAME_BYTES), name),
          (RP_LIST(Member, MOST_MEMBERS), members), (RP_LIST(Pact, MOST_PACTS), pacts),
          (Goods, store));

/* These are at the guild hall. A guild's name follows the rule for a hero's. */
RP_STRUCT(Found, (int32_t, serial), (RP_TEXT(NAME_BYTES), name));
RP_STRUCT(Apply, (int32_t, serial), (RP_TEXT(NAME_BYTES), guild));
/* `rank` none turns away or expels, and with the player's own name, leaves. The last member to
 * leave ends the guild, and its store and outposts are lost. */
RP_STRUCT(Appoint, (int32_t, serial), (RP_TEXT(NAME_BYTES), name), (Rank, rank));
/* Without `allied` it ends a pact or turns one down. */
RP_STRUCT(Ally, (int32_t, serial), (RP_TEXT(NAME_BYTES), guild), (bool, allied));
/* As Stow and Fetch, with the guild's store. */
RP_STRUCT(Deposit, (int32_t, serial), (int32_t, item), (int32_t, count));
RP_STRUCT(Withdraw, (int32_t, serial), (int32_t, item), (int32_t, count));

/* On signing in and at each change. `guild` is empty for the rank none, and is only a name for an
 * applicant. Members are in order of rank. */
RP_STRUCT(Membership, (Rank, rank), (Guild, guild));
RP_STRUCT(GuildSummary, (RP_TEXT(NAME_BYTES), name), (RP_TEXT(NAME_BYTES), leader),
          (int32_t, members), (int32_t, outposts));
/* On a visit to the hall: the largest first. */
RP_STRUCT(Guilds, (RP_LIST(GuildSummary, MOST_GUILDS_LISTED), guilds));

/* These are within reach of a plot, and each brings Territory. Claim builds an outpost, and pays
 * from what is carried. */
RP_STRUCT(Claim, (int32_t, serial), (SiteRow, plot), (OutpostKind, kind));
/* Gives what the outpost consumes, and takes what it has produced. */
RP_STRUCT(Unload, (int32_t, serial), (SiteRow, plot), (int32_t, count));
RP_STRUCT(Load, (int32_t, serial), (SiteRow, plot), (int32_t, count));
/* Announces a window, for `siege_gold`. */
RP_STRUCT(Besiege, (int32_t, serial), (SiteRow, plot));
/* In the window, a besieger fights a defender who is near, or else a guard. Nobody dies, and the
 * loser is out of this siege. The outpost falls when no guard is left and no defender is near. */
RP_STRUCT(Assault, (int32_t, serial), (SiteRow, plot));

/* An outpost. `besieger` is empty unless a siege has been declared. Times are as in Self. */
RP_STRUCT(Holding, (SiteRow, plot), (OutpostKind, kind), (RP_TEXT(NAME_BYTES), guild),
          (int32_t, supplies), (int32_t, produce), (int64_t, cycle_at), /* while it works */
          (int64_t, truce_until), (RP_TEXT(NAME_BYTES), besieger), (int64_t, opens_at),
          (int64_t, closes_at), (int32_t, guards));
/* On signing in, on a visit to a plot or the hall, and to everyone when an owner or a siege
 * changes. A plot that is not listed is free. */
RP_STRUCT(Territory, (RP_LIST(Holding, MOST_PLOTS), holdings));

/* What the server would say to one of rank `mine` who moved another from one rank to another. */
Verdict rank_may_appoint(Rank mine, Rank from, Rank to);
bool guild_is_allied(const Guild *guild, const char *other);
