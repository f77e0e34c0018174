/* An operator's commands, given to a running server. */
#include "tournament_arc_server/program.h"
#include "tournament_arc_world/rig.h"

#include <time.h>

#define ORDER(stage, ...) RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "--db", (stage)->path, __VA_ARGS__)

/* The command counts hours from the real time. */
static Stage *stage_in_the_present(void) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    stage->skipped_seconds = time(NULL) - stage_now(stage);
    return stage_start(stage);
}

TEST(a_ban_throws_a_player_out_and_keeps_them_out_until_it_ends_or_is_lifted) {
    Stage *stage = stage_in_the_present();
    Visitor *eve = ARRIVE(stage, "Eve");
    assert_exit(ORDER(stage, "ban", "eve"), 0);
    TICK_UNTIL(stage, !eve->avatar.wire.state);
    assert_int_equal(LAST(eve, RpRefusal).reason, RP_DENIAL_BANNED);
    assert_exit(ORDER(stage, "unban", "Eve", "--account"), 0);
    log_in(eve);
    drop(eve);
    assert_exit(ORDER(stage, "ban", "Eve", "--hours", "2"), 0);
    run_ticks(stage, TICK_RATE);
    redial(eve);
    assert_int_equal(AWAIT(eve, RpRefusal, RpLogIn, "Eve", PASSWORD).reason, RP_DENIAL_BANNED);
    assert_contains(LAST(eve, RpRefusal).text, "hours");
    stage->skipped_seconds += (int64_t)3 * 3600;
    TICK_UNTIL(stage, !eve->avatar.wire.state);
    run_ticks(stage, 1);
    log_in(eve);
    assert_contains(ORDER(stage, "ban", "Nobody").err, "no character is named 'Nobody'");
}

TEST(a_reset_password_is_the_only_way_back_in) {
    Stage *stage = stage_in_the_present();
    Visitor *eve = ARRIVE(stage, "Eve");
    RpResume resume = {0};
    RpLogIn fresh = {"Eve"};
    rp_text_set(resume.token, LAST(eve, RpWelcome).token);
    Result result = ORDER(stage, "reset-password", "eve");
    assert_exit(result, 0);
    rp_text_set(fresh.password, format("%.*s", (int)strcspn(result.out, "\n"), result.out));
    TICK_UNTIL(stage, !eve->avatar.wire.state);
    assert_contains(LAST(eve, RpRefusal).text, "new password");
    redial(eve);
    assert_int_equal(
        await_notice(eve, "RpRefusal", RP_TYPE(RpResume), &resume)->as_RpRefusal.reason,
        RP_DENIAL_EXPIRED);
    assert_int_equal(AWAIT(eve, RpRefusal, RpLogIn, "Eve", PASSWORD).reason, RP_DENIAL_WRONG);
    assert_string_equal(await_notice(eve, "Self", RP_TYPE(RpLogIn), &fresh)->as_Self.hero.name,
                        "Eve");
    result = ORDER(stage, "reset-password", "Nobody", "--account");
    assert_exit(result, 2);
    assert_string_equal(result.out, "");
}

TEST(an_operator_mutes_announces_and_starts_the_tournament) {
    Stage *stage = stage_in_the_present();
    Visitor *eve = ARRIVE(stage, "Eve", .level = 5, .site = "herald");
    assert_contains(ORDER(stage, "start-tournament").err, "nobody has entered");
    DO(eve, Enlist, true, true);
    assert_exit(ORDER(stage, "mute", "Eve"), 0);
    assert_contains(ORDER(stage, "announce", "Two\nlines").err, "one line");
    assert_exit(ORDER(stage, "announce", "Fireworks at dusk"), 0);
    TICK_UNTIL(stage, HEARD(eve, Heard));
    assert_int_equal(LAST(eve, Heard).channel, CHANNEL_HERALD);
    assert_string_equal(LAST(eve, Heard).text, "Fireworks at dusk");
    assert_int_equal(ASK(eve, Say, CHANNEL_WORLD, "Boo"), VERDICT_MUTED);
    drop(eve);
    log_in(eve);
    assert_int_equal(ASK(eve, Say, CHANNEL_WORLD, "Boo"), VERDICT_MUTED);
    assert_exit(ORDER(stage, "unmute", "Eve"), 0);
    assert_exit(ORDER(stage, "start-tournament"), 0);
    TICK_UNTIL(stage, LAST(eve, Bracket).round == 1);
    assert_contains(ORDER(stage, "start-tournament").err, "under way");
    DO(eve, Say, CHANNEL_WORLD, "Thank you");
    stage_stop(stage);
    assert_contains(ORDER(stage, "announce", "Anyone?").err, "no server is running");
}

TEST(a_backup_of_a_running_world_is_a_world_and_never_overwrites_one_in_use) {
    only_on_sqlite();
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    DO(ada, Buy, item_row(stage, "noodles"), 1);
    assert_exit(ORDER(stage, "backup", "-o", temp_path("copy.db")), 0);
    assert_exit(ORDER(stage, "backup", "-o", stage->path), 2);
    assert_exit(ORDER(stage, "backup", "-o", temp_path("no/such/folder.db")), 2);
    assert_contains(ORDER(stage, "backup", "-o", temp_folder()).err, "is a folder");
    DO(ada, Buy, item_row(stage, "noodles"), 1);
    assert_int_equal(audit_cleanly(temp_path("copy.db")), 1);
    stage_stop(stage);
    assert_int_equal(remove(format("%s-wal", stage->path)), 0);
    assert_int_equal(remove(format("%s-shm", stage->path)), 0);
    assert_int_equal(rename(temp_path("copy.db"), stage->path), 0);
    stage_start(stage);
    log_in(ada);
    assert_int_equal(ada->hero->carried.gold, 34);
}

TEST(a_guild_that_holds_a_lost_item_stops_the_start_with_the_item_and_the_remedy) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 200, .site = "guild_hall", .bag = {"iron_ore"});
    DO(ada, Found, "Cranes");
    DO(ada, Deposit, item_in(stage, &ada->hero->carried, "iron_ore")->id, 1);
    stage_stop(stage);
    execute_sql(stage, "UPDATE guilds SET body = replace(body, 'iron_ore', 'mithril')");
    Result result = ORDER(stage, "--listen", "127.0.0.1:0");
    assert_exit(result, 2);
    assert_contains(result.err,
                    "guilds holds 'mithril', which items.csv lacks; put that item back");
    execute_sql(stage, "UPDATE guilds SET body = replace(body, 'mithril', 'iron_ore')");
    stage_start(stage);
    log_in(ada);
}

TEST(audit_finds_a_planted_coin_a_planted_item_a_lost_line_and_a_stolen_move) {
    static const char *const plants[][2] = {
        {"UPDATE heroes SET body = json_set(body, '$.carried.gold', 35)",
         "has 35 gold, and the books say 34"},
        {"UPDATE heroes SET body = json_set(body, '$.chest.gold', 1)", "chest 1 has 1 gold"},
        {"UPDATE heroes SET body = json_set(body, '$.carried.items[2].count', 2)", "2 noodles"},
        {"DELETE FROM ledger WHERE good = 'clothes'", "has 1 clothes, and the books say 0"},
        {"UPDATE heroes SET body = json_set(body, '$.learnt', json('[\"dash\",\"parry\"]'))",
         "moves"},
    };
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    DO(ada, Buy, item_row(stage, "noodles"), 1);
    assert_int_equal(audit_cleanly(stage->path), 1);
    for (int i = 0; i < RP_LENGTH(plants); i++) {
        RpError error;
        const char *copy = temp_path(format("copy%d.db", i));
        Database *original = open_database(stage->path);
        assert_true(original->backup(original, copy, &error));
        Database *database = open_database(copy);
        expect(RUN_SQL(database, &error, plants[i][0]), "%s", error.text);
        Result result = RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "audit", "--db", copy);
        assert_exit(result, 1);
        assert_string_equal(result.out, "{\"characters\":1,\"problems\":1}\n");
        assert_contains(result.err, plants[i][1]);
    }
}
