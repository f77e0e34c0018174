/* The server as a process that is killed. */
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

TEST(a_server_killed_mid_fight_resumes_it_within_a_second_of_where_it_was) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    Served server = SERVE(stage->path, 0, "--set", "world.clash.ready_ticks=0");
    stage_dial(stage, server.url);
    Visitor *ada = ARRIVE(stage, "Ada", .level = 5, .gold = 50, OUTSIDE);
    Visitor *bob = ARRIVE(stage, "Bob", .level = 5, OUTSIDE);
    DO(ada, Attack, figure_of(bob));
    TICK_UNTIL(stage, ada->avatar.follower->ledger.sealed >= 115);
    int32_t reached = ada->avatar.follower->ledger.sealed;
    process_stop(server.process, SIGKILL);

    stage_dial(stage, SERVE(stage->path, server.port, NULL).url);
    log_in(ada);
    TICK_UNTIL(stage, ada->avatar.follower->offset && HEARD(ada, FightPaused) &&
                          LAST(ada, FightPaused).match == ada->avatar.begins.match);
    int32_t resumed = ada->avatar.follower->ledger.sealed;
    assert_in_range(resumed, reached - TICK_RATE, reached + TICK_RATE);
    assert_true(LAST(ada, FightPaused).absent[1] && LAST(ada, FightPaused).seconds > 20);
    log_in(bob);
    TICK_UNTIL(stage, bob->avatar.follower->ledger.sealed > resumed + 20);
    assert_true(ada->hero->aggressor && ada->hero->carried.gold == 50);
}

TEST(a_purchase_survives_a_kill_that_follows_its_answer_at_once) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    Served server = SERVE(stage->path, 0, NULL);
    stage_dial(stage, server.url);
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    for (int bought = 1; bought <= 3; bought++) {
        DO(ada, Buy, item_row(stage, "steamed_bun"), 1);
        process_stop(server.process, SIGKILL);
        server = SERVE(stage->path, server.port, NULL);
        stage_dial(stage, server.url);
        log_in(ada);
        assert_int_equal(ada->hero->carried.gold, 50 - 6 * bought);
        assert_int_equal(item_in(stage, &ada->hero->carried, "steamed_bun")->count, bought);
    }
}

TEST(while_the_database_is_held_up_the_world_goes_on_and_nothing_is_acknowledged) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    stage_dial(stage, SERVE(stage->path, 0, NULL).url);
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    Visitor *bob = ARRIVE(stage, "Bob", .site = "teahouse");
    RpError error;
    Database *database = open_database(stage->path);
    assert_true(database->begin(database, true, &error));
    assert_true(!database->shared || RUN_SQL(database, &error, "LOCK TABLE ledger"));
    int answers = HEARD(ada, Answer);
    AVATAR_SEND(&ada->avatar, Buy,
                &(Buy){avatar_serial(&ada->avatar), item_row(stage, "noodles"), 1});
    RpVec2 start = bob->avatar.walker.at;
    walk_to(bob, rp_vec2(start.x - 4 * TILE_SIZE, start.y));
    TICK_UNTIL(stage,
               (float)surroundings_find(&ada->avatar.surroundings, figure_of(bob))->figure.x <
                   start.x - 2 * TILE_SIZE);
    assert_true(HEARD(ada, Answer) == answers && ada->hero->carried.gold == 50);
    assert_true(database_end(database, true, &error));
    TICK_UNTIL(stage, HEARD(ada, Answer) > answers);
    assert_int_equal(ada->hero->carried.gold, 34);
}
