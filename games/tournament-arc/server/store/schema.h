/* schema.h: the tables, as numbered migrations. One that has shipped never changes. */
#pragma once

#include "server/store/database.h"

enum { SCHEMA_VERSION = 5 };

/* Brings an empty or older database up to date, all or nothing. */
bool schema_migrate(Database *database, RpError *error);
/* Fails unless it is a world, of `oldest` or a later version that this server knows. */
bool schema_expect(Database *database, int oldest, RpError *error);
/* 0 if it has none that this server knows. */
int schema_version(Database *database, RpError *error);
