#include "tournament_arc_world/postgresql.h"

#include "server/store/drivers.h"
#include "support/support.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Short, since the socket's path must be, and where a user other than root can reach it. */
static char folder[] = "/tmp/reprise-pg-XXXXXX";
static bool has_folder;
static pid_t server;

bool tests_use_postgresql(void) {
    const char *kind = getenv("REPRISE_TEST_DATABASE");
    return kind && strcmp(kind, "postgresql") == 0;
}

static const char *url_of(const char *name) {
    return format("postgresql:///%s?host=%s&user=reprise", name, folder);
}

static bool run_as_owner(const char *sql) {
    RpError error;
    Database *database = database_open(url_of("postgres"), false, &error);
    bool fine = database && RUN_SQL(database, &error, sql);
    if (database) {
        database->close(database);
    }
    return fine;
}

void postgresql_stop(void) {
    if (server) {
        kill(server, SIGQUIT);
        waitpid(server, NULL, 0);
    }
    server = 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void clear_away(void) {
    postgresql_stop();
    nftw(folder, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

/* `timeout` passes a signal on, and ends a server that a crashed test has left behind. */
void postgresql_start(void) {
    if (!has_folder) {
        assert_non_null(mkdtemp(folder));
        has_folder = true;
        atexit(clear_away);
    }
    const char *log = format("%s/log", folder);
    if (!server && (server = fork()) == 0) {
        int file = open(log, O_WRONLY | O_CREAT | O_APPEND, 0600);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
        execlp("timeout", "timeout", "--foreground", "-s", "QUIT", "900",
               SOURCE_FOLDER "/scripts/postgresql", "serve", folder, "-c", "fsync=off",
               (char *)NULL);
        _exit(127);
    }
    for (double limit = deadline(); !run_as_owner("SELECT 1"); nap()) {
        expect(seconds_now() < limit && waitpid(server, NULL, WNOHANG) == 0,
               "PostgreSQL did not start: %s", read_text(log));
    }
}

static void drop_database(void *name) {
    run_as_owner(format("DROP DATABASE %s WITH (FORCE)", (const char *)name));
}

const char *new_postgresql(void) {
    static int count;
    char *name = format("world%d", ++count);
    postgresql_start();
    assert_true(run_as_owner(format("CREATE DATABASE %s", name)));
    return url_of(at_test_end(drop_database, name));
}

const char *new_database(void) {
    return tests_use_postgresql() ? new_postgresql() : format("%s/world.db", temp_folder());
}
