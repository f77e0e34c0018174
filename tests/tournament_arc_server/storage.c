/* A database that fails, is taken over, or is of another version. */
#include "server/store/schema.h"
#include "tournament_arc_world/rig.h"

#include <sys/resource.h>

/* To a process that may not write past a file's first byte, every disk is full. */
static void set_disk_full(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 1 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void free_the_disk(void *unused) {
    (void)unused;
    set_disk_full(false);
}

/* PostgreSQL's disk is not ours to fill, so a trigger raises the error that it would. */
static void fill_disk(Stage *stage, bool broken) {
    if (tests_use_postgresql()) {
        execute_sql(stage,
                    "CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS "
                    "'BEGIN RAISE disk_full; END'");
        execute_sql(stage,
                    broken
                        ? "CREATE TRIGGER refuse BEFORE INSERT ON ledger EXECUTE FUNCTION refuse()"
                        : "DROP TRIGGER refuse ON ledger");
        return;
    }
    at_test_end(free_the_disk, stage);
    set_disk_full(broken);
}

static void lose_database(Stage *stage, bool broken) {
    if (tests_use_postgresql()) {
        (broken ? postgresql_stop : postgresql_start)();
        return;
    }
    const char *away = format("%s.away", stage->path);
    assert_int_equal(rename(broken ? stage->path : away, broken ? away : stage->path), 0);
}

static void survive(void (*set_broken)(Stage *, bool)) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    Visitor *bob = ARRIVE(stage, "Bob", .gold = 50, .site = "teahouse");
    Visitor *hunter = ARRIVE(stage, "Hunter", OUTSIDE);
    hunter->avatar.manner = STANDS;
    engage(hunter);
    set_broken(stage, true);
    int answers = HEARD(ada, Answer);
    AVATAR_SEND(&ada->avatar, Buy,
                &(Buy){avatar_serial(&ada->avatar), item_row(stage, "noodles"), 1});
    PUMP_UNTIL(stage, HEARD(ada, Trouble) && HEARD(bob, Trouble));
    assert_true(LAST(bob, Trouble).failing && front_status(stage->front).trouble);
    assert_int_equal(ASK(bob, Buy, item_row(stage, "noodles"), 1), VERDICT_STORAGE);
    assert_contains(bob->avatar.answer.text, "cannot save");
    DO(bob, Say, CHANNEL_WORLD, "Is it just me?");
    run_ticks(stage, 1);
    int32_t sealed = hunter->avatar.follower->ledger.sealed;
    run_ticks(stage, 35 * TICK_RATE);
    assert_int_equal(hunter->avatar.follower->ledger.sealed, sealed);
    assert_true(HEARD(ada, Answer) == answers && ada->hero->carried.gold == 50);

    set_broken(stage, false);
    TICK_UNTIL(stage, HEARD(ada, Answer) > answers);
    assert_true(ada->avatar.answer.verdict == VERDICT_DONE && !LAST(ada, Trouble).failing);
    hunter->avatar.manner = FIGHTS;
    assert_int_equal(finish_fight(hunter).fate, FATE_WON);
    stage_stop(stage);
    stage_start(stage);
    log_in(ada);
    log_in(bob);
    assert_true(ada->hero->carried.gold == 34 && bob->hero->carried.gold == 50);
}

TEST(a_full_disk_refuses_changes_clearly_and_loses_nothing) {
    survive(fill_disk);
}

TEST(a_lost_database_refuses_changes_clearly_and_loses_nothing) {
    survive(lose_database);
}

TEST(a_server_whose_lease_has_passed_to_another_writes_nothing) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .gold = 50, .site = "teahouse");
    execute_sql(stage, "UPDATE zones SET epoch = epoch + 1 WHERE id = 4");
    AVATAR_SEND(&ada->avatar, Buy,
                &(Buy){avatar_serial(&ada->avatar), item_row(stage, "noodles"), 1});
    TICK_UNTIL(stage, front_status(stage->front).fenced || front_status(stage->front).fresh_starts);
    assert_int_equal(ada->hero->carried.gold, 50);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM ledger WHERE reason = 'buy'"), 0);
}

static Database *open_empty(const Stage *stage) {
    return open_database(tests_use_postgresql() ? stage->path : write_text(stage->path, ""));
}

TEST(a_batch_that_is_tried_again_after_it_was_stored_is_applied_once) {
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    RpError error;
    Store store = {open_empty(stage), &stage->settings.rules};
    Batch batch = {1};
    batch_enter(&batch, &(Movement){.good = "gold", .amount = 1});
    bool stored = store_begin_run(&store, "", 0, &error) && store_commit(&store, &batch, &error) &&
                  store_commit(&store, &batch, &error);
    batch_free(&batch);
    expect(stored, "%s", error.text);
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM ledger"), 1);
}

TEST(a_world_of_the_first_schema_is_upgraded_with_all_that_it_held) {
    only_on_sqlite(); /* which is all that there was for it */
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    load_world(stage, SOURCE_FOLDER "/tests/tournament_arc_server/version_1.sql");
    assert_int_equal(query_number(stage, "SELECT MAX(version) FROM migrations"), 1);
    Visitor *ada = stranger(stage_start(stage), "Ada");
    log_in(ada);
    assert_int_equal(query_number(stage, "SELECT MAX(version) FROM migrations"), SCHEMA_VERSION);
    assert_true(ada->hero->level == 3 && ada->hero->carried.gold == 25 &&
                ada->hero->chest.gold == 100);
    assert_true(hero_knows(stage->tuning, ada->hero, move_row(stage, "heavy")));
    assert_int_equal(hero_wearing(ada->hero, SLOT_WEAPON)->wear, 40);
    post_order(stage, (Order){.kind = ORDER_MUTE, .account = 1, .until = INT64_MAX});
    assert_int_equal(ASK(ada, Say, CHANNEL_WORLD, "Hello"), VERDICT_MUTED);
}

TEST(a_newer_schema_is_left_alone) {
    Stage *stage = PLAIN_STAGE();
    stage_stop(stage);
    execute_sql(stage, "INSERT INTO migrations VALUES (99)");
    int64_t runs = query_number(stage, "SELECT COUNT(*) FROM runs");
    RpError error;
    assert_null(hub_open(&(HubDesc){stage->path, &stage->settings.cartridge, &stage->settings.rules,
                                    .open_database = database_open},
                         &error));
    assert_contains(error.text, "schema version 99");
    assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM runs"), runs);
}

TEST(a_character_that_holds_an_unknown_item_is_kept_out_rather_than_changed) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada");
    stage_stop(stage);
    execute_sql(stage, "UPDATE heroes SET body = replace(body, 'clothes', 'kimono')");
    stage_start(stage);
    redial(ada);
    assert_int_equal(AWAIT(ada, RpRefusal, RpLogIn, "Ada", PASSWORD).reason, RP_DENIAL_BUSY);
    execute_sql(stage, "UPDATE heroes SET body = replace(body, 'kimono', 'clothes')");
    log_in(ada);
    assert_non_null(item_in(stage, &ada->hero->carried, "clothes"));
}

TEST(the_tables_keep_every_name_that_a_world_of_the_first_release_may_hold) {
    const RpType *const types[] = {RP_TYPE(ItemRow), RP_TYPE(MoveRow),   RP_TYPE(CharmRow),
                                   RP_TYPE(FormRow), RP_TYPE(RecipeRow), RP_TYPE(SiteRow)};
    Stage *stage = stage_new(ARGUMENTS("world.seed=7"));
    char *text = read_file(SOURCE_FOLDER "/tests/tournament_arc_server/version_1.names").data;
    const RpType *type = NULL;
    for (char *word = strtok(strchr(text, '\n'), " \n"); word; word = strtok(NULL, " \n")) {
        for (int i = 0; i < RP_LENGTH(types); i++) {
            type = strcmp(word, types[i]->name) == 0 ? types[i] : type;
        }
        assert_non_null(type);
        assert_true(strcmp(word, type->name) == 0 || row_named(stage, type, word) >= 0);
    }
}

TEST(a_pile_or_an_order_of_an_unknown_item_waits_unchanged_while_the_world_goes_on) {
    Stage *stage = PLAIN_STAGE();
    Visitor *ada = ARRIVE(stage, "Ada", .site = "market", .bag = {"3 iron_ore"});
    Visitor *bob = ARRIVE(stage, "Bob", .health = 1, OUTSIDE, .bag = {"iron_ore"});
    DO(ada, PostSell, carried_id(ada, "iron_ore"), 3, 9);
    bob->avatar.manner = STANDS;
    engage(bob);
    assert_true(finish_fight(bob).died);
    for (int is_known = 0; is_known < 2; is_known++) {
        const char *change = is_known ? "'mithril', 'iron_ore'" : "'iron_ore', 'mithril'";
        stage_stop(stage);
        execute_sql(stage, format("UPDATE piles SET body = replace(body, %s)", change));
        execute_sql(stage, format("UPDATE listings SET body = replace(body, %s)", change));
        stage_start(stage);
        log_in(ada);
        visit(ada, "market");
        assert_int_equal(LAST(ada, Market).mine.count, is_known);
        assert_int_equal(query_number(stage, "SELECT COUNT(*) FROM piles"), 1);
    }
}
