#include "support/rig.h"

enum { SCENE_A, SCENE_B, SCENE_C };

/* The log has a letter for each step, and "(a" and "a)" for entering and leaving. */
RP_STRUCT(World, (RpScenes, scenes), (RP_TEXT(200), log), (int32_t, go), (int32_t, how),
          (bool, bounces));

static void note(World *world, const char *text) {
    size_t used = strlen(world->log);
    rp_text_set_(world->log + used, sizeof world->log - used, text);
}

static void enter(World *world, RpTick *tick) {
    note(world, (char[]){'(', (char)('a' + world->scenes.current), 0});
    if (world->bounces && world->scenes.current == SCENE_B) {
        rp_scene_go(tick, SCENE_C, RP_TRANSITION_CUT);
    }
}

static void step_scene(World *world, RpTick *tick) {
    note(world, (char[]){(char)('A' + world->scenes.current), 0});
    if (world->go) {
        rp_scene_go(tick, world->go - 1, (RpTransition)world->how, .seconds = 0.1f);
        world->go = 0;
    }
}

#define LEAVE(letter)                                        \
    static void leave_##letter(World *world, RpTick *tick) { \
        (void)tick;                                          \
        note(world, #letter ")");                            \
    }
LEAVE(a)
LEAVE(b)
LEAVE(c)

RP_PROGRAM_(staged, World, .id = "staged",
            .scenes = {{"a", enter, step_scene, .leave = leave_a},
                       {"b", enter, step_scene, .leave = leave_b},
                       {"c", enter, step_scene, .leave = leave_c}});

/* Asks for a scene on the next step, with a transition of 6 ticks. */
static World *go(RpSimulation *game, RpScene scene, RpTransition how, int ticks) {
    World *world = game->state;
    world->go = scene + 1;
    world->how = (int32_t)how;
    run_ticks(game, ticks, 0);
    return world;
}

TEST(a_cut_changes_scene_after_the_tick) {
    World *world = go(start_game(&staged, NULL), SCENE_B, RP_TRANSITION_CUT, 3);
    assert_string_equal(world->log, "(aAa)(bBB");
    assert_int_equal(world->scenes.ticks, 2);
}

TEST(a_fade_stops_the_old_scene_and_changes_half_way) {
    RpSimulation *game = start_game(&staged, NULL);
    World *world = go(game, SCENE_B, RP_TRANSITION_FADE, 2);
    assert_string_equal(world->log, "(aA");
    run_ticks(game, 3, 0);
    assert_string_equal(world->log, "(aAa)(bBB");
    assert_int_equal(world->scenes.phase, RP_SCENE_FADING_IN);
    run_ticks(game, 1, 0);
    assert_int_equal(world->scenes.phase, RP_SCENE_STEADY);
}

TEST(a_cross_fade_starts_the_new_scene_at_once_and_leaves_the_old_last) {
    World *world = go(start_game(&staged, NULL), SCENE_B, RP_TRANSITION_CROSS, 8);
    assert_string_equal(world->log, "(aA(bBBBBBBa)B");
}

TEST(going_to_the_current_scene_leaves_it_and_enters_it_again) {
    for (int how = RP_TRANSITION_FADE; how <= RP_TRANSITION_CUT; how++) {
        assert_contains(go(start_game(&staged, NULL), SCENE_A, how, 8)->log, "(aAa)(aA");
    }
}

TEST(entering_a_scene_may_go_on_to_another) {
    RpSimulation *game = start_game(&staged, NULL);
    ((World *)game->state)->bounces = true;
    assert_string_equal(go(game, SCENE_B, RP_TRANSITION_CUT, 3)->log, "(aAa)(bBb)(cC");
}

TEST(every_scene_that_is_entered_is_left_once_however_transitions_interrupt) {
    RpSimulation *game = start_game(&staged, NULL);
    World *world = game->state;
    RpRng rng = rp_rng(1);
    bool inside[3] = {false};
    for (int round = 0; round <= 2000; round++) {
        RpScene scene = rp_random_int(&rng, SCENE_A, SCENE_C);
        RpTransition how = (RpTransition)rp_random_int(&rng, 0, 2);
        go(game, scene, how, round < 2000 ? rp_random_int(&rng, 1, 8) : 20);
        for (const char *at = world->log; *at; at++) {
            if (*at >= 'a' && *at <= 'c') {
                assert_int_equal(inside[*at - 'a'], at[1] == ')');
                inside[*at - 'a'] ^= true;
            } else if (*at >= 'A' && *at <= 'C') {
                assert_true(inside[*at - 'A']);
            }
        }
        rp_text_set(world->log, "");
    }
    assert_int_equal(inside[0] + inside[1] + inside[2], 1);
}

TEST(a_scene_that_does_not_exist_fails_the_tick) {
    RpSimulation *game = start_game(&staged, NULL);
    go(game, 3, RP_TRANSITION_CUT, 0);
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_string_equal(game->failure.text, "tick 1: there is no scene 3; RP_GAME has 3");
}
