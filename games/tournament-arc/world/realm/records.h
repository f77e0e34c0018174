/* records.h: what the world asks to have stored. Each record is stored whole, by its field names.
 */
#pragma once

#include "world/protocol.h"

/* Goods on the ground. With an `addressee` it is instead gold on its way to that hero's chest. */
RP_STRUCT(Pile, (int64_t, id), (RP_TEXT(NAME_BYTES), name), (RpVec2, at), (Goods, goods),
          (int64_t, victor), (int64_t, dropped_at), (int64_t, addressee));

/* A fight, or with `brew` a brew, that has not been settled. A hero of 0 is the computer, and
 * `pairing` is the tournament's, as `outpost` is a siege's. Its journal is stored beside it. */
RP_STRUCT(Engagement, (int64_t, id), (FightBegins, begins), (int64_t, heroes, 2),
          (Skill, skills, 2), (int32_t, paused_ticks, 2), (int32_t, pairing), (RpVec2, at),
          (int64_t, outpost), (RP_LIST(BrewBegins, 1), brew));

RP_STRUCT(PosterRecord, (int64_t, id), (Poster, poster));
RP_STRUCT(ChampionRecord, (int64_t, id), (Champion, champion));
/* How a fight ended for a hero who was away, and has yet to be told. */
RP_STRUCT(EndingRecord, (int64_t, id), (FightEnded, ended));

/* `heroes` and `skills` go with the bracket's contenders. */
RP_STRUCT(Tournament, (Bracket, bracket), (int64_t, heroes, MOST_ENTRANTS),
          (Skill, skills, MOST_ENTRANTS), (int64_t, not_before));

RP_STRUCT(Shelf, (ItemRow, kind), (int32_t, stock));
RP_STRUCT(Shelves, (int64_t, restocked_at), (RP_LIST(Shelf, MOST_ITEM_KINDS), unusual));

/* An order on the market, as in Posting, with all that it holds. */
RP_STRUCT(Listing, (int64_t, id), (int64_t, owner), (RP_TEXT(NAME_BYTES), name), (bool, buying),
          (Item, item), (int32_t, price), (Goods, goods));

enum { MOST_BESIEGED = MOST_MEMBERS * (2 + MOST_PACTS) };

/* `guild` is the besieger, or 0. `beaten` has the heroes of either side who are out of it. */
RP_STRUCT(Siege, (int64_t, guild), (int64_t, opens_at), (int64_t, closes_at), (bool, open),
          (int32_t, guards), (RP_LIST(int64_t, MOST_BESIEGED), beaten));
/* `cycle_at` is when it next produces, or 0 while it cannot. */
RP_STRUCT(Outpost, (int64_t, id), (SiteRow, plot), (OutpostKind, kind), (int64_t, guild),
          (Goods, stores), (int64_t, cycle_at), (int64_t, truce_until), (Siege, siege));

/* A hero who has died for good away from the town, whose server has yet to hear of it. */
RP_STRUCT(Obituary, (int64_t, id));
/* What a hero takes to another server, besides its record. */
RP_STRUCT(Baggage, (int32_t, peace_ticks), (int64_t, party), (Party, roster));

/* In the order that they are restored in. */
typedef enum RecordKind {
    RECORD_HERO,
    RECORD_PILE,
    RECORD_POSTER,
    RECORD_CHAMPION,
    RECORD_TOURNAMENT,
    RECORD_ENGAGEMENT,
    RECORD_ENDING,
    RECORD_SHELVES,
    RECORD_LISTING,
    RECORD_GUILD,
    RECORD_OUTPOST,
    RECORD_OBITUARY,
    RECORD_KINDS,
    /* These only pass between servers. The id is that of the guild, party or hero that it is for.
     */
    RECORD_CHAT = RECORD_KINDS,
    RECORD_FILL,
    RECORD_PARTY,
    RECORD_AND_NEWS_KINDS,
} RecordKind;

typedef struct Record {
    RecordKind kind;
    int64_t id;
    int zone;          /* whose owner alone may write it */
    const void *value; /* NULL to delete it */
    int64_t account;   /* a hero's */
    bool needed;     /* a hero that the world cannot start without: it is in a fight or a bracket */
    int former_zone; /* a hero's, whose owner writes it in place of `zone`'s */
} Record;

/* Whether every server keeps a copy. Any other is only with the owner of its zone. */
static inline bool record_is_copied(RecordKind kind) {
    return kind == RECORD_POSTER || kind == RECORD_CHAMPION || kind == RECORD_TOURNAMENT ||
           kind == RECORD_GUILD || kind == RECORD_OUTPOST;
}

static inline const RpType *record_type(RecordKind kind) {
    const RpType *const types[RECORD_AND_NEWS_KINDS] = {
        RP_TYPE(Hero),       RP_TYPE(Pile),       RP_TYPE(PosterRecord), RP_TYPE(ChampionRecord),
        RP_TYPE(Tournament), RP_TYPE(Engagement), RP_TYPE(EndingRecord), RP_TYPE(Shelves),
        RP_TYPE(Listing),    RP_TYPE(Guild),      RP_TYPE(Outpost),      RP_TYPE(Obituary),
        RP_TYPE(Heard),      RP_TYPE(Filled),     RP_TYPE(Party)};
    return types[kind];
}

/* The world is where gold and items come from and go to. It alone may hold less than nothing. */
RP_ENUM(HolderKind, HOLDER_WORLD, HOLDER_HERO, HOLDER_CHEST, HOLDER_PILE, HOLDER_LISTING,
        HOLDER_GUILD, HOLDER_OUTPOST);
RP_ENUM(Reason, REASON_STARTER, REASON_QUEST, REASON_HUNT, REASON_PRIZE, REASON_BUY, REASON_SELL,
        REASON_REPAIR, REASON_EAT, REASON_DISCARD, REASON_CHEST, REASON_TRADE, REASON_DEATH,
        REASON_ABSENCE, REASON_LOOT, REASON_DECAY, REASON_BOUNTY, REASON_DEBT, REASON_GATHER,
        REASON_CRAFT, REASON_BREW, REASON_FIND, REASON_STUDY, REASON_ESCROW, REASON_MARKET,
        REASON_FEE, REASON_STORE, REASON_DISBAND, REASON_BUILD, REASON_PRODUCE, REASON_HAUL);

/* A line of the ledger. `good` is "gold", or an item's name. */
typedef struct Movement {
    HolderKind from_kind;
    int64_t from;
    HolderKind to_kind;
    int64_t to;
    const char *good;
    int32_t amount;
    Reason reason;
} Movement;
