#include "server/store/schema.h"

#define RECORDS(name) \
    "CREATE TABLE " name " (id BIGINT PRIMARY KEY, zone INTEGER NOT NULL, body TEXT NOT NULL)"

/* @key and @bytes are the driver's words. A `handle` is a name in lower case. */
static const struct {
    int version;
    const char *sql;
} steps[] = {
    {1, "CREATE TABLE accounts (id @key, name TEXT NOT NULL, handle TEXT NOT NULL UNIQUE, "
        "password TEXT NOT NULL, created_at BIGINT NOT NULL)"},
    {1, "CREATE TABLE tokens (hash TEXT PRIMARY KEY, account BIGINT NOT NULL, "
        "expires_at BIGINT NOT NULL)"},
    {1, "CREATE INDEX tokens_by_account ON tokens (account)"},
    {1, "CREATE TABLE names (handle TEXT PRIMARY KEY, account BIGINT NOT NULL)"},
    {1, "CREATE INDEX names_by_account ON names (account)"},
    {1, "CREATE TABLE heroes (id BIGINT PRIMARY KEY, zone INTEGER NOT NULL, body TEXT NOT NULL, "
        "account BIGINT NOT NULL, handle TEXT NOT NULL UNIQUE, alive INTEGER NOT NULL, "
        "needed INTEGER NOT NULL)"},
    {1, "CREATE INDEX heroes_by_account ON heroes (account)"},
    {1, RECORDS("piles")},
    {1, RECORDS("posters")},
    {1, RECORDS("champions")},
    {1, RECORDS("tournaments")},
    {1, RECORDS("fights")},
    {1, "CREATE TABLE journals (fight BIGINT NOT NULL, start BIGINT NOT NULL, "
        "entries @bytes NOT NULL, PRIMARY KEY (fight, start))"},
    {1, "CREATE TABLE ledger (id @key, made_at BIGINT NOT NULL, reason TEXT NOT NULL, "
        "from_kind TEXT NOT NULL, from_id BIGINT NOT NULL, to_kind TEXT NOT NULL, "
        "to_id BIGINT NOT NULL, good TEXT NOT NULL, amount BIGINT NOT NULL)"},
    {1, "CREATE TABLE runs (id @key, started_at BIGINT NOT NULL, batch BIGINT NOT NULL)"},
    {1, "CREATE TABLE zones (id INTEGER PRIMARY KEY, run BIGINT NOT NULL, epoch BIGINT NOT NULL, "
        "renewed_at BIGINT NOT NULL)"},

    {2, "ALTER TABLE accounts ADD COLUMN banned_until BIGINT NOT NULL DEFAULT 0"},
    {2, "ALTER TABLE accounts ADD COLUMN muted_until BIGINT NOT NULL DEFAULT 0"},
    {2, "CREATE TABLE orders (id @key, made_at BIGINT NOT NULL, kind TEXT NOT NULL, "
        "account BIGINT NOT NULL, until BIGINT NOT NULL, words TEXT NOT NULL)"},

    {3, RECORDS("endings")},

    {4, RECORDS("shelves")},
    {4, RECORDS("listings")},
    {4, RECORDS("guilds")},
    {4, RECORDS("outposts")},

    {5, RECORDS("obituaries")},
    {5, "ALTER TABLE runs ADD COLUMN url TEXT NOT NULL DEFAULT ''"},
    {5, "ALTER TABLE runs ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0"},
    {5, "CREATE INDEX heroes_needed ON heroes (zone) WHERE needed = 1"},
    {5,
     "CREATE TABLE tickets (hash TEXT PRIMARY KEY, account BIGINT NOT NULL, token TEXT NOT NULL, "
     "expires_at BIGINT NOT NULL, body TEXT NOT NULL)"},
    {5, "CREATE TABLE news (id BIGINT PRIMARY KEY, run BIGINT NOT NULL, made_at BIGINT NOT NULL, "
        "kind TEXT NOT NULL, subject BIGINT NOT NULL, zone INTEGER NOT NULL, body TEXT NOT NULL)"},
    {5, "CREATE INDEX news_by_age ON news (made_at)"},
    {5, "CREATE TABLE news_count (last BIGINT NOT NULL)"},
    {5, "INSERT INTO news_count VALUES (0)"},
};

static bool read_version(Database *database, int64_t *version, RpError *error) {
    return RUN_SQL(database, error, "SELECT MAX(version) FROM migrations", .first = version) &&
           (*version <= SCHEMA_VERSION ||
            rp_fail(error, "%s has schema version %d, and this server knows up to %d; upgrade it",
                    database->name, (int)*version, SCHEMA_VERSION));
}

static bool take_step(Database *database, const char *sql, RpError *error) {
    RpBytes text = {0};
    for (const char *mark = NULL; (mark = strchr(sql, '@')); sql = mark + strcspn(mark, " ,)")) {
        rp_bytes_print(&text, "%.*s%s", (int)(mark - sql), sql,
                       mark[1] == 'k' ? database->key_type : database->bytes_type);
    }
    rp_bytes_print(&text, "%s", sql);
    bool fine = RUN_SQL(database, error, rp_bytes_text(&text));
    rp_bytes_free(&text);
    return fine;
}

/* Of servers that start together, one migrates while the rest wait. */
bool schema_migrate(Database *database, RpError *error) {
    int64_t version = 0;
    bool fine = database->begin(database, true, error) &&
                (!database->shared ||
                 RUN_SQL(database, error, "SELECT pg_advisory_xact_lock(1635148661)")) &&
                RUN_SQL(database, error,
                        "CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)") &&
                read_version(database, &version, error);
    for (int i = 0; fine && i < RP_LENGTH(steps); i++) {
        fine = steps[i].version <= version || take_step(database, steps[i].sql, error);
    }
    while (fine && version++ < SCHEMA_VERSION) {
        fine =
            RUN_SQL(database, error, "INSERT INTO migrations VALUES ($1)", WITH(NUMBER(version)));
    }
    return database_end(database, fine, error);
}

int schema_version(Database *database, RpError *error) {
    int64_t version = 0;
    if (!read_version(database, &version, error)) {
        return version > 0 ? 0 : rp_fail_within(error, "this is not a world's database: ");
    }
    return version ? (int)version : rp_fail(error, "%s has no schema", database->name);
}

bool schema_expect(Database *database, int oldest, RpError *error) {
    int version = schema_version(database, error);
    if (!version) {
        return false;
    }
    return version >= oldest ||
           rp_fail(error, "%s has schema version %d; start this server on it once, to upgrade it",
                   database->name, version);
}
