#include "server/store/database.h"

Database *database_open(const char *where, bool may_create, RpError *error) {
    if (where && strstr(where, "://")) {
        rp_fail(error, "this server has no PostgreSQL driver; give --db the path of a SQLite file");
        return NULL;
    }
    return sqlite_open(where, may_create, error);
}

bool database_end(Database *database, bool fine, RpError *error) {
    if (fine && RUN_SQL(database, error, "COMMIT")) {
        return true;
    }
    RpError ignored;
    RUN_SQL(database, &ignored, "ROLLBACK");
    return false;
}
