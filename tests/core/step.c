/* What `step` can ask of the engine, and what RP_GAME must get right. */
#include "support/rig.h"

#include "core/camera.h"

RP_STRUCT(World, (RpRng, first), (RpRng, second), (RpCamera, camera));

static void (*on_step)(World *, RpTick *);
static RpTick now; /* a copy, to ask about after the tick */

static void step(World *world, RpTick *tick) {
    now = *tick;
    if (on_step) {
        on_step(world, tick);
    }
}

RP_PROGRAM_(plain, World, .id = "plain", .width = 100, .height = 60, .step = step);

static RpSimulation *start_with(void (*function)(World *, RpTick *)) {
    on_step = function;
    RpSimulation *game =
        start_game(&plain, bake(ASSETS("beep.zzfx", "[,,440]", "blink.sprite",
                                       "color: x = #ffffff\nseconds: 0.25\nx x x\n")));
    run_ticks(game, 1, 0);
    return game;
}

TEST(each_generator_in_the_state_gets_its_own_seed) {
    const World *world = start_with(NULL)->state;
    assert_int_equal(world->first.state, rp_rng(1).state);
    assert_int_equal(world->second.state, rp_rng(~rp_rng(1).state).state);
}

static void note_edges(World *world, RpTick *tick) {
    world->first.state = rp_pressed(tick, 0, RP_BUTTON_A) * 100 +
                         rp_held(tick, 0, RP_BUTTON_A) * 10 + rp_released(tick, 0, RP_BUTTON_A) +
                         rp_held(tick, 3, RP_BUTTON_A) * 1000;
}

TEST(a_press_and_a_release_each_last_one_tick) {
    RpSimulation *game = start_with(note_edges);
    const uint64_t wanted[] = {110, 10, 1, 0};
    for (int i = 0; i < 4; i++) {
        run_ticks(game, 1, i < 2 ? 1 << RP_BUTTON_A : 0);
        assert_int_equal(((World *)game->state)->first.state, wanted[i]);
    }
}

TEST(a_diagonal_is_no_faster_than_a_straight_line) {
    run_ticks(start_with(NULL), 1, 1 << RP_BUTTON_RIGHT | 1 << RP_BUTTON_UP);
    assert_near(rp_stick(&now, 0).x, sqrt(0.5), 1e-6);
    assert_near(rp_stick(&now, 0).y, -sqrt(0.5), 1e-6);
}

TEST(the_camera_follows_with_slack_lag_and_bounds) {
    RpCamera camera = {0};
    start_with(NULL);
    rp_camera_follow(&now, &camera, {55, 50}, .slack = {8, 8});
    assert_near(camera.offset.x, 0, 0);
    assert_near(camera.offset.y, 12, 0);
    for (int i = 0; i < 30; i++) {
        rp_camera_follow(&now, &camera, {150, 30}, .lag_seconds = 0.5f);
    }
    assert_near(camera.offset.x, 100 * (1 - exp(-1)), 0.01);
    camera.zoom = 2;
    rp_camera_follow(&now, &camera, {900, 900}, .bounds = {0, 0, 400, 20});
    assert_near(camera.offset.x, 400 - 25 - 50, 0);
    assert_near(camera.offset.y, 10 - 30, 0);
}

TEST(a_shake_dies_away_and_a_weaker_one_leaves_it_alone) {
    RpCamera camera = {0};
    start_with(NULL);
    rp_camera_shake(&now, &camera, 8, 1);
    rp_camera_shake(&now, &camera, 2, 5);
    assert_near(rp_camera_shake_at(&camera, now.seconds + 0.5f), 4, 1e-4);
    assert_near(rp_camera_shake_at(&camera, 2), 0, 0);
}

TEST(a_pattern_fires_on_the_first_tick_of_its_steps) {
    RpSimulation *game = start_with(NULL);
    for (int tick = 1; tick <= 120; tick++, run_ticks(game, 1, 0)) {
        expect(rp_pattern(&now, "x.x", 6) == (tick % 30 == 1 || tick % 30 == 21), "tick %d", tick);
    }
    assert_int_equal(rp_ticks(&now, 0.25f), 15);
    assert_near(rp_animation_seconds(&now, rp_asset_id("SPRITE_BLINK"), NULL), 0.75, 0);
}

TEST(a_distant_sound_is_quieter_and_to_its_side) {
    RpSimulation *game = start_with(NULL);
    rp_play(&now, rp_asset_id("SOUND_BEEP"), .offset = {-25, 0}, .range = 100);
    rp_play(&now, rp_asset_id("SOUND_BEEP"), .volume = NAN);
    assert_near(rp_effect_at(&game->effects, 0)->volume, 0.5625, 0);
    assert_near(rp_effect_at(&game->effects, 0)->pan, -0.5, 0);
    assert_near(rp_effect_at(&game->effects, 1)->volume, 0, 0);
}

static void misuse(World *world, RpTick *tick) {
    if (tick->number == 2) {
        rp_play(tick, rp_asset_id("SPRITE_BLINK"));
    } else if (tick->number == 3) {
        rp_save(tick);
    } else if (tick->number == 4) {
        rp_held(tick, 0, 9);
    } else if (tick->number == 5) {
        world->camera.zoom = NAN;
    }
}

TEST(misuse_fails_the_tick_and_says_how) {
    static const char *const messages[] = {
        "tick 2: SPRITE_BLINK is used where a SOUND_ constant belongs",
        "tick 3: rp_save has nothing to save", "tick 4: there is no action 9",
        "tick 5: camera.zoom is NaN"};
    RpSimulation *game = start_with(misuse);
    for (int i = 0; i < RP_LENGTH(messages); i++) {
        assert_false(rp_simulation_step(game, &(RpInputs){0}));
        assert_contains(game->failure.text, messages[i]);
    }
}

TEST(a_wrong_rp_game_is_refused_by_field) {
    static const struct {
        RpGame game;
        const char *message;
    } cases[] = {
        {{"../x"}, "the .id '../x' needs a name"},
        {{"x", .players = 5}, ".players is 5; use 1 to 4"},
        {{"x", .width = -1}, ".width is -1"},
        {{"x", .actions = {{"a"}, {"a"}}}, "more than one action is named 'a'"},
        {{"x", .actions = {[1] = {"a"}}}, "action 0 has no name"},
        {{"x", .scenes = {{"a"}}}, "World needs one member of type RpScenes, and has 0"},
        {{"x", .profile = RP_TYPE(RpRng)}, "needs one member of type RpRng, and has 2"},
        {{"x", .bots = {{"demo"}}}, "the bot 'demo' has no function"},
        {{"x", .menu = {{"reset"}}}, "needs .label and .choose"},
    };
    const RpPack *pack = bake(temp_folder());
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        assert_contains(game_error(&(RpProgram){&cases[i].game, RP_TYPE(World)}, pack, NULL),
                        cases[i].message);
    }
}

static void play_faded_out(World *world, RpTick *tick) {
    (void)world;
    rp_play(tick, rp_asset_id("SOUND_BEEP"), .volume = 0);
    rp_play(tick, rp_asset_id("SOUND_BEEP"));
}

RP_PROGRAM_(fading, World, .id = "fading", .step = play_faded_out);

TEST(a_volume_of_zero_is_silent_and_none_at_all_is_full) {
    RpSimulation *game = start_game(&fading, bake(ASSETS("beep.zzfx", "[1]")));
    run_ticks(game, 1, 0);
    assert_near(rp_effect_at(&game->effects, 0)->volume, 0, 0);
    assert_near(rp_effect_at(&game->effects, 1)->volume, 1, 0);
}

TEST(tuning_that_the_game_does_not_name_is_refused) {
    assert_contains(game_error(&fading, bake(ASSETS("items.csv", "name\nsword\n")), NULL),
                    "items.csv: this game has no tuning");
}
