/* Three server processes under the mixed bots, and everything that can befall one. */
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

#include <time.h>

enum { SERVERS = 3, PLAYERS = 50 };

typedef struct Fleet {
    const char *url;
    Served servers[SERVERS];
    Process *bots;
} Fleet;

static void doze(void) {
    nanosleep(&(struct timespec){0, 100000000}, NULL);
}

#define AWAIT_THAT(condition)                                                 \
    for (double limit_ = deadline(); !(condition); doze()) {                  \
        expect(seconds_now() < limit_, "gave up waiting for %s", #condition); \
    }

static int64_t ask(const Fleet *fleet, const char *sql) {
    RpError error;
    int64_t number = 0;
    Database *database = database_open(fleet->url, false, &error);
    bool fine = database && RUN_SQL(database, &error, sql, .first = &number);
    if (database) {
        database->close(database);
    }
    expect(fine, "%s", error.text);
    return number;
}

/* On its old port, if it had one. */
static void launch(Fleet *fleet, int index) {
    fleet->servers[index] = SERVE(
        format("%s&application_name=%d", fleet->url, index), fleet->servers[index].port,
        "--load-test", "--set", "world.clash.ready_ticks=0", "--set", "creatures.3.health=0.05",
        "--set", "creatures.4.health=0.05", "--set", "world.wealth.first_gold=400");
}

static int total(const Fleet *fleet, const char *name, int without) {
    int sum = 0;
    for (int i = 0; i < SERVERS; i++) {
        sum += i == without ? 0 : (int)metric(fleet->servers[i], name);
    }
    return sum;
}

static int town_server(const Fleet *fleet) {
    int index = 0;
    while (!metric(fleet->servers[index], "runs_tournament")) {
        assert_true(++index < SERVERS);
    }
    return index;
}

/* Two copies of a character would sooner or later write an older revision over a newer. */
static void watch_for_doubles(const Fleet *fleet) {
    ask(fleet, "CREATE TABLE doubles (hero BIGINT)");
    ask(fleet,
        "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN "
        "IF (NEW.body::json ->> ''revision'')::bigint < (OLD.body::json ->> ''revision'')::bigint "
        "THEN INSERT INTO doubles VALUES (NEW.id); END IF; RETURN NEW; END'");
    ask(fleet, "CREATE TRIGGER note AFTER UPDATE ON heroes FOR EACH ROW EXECUTE FUNCTION note()");
}

/* Everyone is back, each on just one server, and things are happening. */
static void expect_recovery(const Fleet *fleet, const char *from) {
    int64_t lines = ask(fleet, "SELECT COUNT(*) FROM ledger");
    AWAIT_THAT(ask(fleet, "SELECT COUNT(DISTINCT run) FROM zones") == SERVERS &&
               total(fleet, "zones", -1) == ZONE_COUNT &&
               total(fleet, "runs_tournament", -1) == 1 && total(fleet, "players", -1) == PLAYERS &&
               total(fleet, "residents", -1) == PLAYERS &&
               ask(fleet, "SELECT COUNT(*) FROM ledger") > lines);
    expect(!ask(fleet, "SELECT COUNT(*) FROM doubles"), "a character was in two places after %s",
           from);
    assert_int_equal(audit_cleanly(fleet->url), PLAYERS);
}

static void expect_takeover(const Fleet *fleet, int gone) {
    double start = seconds_now();
    AWAIT_THAT(total(fleet, "zones", gone) == ZONE_COUNT &&
               total(fleet, "runs_tournament", gone) == 1);
    print_message("The others had every zone and the tournament after %.1f s.\n",
                  seconds_now() - start);
}

static void kill_one(Fleet *fleet) {
    int victim = town_server(fleet);
    process_stop(fleet->servers[victim].process, SIGKILL);
    expect_takeover(fleet, victim);
    launch(fleet, victim);
}

static void freeze_one(Fleet *fleet) {
    int victim = town_server(fleet);
    kill(fleet->servers[victim].process->pid, SIGSTOP);
    expect_takeover(fleet, victim);
    kill(fleet->servers[victim].process->pid, SIGCONT);
    AWAIT_THAT(metric(fleet->servers[victim], "fresh_starts_total") == 1);
}

/* A lock holds a server at that statement, for as long as it takes to kill it. */
static void kill_one_at(Fleet *fleet, const char *table, const char *statement) {
    RpError error;
    Database *holder = open_database(fleet->url);
    const char *waiter = format("SELECT application_name::int + 1 FROM pg_stat_activity WHERE "
                                "wait_event_type = 'Lock' AND query LIKE '%s%%'",
                                statement);
    int victim = -1;
    for (double limit = deadline(); victim < 0; doze()) {
        assert_true(seconds_now() < limit && holder->begin(holder, true, &error));
        assert_true(RUN_SQL(holder, &error, format("LOCK TABLE %s IN EXCLUSIVE MODE", table)));
        for (int i = 0; i < 10 && (victim = (int)ask(fleet, waiter) - 1) < 0; i++) {
            doze();
        }
        if (victim >= 0) {
            process_stop(fleet->servers[victim].process, SIGKILL);
        }
        database_end(holder, false, &error);
    }
    launch(fleet, victim);
}

TEST(a_kill_a_freeze_kills_during_handovers_and_a_restart_of_postgresql_lose_nothing) {
    Fleet fleet = {new_postgresql()};
    for (int i = 0; i < SERVERS; i++) {
        launch(&fleet, i);
    }
    watch_for_doubles(&fleet);
    fleet.bots = START(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", fleet.servers[1].url, "--players",
                       format("%d", PLAYERS), "--seconds", "500", "--scenario", "mixed");
    expect_recovery(&fleet, "the start");
    AWAIT_THAT(total(&fleet, "fights", -1) > 0);
    kill_one(&fleet);
    expect_recovery(&fleet, "a kill");
    freeze_one(&fleet);
    expect_recovery(&fleet, "a freeze");
    kill_one_at(&fleet, "tickets", "INSERT INTO tickets");
    expect_recovery(&fleet, "a kill as a ticket was being written");
    kill_one_at(&fleet, "tokens", "DELETE FROM tokens");
    expect_recovery(&fleet, "a kill as one was being redeemed");
    postgresql_stop();
    AWAIT_THAT(total(&fleet, "storage_failing", -1) > 0);
    postgresql_start();
    expect_recovery(&fleet, "a restart of PostgreSQL");

    /* The bots act at random, and the news of any one deed may have died with a server. */
    AWAIT_THAT(ask(&fleet, "SELECT COUNT(*) FROM ledger WHERE reason = 'hunt'") > 2 &&
               ask(&fleet, "SELECT COUNT(*) FROM ledger WHERE reason = 'trade'") > 4);
    Result result = process_stop(fleet.bots, SIGTERM);
    json_t *tally = parse_json(result.out);
    expect(number_at(tally, "lost") == 0 && number_at(tally, "errors") == 0 &&
               number_at(tally, "connected") == PLAYERS && number_at(tally, "fights") > 0 &&
               number_at(tally, "trades") > 0 && number_at(tally, "handovers") > 0,
           "%s%s", result.out, result.err);
}
