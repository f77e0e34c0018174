#include "server/store/drivers.h"
#include "server/store/schema.h"

#include <stdio.h>
#include <unistd.h>

/* A column is a number, text or bytes, and a capital marks a key that numbers itself. Leases, news
 * and tickets mean nothing away from the servers that made them. */
static const struct Table {
    const char *name;
    const char *columns;
} tables[] = {
    {"accounts", "Ntttnnn"}, {"tokens", "tnn"},   {"names", "tn"},         {"heroes", "nntntnn"},
    {"piles", "nnt"},        {"posters", "nnt"},  {"champions", "nnt"},    {"tournaments", "nnt"},
    {"fights", "nnt"},       {"journals", "nnb"}, {"ledger", "Nnttntntn"}, {"runs", "Nnntn"},
    {"orders", "Nntnnt"},    {"endings", "nnt"},  {"shelves", "nnt"},      {"listings", "nnt"},
    {"guilds", "nnt"},       {"outposts", "nnt"}, {"obituaries", "nnt"}};

typedef struct Copying {
    Database *to;
    const struct Table *table;
    RpBytes insert;
    int rows;
} Copying;

static bool copy_row(void *context, const Cell *row, RpError *error) {
    Copying *copying = context;
    Cell cells[12];
    for (int i = 0; copying->table->columns[i]; i++) {
        char letter = copying->table->columns[i];
        cells[i] = row[i];
        cells[i].kind = letter == 't' ? CELL_TEXT : letter == 'b' ? CELL_BYTES : CELL_NUMBER;
    }
    copying->rows++;
    return RUN_SQL(copying->to, error, rp_bytes_text(&copying->insert), cells);
}

/* PostgreSQL would otherwise hand over a whole table at once. */
static bool copy_rows(Database *from, Copying *copying, RpError *error) {
    const char *name = copying->table->name;
    char sql[96];
    char fetch[64];
    snprintf(sql, sizeof sql, "%s%s%sSELECT * FROM %s", from->shared ? "DECLARE all_" : "",
             from->shared ? name : "", from->shared ? " CURSOR FOR " : "", name);
    snprintf(fetch, sizeof fetch, "FETCH 10000 FROM all_%s", name);
    bool fine = RUN_SQL(from, error, sql, .visit = copy_row, .context = copying);
    for (copying->rows = from->shared; fine && copying->rows;) {
        copying->rows = 0;
        fine = RUN_SQL(from, error, fetch, .visit = copy_row, .context = copying);
    }
    return fine;
}

static bool copy_table(Database *from, Database *to, const struct Table *table, RpError *error) {
    Copying copying = {to, table};
    char sql[160];
    int64_t has_rows = 0;
    snprintf(sql, sizeof sql, "SELECT 1 FROM %s LIMIT 1", table->name);
    rp_bytes_print(&copying.insert, "INSERT INTO %s VALUES (", table->name);
    for (int i = 1; table->columns[i - 1]; i++) {
        rp_bytes_print(&copying.insert, "$%d%s", i, table->columns[i] ? ", " : ")");
    }
    bool fine =
        RUN_SQL(to, error, sql, .first = &has_rows) &&
        (!has_rows || rp_fail(error, "%s already has a world; give an empty one", to->name)) &&
        copy_rows(from, &copying, error);
    rp_bytes_free(&copying.insert);
    snprintf(sql, sizeof sql, "SELECT setval(pg_get_serial_sequence('%s', 'id'), MAX(id)) FROM %s",
             table->name, table->name);
    return fine && (!to->shared || table->columns[0] != 'N' || RUN_SQL(to, error, sql));
}

bool store_copy(Database *from, Database *to, RpError *error) {
    bool fine = schema_expect(from, SCHEMA_VERSION, error) && schema_migrate(to, error) &&
                from->begin(from, false, error) && to->begin(to, true, error);
    for (int i = 0; fine && i < RP_LENGTH(tables); i++) {
        fine = copy_table(from, to, &tables[i], error);
    }
    fine = fine && RUN_SQL(to, error, "UPDATE runs SET seen_at = 0");
    return database_end(to, database_end(from, fine, error), error);
}

/* By way of a file beside it, which SQLite's own backup then compacts and puts in place. */
bool store_back_up(Database *database, const char *path, RpError *error) {
    RpBytes name = {0};
    rp_bytes_print(&name, "%s.%ld.rows", path, (long)getpid());
    Database *file = sqlite_open(rp_bytes_text(&name), true, error);
    bool fine = file && store_copy(database, file, error) && file->backup(file, path, error);
    if (file) {
        file->close(file);
    }
    unlink(rp_bytes_text(&name));
    rp_bytes_free(&name);
    return fine;
}
