/* leases.h: which server has which zone. Each zone's row names a run and an epoch, and each write
 * checks that epoch, so a server that has been replaced can write nothing. With a database of its
 * own a server takes every zone. On a shared one, each has a heartbeat, and that is all the
 * coordination there is. */
#pragma once

#include "server/store/store.h"

enum { LEASE_SECONDS = 8, MOST_SERVERS = 16 };

typedef struct Peer {
    int64_t run;
    char url[RP_SERVER_URL_BYTES];
    bool is_prompt; /* its last heartbeat was not late */
} Peer;

/* What a heartbeat found. All zeroes is empty. */
typedef struct Survey {
    Peer peers[MOST_SERVERS]; /* those that are alive, this one too */
    int peer_count;
    int64_t owners[ZONE_COUNT];
    int64_t gifts[ZONE_COUNT]; /* the run that this one ought to pass each to, or 0 */
    bool elected;
    Batch news; /* other servers' changes; at first, all the records that are copied */
    ZoneSet gained;
    int64_t block; /* for ids, if any were */
    Batch records; /* of those */
} Survey;

/* Claims and migrates the database, and enters this server among its runs. */
bool store_begin_run(Store *store, const char *url, int64_t now, RpError *error);
/* Renews its leases, gives out any that have lapsed, and reads what is new. If it has lost a zone,
 * it fails and sets `fenced`. Unless it `renews`, it only reads. */
bool store_beat(Store *store, bool renews, Survey *beat, RpError *error);
/* Lets others take its zones at once. */
bool store_end_run(Store *store, RpError *error);
bool store_has_server(Database *database, RpError *error);

/* Gives out the zones whose owner is 0, and then fills `gifts` for the run `self`. */
void share_out_zones(Survey *beat, int64_t self);
