#include "server/store/store.h"

#include "core/fields.h"
#include "core/json.h"
#include "core/messages.h"
#include "server/store/schema.h"

#include <stdlib.h>

#define TABLE(name)                                                                              \
    {                                                                                            \
        name, "SELECT id, body FROM " name " ORDER BY id", "DELETE FROM " name " WHERE id = $1", \
            "INSERT INTO " name " VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET "           \
            "zone = $2, body = $3"                                                               \
    }

static const struct {
    const char *name;
    const char *select;
    const char *delete;
    const char *upsert;
} tables[RECORD_KINDS] = {TABLE("heroes"),    TABLE("piles"),       TABLE("posters"),
                          TABLE("champions"), TABLE("tournaments"), TABLE("fights"),
                          TABLE("endings"),   TABLE("shelves"),     TABLE("listings"),
                          TABLE("guilds"),    TABLE("outposts")};

/* A record, or with `journal` a piece of one's journal. It owns both. */
typedef struct Write {
    Record record;
    RpBytes journal;
    size_t offset;
} Write;

Handle handle_of(const char *name) {
    Handle handle;
    rp_text_set(handle.text, name);
    for (char *at = handle.text; *at; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return handle;
}

void batch_keep(Batch *batch, const Record *record) {
    size_t size = record_type(record->kind)->size;
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    write->record = *record;
    write->record.value = record->value ? memcpy(rp_allocate(size), record->value, size) : NULL;
}

void batch_append(Batch *batch, const Record *engagement, size_t offset, const uint8_t *journal,
                  size_t size) {
    Write *write = RP_NEW_ITEM(Write, &batch->writes);
    *write = (Write){{engagement->kind, engagement->id, engagement->zone}, .offset = offset};
    rp_bytes_add(&write->journal, journal, size);
}

void batch_enter(Batch *batch, const Movement *movement) {
    *RP_NEW_ITEM(Movement, &batch->movements) = *movement;
}

bool batch_is_empty(const Batch *batch) {
    return !batch->writes.size && !batch->movements.size;
}

void batch_free(Batch *batch) {
    for (int i = 0; i < RP_ITEM_COUNT(Write, &batch->writes); i++) {
        Write *write = &RP_ITEMS(Write, &batch->writes)[i];
        free((void *)write->record.value);
        rp_bytes_free(&write->journal);
    }
    rp_bytes_free(&batch->writes);
    rp_bytes_free(&batch->movements);
    *batch = (Batch){0};
}

bool store_begin_run(Store *store, int64_t now, RpError *error) {
    Database *database = store->database;
    if (!database->claim(database, error) || !schema_migrate(database, error)) {
        return false;
    }
    bool fine =
        database->begin(database, true, error) &&
        RUN_SQL(database, error, "INSERT INTO runs (started_at, batch) VALUES ($1, 0) RETURNING id",
                WITH(NUMBER(now)), .first = &store->run);
    for (int zone = 0; fine && zone < ZONE_COUNT; zone++) {
        fine = RUN_SQL(database, error,
                       "INSERT INTO zones VALUES ($1, $2, 1, $3) ON CONFLICT (id) DO UPDATE SET "
                       "run = $2, epoch = zones.epoch + 1, renewed_at = $3 RETURNING epoch",
                       WITH(NUMBER(zone), NUMBER(store->run), NUMBER(now)),
                       .first = &store->epochs[zone]);
    }
    return database_end(database, fine, error);
}

bool record_read(const Store *store, RecordKind kind, const Cell *body, void *value,
                 RpError *error) {
    RpBytes encoded = {0};
    bool fine =
        rp_json_to_encoding((RpReader){(const uint8_t *)body->text, body->size}, &encoded, error) &&
        rp_message_read_exactly(store->cartridge, (RpMessage){"", {encoded.data, encoded.size}},
                                record_type(kind), value, error);
    rp_bytes_free(&encoded);
    return fine || rp_fail_within(error, "a row of %s cannot be read: ", tables[kind].name);
}

bool store_each(Store *store, RecordKind kind, RowVisitor *visit, void *context, RpError *error) {
    return RUN_SQL(store->database, error, tables[kind].select, .visit = visit, .context = context);
}

typedef struct Reading {
    Store *store;
    Realm *realm;
    RecordKind kind;
    void *value;
} Reading;

static bool add_entries(void *journal, const Cell *row, RpError *error) {
    (void)error;
    rp_bytes_add(journal, row[0].text, row[0].size);
    return true;
}

/* A fight that names a move which is gone is read as far as it can be. Its journal then does not
 * fit, so it is void. An ending that names one is told without it. */
static bool restore_row(void *context, const Cell *row, RpError *error) {
    const Reading *reading = context;
    bool is_fight = reading->kind == RECORD_ENGAGEMENT;
    void *value = rp_allocate(record_type(reading->kind)->size);
    RpBytes journal = {0};
    bool fine =
        record_read(reading->store, reading->kind, &row[1], value, error) ||
        ((is_fight || reading->kind == RECORD_ENDING) && *(int64_t *)value == row[0].number);
    fine = fine && (!is_fight || RUN_SQL(reading->store->database, error,
                                         "SELECT entries FROM journals WHERE fight = $1 "
                                         "ORDER BY start",
                                         WITH(row[0]), .visit = add_entries, .context = &journal));
    if (fine) {
        Record record = {reading->kind, row[0].number, .value = value,
                         .account = reading->kind == RECORD_HERO ? row[2].number : 0};
        realm_restore(reading->realm, &record, journal.data, journal.size);
    }
    rp_bytes_free(&journal);
    free(value);
    return fine;
}

bool store_restore(Store *store, Realm *realm, RpError *error) {
    Reading reading = {store, realm, RECORD_HERO};
    bool fine = RUN_SQL(store->database, error,
                        "SELECT id, body, account FROM heroes WHERE needed = 1 ORDER BY id",
                        .visit = restore_row, .context = &reading);
    while (fine && ++reading.kind < RECORD_KINDS) {
        fine = store_each(store, reading.kind, restore_row, &reading, error);
    }
    return fine;
}

static bool read_hero(void *context, const Cell *row, RpError *error) {
    const Reading *reading = context;
    return record_read(reading->store, RECORD_HERO, &row[0], reading->value, error);
}

bool store_load_hero(Store *store, int64_t account, Hero *hero, RpError *error) {
    *hero = (Hero){0};
    return RUN_SQL(
        store->database, error,
        "SELECT body FROM heroes WHERE account = $1 ORDER BY alive DESC, id DESC LIMIT 1",
        WITH(NUMBER(account)), .visit = read_hero, .context = &(Reading){store, .value = hero});
}

static bool write_record(Store *store, const Record *record, RpError *error) {
    Database *database = store->database;
    if (!record->value) {
        return RUN_SQL(database, error, tables[record->kind].delete, WITH(NUMBER(record->id))) &&
               (record->kind != RECORD_ENGAGEMENT ||
                RUN_SQL(database, error, "DELETE FROM journals WHERE fight = $1",
                        WITH(NUMBER(record->id))));
    }
    RpBytes body = {0};
    rp_json_write(store->cartridge, record_type(record->kind), record->value, &body);
    Cell cells[7] = {NUMBER(record->id), NUMBER(record->zone), TEXT(rp_bytes_text(&body))};
    const char *sql = tables[record->kind].upsert;
    Handle handle;
    if (record->kind == RECORD_HERO) {
        const Hero *hero = record->value;
        handle = handle_of(hero->name);
        cells[3] = NUMBER(record->account);
        cells[4] = TEXT(handle.text);
        cells[5] = NUMBER(!hero->dead);
        cells[6] = NUMBER(record->needed);
        sql = "INSERT INTO heroes VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE "
              "SET zone = $2, body = $3, alive = $6, needed = $7";
    }
    bool fine = RUN_SQL(database, error, sql, cells);
    rp_bytes_free(&body);
    return fine;
}

static bool write_movement(Store *store, const Movement *movement, int64_t now, RpError *error) {
    RpName reason = rp_enum_name(RP_TYPE(Reason), movement->reason);
    RpName from = rp_enum_name(RP_TYPE(HolderKind), movement->from_kind);
    RpName to = rp_enum_name(RP_TYPE(HolderKind), movement->to_kind);
    return RUN_SQL(store->database, error,
                   "INSERT INTO ledger (made_at, reason, from_kind, from_id, to_kind, to_id, good, "
                   "amount) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                   WITH(NUMBER(now), TEXT(reason.text), TEXT(from.text), NUMBER(movement->from),
                        TEXT(to.text), NUMBER(movement->to), TEXT(movement->good),
                        NUMBER(movement->amount)));
}

/* An update, so that the row stays locked until the commit. */
static bool check_lease(Store *store, int zone, int64_t now, RpError *error) {
    int64_t held = 0;
    if (!RUN_SQL(store->database, error,
                 "UPDATE zones SET renewed_at = $3 WHERE id = $1 AND epoch = $2 RETURNING 1",
                 WITH(NUMBER(zone), NUMBER(store->epochs[zone]), NUMBER(now)), .first = &held)) {
        return false;
    }
    store->fenced |= !held;
    return held || rp_fail(error, "another server has taken over zone %d", zone);
}

static bool apply(Store *store, const Batch *batch, RpError *error) {
    bool checked[ZONE_COUNT] = {false};
    bool fine = true;
    for (int i = 0; fine && i < RP_ITEM_COUNT(Write, &batch->writes); i++) {
        const Write *write = &RP_ITEMS(Write, &batch->writes)[i];
        fine = checked[write->record.zone] ||
               check_lease(store, write->record.zone, batch->now, error);
        checked[write->record.zone] = true;
        if (fine && write->journal.size) {
            fine = RUN_SQL(store->database, error, "INSERT INTO journals VALUES ($1, $2, $3)",
                           WITH(NUMBER(write->record.id), NUMBER((int64_t)write->offset),
                                BYTES(write->journal.data, write->journal.size)));
        } else if (fine) {
            fine = write_record(store, &write->record, error);
        }
    }
    for (int i = 0; fine && i < RP_ITEM_COUNT(Movement, &batch->movements); i++) {
        fine = write_movement(store, &RP_ITEMS(Movement, &batch->movements)[i], batch->now, error);
    }
    return fine;
}

bool store_commit(Store *store, const Batch *batch, RpError *error) {
    Database *database = store->database;
    int64_t is_new = 0;
    bool fine = database->begin(database, true, error) &&
                RUN_SQL(database, error,
                        "UPDATE runs SET batch = $2 WHERE id = $1 AND batch < $2 RETURNING 1",
                        WITH(NUMBER(store->run), NUMBER(batch->number)), .first = &is_new) &&
                (!is_new || apply(store, batch, error));
    return database_end(database, fine, error);
}
