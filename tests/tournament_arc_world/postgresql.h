/* postgresql.h: a private PostgreSQL for a test program. It starts when it is first needed, and
 * stops when the program ends. */
#pragma once

#include <stdbool.h>

/* Whether REPRISE_TEST_DATABASE is `postgresql`. */
bool tests_use_postgresql(void);
/* The URL of an empty database, which lasts as long as the test. */
const char *new_postgresql(void);
/* That, or the path of a SQLite file that does not exist yet, as the tests are run. */
const char *new_database(void);
/* The first is as abrupt as a crash. */
void postgresql_stop(void);
void postgresql_start(void);
