/* Records, from the database. */
#include "core/fields.h"
#include "core/json.h"
#include "core/messages.h"
#include "server/store/store.h"

#include <stdio.h>
#include <stdlib.h>

#define TABLE(name)                                                                    \
    {                                                                                  \
        name, "SELECT id, body, zone FROM " name " ORDER BY id",                       \
            "SELECT id, body, zone FROM " name " WHERE zone = $1 ORDER BY id",         \
            "DELETE FROM " name " WHERE id = $1",                                      \
            "INSERT INTO " name " VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET " \
            "zone = $2, body = $3"                                                     \
    }

const RecordTable record_tables[RECORD_AND_NEWS_KINDS] = {TABLE("heroes"),
                                                          TABLE("piles"),
                                                          TABLE("posters"),
                                                          TABLE("champions"),
                                                          TABLE("tournaments"),
                                                          TABLE("fights"),
                                                          TABLE("endings"),
                                                          TABLE("shelves"),
                                                          TABLE("listings"),
                                                          TABLE("guilds"),
                                                          TABLE("outposts"),
                                                          TABLE("obituaries"),
                                                          {"chat"},
                                                          {"fills"},
                                                          {"parties"}};

bool body_read(const Store *store, const RpType *type, const Cell *body, void *value,
               RpError *error) {
    RpBytes encoded = {0};
    bool fine =
        rp_json_to_encoding((RpReader){(const uint8_t *)body->text, body->size}, &encoded, error) &&
        rp_message_read_exactly(store->cartridge, (RpMessage){"", {encoded.data, encoded.size}},
                                type, value, error);
    rp_bytes_free(&encoded);
    return fine;
}

/* The first item in a body that the tables lack, or an empty name. */
static RpName lost_item(const Store *store, const char *body) {
    static const char key[] = "\"kind\":\"";
    const Tuning *tuning = store->cartridge->tuning;
    RpName name = {0};
    for (const char *at = strstr(body, key); at; at = strstr(at, key)) {
        at += sizeof key - 1;
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(at, "\""), at);
        bool is_known = rp_enum_find(RP_TYPE(OutpostKind), name.text) >= 0;
        for (ItemRow row = 0; row < tuning->items.count; row++) {
            is_known = is_known || strcmp(tuning->items.items[row].name, name.text) == 0;
        }
        if (!is_known) {
            return name;
        }
    }
    return (RpName){0};
}

bool record_read(const Store *store, RecordKind kind, const Cell *body, void *value,
                 RpError *error) {
    if (body_read(store, record_type(kind), body, value, error)) {
        return true;
    }
    RpName lost = lost_item(store, body->size ? body->text : "");
    RpError cause = *error;
    if (lost.text[0]) {
        return rp_fail(error,
                       "a row of %s holds '%s', which items.csv lacks; put that item back, and "
                       "build the server again",
                       record_tables[kind].name, lost.text);
    }
    return rp_fail(error,
                   "a row of %s cannot be read: %.600s; put back any row that the game's tables "
                   "have lost, or restore a backup",
                   record_tables[kind].name, cause.text);
}

bool store_each(Store *store, RecordKind kind, RowVisitor *visit, void *context, RpError *error) {
    return RUN_SQL(store->database, error, record_tables[kind].select, .visit = visit,
                   .context = context);
}

typedef struct Reading {
    Store *store;
    Batch *batch;
    RecordKind kind;
    int64_t *heard;
} Reading;

static bool add_entries(void *journal, const Cell *row, RpError *error) {
    (void)error;
    rp_bytes_add(journal, row[0].text, row[0].size);
    return true;
}

/* A fight that names a move which is gone is read as far as it can be. Its journal then does not
 * fit, so it is void. An ending that names one is told without it. */
static bool read_leniently(const Store *store, RecordKind kind, const Cell *row, void *value,
                           RpError *error) {
    return record_read(store, kind, &row[1], value, error) ||
           ((kind == RECORD_ENGAGEMENT || kind == RECORD_ENDING) &&
            *(int64_t *)value == row[0].number);
}

/* Nothing else depends on these, so one that names an item which is gone is left where it is. */
static bool may_be_passed_over(RecordKind kind) {
    return kind == RECORD_PILE || kind == RECORD_LISTING || kind == RECORD_SHELVES;
}

/* An empty body is a deletion. */
static bool take_record(void *context, const Cell *row, RpError *error) {
    const Reading *reading = context;
    Record record = {reading->kind, row[0].number, (int)row[2].number,
                     .account = reading->kind == RECORD_HERO ? row[3].number : 0};
    void *value = row[1].size ? rp_allocate(record_type(record.kind)->size) : NULL;
    if (value && !read_leniently(reading->store, record.kind, row, value, error)) {
        free(value);
        return may_be_passed_over(record.kind);
    }
    record.value = value;
    Write *write = batch_keep(reading->batch, &record);
    RpBytes journal = {0};
    bool fine = !value || record.kind != RECORD_ENGAGEMENT ||
                RUN_SQL(reading->store->database, error,
                        "SELECT entries FROM journals WHERE fight = $1 ORDER BY start",
                        WITH(row[0]), .visit = add_entries, .context = &journal);
    write->journal = batch_copy(reading->batch, journal.data, journal.size);
    write->journal_size = journal.size;
    rp_bytes_free(&journal);
    free(value);
    return fine;
}

static const char *select_for_zone(RecordKind kind) {
    return kind == RECORD_HERO ? "SELECT id, body, zone, account FROM heroes WHERE needed = 1 AND "
                                 "zone = $1 ORDER BY id"
           : kind == RECORD_ENDING   ? "SELECT id, body, zone FROM endings WHERE id IN (SELECT id "
                                       "FROM heroes WHERE needed = 1 AND zone = $1)"
           : kind == RECORD_OBITUARY ? "SELECT id, body, zone FROM obituaries WHERE $1 = $2"
                                     : record_tables[kind].select_zone;
}

bool read_zones(Store *store, ZoneSet zones, Batch *records, RpError *error) {
    bool fine = true;
    for (Reading reading = {store, records}; reading.kind < RECORD_KINDS; reading.kind++) {
        for (int zone = 0; fine && zone < ZONE_COUNT && !record_is_copied(reading.kind); zone++) {
            fine = !(zones >> zone & 1) ||
                   RUN_SQL(store->database, error, select_for_zone(reading.kind),
                           WITH(NUMBER(zone), NUMBER(TOWN_ZONE)), .visit = take_record,
                           .context = &reading);
        }
    }
    return fine;
}

/* The news is numbered with no gaps, so one that has been cleared away unread is noticed. */
static bool take_news(void *context, const Cell *row, RpError *error) {
    Reading *reading = context;
    if (row[3].number != ++*reading->heard) {
        reading->store->fenced = true;
        return rp_fail(error, "this server has missed some of the others' changes");
    }
    for (reading->kind = RECORD_PILE; reading->kind < RECORD_AND_NEWS_KINDS; reading->kind++) {
        if (row[4].number != reading->store->run &&
            strcmp(record_tables[reading->kind].name, row[5].text) == 0) {
            return take_record(reading, row, error);
        }
    }
    return true;
}

/* News that is newer than the count, but older than a copy, is taken in again, which is harmless.
 */
bool read_news(Store *store, int64_t *heard, Batch *news, RpError *error) {
    Database *database = store->database;
    Reading reading = {store, news, .heard = heard};
    if (store->has_copies) {
        return RUN_SQL(
            database, error,
            "SELECT subject, body, zone, id, run, kind FROM news WHERE id > $1 ORDER BY id",
            WITH(NUMBER(*heard)), .visit = take_news, .context = &reading);
    }
    bool fine = RUN_SQL(database, error, "SELECT last FROM news_count", .first = heard);
    for (; fine && reading.kind < RECORD_KINDS; reading.kind++) {
        fine = !record_is_copied(reading.kind) ||
               store_each(store, reading.kind, take_record, &reading, error);
    }
    return fine;
}

typedef struct Fetching {
    const Store *store;
    StoredHero *stored;
} Fetching;

static bool take_hero(void *context, const Cell *row, RpError *error) {
    const Fetching *fetching = context;
    fetching->stored->zone = rp_clamp_int((int)row[2].number, 0, ZONE_COUNT - 1);
    return record_read(fetching->store, RECORD_HERO, &row[1], &fetching->stored->hero, error);
}

static bool take_ending(void *context, const Cell *row, RpError *error) {
    const Fetching *fetching = context;
    return read_leniently(fetching->store, RECORD_ENDING, row, &fetching->stored->missed, error);
}

bool store_load_hero(Store *store, int64_t account, StoredHero *stored, RpError *error) {
    Database *database = store->database;
    Fetching fetching = {store, stored};
    *stored = (StoredHero){.zone = TOWN_ZONE};
    return RUN_SQL(database, error,
                   "SELECT id, body, zone FROM heroes WHERE account = $1 ORDER BY alive DESC, id "
                   "DESC LIMIT 1",
                   WITH(NUMBER(account)), .visit = take_hero, .context = &fetching) &&
           RUN_SQL(database, error, "SELECT id, body FROM endings WHERE id = $1",
                   WITH(NUMBER(stored->hero.id)), .visit = take_ending, .context = &fetching) &&
           RUN_SQL(database, error, "SELECT run FROM zones WHERE id = $1",
                   WITH(NUMBER(stored->zone)), .first = &stored->owner);
}
