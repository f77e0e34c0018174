/* drivers.h: what only the server's programs have, so that the game does not need libpq. */
#pragma once

#include "server/store/database.h"

/* `where` is what --db gave: a SQLite file, or a postgresql:// URL. NULL is in memory. */
Database *database_open(const char *where, bool may_create, RpError *error);

/* Copies a whole world, as it is at one moment, into a database that has none. */
bool store_copy(Database *from, Database *to, RpError *error);
/* The same into a new SQLite file, which takes the place of any that is at `path`. */
bool store_back_up(Database *database, const char *path, RpError *error);
