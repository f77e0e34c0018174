#include "server/store/database.h"

#include "host/os.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_COLUMNS = 12, BUSY_MS = 3000 };

typedef struct Sqlite {
    Database database;
    sqlite3 *handle;
    char *path; /* NULL in memory */
    int lock;
} Sqlite;

static bool fail(Sqlite *sqlite, RpError *error) {
    return rp_fail(error, "%s: %s", sqlite->database.name, sqlite3_errmsg(sqlite->handle));
}

static sqlite3_stmt *prepared(Sqlite *sqlite, const char *sql) {
    sqlite3_stmt *statement = sqlite3_next_stmt(sqlite->handle, NULL);
    while (statement && strcmp(sqlite3_sql(statement), sql) != 0) {
        statement = sqlite3_next_stmt(sqlite->handle, statement);
    }
    if (!statement) {
        sqlite3_prepare_v2(sqlite->handle, sql, -1, &statement, NULL);
    }
    return statement;
}

static void bind(sqlite3_stmt *statement, const Cell *arguments) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++) {
        Cell cell = arguments[strtol(sqlite3_bind_parameter_name(statement, i) + 1, NULL, 10) - 1];
        if (cell.kind == CELL_NUMBER) {
            sqlite3_bind_int64(statement, i, cell.number);
        } else if (cell.kind == CELL_TEXT) {
            sqlite3_bind_text(statement, i, cell.text, (int)cell.size, SQLITE_STATIC);
        } else {
            sqlite3_bind_blob(statement, i, cell.text, (int)cell.size, SQLITE_STATIC);
        }
    }
}

static bool visit_row(sqlite3_stmt *statement, const Query *query, RpError *error) {
    Cell row[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS && i < sqlite3_column_count(statement); i++) {
        if (sqlite3_column_type(statement, i) == SQLITE_INTEGER) {
            row[i] = (Cell){CELL_NUMBER, sqlite3_column_int64(statement, i), ""};
        } else {
            const char *text = (const char *)sqlite3_column_text(statement, i);
            row[i] = BYTES(text ? text : "", (size_t)sqlite3_column_bytes(statement, i));
        }
    }
    return query->visit(query->context, row, error);
}

static bool run(Database *database, const Query *query, RpError *error) {
    Sqlite *sqlite = (Sqlite *)database;
    sqlite3_stmt *statement = prepared(sqlite, query->sql);
    if (!statement) {
        return fail(sqlite, error);
    }
    bind(statement, query->arguments);
    int status = sqlite3_step(statement);
    if (query->first) {
        *query->first = status == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    }
    while (status == SQLITE_ROW && (!query->visit || visit_row(statement, query, error))) {
        status = sqlite3_step(statement);
    }
    if (status != SQLITE_DONE && status != SQLITE_ROW) {
        fail(sqlite, error);
    }
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return status == SQLITE_DONE;
}

/* Writes to a file that has lost its name would succeed, and vanish with the process. */
static bool begin(Database *database, bool writes, RpError *error) {
    Sqlite *sqlite = (Sqlite *)database;
    int moved = 0;
    if (sqlite->path) {
        sqlite3_file_control(sqlite->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    if (moved) {
        return rp_fail(error, "%s has been moved or deleted; put it back", sqlite->path);
    }
    return RUN_SQL(database, error, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

static bool claim(Database *database, RpError *error) {
    Sqlite *sqlite = (Sqlite *)database;
    if (!sqlite->path) {
        return true;
    }
    RpBytes name = {0};
    rp_bytes_print(&name, "%s-lock", sqlite->path);
    sqlite->lock = open(rp_bytes_text(&name), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool held = sqlite->lock >= 0 && flock(sqlite->lock, LOCK_EX | LOCK_NB) == 0;
    if (!held && errno == EWOULDBLOCK) {
        rp_fail(error, "%s is in use by another server or game; stop that first", sqlite->path);
    } else if (!held) {
        rp_fail(error, "cannot lock %s: %s", rp_bytes_text(&name), strerror(errno));
    }
    rp_bytes_free(&name);
    return held;
}

static bool expect_ok(void *context, const Cell *row, RpError *error) {
    const Database *database = context;
    return strcmp(row[0].text, "ok") == 0 ||
           rp_fail(error, "%s is damaged: %.500s", database->name, row[0].text);
}

static bool check(Database *database, RpError *error) {
    return RUN_SQL(database, error, "PRAGMA quick_check", .visit = expect_ok, .context = database);
}

/* It holds passwords' hashes, so only its owner may read it. */
static void create_private(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file >= 0) {
        close(file);
    }
}

static bool sync_file(const char *path, RpError *error) {
    int file = open(path, O_RDWR | O_CLOEXEC);
    bool synced = (file >= 0 && fsync(file) == 0) ||
                  rp_fail(error, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0) {
        close(file);
    }
    return synced;
}

static bool backup(Database *database, const char *path, RpError *error) {
    struct stat target;
    if (stat(path, &target) == 0 && S_ISDIR(target.st_mode)) {
        return rp_fail(error, "%s is a folder; give -o the name of a file", path);
    }
    RpBytes name = {0};
    rp_bytes_print(&name, "%s-wal", path);
    bool in_use = rp_os_exists(rp_bytes_text(&name)) || rp_os_same_file(path, database->name);
    rp_bytes_cut(&name, 0);
    rp_bytes_print(&name, "%s.%ld.part", path, (long)getpid());
    const char *part = rp_bytes_text(&name);
    bool fine = !in_use || rp_fail(error, "%s is a database in use; give -o another name", path);
    if (fine) {
        create_private(part);
        fine = (RUN_SQL(database, error, "VACUUM INTO $1", WITH(TEXT(part))) ||
                rp_fail_within(error, "cannot write %s: ", path)) &&
               sync_file(part, error) && rp_os_rename(part, path, error);
        unlink(part);
    }
    rp_bytes_free(&name);
    return fine;
}

static void close_database(Database *database) {
    Sqlite *sqlite = (Sqlite *)database;
    for (sqlite3_stmt *statement = NULL;
         sqlite->handle && (statement = sqlite3_next_stmt(sqlite->handle, NULL));) {
        sqlite3_finalize(statement);
    }
    sqlite3_close(sqlite->handle);
    if (sqlite->lock >= 0) {
        close(sqlite->lock);
    }
    free(sqlite->path);
    free(sqlite);
}

Database *sqlite_open(const char *path, bool may_create, RpError *error) {
    if (path && !may_create && !rp_os_exists(path)) {
        rp_fail(error, "%s does not exist; give --db the file that the server runs on", path);
        return NULL;
    }
    Sqlite *sqlite = rp_allocate(sizeof *sqlite);
    sqlite->path = path ? rp_duplicate(path) : NULL;
    sqlite->lock = -1;
    const char *name = path ? sqlite->path : ":memory:";
    sqlite->database = (Database){name,          "INTEGER PRIMARY KEY AUTOINCREMENT",
                                  "BLOB",        run,
                                  begin,         claim,
                                  check,         backup,
                                  close_database};
    if (path) {
        create_private(path);
    }
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    bool fine = (sqlite3_open_v2(name, &sqlite->handle, flags, NULL) == SQLITE_OK &&
                 sqlite3_busy_timeout(sqlite->handle, BUSY_MS) == SQLITE_OK) ||
                fail(sqlite, error);
    fine = fine &&
           (!may_create || RUN_SQL(&sqlite->database, error, "PRAGMA journal_mode = WAL")) &&
           RUN_SQL(&sqlite->database, error, "PRAGMA synchronous = FULL");
    if (!fine) {
        RpError cause = *error;
        rp_fail(error, "%.900s; give --db a SQLite file in a folder that can be written",
                cause.text);
        close_database(&sqlite->database);
    }
    return fine ? &sqlite->database : NULL;
}
