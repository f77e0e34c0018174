/* ring.h: a referee and its clients, joined by simulated links on a seeded clock.
 * A link keeps order and loses nothing, as a WebSocket does, so trouble shows as delay. */
#pragma once

#include "arena.h"
#include "support/rig.h"

enum { RING_CLIENTS = 3, RING_TICKS = 40000, MATCH_ID = 7 };
enum { SWING = 1 << DUEL_SWING, GUARD = 1 << DUEL_GUARD, RIGHT = 1 << RP_BUTTON_RIGHT };

typedef struct Link {
    int delay;
    int jitter;
    bool stalled;
    RpBytes letters; /* each is when it is due, and a message */
    size_t read;
} Link;

typedef struct Client {
    bool present;
    bool frozen;
    int seat;
    RpSimulation simulation;
    const RpMatch *match;
    Arena *arena;
    RpNewsCursor cursor;
    Link up;
    Link down;
    double speed; /* of its own clock */
    double rate;  /* that its last tick asked for */
    double owed;
    bool random; /* else it holds `held` */
    uint32_t held;
    int swings_heard;
    int hits_heard;
    int hits_cut;
    int swing_events;
    int hit_events;
    int endings;
} Client;

typedef struct Ring {
    const RpCartridge *cartridge;
    Offer offer;
    RpReferee *referee;
    bool paused;
    int32_t now;
    RpRng rng;
    Client clients[RING_CLIENTS]; /* the two seats, and a spectator */
    /* The first value for each tick that came in time, worked out apart from the referee. */
    bool came[RING_TICKS][2];
    uint32_t held[RING_TICKS][2];
} Ring;

const RpCartridge *arena_cartridge(const RpProgram *program);
/* It fills in the description's cartridge, rules, first state and id. */
Ring *open_ring(const RpCartridge *cartridge, Offer offer, RpRefereeDesc desc);
/* Two seats for clients, and too much health for a knockout. */
Ring *plain_ring(int32_t length);
/* Starts a client afresh, with this delay each way. */
Client *join(Ring *ring, int seat, int delay);
/* Puts a message on the link to a client. */
void post(Ring *ring, Client *client, const RpType *type, const void *value);
void run_ring(Ring *ring, int ticks);
/* Runs until every client has the result, and checks that it is the referee's. */
void finish_ring(Ring *ring);
RpVerdict give(Ring *ring, int seat, int32_t tick, uint32_t held);

static inline RpStanding standing(const Ring *ring) {
    return rp_referee_standing(ring->referee);
}

static inline const Fighter *sealed_fighter(const Ring *ring, int seat) {
    return &((const Duel *)standing(ring).state)->fighters[seat];
}
