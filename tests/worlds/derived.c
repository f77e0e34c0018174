/* Derived data follows its key, and scratch memory holds nothing between ticks. */
#include "support/rig.h"

#include "host/bots.h"
#include "host/sync_test.h"

RP_STRUCT(Key, (int32_t, base));
RP_STRUCT(World, (Key, key), (int32_t, read), (bool, had_none_at_start));

typedef struct Table {
    int32_t values[100000];
} Table;

static int builds;

/* It adds to both, so that memory which did not start zeroed would show. */
static void build_table(const RpBuild *build) {
    const Key *key = build->key;
    Table *table = build->data;
    int32_t *running = build->scratch;
    for (int i = 0; i < RP_LENGTH(table->values); i++) {
        table->values[i] += key->base + (*running)++;
    }
    builds++;
}

static void start(World *world, RpTick *tick) {
    world->key.base = 1000;
    world->had_none_at_start = !tick->derived;
}

static void step(World *world, RpTick *tick) {
    world->key.base += 1000 * rp_held(tick, 0, RP_BUTTON_A);
    world->read = ((const Table *)tick->derived)->values[7];
}

static void play_by_table(const World *world, RpBot *bot) {
    (void)world;
    bot->input.look_x = (int16_t)((const Table *)bot->derived)->values[3];
}

RP_PROGRAM_(tabled, World, .id = "tabled", .start = start, .step = step,
            .derived = RP_DERIVED(Key, Table, build_table, .scratch_size = sizeof(int32_t)),
            .bots = {{"reader", play_by_table}});

static RpSimulation *start_tabled(void) {
    builds = 0;
    return start_game(&tabled, NULL);
}

TEST(derived_data_is_built_after_start_and_not_again_while_its_key_stays) {
    RpSimulation *game = start_tabled();
    const World *world = game->state;
    assert_true(world->had_none_at_start);
    assert_int_equal(builds, 1);
    run_ticks(game, 50, 0);
    assert_int_equal(world->read, 1007);
    assert_int_equal(builds, 1);
}

TEST(a_new_key_takes_effect_between_ticks) {
    RpSimulation *game = start_tabled();
    const World *world = game->state;
    run_ticks(game, 1, 1 << RP_BUTTON_A);
    assert_int_equal(world->read, 1007);
    assert_int_equal(((const Table *)game->derived)->values[7], 2007);
    run_ticks(game, 1, 0);
    assert_int_equal(world->read, 2007);
    assert_int_equal(builds, 2);
}

TEST(a_snapshot_leaves_derived_data_out_and_a_rollback_brings_it_back) {
    RpSimulation *game = start_tabled();
    assert_in_range(rp_simulation_size(game), 1, 64);
    void *snapshot = scratch(rp_simulation_size(game));
    rp_simulation_save(game, snapshot);
    rp_simulation_restore(game, snapshot);
    assert_int_equal(builds, 1);
    run_ticks(game, 3, 1 << RP_BUTTON_A);
    rp_simulation_restore(game, snapshot);
    assert_int_equal(((const Table *)game->derived)->values[7], 1007);
}

TEST(a_bot_reads_derived_data) {
    RpSimulation *game = start_tabled();
    RpSeatedBot bot;
    RpInputs inputs = {0};
    assert_true(rp_bot_open(&bot, game->cartridge, "reader", 0, 1, &(RpError){0}));
    rp_bot_play(&bot, game, &inputs);
    rp_bot_close(&bot);
    assert_int_equal(inputs.seats[0].look_x, 1003);
}

static bool keeps_scratch;

static void use_scratch(World *world, RpTick *tick) {
    int32_t *note = tick->scratch;
    *note = keeps_scratch ? *note : tick->number;
    world->read = *note;
}

RP_PROGRAM_(scratching, World, .id = "scratching", .step = use_scratch, .scratch_size = 64);

/* What --sync-test says of twenty ticks, or "". */
static const char *sync_error(RpSimulation *game) {
    RpSyncTest test;
    RpError error = {""};
    bool fine = true;
    rp_sync_test_open(&test, game);
    for (int tick = 0; tick < 20 && fine; tick++) {
        run_ticks(game, 1, tick % 7 == 3 ? 1 << RP_BUTTON_A : 0);
        fine = rp_sync_test_check(&test, game, &error);
    }
    rp_sync_test_close(&test);
    return format("%s", error.text);
}

TEST(the_sync_test_rolls_back_across_a_change_of_key) {
    assert_string_equal(sync_error(start_tabled()), "");
}

TEST(the_sync_test_catches_a_tick_that_reads_old_scratch) {
    keeps_scratch = false;
    assert_string_equal(sync_error(start_game(&scratching, NULL)), "");
    keeps_scratch = true;
    assert_contains(sync_error(start_game(&scratching, NULL)), "scratch");
}

RP_STRUCT(Keyless, (int32_t, count));
RP_PROGRAM_(keyless, Keyless, .id = "keyless", .derived = RP_DERIVED(Key, Table, build_table));
RP_PROGRAM_(unbuilt, World, .id = "unbuilt", .derived = RP_DERIVED(Key, Table, NULL));
RP_PROGRAM_(unsaved, Keyless, .id = "unsaved", .save_on_quit = true);

TEST(a_game_that_lacks_its_key_its_builder_or_its_profile_is_refused) {
    assert_contains(game_error(&keyless, NULL, NULL), "needs one member of type Key");
    assert_contains(game_error(&unbuilt, NULL, NULL), "RP_DERIVED needs a build function");
    assert_contains(game_error(&unsaved, NULL, NULL), ".save_on_quit has nothing to save");
}
