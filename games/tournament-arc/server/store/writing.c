/* A batch, as one transaction. */
#include "core/fields.h"
#include "core/json.h"
#include "server/store/store.h"

enum { TICKET_SECONDS = 60 };

typedef struct Writing {
    Store *store;
    Batch *batch;
    ZoneSet checked;
    RpError *error;
} Writing;

Handle handle_of(const char *name) {
    Handle handle;
    rp_text_set(handle.text, name);
    for (char *at = handle.text; *at; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return handle;
}

/* It lasts until the next, and is empty for NULL. */
static Cell body_of(Writing *writing, const RpType *type, const void *value) {
    RpBytes *body = &writing->batch->body;
    rp_bytes_cut(body, 0);
    if (value) {
        rp_json_write(writing->store->cartridge, type, value, body);
    }
    return (Cell){CELL_TEXT, .text = rp_bytes_text(body), .size = body->size};
}

/* An update, so that the row stays locked until the commit. */
static bool check_lease(Writing *writing, int zone) {
    Store *store = writing->store;
    int64_t held = writing->checked >> zone & 1;
    if (!held && !RUN_SQL(store->database, writing->error,
                          "UPDATE zones SET epoch = epoch WHERE id = $1 AND epoch = $2 RETURNING 1",
                          WITH(NUMBER(zone), NUMBER(store->epochs[zone])), .first = &held)) {
        return false;
    }
    writing->checked |= 1u << zone;
    store->fenced |= !held;
    return held || rp_fail(writing->error, "another server has taken over zone %d", zone);
}

/* Only the owner of the zone that it is stored under can write a hero. */
static bool write_hero(Writing *writing, const Record *record) {
    const Hero *hero = record->value;
    Handle handle = handle_of(hero->name);
    int64_t written = 0;
    if (!check_lease(writing, record->former_zone) ||
        !RUN_SQL(
            writing->store->database, writing->error,
            "INSERT INTO heroes VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE "
            "SET zone = $2, body = $3, alive = $6, needed = $7 WHERE heroes.zone = $8 RETURNING 1",
            WITH(NUMBER(record->id), NUMBER(record->zone), body_of(writing, RP_TYPE(Hero), hero),
                 NUMBER(record->account), TEXT(handle.text), NUMBER(!hero->dead),
                 NUMBER(record->needed), NUMBER(record->former_zone)),
            .first = &written)) {
        return false;
    }
    writing->store->fenced |= !written;
    return written || rp_fail(writing->error, "%s has passed to another server", hero->name);
}

static bool write_record(Writing *writing, const Write *write) {
    Database *database = writing->store->database;
    const Record *record = &write->record;
    const RecordTable *table = &record_tables[record->kind];
    if (record->kind == RECORD_HERO) {
        return write_hero(writing, record);
    }
    if (!check_lease(writing, record->zone)) {
        return false;
    }
    if (write->journal_size) {
        return RUN_SQL(database, writing->error, "INSERT INTO journals VALUES ($1, $2, $3)",
                       WITH(NUMBER(record->id), NUMBER((int64_t)write->offset),
                            BYTES(write->journal, write->journal_size)));
    }
    if (record->value) {
        return RUN_SQL(database, writing->error, table->upsert,
                       WITH(NUMBER(record->id), NUMBER(record->zone),
                            body_of(writing, record_type(record->kind), record->value)));
    }
    return RUN_SQL(database, writing->error, table->delete, WITH(NUMBER(record->id))) &&
           (record->kind != RECORD_ENGAGEMENT ||
            RUN_SQL(database, writing->error, "DELETE FROM journals WHERE fight = $1",
                    WITH(NUMBER(record->id))));
}

static bool write_movement(Writing *writing, const Movement *movement) {
    RpName reason = rp_enum_name(RP_TYPE(Reason), movement->reason);
    RpName from = rp_enum_name(RP_TYPE(HolderKind), movement->from_kind);
    RpName to = rp_enum_name(RP_TYPE(HolderKind), movement->to_kind);
    return RUN_SQL(writing->store->database, writing->error,
                   "INSERT INTO ledger (made_at, reason, from_kind, from_id, to_kind, to_id, good, "
                   "amount) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                   WITH(NUMBER(writing->batch->now), TEXT(reason.text), TEXT(from.text),
                        NUMBER(movement->from), TEXT(to.text), NUMBER(movement->to),
                        TEXT(movement->good), NUMBER(movement->amount)));
}

static bool write_ticket(Writing *writing, const Ticket *ticket) {
    return RUN_SQL(writing->store->database, writing->error,
                   "INSERT INTO tickets VALUES ($1, $2, $3, " SHARED_NOW " + $4, $5)",
                   WITH(TEXT(ticket->hash), NUMBER(ticket->account), TEXT(ticket->token_hash),
                        NUMBER(TICKET_SECONDS),
                        body_of(writing, RP_TYPE(Baggage), &ticket->baggage)));
}

static bool is_news(const Record *record) {
    return record_is_copied(record->kind) || record->kind >= RECORD_OBITUARY;
}

/* The count's row stays locked until the commit, so news becomes visible in the order of its ids.
 * That is why it comes last. */
static bool write_news(Writing *writing) {
    Database *database = writing->store->database;
    const Write *writes = RP_ITEMS(Write, &writing->batch->writes);
    int count = RP_ITEM_COUNT(Write, &writing->batch->writes);
    int64_t items = 0;
    int64_t id = 0;
    for (int i = 0; i < count; i++) {
        items += is_news(&writes[i].record);
    }
    bool fine = !items || (RUN_SQL(database, writing->error,
                                   "UPDATE news_count SET last = last + $1 RETURNING last - $1",
                                   WITH(NUMBER(items)), .first = &id) &&
                           RUN_SQL(database, writing->error, "NOTIFY arc"));
    for (int i = 0; fine && i < count; i++) {
        const Record *record = &writes[i].record;
        fine = !is_news(record) ||
               RUN_SQL(database, writing->error,
                       "INSERT INTO news VALUES ($1, $2, " SHARED_NOW ", $3, $4, $5, $6)",
                       WITH(NUMBER(++id), NUMBER(writing->store->run),
                            TEXT(record_tables[record->kind].name), NUMBER(record->id),
                            NUMBER(record->zone),
                            body_of(writing, record_type(record->kind), record->value)));
    }
    return fine;
}

static bool give_zone(Writing *writing, int zone, int64_t run) {
    Database *database = writing->store->database;
    return check_lease(writing, zone) &&
           RUN_SQL(database, writing->error,
                   "UPDATE zones SET run = $2, epoch = epoch + 1 WHERE id = $1",
                   WITH(NUMBER(zone), NUMBER(run))) &&
           RUN_SQL(database, writing->error, "NOTIFY arc");
}

static bool apply(Writing *writing) {
    const Batch *batch = writing->batch;
    bool fine = true;
    for (int i = 0; fine && i < RP_ITEM_COUNT(Write, &batch->writes); i++) {
        const Write *write = &RP_ITEMS(Write, &batch->writes)[i];
        fine = write->record.kind >= RECORD_KINDS || write_record(writing, write);
    }
    for (int i = 0; fine && i < RP_ITEM_COUNT(Movement, &batch->movements); i++) {
        fine = write_movement(writing, &RP_ITEMS(Movement, &batch->movements)[i]);
    }
    for (int i = 0; fine && i < RP_ITEM_COUNT(Ticket, &batch->tickets); i++) {
        fine = write_ticket(writing, &RP_ITEMS(Ticket, &batch->tickets)[i]);
    }
    for (int zone = 0; fine && zone < ZONE_COUNT; zone++) {
        fine = !batch->gifts[zone] || give_zone(writing, zone, batch->gifts[zone]);
    }
    return fine && (!writing->store->database->shared || write_news(writing));
}

bool store_commit(Store *store, Batch *batch, RpError *error) {
    Database *database = store->database;
    Writing writing = {store, batch, .error = error};
    int64_t is_new = 0;
    if (store->fenced) {
        return rp_fail(error, "another server has taken over a zone");
    }
    bool fine = database->begin(database, true, error) &&
                RUN_SQL(database, error,
                        "UPDATE runs SET batch = $2 WHERE id = $1 AND batch < $2 RETURNING 1",
                        WITH(NUMBER(store->run), NUMBER(batch->number)), .first = &is_new) &&
                (!is_new || apply(&writing));
    fine = database_end(database, fine, error);
    store->giving = 0;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        store->giving |= (ZoneSet)(batch->gifts[zone] && !fine) << zone;
        store->epochs[zone] = batch->gifts[zone] && fine ? 0 : store->epochs[zone];
    }
    return fine;
}
