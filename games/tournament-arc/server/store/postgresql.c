/* The PostgreSQL driver. It connects again whenever it has to, but never inside a transaction. */
#include "server/store/drivers.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <pthread.h>
#include <reprise/math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_CELLS = 12, POLL_MS = 200 };
enum {
    OID_BYTES = 17,
    OID_INT8 = 20,
    OID_INT2 = 21,
    OID_INT4 = 23,
    OID_TEXT = 25,
    OID_NUMERIC = 1700
};

#define ELECTION "1635148662" /* the advisory lock's key */

/* So that a server that has frozen soon holds no lock. The second is no longer than a lease. */
#define SERVER_TIMEOUTS                                                                     \
    "SET idle_in_transaction_session_timeout = '3s'; SET idle_session_timeout = '8s'; SET " \
    "lock_timeout = '5s'"

typedef struct Postgresql {
    Database database;
    char *url;
    char name[200];
    PGconn *connection;
    RpBytes statements; /* a copy of the text of each that is prepared */
    bool serves;
    bool in_transaction;
    bool elected;

    void (*wake)(void *);
    void *context;
    pthread_t listener;
    atomic_bool stopping;
} Postgresql;

static void ignore_notice(void *context, const char *text) {
    (void)context, (void)text;
}

/* The URL comes last, so that it can change any of these. */
static PGconn *dial(const char *url) {
    const char *const keys[] = {"connect_timeout",           "tcp_user_timeout", "client_encoding",
                                "fallback_application_name", "dbname",           NULL};
    const char *const values[] = {"3", "10000", "UTF8", "tournament-arc-server", url, NULL};
    PGconn *connection = PQconnectdbParams(keys, values, 1);
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    return connection;
}

static bool fail(const Postgresql *self, RpError *error) {
    const char *text = PQerrorMessage(self->connection);
    return rp_fail(error, "%s: %.*s", self->name, (int)strcspn(text, "\n"), text);
}

static bool is_fine(const PGresult *result) {
    return PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK;
}

static bool execute(PGconn *connection, const char *sql) {
    PGresult *result = PQexec(connection, sql);
    bool fine = is_fine(result);
    PQclear(result);
    return fine;
}

static void hang_up(Postgresql *self) {
    for (int i = 0; i < RP_ITEM_COUNT(char *, &self->statements); i++) {
        free(RP_ITEMS(char *, &self->statements)[i]);
    }
    rp_bytes_free(&self->statements);
    PQfinish(self->connection);
    self->connection = NULL;
    self->elected = false;
}

static bool be_connected(Postgresql *self, RpError *error) {
    if (PQstatus(self->connection) != CONNECTION_OK && !self->in_transaction) {
        hang_up(self);
        self->connection = dial(self->url);
        if (self->serves && PQstatus(self->connection) == CONNECTION_OK) {
            execute(self->connection, SERVER_TIMEOUTS);
        }
    }
    return PQstatus(self->connection) == CONNECTION_OK || fail(self, error);
}

typedef struct Call {
    char name[16];
    int count;
    Oid types[MOST_CELLS];
    const char *values[MOST_CELLS];
    int sizes[MOST_CELLS];
    int formats[MOST_CELLS];
    char digits[MOST_CELLS][24];
} Call;

static void bind(Call *call, const Query *query) {
    for (const char *at = query->sql; (at = strchr(at, '$')); at++) {
        call->count = rp_max_int(call->count, (int)strtol(at + 1, NULL, 10));
    }
    for (int i = 0; i < call->count; i++) {
        Cell cell = query->arguments[i];
        snprintf(call->digits[i], sizeof call->digits[i], "%" PRId64, cell.number);
        call->types[i] = cell.kind == CELL_NUMBER ? OID_INT8
                         : cell.kind == CELL_TEXT ? OID_TEXT
                                                  : OID_BYTES;
        call->values[i] = cell.kind == CELL_NUMBER ? call->digits[i] : cell.text;
        call->sizes[i] = (int)cell.size;
        call->formats[i] = cell.kind != CELL_NUMBER;
    }
}

static bool prepare(Postgresql *self, const char *sql, Call *call) {
    int count = RP_ITEM_COUNT(char *, &self->statements);
    int index = 0;
    while (index < count && strcmp(RP_ITEMS(char *, &self->statements)[index], sql) != 0) {
        index++;
    }
    snprintf(call->name, sizeof call->name, "s%d", index);
    if (index < count) {
        return true;
    }
    PGresult *result = PQprepare(self->connection, call->name, sql, call->count, call->types);
    bool fine = is_fine(result);
    PQclear(result);
    if (fine) {
        *RP_NEW_ITEM(char *, &self->statements) = rp_duplicate(sql);
    }
    return fine;
}

static bool visit_row(const PGresult *result, int index, const Query *query, RpError *error) {
    Cell row[MOST_CELLS];
    RpBytes decoded = {0};
    for (int i = 0; i < MOST_CELLS && i < PQnfields(result); i++) {
        const char *text = PQgetvalue(result, index, i);
        Oid type = PQftype(result, i);
        bool is_number =
            type == OID_INT8 || type == OID_INT4 || type == OID_INT2 || type == OID_NUMERIC;
        row[i] = is_number ? (Cell){CELL_NUMBER, strtoll(text, NULL, 10), ""} : TEXT(text);
        if (type == OID_BYTES) { /* no row has two */
            size_t size = 0;
            unsigned char *bytes = PQunescapeBytea((const unsigned char *)text, &size);
            rp_bytes_add(&decoded, bytes, size);
            PQfreemem(bytes);
            row[i] = BYTES(rp_bytes_text(&decoded), size);
        }
    }
    bool fine = query->visit(query->context, row, error);
    rp_bytes_free(&decoded);
    return fine;
}

static bool finish(Postgresql *self, const char *sql, RpError *error) {
    bool is_sound = PQtransactionStatus(self->connection) == PQTRANS_INTRANS;
    self->in_transaction = false;
    return (execute(self->connection, sql) && is_sound) || fail(self, error);
}

static bool run(Database *database, const Query *query, RpError *error) {
    Postgresql *self = (Postgresql *)database;
    if (strcmp(query->sql, "COMMIT") == 0 || strcmp(query->sql, "ROLLBACK") == 0) {
        return finish(self, query->sql, error);
    }
    Call call = {0};
    bind(&call, query);
    if (!be_connected(self, error) || !prepare(self, query->sql, &call)) {
        return fail(self, error);
    }
    PGresult *result = PQexecPrepared(self->connection, call.name, call.count, call.values,
                                      call.sizes, call.formats, 0);
    bool fine = is_fine(result) || fail(self, error);
    if (query->first) {
        *query->first = fine && PQntuples(result) ? strtoll(PQgetvalue(result, 0, 0), NULL, 10) : 0;
    }
    for (int i = 0; fine && query->visit && i < PQntuples(result); i++) {
        fine = visit_row(result, i, query, error);
    }
    PQclear(result);
    return fine;
}

/* A connection that died while it was idle is found out by the first try. */
static bool begin(Database *database, bool writes, RpError *error) {
    Postgresql *self = (Postgresql *)database;
    const char *sql = writes ? "BEGIN ISOLATION LEVEL READ COMMITTED"
                             : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    for (int tries = 0; !self->in_transaction && tries < 2 && be_connected(self, error); tries++) {
        self->in_transaction = execute(self->connection, sql) || fail(self, error);
    }
    return self->in_transaction;
}

static bool claim(Database *database, RpError *error) {
    Postgresql *self = (Postgresql *)database;
    self->serves = true;
    return execute(self->connection, SERVER_TIMEOUTS) ||
           (fail(self, error), rp_fail_within(error, "a server needs PostgreSQL 14 or later: "));
}

static bool check(Database *database, RpError *error) {
    return RUN_SQL(database, error, "SELECT 1");
}

static bool elect(Database *database, bool stands, bool *elected, RpError *error) {
    Postgresql *self = (Postgresql *)database;
    int64_t done = 0;
    if (stands != self->elected &&
        !RUN_SQL(database, error,
                 stands ? "SELECT pg_try_advisory_lock(" ELECTION ")::int"
                        : "SELECT pg_advisory_unlock(" ELECTION ")::int",
                 .first = &done)) {
        return false;
    }
    *elected = self->elected = stands && (self->elected || done);
    return true;
}

/* What is missed while it has no connection is found by a server's next heartbeat. */
static void *listen_for_news(void *context) {
    Postgresql *self = context;
    while (!self->stopping) {
        PGconn *connection = dial(self->url);
        bool fine = execute(connection, "LISTEN arc");
        do {
            poll(&(struct pollfd){fine ? PQsocket(connection) : -1, POLLIN}, 1, POLL_MS);
            fine = fine && PQconsumeInput(connection);
            for (PGnotify *notice = NULL; fine && (notice = PQnotifies(connection));) {
                PQfreemem(notice);
                self->wake(self->context);
            }
        } while (fine && !self->stopping);
        PQfinish(connection);
    }
    return NULL;
}

static void watch(Database *database, void (*wake)(void *), void *context) {
    Postgresql *self = (Postgresql *)database;
    self->wake = wake;
    self->context = context;
    if (pthread_create(&self->listener, NULL, listen_for_news, self) != 0) {
        self->wake = NULL;
    }
}

static void close_database(Database *database) {
    Postgresql *self = (Postgresql *)database;
    self->stopping = true;
    if (self->wake) {
        pthread_join(self->listener, NULL);
    }
    hang_up(self);
    free(self->url);
    free(self);
}

/* Its name leaves out the URL, which may hold a password. libpq would quote one that it cannot
 * read. */
static Database *postgresql_open(const char *url, RpError *error) {
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    if (!options) {
        rp_fail(error,
                "that is not a PostgreSQL URL; write one like postgresql://user@host:5432/world");
        return NULL;
    }
    PQconninfoFree(options);
    Postgresql *self = rp_allocate(sizeof *self);
    self->url = rp_duplicate(url);
    self->connection = dial(url);
    snprintf(self->name, sizeof self->name, "PostgreSQL's database '%.99s'",
             PQdb(self->connection) ? PQdb(self->connection) : "");
    self->database =
        (Database){self->name,     "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY",
                   "BYTEA",        run,
                   begin,          claim,
                   check,          store_back_up,
                   close_database, .shared = true,
                   .elect = elect, .watch = watch};
    if (PQstatus(self->connection) != CONNECTION_OK) {
        fail(self, error);
        RpError cause = *error;
        rp_fail(error,
                "%.900s; check that PostgreSQL is running, and that the database has been created",
                cause.text);
        close_database(&self->database);
        return NULL;
    }
    return &self->database;
}

Database *database_open(const char *where, bool may_create, RpError *error) {
    if (!where || !strstr(where, "://")) {
        return sqlite_open(where, may_create, error);
    }
    if (strncmp(where, "postgresql://", 13) == 0 || strncmp(where, "postgres://", 11) == 0) {
        return postgresql_open(where, error);
    }
    rp_fail(error,
            "a database is the path of a SQLite file, or a URL that starts with postgresql://");
    return NULL;
}
