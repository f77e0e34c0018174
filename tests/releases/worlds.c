/* Worlds of The Tournament Arc as a release left them, with a statement on each line. Between them
 * they have every kind of record that one server keeps. */
#include "core/json.h"
#include "releases/kept.h"
#include "server/store/schema.h"
#include "tournament_arc_world/rig.h"

#include <glob.h>

typedef struct Stocktake {
    Store store;
    RecordKind kind;
    int counts[RECORD_KINDS];
} Stocktake;

static bool check_record(void *context, const Cell *row, RpError *error) {
    Stocktake *stock = context;
    const RpType *type = record_type(stock->kind);
    void *value = memset(scratch(type->size), 0, type->size);
    RpBytes again = {0};
    expect(record_read(&stock->store, stock->kind, &row[1], value, error), "%s", error->text);
    rp_json_write(stock->store.cartridge, type, value, &again);
    json_t *now = parse_json(rp_bytes_text(&again));
    rp_bytes_free(&again);
    assert_kept(parse_json(row[1].text), now, record_tables[stock->kind].name);
    stock->counts[stock->kind]++;
    return true;
}

/* The stage's books must also balance when the test ends. */
static void opens_whole(const char *fixture, Stocktake *stock) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    Database *database = load_world(stage, fixture);
    RpError error;
    expect(schema_migrate(database, &error), "%s: %s", fixture, error.text);
    stock->store = (Store){database, &stage->settings.rules};
    for (stock->kind = 0; stock->kind < RECORD_KINDS; stock->kind++) {
        expect(store_each(&stock->store, stock->kind, check_record, stock, &error), "%s",
               error.text);
    }
    run_ticks(stage_start(stage), 1);
    assert_null(front_status(stage->front).trouble);
    stage_stop(stage);
}

TEST(the_worlds_of_version_1_open_whole) {
    Stocktake stock = {0};
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/tests/releases/version_1/*.sql", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        opens_whole(found.gl_pathv[i], &stock);
    }
    globfree(&found);
    for (RecordKind kind = 0; kind < RECORD_OBITUARY; kind++) {
        expect(stock.counts[kind], "no fixture has any %s", record_tables[kind].name);
    }
}
