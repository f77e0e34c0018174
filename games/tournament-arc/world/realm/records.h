/* records.h: what the world asks to have stored. Each record is stored whole, by its field names.
 */
#pragma once

#include "world/protocol.h"

/* Goods on the ground. With an `addressee` it is instead gold on its way to that hero's chest. */
RP_STRUCT(Pile, (int64_t, id), (RP_TEXT(NAME_BYTES), name), (RpVec2, at), (Goods, goods),
          (int64_t, victor), (int64_t, dropped_at), (int64_t, addressee));

/* A fight that has not been settled. A hero of 0 is the computer, and `pairing` is the
 * tournament's. Its journal is stored beside it. */
RP_STRUCT(Engagement, (int64_t, id), (FightBegins, begins), (int64_t, heroes, 2),
          (Skill, skills, 2), (int32_t, paused_ticks, 2), (int32_t, pairing), (RpVec2, at));

RP_STRUCT(PosterRecord, (int64_t, id), (Poster, poster));
RP_STRUCT(ChampionRecord, (int64_t, id), (Champion, champion));
/* How a fight ended for a hero who was away, and has yet to be told. */
RP_STRUCT(EndingRecord, (int64_t, id), (FightEnded, ended));

/* `heroes` and `skills` go with the bracket's contenders. */
RP_STRUCT(Tournament, (Bracket, bracket), (int64_t, heroes, MOST_ENTRANTS),
          (Skill, skills, MOST_ENTRANTS), (int64_t, not_before));

/* In the order that they are restored in. */
typedef enum RecordKind {
    RECORD_HERO,
    RECORD_PILE,
    RECORD_POSTER,
    RECORD_CHAMPION,
    RECORD_TOURNAMENT,
    RECORD_ENGAGEMENT,
    RECORD_ENDING,
    RECORD_KINDS,
} RecordKind;

typedef struct Record {
    RecordKind kind;
    int64_t id;
    int zone;          /* whose owner alone may write it */
    const void *value; /* NULL to delete it */
    int64_t account;   /* a hero's */
    bool needed; /* a hero that the world cannot start without: it is in a fight or a bracket */
} Record;

static inline const RpType *record_type(RecordKind kind) {
    const RpType *const types[RECORD_KINDS] = {
        RP_TYPE(Hero),       RP_TYPE(Pile),       RP_TYPE(PosterRecord), RP_TYPE(ChampionRecord),
        RP_TYPE(Tournament), RP_TYPE(Engagement), RP_TYPE(EndingRecord)};
    return types[kind];
}

/* The world is where gold and items come from and go to. It alone may hold less than nothing. */
RP_ENUM(HolderKind, HOLDER_WORLD, HOLDER_HERO, HOLDER_CHEST, HOLDER_PILE);
RP_ENUM(Reason, REASON_STARTER, REASON_QUEST, REASON_HUNT, REASON_PRIZE, REASON_BUY, REASON_SELL,
        REASON_REPAIR, REASON_EAT, REASON_DISCARD, REASON_CHEST, REASON_TRADE, REASON_DEATH,
        REASON_ABSENCE, REASON_LOOT, REASON_DECAY, REASON_BOUNTY, REASON_DEBT);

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
