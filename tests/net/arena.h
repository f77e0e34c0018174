/* arena.h: whole matches in one process, on a simulated network with a seeded clock. */
#pragma once

#include "net/session.h"
#include "support/rig.h"

enum { MOST_NODES = 16, PUNCH = 1 << RP_BUTTON_A, BLOCK = 1 << RP_BUTTON_B };

/* Everyone punches everyone. A punch that is not blocked takes a life, and the last one ends it. */
RP_STRUCT(Fighter, (RpVec2, at), (int32_t, lives), (int32_t, left_at), (int32_t, came_at),
          (bool, here));
RP_STRUCT(Brawl, (RpRng, rng), (Fighter, fighters, RP_MAX_PLAYERS), (uint64_t, digest),
          (bool, over));

/* One direction of one node's link to the host. */
typedef struct Road {
    double delay;
    double jitter;
    float loss;
    float doubles;
    float cuts;
    double closed_until; /* packets wait, and then all arrive */
    int64_t packets;
    int64_t bytes;
    size_t longest;
} Road;

typedef struct Node {
    struct Arena *arena;
    RpSession session;
    RpSimulation confirmed;
    int address;
    Road up;
    Road down;
    double speed; /* of its clock */
    double next_frame;
    double due; /* ticks */
    bool asleep;
    bool dead;
    RpRng hands;
    RpInput input;
    uint32_t (*script)(int seat, int32_t tick); /* in place of random input */
    int32_t last_tick;                          /* it leaves here, unless this is 0 */
    int32_t fault_tick;                         /* its game goes wrong here, unless this is 0 */

    RpBytes inputs; /* RpInputs, for each confirmed tick */
    RpBytes hashes; /* uint64_t, likewise */
    int endings;
    int predicted_endings;
    int sounds;
    int cuts;
    int waits;
    int deepest;
} Node;

typedef struct Arena {
    const RpCartridge *cartridge;
    RpRng rng;
    double now;
    Road road;          /* for each node that is added */
    RpSessionDesc desc; /* likewise */
    int32_t lives;
    size_t terms_size;
    Node nodes[MOST_NODES];
    int count;
    Node *host;
    RpBytes flying;
} Arena;

/* It takes the place of the last one. The match starts when all the seats are filled. */
Arena *open_arena(uint64_t seed, int seats, double round_trip, float loss);
Node *add_host(Arena *arena);
Node *add_guest(Arena *arena);
Node *add_spectator(Arena *arena);
/* A host, and a guest for each other seat. */
void fill_arena(Arena *arena);
/* As after kill -9: a new program with the old one's ticket. */
Node *restart(Node *old);

void run_seconds(Arena *arena, double seconds);
/* Every living node confirms this tick and leaves. */
void finish_at(Arena *arena, int32_t tick);
/* Each hash that any node confirmed is that of an offline run on `reference`'s inputs. */
void assert_all_match_offline(const Arena *arena, const Node *reference);

static inline int32_t confirmed_tick(const Node *node) {
    return rp_confirmed_tick(&node->session.timeline);
}

static inline const Brawl *brawl_of(const Node *node) {
    return node->confirmed.state;
}
