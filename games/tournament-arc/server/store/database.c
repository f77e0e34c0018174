#include "server/store/database.h"

bool database_end(Database *database, bool fine, RpError *error) {
    if (fine && RUN_SQL(database, error, "COMMIT")) {
        return true;
    }
    RpError ignored;
    RUN_SQL(database, &ignored, "ROLLBACK");
    return false;
}
