/* database.h: all that storage asks of a database: to run SQL. The SQL that the rest of this folder
 * writes is common to SQLite and PostgreSQL, and a driver supplies the few words that differ.
 * One thread uses a database at a time. */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

#include <string.h>

typedef enum CellKind { CELL_NUMBER, CELL_TEXT, CELL_BYTES } CellKind;

/* In a row, `text` is never NULL and ends in a zero, and lasts until the visitor returns. */
typedef struct Cell {
    CellKind kind;
    int64_t number;
    const char *text;
    size_t size;
} Cell;

#define NUMBER(value) ((Cell){CELL_NUMBER, .number = (value)})
#define TEXT(value) ((Cell){CELL_TEXT, .text = (value), .size = strlen(value)})
#define BYTES(data, count) ((Cell){CELL_BYTES, .text = (const char *)(data), .size = (count)})

typedef bool RowVisitor(void *context, const Cell *row, RpError *error);

typedef struct Query {
    const char *sql; /* one statement, with $1, $2 and so on. A driver may keep it prepared. */
    const Cell *arguments;
    RowVisitor *visit; /* optional */
    void *context;
    int64_t *first; /* optional: takes the first row's first number, or 0 if there is no row */
} Query;

typedef struct Database Database;

struct Database {
    const char *name;
    const char *key_type; /* a primary key that numbers itself */
    const char *bytes_type;
    bool (*run)(Database *, const Query *, RpError *);
    /* A transaction that only reads sees one moment. A commit is on disk when it returns. */
    bool (*begin)(Database *, bool writes, RpError *);
    /* For a server. Fails if this database cannot have another. It holds until the close. */
    bool (*claim)(Database *, RpError *);
    bool (*check)(Database *, RpError *); /* of its own structures */
    bool (*backup)(Database *, const char *path, RpError *);
    void (*close)(Database *);

    /* The rest are for one that several servers can use at once. */
    bool shared;
    /* One that `stands` is elected unless another is, and stays so while it is connected. */
    bool (*elect)(Database *, bool stands, bool *elected, RpError *);
    /* From now on another thread calls `wake` at each NOTIFY. */
    void (*watch)(Database *, void (*wake)(void *), void *context);
};

/* `path` is NULL for one in memory. */
Database *sqlite_open(const char *path, bool may_create, RpError *error);

/* Seconds from 1970 by a shared database's clock, which is the only one that its servers agree on.
 */
#define SHARED_NOW "floor(extract(epoch FROM clock_timestamp()))::bigint"

/* RUN_SQL(db, error, "SELECT ... $1", WITH(NUMBER(id)), .visit = take_row) */
#define RUN_SQL(database, error, ...) \
    ((database)->run(database, &(Query){.sql = __VA_ARGS__}, error))
#define WITH(...) .arguments = ((const Cell[]){__VA_ARGS__})

/* Commits if all went well, and otherwise rolls back. Returns whether it committed. */
bool database_end(Database *database, bool fine, RpError *error);
