/* referee.h: the server's side of a match. It owns the clock and the log, and its result is the
 * result. It has no globals and does no I/O: a service or a server carries its messages.
 *
 * On each tick: rp_referee_hear for what has arrived, rp_referee_tick, then rp_referee_news for
 * each client. To pause a match, leave out rp_referee_tick. */
#pragma once

#include <reprise/bot.h>
#include <reprise/match.h>
#include <reprise/service.h>

enum {
    RP_REFEREE_DEADLINE_TICKS = 12, /* a tick is sealed this long after it is due, at the latest */
    RP_REFEREE_REPEAT_TICKS = 6,    /* a missing input repeats this long, then goes neutral */
    RP_REFEREE_MONSTER_TICKS = 12,  /* how far ahead of the clock a monster chooses */
};

typedef struct RpReferee RpReferee;

typedef struct RpRefereeDesc {
    const RpCartridge *cartridge; /* the service's */
    const RpMatchRules *rules;
    const void *first; /* the state at tick 0; default: zeroes */
    uint32_t match;    /* its id, which no other match on a client's connection has had */
    struct {
        void (*play)(const void *sealed_state, RpBot *); /* default: a client has the seat */
        size_t memory_size;
    } monsters[RP_MAX_PLAYERS];
    uint64_t secret;     /* seeds the monsters' generators, and is never sent */
    const void *journal; /* a stored one to go on from; default: a new match */
    size_t journal_size;
} RpRefereeDesc;

/* Starts a match. Never NULL. One that could not start has a `failure`. */
RpReferee *rp_referee_new(const RpRefereeDesc *desc);
/* NULL is fine. */
void rp_referee_free(RpReferee *referee);

/* An honest client earns only the first three. */
typedef enum RpVerdict {
    RP_VERDICT_TAKEN,
    RP_VERDICT_LATE,     /* the tick is sealed, or the match is over */
    RP_VERDICT_REPEATED, /* the tick has its value already */
    RP_VERDICT_TOO_EARLY,
    RP_VERDICT_WRONG_MATCH,
    RP_VERDICT_WRONG_SEAT, /* a spectator's, a monster's, or none */
    RP_VERDICT_MALFORMED,
} RpVerdict;

/* `seat` is the one that the server gave that connection. Of a play for several ticks, those that
 * can be taken are, and the verdict is the worst. */
RpVerdict rp_referee_hear(RpReferee *referee, int seat, const RpMatchPlay *play);
/* Moves the clock on, lets the monsters choose, and seals and runs the ticks that are due. */
void rp_referee_tick(RpReferee *referee);

/* How much one connection has been told. All zeroes starts from the beginning, which is how a late
 * player, a returning one or a spectator catches up. */
typedef struct RpNewsCursor {
    uint32_t offset;
    int32_t clock;
} RpNewsCursor;

/* Fills the next message for a client, or returns false if it knows everything. */
bool rp_referee_news(const RpReferee *referee, int seat, RpNewsCursor *cursor, RpMatchNews *news);

/* Its pointers are good until the referee next changes. */
typedef struct RpStanding {
    int32_t clock;
    int32_t sealed_tick;
    const void *state;              /* after that tick */
    int32_t missed[RP_MAX_PLAYERS]; /* sealed ticks in a row without the seat's input */
    const char *ending;             /* the ending's detail, once the match is over; or NULL */
    const char *failure;            /* why it has stopped without one; or NULL */
    const uint8_t *journal;         /* it only ever grows, so it can be stored piece by piece */
    size_t journal_size;
} RpStanding;

/* Where the match has got to. */
RpStanding rp_referee_standing(const RpReferee *referee);
