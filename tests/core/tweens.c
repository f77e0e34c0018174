#include "support/rig.h"

#include "host/sync_test.h"

RP_STRUCT(Card, (uint8_t, suit), (RpVec2, size));
RP_ENTITIES(Cards, 300, (int32_t, order), (Card, card));
RP_STRUCT(World, (float, x), (double, wide), (uint8_t, small), (int64_t, big), (bool, flag),
          (RP_LIST(RpVec2, 4), points), (int16_t, grid, 2, 3), (Cards, cards), (RpRng, rng),
          (RpTweens, tweens));
RP_STRUCT(Bare, (float, x));

typedef void Order(World *world, RpTick *tick);

/* What `step` does on each tick of a test. */
static Order *script;

static void step(World *world, RpTick *tick) {
    script(world, tick);
}

static float steps_of(float share, float strength) {
    return floorf(share * strength) / strength;
}

RP_PROGRAM_(tweened, World, .id = "tweened", .tick_rate = 100, .step = step, .curves = {steps_of});

static RpSimulation *start(Order *first) {
    script = first;
    return start_game(&tweened, NULL);
}

static World *after(RpSimulation *game, int ticks) {
    run_ticks(game, ticks, 0);
    return game->state;
}

static void move_everything(World *world, RpTick *tick) {
    if (tick->number == 1) {
        rp_tween(tick, &world->x, .to = 10, .seconds = 0.1f);
        rp_tween(tick, &world->wide, .to = -1e100, .seconds = 0.1f);
        rp_tween(tick, &world->small, .to = 255, .seconds = 0.1f, .curve = RP_CURVE_BACK);
        rp_tween(tick, &world->big, .to = 1e15, .seconds = 0.1f);
        rp_tween(tick, &world->grid[1][2], .to = -7, .seconds = 0.1f);
        rp_tween(tick, &rp_list_add(&world->points)->y, .to = 4, .seconds = 0.1f, .delay = 0.05f);
    }
}

TEST(a_tween_moves_any_kind_of_number_and_arrives_exactly) {
    RpSimulation *game = start(move_everything);
    World *world = after(game, 5);
    assert_near(world->x, 5, 1e-6);
    assert_near(world->wide, -5e99, 1e93);
    assert_int_equal(world->small, 255); /* the overshoot saturates, and does not wrap */
    assert_int_equal(world->grid[1][2], -3);
    assert_near(world->points.items[0].y, 0, 0);
    after(game, 5);
    assert_true(world->x == 10 && world->wide == -1e100 && world->big == 1000000000000000);
    assert_int_equal(world->grid[1][2], -7);
    assert_int_equal(world->grid[1][1], 0);
    assert_near(world->points.items[0].y, 2, 1e-6);
    after(game, 5);
    assert_int_equal(world->tweens.running.count, 0);
}

TEST(a_tween_ends_with_its_list_item) {
    RpSimulation *game = start(move_everything);
    rp_list_remove(&after(game, 7)->points, 0);
    assert_near(after(game, 20)->points.items[0].y, 0, 0);
}

static void chase(World *world, RpTick *tick) {
    rp_tween(tick, &world->x, .to = world->flag ? 0 : 10, .seconds = 0.1f);
}

TEST(asking_on_every_tick_does_not_restart_it_and_a_new_goal_takes_over) {
    RpSimulation *game = start(chase);
    World *world = after(game, 8);
    assert_near(world->x, 8, 1e-6);
    world->flag = true;
    assert_near(after(game, 5)->x, 4, 1e-6);
    assert_int_equal(world->tweens.running.count, 1);
    assert_near(after(game, 6)->x, 0, 0);
    assert_int_equal(world->tweens.running.count, 0);
}

static void there_and_back(World *world, RpTick *tick) {
    if (tick->number == 1) {
        rp_tween(tick, &world->x, .to = 100, .seconds = 1);
        rp_tween(tick, &world->x, .to = 0, .seconds = 0.1f, .delay = 0.2f);
    }
    if (world->flag) {
        rp_tween_stop(tick, &world->x);
    }
    world->small = rp_tweening(tick, &world->x);
}

TEST(a_delayed_tween_takes_over_from_wherever_the_number_is_by_then) {
    RpSimulation *game = start(there_and_back);
    assert_near(after(game, 25)->x, 10.5, 1e-5);
    assert_int_equal(after(game, 1)->small, 1);
    World *world = after(game, 100);
    assert_near(world->x, 0, 0);
    assert_int_equal(world->small, 0);
}

TEST(stopping_leaves_the_number_where_it_is_and_cancels_what_waits) {
    RpSimulation *game = start(there_and_back);
    after(game, 7)->flag = true;
    assert_near(after(game, 100)->x, 7, 1e-5);
}

static void deal(World *world, RpTick *tick) {
    for (int i = 0; tick->number == 1 && i < 100; i++) {
        RpEntity entity = rp_spawn(&world->cards, (order, i), (card, {0}));
        rp_tween(tick, &rp_get(&world->cards, entity, card)->size.y, .to = i, .seconds = 0.5f);
    }
    /* Each tick one odd card gives its slot to a new one, which no tween may touch. */
    RP_EACH (&world->cards, entity, order) {
        if (*order == 2 * tick->number - 1) {
            rp_destroy(&world->cards, entity);
            rp_spawn(&world->cards, (order, -1), (card, {0}));
        }
    }
}

static void close_sync_test(void *test) {
    rp_sync_test_close(test);
}

TEST(a_tween_on_a_component_outlives_other_entities_and_rollback_and_dies_with_its_own) {
    RpSimulation *game = start(deal);
    RpSyncTest *rollback = at_test_end(close_sync_test, scratch(sizeof *rollback));
    RpError error;
    rp_sync_test_open(rollback, game);
    for (int tick = 0; tick < 60; tick++) {
        run_ticks(game, 1, 0);
        expect(rp_sync_test_check(rollback, game, &error), "%s", error.text);
    }
    const World *world = game->state;
    int newcomers = 0;
    RP_EACH (&world->cards, entity, order, card) {
        assert_near(card->size.y, rp_max_int(*order, 0), 0);
        newcomers += *order < 0;
    }
    assert_int_equal(newcomers, 50);
}

static void crowd(World *world, RpTick *tick) {
    for (int i = 0; tick->number == 1 && i <= RP_MAX_TWEENS; i++) {
        RpEntity entity = rp_spawn(&world->cards, (order, 0));
        rp_tween(tick, rp_get(&world->cards, entity, order), .to = 1000, .seconds = 1);
    }
}

TEST(one_tween_too_many_jumps_to_its_end_with_a_warning) {
    RpSimulation *game = start(crowd);
    const World *world = after(game, 1);
    assert_int_equal(world->cards.order[RP_MAX_TWEENS - 1], 10);
    assert_int_equal(world->cards.order[RP_MAX_TWEENS], 1000);
    assert_contains(rp_bytes_text(&game->effects.text), "256 tweens");
}

static void use_own_curve(World *world, RpTick *tick) {
    rp_tween(tick, &world->x, .to = 100, .seconds = 1, .curve = RP_CURVE_OWN(0), .strength = 4);
    rp_tween(tick, &world->wide, .to = 1, .seconds = 1, .curve = RP_CURVE_BACK, .mirrored = true);
}

TEST(a_games_own_curve_gets_its_parameter_and_a_mirrored_one_winds_up) {
    const World *world = after(start(use_own_curve), 30);
    assert_near(world->x, 25, 0);
    assert_near(world->wide, -0.0802, 1e-4);
}

TEST(each_curve_has_its_shape) {
    for (RpCurve curve = 0; curve < RP_COUNT(RpCurve); curve++) {
        float highest = 0;
        for (int i = 1; i <= 1000; i++) {
            float value = rp_curve(curve, (float)i / 1000, 0);
            assert_near(value, rp_curve(curve, (float)(i - 1) / 1000, 0), 0.01);
            highest = rp_max(highest, value);
        }
        assert_near(highest, curve == RP_CURVE_BACK ? 1.1 : 1, 1e-3);
    }
    assert_near(rp_curve(RP_CURVE_SMOOTH, 0.25f, 0), 0.15625, 1e-6);
    assert_near(rp_curve(RP_CURVE_EXPONENTIAL, 0.5f, 2), 2.0 / 3, 1e-6);
    /* With one bounce, it lands half way, and rises a quarter of the drop. */
    assert_near(rp_curve(RP_CURVE_BOUNCE, 0.5f, 1), 1, 1e-6);
    assert_near(rp_curve(RP_CURVE_BOUNCE, 0.75f, 1), 0.75, 1e-6);
}

static void misuse(World *world, RpTick *tick) {
    static const float outside = 0;
    const void *const places[] = {&outside, &world->flag, &world->cards.order[3],
                                  &world->points.items[1], (char *)&world->x + 1};
    const float *place = world->small < RP_LENGTH(places) ? places[world->small] : &world->x;
    rp_tween(tick, place, .to = 1, .curve = RP_CURVE_OWN(world->small / RP_LENGTH(places)));
}

TEST(a_tween_of_anything_but_a_live_number_of_the_state_fails_the_tick) {
    for (int mistake = 0; mistake <= 5; mistake++) {
        RpSimulation *game = start(misuse);
        ((World *)game->state)->small = (uint8_t)mistake;
        assert_false(rp_simulation_step(game, &(RpInputs){0}));
        assert_contains(game->failure.text, mistake < 5 ? "a number in the state" : ".curves");
    }
}

static void step_bare(Bare *bare, RpTick *tick) {
    rp_tween(tick, &bare->x, .to = 1);
}

RP_PROGRAM_(bare_game, Bare, .id = "bare", .step = step_bare);

TEST(a_state_with_no_tweens_member_is_told_to_add_one) {
    RpSimulation *game = start_game(&bare_game, NULL);
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_contains(game->failure.text, "give Bare one member of type RpTweens");
}

static void flash_twice(World *world, RpTick *tick) {
    world->x = tick->number == 1 || tick->number == 5 ? 10 : world->x;
    rp_tween(tick, &world->x, .to = 0, .seconds = 0.1f);
    rp_tween(tick, &world->small, .to = 3, .seconds = 0.1f, .curve = RP_CURVE_BACK);
}

TEST(a_number_that_the_game_sets_starts_its_tween_again_and_no_other_does) {
    RpSimulation *game = start(flash_twice);
    assert_near(after(game, 5)->x, 9, 1e-6);
    World *world = after(game, 5);
    assert_near(world->x, 4, 1e-6);
    assert_true(world->small == 3 && world->tweens.running.count == 1);
}
