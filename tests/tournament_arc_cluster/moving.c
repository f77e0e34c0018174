/* A world goes from SQLite to PostgreSQL, and back into a backup. */
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

#define MOVE(from, to) RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "move", "--db", from, "--to", to)

static void assert_refused(Result result, const char *cause) {
    assert_exit(result, 2);
    assert_contains(result.err, cause);
}

TEST(a_world_moves_whole_in_the_middle_of_a_fight_and_a_backup_brings_it_back) {
    const char *url = new_postgresql();
    Stage *stage = STAGE("creatures.3.health=0.5", "creatures.4.health=0.5");
    Visitor *ada = ARRIVE(stage, "Ada", .site = "market", .gold = 300);
    Visitor *hunter = ARRIVE(stage, "Hunter", .level = 5, OUTSIDE);
    DO(ada, PostBuy, item_row(stage, "iron_ore"), 5, 10);
    visit(ada, "guild_hall");
    found_guild(ada, "Cranes", NULL);
    engage(hunter);
    run_ticks(stage, 2 * TICK_RATE);
    assert_refused(MOVE(stage->path, url), "stop it first");
    stage_stop(stage);
    Result moved = MOVE(stage->path, url);
    assert_exit(moved, 0);
    assert_string_equal(moved.out, "{\"characters\":2,\"problems\":0}\n");
    assert_refused(MOVE(stage->path, url), "already has a world");

    stage->path = url;
    restart(stage);
    assert_true(hunter->avatar.follower->ledger.sealed > TICK_RATE);
    assert_int_equal(finish_fight(hunter).fate, FATE_WON);
    DO(ada, Deposit, 0, 40);
    Visitor *newcomer = stranger(stage, "Newcomer");
    (void)AWAIT(newcomer, NoHero, RpRegister, "Newcomer", PASSWORD);
    DO(newcomer, Create, "Newcomer");

    const char *copy = temp_path("copy.db");
    assert_exit(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "backup", "--db", url, "-o", copy), 0);
    assert_int_equal(audit_cleanly(copy), 3);
    stage_stop(stage);
    stage->path = copy;
    restart(stage);
    assert_true(ada->avatar.membership.guild.store.gold == 40 && hunter->hero->wins == 1);
}

TEST(a_bad_url_is_refused_with_its_cause_and_without_its_password) {
    const char *nowhere = format("postgresql://ada:hunter2@/world?host=%s", temp_folder());
    Result result = RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", nowhere);
    assert_refused(result, "check that PostgreSQL is running");
    assert_lacks(result.err, "hunter2");
    result =
        RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", "postgresql://ada:hunter2@[/world");
    assert_refused(result, "not a PostgreSQL URL");
    assert_lacks(result.err, "hunter2");
    assert_refused(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", "mysql://world"),
                   "postgresql://");
    assert_refused(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", new_postgresql()),
                   "not a world");
    assert_refused(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "--db", nowhere, "--url", "example"),
                   "--url");
}
