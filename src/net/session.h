/* session.h: an online match. Packets and the time go in, and packets come out.
 *
 * Guests and spectators each talk to the host alone, who has seat 0. The host's logs are the match:
 * it passes each guest's input on, and writes "nobody" into the log of a seat that is empty, so
 * every peer sees a player leave or return on the same tick. A guest's own input is final only once
 * the host has it. */
#pragma once

#include "net/stream.h"
#include "net/timeline.h"

enum {
    RP_USUAL_DELAY = 2,
    RP_MAX_DELAY = 10,
    RP_USUAL_PREDICTION = 8,
    RP_MAX_PREDICTION = 20,
    RP_MAX_SPECTATORS = 12,
    RP_MAX_PEERS = RP_MAX_PLAYERS - 1 + RP_MAX_SPECTATORS,
    RP_QUIET_SECONDS = 1,           /* then the screen says that a connection is lost */
    RP_GUEST_PATIENCE_SECONDS = 10, /* then play goes on without them */
    RP_HOST_PATIENCE_SECONDS = 75,  /* there is no match without the host, so guests wait longer */
};

/* What lets a program that starts again take up its place. A guest has only its own seat's token.
 */
RP_STRUCT(RpTicket, (uint64_t, match), (int32_t, seat), (uint64_t, tokens, RP_MAX_PLAYERS));

typedef struct RpSessionDesc {
    RpIdentity identity;
    int seats; /* the game's */
    int tick_rate;
    bool hosts;
    bool spectates;
    int delay;        /* ticks; it may be changed at any time */
    int prediction;   /* ticks past a remote input; default: RP_USUAL_PREDICTION */
    uint64_t nonce;   /* random */
    RpTicket earlier; /* from the last match that this program did not leave, or zeroed */

    /* A host's. The terms say how the match begins, in bytes that only `begin` reads. */
    int players;     /* it starts when so many have come */
    RpTicket ticket; /* random */
    RpReader terms;
    RpReader earlier_terms;

    void *self;
    void (*send)(void *self, int address, const uint8_t *data, size_t size);
    /* Runs tick 0, in a simulation that outlasts the session; or returns NULL and says why not. */
    RpSimulation *(*begin)(void *self, RpReader terms, RpError *error);
    void (*sample)(void *self, int32_t tick, RpInput *input);
    /* That simulation has moved on a tick. False leaves the match. */
    bool (*confirm)(void *self);
} RpSessionDesc;

typedef enum RpPhase {
    RP_PHASE_GATHERING,
    RP_PHASE_RECOVERING, /* a host that started again is fetching the logs from its guests */
    RP_PHASE_PLAYING,
    RP_PHASE_DISPUTING, /* the hashes differ, and two peers are finding out where */
    RP_PHASE_LEAVING,
    RP_PHASE_ENDED,
} RpPhase;

typedef enum RpEnding {
    RP_ENDING_NONE,
    RP_ENDING_LEFT,
    RP_ENDING_HOST_LEFT,
    RP_ENDING_LOST,
    RP_ENDING_REFUSED,
    RP_ENDING_DESYNC,
} RpEnding;

typedef struct RpPeer {
    bool used;
    int address;
    int seat; /* or RP_WATCHER */
    uint64_t nonce;
    uint32_t round;
    uint32_t visit;
    uint32_t flags; /* of its newest packet */
    int32_t tick;
    int32_t confirmed;
    int32_t has[RP_MAX_PLAYERS];
    int32_t cursors[RP_MAX_PLAYERS]; /* how far a backlog too long for one packet has been sent */
    double acknowledged_at;
    int32_t grant;      /* the tick after which the guest's own input counts, or -1 */
    int32_t claim_tick; /* a hash for a tick that is not confirmed here yet, or -1 */
    uint32_t claim;
    double heard_at;
    double well_at; /* when it last heard us too, and was not holding the match up */
    double sent_at;
    int32_t sent_total;
    bool has_stamp;
    uint16_t stamp;
    double stamp_at;
    double round_trip;
    double sample; /* of the round trip, since the last update, or -1 */
    RpStream stream;
    bool has_sent_hashes;
    bool has_welcomed; /* a guest's host */
} RpPeer;

typedef struct RpSession {
    RpSessionDesc desc;
    RpPhase phase;
    RpEnding ending;
    RpError reason; /* of the ending */
    RpError notice; /* of a guest who was turned away; the owner shows it and empties it */
    int seat;       /* or RP_WATCHER */
    RpTicket ticket;
    RpTimeline timeline;
    RpPeer peers[RP_MAX_PEERS]; /* a guest's first is the host */
    RpNews news;
    double offset; /* ticks ahead of the host */
    bool catching_up;
    int64_t dropped; /* packets that were malformed or foreign */

    double now;
    double
        awake; /* like `now`, but it skips any stall of our own, so that nobody is blamed for it */
    double phase_at;
    RpBytes terms;
    RpBytes earlier_terms;
    uint32_t era;
    uint32_t visits;
    uint64_t last_refused;
    bool reserved[RP_MAX_PLAYERS];
    int32_t recovered[RP_MAX_PLAYERS]; /* the logs' lengths when a restarted host went on */
    bool knocking;
    double knocked_since;
    int32_t acknowledged; /* ticks of a guest's own log that the host has */
    RpPeer *disputant;
    int32_t disputed_tick;
    RpBytes packet;
    RpBytes stretches[RP_MAX_PLAYERS];
} RpSession;

/* The session must stay where it is. Times are seconds on any steady clock. */
void rp_session_open(RpSession *session, const RpSessionDesc *desc, double now);
void rp_session_close(RpSession *session);

/* For each frame: receive what has come, update, advance for each tick that is due, and flush.
 * To a guest, the host's address is 0. */
void rp_session_receive(RpSession *session, int address, const uint8_t *data, size_t size,
                        double now);
void rp_session_update(RpSession *session, double now);
/* False if it must wait. */
bool rp_session_advance(RpSession *session);
void rp_session_flush(RpSession *session);

/* How fast ticks should fall due, near 1, to stay level with the host. */
double rp_session_rate(const RpSession *session);
/* A host may start before everyone has come. */
void rp_session_start(RpSession *session);
/* It goes on for a moment, until the others have heard. */
void rp_session_leave(RpSession *session);
/* To the slowest other player, in seconds. */
double rp_session_round_trip(const RpSession *session);

/* For the session's own parts. */
void rp_session_enter(RpSession *session, RpPhase phase);
bool rp_session_begin(RpSession *session);
void rp_session_end(RpSession *session, RpEnding ending, RpPhase phase, const char *reason);
int32_t rp_session_final(const RpSession *session, int seat);
void rp_session_send(RpSession *session, int address, const RpPacket *packet);

/* greeting.c */
void rp_greeting_take(RpSession *session, int address, const RpPacket *packet);
void rp_greeting_knock(RpSession *session);
void rp_greeting_forget(RpPeer *peer);

/* exchange.c */
void rp_exchange_take(RpSession *session, RpPeer *peer, const RpPacket *packet);
void rp_exchange_give(RpSession *session, RpPeer *peer);

/* roster.c: the host's care of its guests. */
void rp_roster_update(RpSession *session);
void rp_roster_fill(RpSession *session);
RpPeer *rp_roster_find(RpSession *session, int seat);

/* dispute.c */
void rp_dispute_check(RpSession *session, RpPeer *peer);
void rp_dispute_take(RpSession *session, RpPeer *peer, RpLetter letter, RpReader body);
void rp_dispute_update(RpSession *session);

#define RP_EACH_PEER(session, peer)                                                       \
    for (RpPeer *peer = (session)->peers; peer < (session)->peers + RP_MAX_PEERS; peer++) \
        if (peer->used)
