/* The server under its load bots. */
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

#include <time.h>

enum { ROUNDS = 50, PLAYERS = 40 };

/* A fight must fit into the moments between kills. */
#define BRISK                                                                                 \
    "--load-test", "--set", "world.clash.ready_ticks=0", "--set", "creatures.3.health=0.01",  \
        "--set", "creatures.4.health=0.01", "--set", "rings.1.tiles_per_monster=25", "--set", \
        "world.wealth.first_gold=400"

static void sleep_for(float seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmodf(seconds, 1) * 1e9f)}, NULL);
}

static int64_t count_rows(const char *path, const char *rows) {
    RpError error;
    int64_t count = 0;
    sleep_for(0.1f);
    Database *database = database_open(path, false, &error);
    assert_non_null(database);
    bool counted =
        RUN_SQL(database, &error, format("SELECT COUNT(*) FROM %s", rows), .first = &count);
    database->close(database);
    expect(counted, "%s", error.text);
    return count;
}

/* The bots act at random, so how many rounds it takes them to do all of these varies. */
static bool has_seen_everything(const char *path, int64_t since) {
    for (const char *const *reason = ARGUMENTS("market", "escrow", "store", "hunt", "trade");
         *reason; reason++) {
        if (!count_rows(path, format("ledger WHERE id > %lld AND reason = '%s'", (long long)since,
                                     *reason))) {
            print_message("No %s yet.\n", *reason);
            return false;
        }
    }
    return true;
}

TEST(fifty_kills_under_the_mixed_bots_lose_nothing_and_the_books_balance) {
    const char *path = temp_path("world.db");
    Served server = SERVE(path, 0, BRISK);
    Process *bots = START(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", server.url, "--players",
                          format("%d", PLAYERS), "--seconds", "300", "--scenario", "mixed");
    RpRng rng = rp_rng(9);
    WAIT_UNTIL(count_rows(path, "fights") >= 4 && count_rows(path, "listings") &&
               count_rows(path, "guilds"));
    int64_t before = count_rows(path, "ledger");
    double limit = deadline();
    for (int round = 0; round < ROUNDS || !has_seen_everything(path, before); round++) {
        expect(seconds_now() < limit, "gave up after %d kills", round);
        bool is_lull = round % 12 == 6 || round >= ROUNDS;
        sleep_for(is_lull ? 2.0f : rp_random_between(&rng, 0.03f, 0.35f));
        assert_exit(process_stop(server.process, SIGKILL), 128 + SIGKILL);
        server = SERVE(path, server.port, BRISK);
    }
    WAIT_UNTIL(metric(server, "players") == PLAYERS);
    Result result = process_stop(bots, SIGTERM);
    assert_exit(result, 0);
    json_t *tally = parse_json(result.out);
    expect(number_at(tally, "lost") == 0 && number_at(tally, "errors") == 0 &&
               number_at(tally, "connected") == PLAYERS && number_at(tally, "fights") > 0 &&
               number_at(tally, "trades") > 0,
           "%s", result.out);
    assert_int_equal(audit_cleanly(path), PLAYERS);
}

TEST(the_bots_notice_when_a_server_goes_back_to_a_backup) {
    const char *path = temp_path("world.db");
    Served server = SERVE(path, 0, "--load-test");
    Process *bots = START(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", server.url, "--players", "8",
                          "--seconds", "300", "--scenario", "trade");
    WAIT_UNTIL(count_rows(path, "heroes") == 8);
    assert_exit(
        RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "backup", "--db", path, "-o", temp_path("old.db")), 0);
    int64_t backed_up = count_rows(path, "ledger");
    WAIT_UNTIL(count_rows(path, "ledger") > backed_up + 20);
    process_stop(server.process, SIGKILL);
    server = SERVE(temp_path("old.db"), server.port, "--load-test");
    WAIT_UNTIL(metric(server, "players") == 8);
    Result result = process_stop(bots, SIGTERM);
    assert_exit(result, 1);
    assert_true(number_at(parse_json(result.out), "lost") > 0);
}

TEST(the_usual_limits_admit_fifty_players_from_one_address) {
    const char *path = temp_path("world.db");
    Served server = SERVE(path, 0, NULL);
    Process *bots = START(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", server.url, "--players", "50",
                          "--seconds", "300", "--scenario", "walk");
    WAIT_UNTIL(count_rows(path, "heroes") == 50);
    Result result = process_stop(bots, SIGTERM);
    assert_exit(result, 0);
    assert_near(number_at(parse_json(result.out), "connected"), 50, 0);
}
