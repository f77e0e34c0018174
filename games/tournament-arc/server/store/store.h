/* store.h: the world's records and its ledger in a database. */
#pragma once

#include "core/cartridge.h"
#include "server/store/database.h"
#include "world/realm/realm.h"

typedef struct Store {
    Database *database;
    const RpCartridge *cartridge; /* for the names of tables' rows */
    int64_t run;
    int64_t epochs[ZONE_COUNT]; /* of this run's leases */
    bool fenced;                /* another run has taken a zone, so this one must stop */
} Store;

/* The changes of one transaction. All zeroes is empty. */
typedef struct Batch {
    int64_t number;
    int64_t now;
    RpBytes writes;
    RpBytes movements;
} Batch;

void batch_keep(Batch *batch, const Record *record);
void batch_append(Batch *batch, const Record *engagement, size_t offset, const uint8_t *journal,
                  size_t size);
void batch_enter(Batch *batch, const Movement *movement);
bool batch_is_empty(const Batch *batch);
void batch_free(Batch *batch);

/* Claims and migrates the database, and takes the lease of every zone. */
bool store_begin_run(Store *store, int64_t now, RpError *error);
bool store_restore(Store *store, Realm *realm, RpError *error);
/* A batch that failed may be tried again. It is applied once, even if the failure was in hearing
 * that it had been. */
bool store_commit(Store *store, const Batch *batch, RpError *error);
/* The account's latest hero, alive or not. Its id is 0 if there is none. */
bool store_load_hero(Store *store, int64_t account, Hero *hero, RpError *error);

/* Visits the id and the body of each record of a kind. */
bool store_each(Store *store, RecordKind kind, RowVisitor *visit, void *context, RpError *error);
/* Fails on a name that the tables no longer have, rather than put another thing in its place. */
bool record_read(const Store *store, RecordKind kind, const Cell *body, void *value,
                 RpError *error);

typedef struct Handle {
    char text[RP_ACCOUNT_BYTES];
} Handle;

/* A name as it is compared. */
Handle handle_of(const char *name);
