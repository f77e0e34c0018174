/* store.h: the world's records and its ledger in a database. */
#pragma once

#include "core/cartridge.h"
#include "server/store/database.h"
#include "world/realm/realm.h"

typedef struct Store {
    Database *database;
    const RpCartridge *cartridge; /* for the names of tables' rows */
    int64_t run;
    int64_t epochs[ZONE_COUNT]; /* of this run's leases, or 0 */
    ZoneSet giving;             /* to others, in a batch that may or may not have been stored */
    bool has_copies;            /* of the records that every server keeps */
    int64_t heard;              /* the last of the news that it has read */
    bool fenced;                /* it has lost a zone, so all that it has in memory is void */
} Store;

/* A record, or with `journal` a piece of one's journal; or when it has been read, both. */
typedef struct Write {
    Record record;
    const uint8_t *journal;
    size_t journal_size;
    size_t offset;
} Write;

/* Lets an account's player in at another server, once. */
typedef struct Ticket {
    char hash[RP_TOKEN_BYTES];
    char token_hash[RP_TOKEN_BYTES]; /* that the player signed in with */
    int64_t account;
    Baggage baggage;
} Ticket;

/* The changes of one transaction. It owns all that it points to. All zeroes is empty. */
typedef struct Batch {
    int64_t number;
    int64_t now;
    RpBytes writes;
    RpBytes movements;
    RpBytes tickets;
    int64_t gifts[ZONE_COUNT]; /* the run that each passes to, or 0 */
    struct Slab *slabs;        /* that its records and journals are in */
    RpBytes body;              /* for writing one as JSON */
} Batch;

/* batch.c */

/* A copy that lasts as long as the batch's changes. */
const void *batch_copy(Batch *batch, const void *data, size_t size);
Write *batch_keep(Batch *batch, const Record *record);
void batch_append(Batch *batch, const Record *engagement, size_t offset, const uint8_t *journal,
                  size_t size);
void batch_enter(Batch *batch, const Movement *movement);
bool batch_is_empty(const Batch *batch);
/* Gives each of its records to realm_restore. */
void batch_restore(const Batch *batch, Realm *realm);
/* Empties it, and keeps or makes room for a usual one. */
void batch_clear(Batch *batch);
void batch_free(Batch *batch);

/* writing.c */

/* A batch that failed may be tried again. It is applied once, even if the failure was in hearing
 * that it had been. */
bool store_commit(Store *store, Batch *batch, RpError *error);

/* reading.c. Each runs inside its caller's transaction. */

typedef struct RecordTable {
    const char *name;
    const char *select; /* the id, the body and the zone of each */
    const char *select_zone;
    const char *delete;
    const char *upsert;
} RecordTable;

extern const RecordTable record_tables[RECORD_AND_NEWS_KINDS];

typedef struct StoredHero {
    Hero hero; /* its id is 0 if there is none */
    EndingRecord missed;
    int zone; /* the town's if there is none */
    int64_t owner;
} StoredHero;

/* The account's latest hero, alive or not. */
bool store_load_hero(Store *store, int64_t account, StoredHero *stored, RpError *error);
/* What other servers have changed since `heard`, which it moves on. */
bool read_news(Store *store, int64_t *heard, Batch *news, RpError *error);
/* Their records, but for those that are copied and the heroes that are not needed. */
bool read_zones(Store *store, ZoneSet zones, Batch *records, RpError *error);
/* Visits the id and the body of each record of a kind. */
bool store_each(Store *store, RecordKind kind, RowVisitor *visit, void *context, RpError *error);
/* Fails on a name that the tables no longer have, rather than put another thing in its place. */
bool body_read(const Store *store, const RpType *type, const Cell *body, void *value,
               RpError *error);
bool record_read(const Store *store, RecordKind kind, const Cell *body, void *value,
                 RpError *error);

typedef struct Handle {
    char text[RP_ACCOUNT_BYTES];
} Handle;

/* A name as it is compared. */
Handle handle_of(const char *name);
