/* guests.h: the inside of a hub, for the files of this folder. */
#pragma once

#include "net/mailbox.h"
#include "server/hub.h"
#include "server/store/accounts.h"
#include "server/store/leases.h"
#include "server/worker.h"

#include <stdatomic.h>

/* What one address has used. */
typedef struct Household {
    Address address;
    int connections;
    int64_t logins_until; /* the tick that its attempts so far have used up its rate until */
    struct Household *next;
} Household;

struct Guest {
    void *line; /* NULL once it has gone, though an errand of its may still be out */
    Household *household;
    bool dismissed;
    bool leaving; /* for another server, so it is not listened to */
    struct Errand *errand;
    int64_t greeted_at;
    double messages_until; /* as logins_until */
    int64_t account;       /* 0 until it has signed in */
    int64_t muted_until;
    char token_hash[RP_TOKEN_BYTES];
    Resident *resident;
    RpMailbox held;  /* notices, each after its Held */
    int64_t awaited; /* the batch that the first of them waits for */
    bool is_holding;
    Guest *next_holding;
    Guest *next;
};

typedef struct Commit {
    Job job;
    Hub *hub;
    Batch batch;
    bool stored;
    bool fenced;
    RpError error;
    double seconds;
} Commit;

typedef struct Post {
    Job job;
    Hub *hub;
    int64_t last;
    RpBytes orders;
    bool out;
} Post;

typedef struct Heartbeat {
    Job job;
    Hub *hub;
    bool out;
    bool renews;
    bool starts_afresh;
    Survey beat;
    bool fine;
    bool fenced;
    RpError error;
    bool has_complained;
    int64_t given_at;
    int64_t renews_at;
    atomic_bool is_called; /* by the database's listener */
} Heartbeat;

struct Hub {
    HubDesc desc;
    Store store; /* the storage worker's alone, once it runs */
    bool store_is_shared;
    int64_t run;
    Outlet outlet;
    Realm *realm;
    Worker *storage;
    Worker *hashing;
    Guest *guests;
    Household *households;
    int64_t tick;
    int64_t now;
    HubStatus status;

    Guest *holding; /* those that may have notices held */
    Batch pending;
    Commit commit;
    bool committing;
    int64_t commit_at; /* when it was given, or when it is to be given again */
    RpError trouble;
    Post post;
    Heartbeat heart;
    Survey known;       /* from the last heartbeat */
    RpBytes departures; /* heroes who have been handed over in a batch that is not yet stored */
    RpBytes scratch;
};

/* hub.c */

#define NOTIFY(hub, guest, urgency, Type, ...) \
    guest_notify(hub, guest, urgency, RP_TYPE(Type), RP_POINTER_TO_(const Type, __VA_ARGS__))
/* As an outlet's `tell`: `context` is the hub, and `to` the guest. */
void guest_notify(void *context, void *to, Urgency urgency, const RpType *type, const void *notice);
void guest_answer(Hub *hub, Guest *guest, int32_t serial, Verdict verdict);
void guest_deny(Hub *hub, Guest *guest, RpDenial reason, const char *text);
/* Its last word, and then it is hung up on. */
void guest_dismiss(Hub *hub, Guest *guest, RpDenial reason, const char *text);
/* With no word, so that it connects again. */
void guest_drop(Hub *hub, Guest *guest);
void guest_sign_out(Hub *hub, Guest *guest);
/* Frees it if it has gone and has no errand. */
void guest_release(Hub *hub, Guest *guest);
void release_held(Hub *hub);
void hub_log(Hub *hub, const char *line);

/* sign_in.c */

/* False if the command is the realm's. */
bool sign_in_hear(Hub *hub, Guest *guest, const RpType *type, const void *command);
void dismiss_banned(Hub *hub, Guest *guest, int64_t until);

/* heartbeat.c */

/* Makes the realm, and gives it whatever zones are to be had. */
bool heartbeat_open(Hub *hub, RpError *error);
/* Returns whether it began one. */
bool heartbeat_poll(Hub *hub, bool urgent);
void heartbeat_tick(Hub *hub);
/* NULL unless it is alive. */
const Peer *peer_of(const Hub *hub, int64_t run);
void introduce_peers(Hub *hub, Guest *guest);

/* handover.c */

void make_secret(char secret[RP_TOKEN_BYTES]);
void hash_secret(const char *secret, char hash[RP_TOKEN_BYTES]);
void guest_send_on(Hub *hub, Guest *guest, int64_t run, const Baggage *baggage);
/* As an outlet's `hand_over`. */
void hand_over_hero(void *context, void *guest, int64_t account, int zone, const Baggage *baggage);
/* If so, what is stored of its hero is out of date. */
bool is_departing(const Hub *hub, int64_t account);
void forget_departures(Hub *hub);

/* keeping.c */

void keeping_open(Hub *hub);
/* Returns whether it did anything. */
bool keeping_flush(Hub *hub);
void keeping_tick(Hub *hub);
void tell_trouble(Hub *hub, Guest *guest);
