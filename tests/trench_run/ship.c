#include "trench_run/rig.h"

TEST(the_ship_flies_at_120_and_at_30_when_focused) {
    Game *game = FLY(QUIET);
    RpVec2 start = *position_of(game, LEAD);
    play(game, 15, HOLD(ACTION_LEFT));
    assert_near(position_of(game, LEAD)->x, start.x - 30, 0.01);
    play(game, 60, HOLD(ACTION_UP) | HOLD(ACTION_FOCUS));
    assert_near(position_of(game, LEAD)->y, start.y - 30, 0.01);
}

TEST(the_ship_stays_in_the_trench) {
    Game *game = FLY(QUIET);
    RpRect field = game->tuning->run.field;
    play(game, 200, HOLD(ACTION_RIGHT) | HOLD(ACTION_UP));
    assert_near(position_of(game, LEAD)->x, field.x + field.width, 0.01);
    assert_near(position_of(game, LEAD)->y, field.y, 0.01);
}

TEST(four_rounds_fire_at_360_and_then_the_gun_is_dry) {
    Game *game = FLY(QUIET);
    play(game, 5, HOLD(ACTION_FIRE));
    int shots = 0;
    RP_EACH (game->things, entity, shot, position) {
        assert_near(position->y, position_of(game, LEAD)->y - 5 * 6, 0.01);
        shots++;
    }
    assert_int_equal(shots, 1);
    play(game, 300, HOLD(ACTION_FIRE));
    play(game, 10, 0);
    play(game, 10, HOLD(ACTION_FIRE));
    assert_int_equal(events_like(game, "fire"), 4);
    assert_int_equal(ship_of(game, LEAD)->rounds, 0);
}

TEST(the_press_that_launches_does_not_also_fire) {
    Game *game = start_scene(SCENE_CAPTION, 1, NULL, ARGUMENTS(QUIET));
    play(game, 200, 0);
    play(game, 200, HOLD(ACTION_FIRE));
    assert_int_equal(events_like(game, "launch 1"), 1);
    assert_int_equal(events_like(game, "fire"), 0);
}

static bool is_hit_from(RpVec2 offset) {
    Game *game = FLY(QUIET);
    put_bullet(game, rp_vec2_add(*position_of(game, LEAD), offset), rp_vec2(0, 0));
    play(game, 2, 0);
    return events_like(game, "hit");
}

TEST(the_hitbox_is_two_by_six) {
    float bullet = 1.5f;
    assert_true(is_hit_from(rp_vec2(1 + bullet - 0.1f, 0)));
    assert_false(is_hit_from(rp_vec2(1 + bullet + 0.1f, 0)));
    assert_true(is_hit_from(rp_vec2(0, -3 - bullet + 0.1f)));
    assert_false(is_hit_from(rp_vec2(0, -3 - bullet - 0.1f)));
}

static void shoot_down(Game *game, int seat) {
    for (int hit = 0; hit < 4; hit++) {
        play(game, 120, 0);
        put_bullet(game, *position_of(game, seat), rp_vec2(0, 0));
        play(game, 1, 0);
    }
}

TEST(the_fourth_hit_loses_the_ship) {
    Game *game = FLY(QUIET);
    shoot_down(game, LEAD);
    assert_int_equal(events_like(game, "hit"), 4);
    assert_int_equal(events_like(game, "ship_lost 1"), 1);
    play(game, 400, 0);
    assert_int_equal(game->world->scenes.current, SCENE_MENU);
}

TEST(a_hit_shields_the_ship_for_a_moment) {
    Game *game = FLY(QUIET);
    for (int i = 0; i < 60; i++) {
        put_bullet(game, *position_of(game, LEAD), rp_vec2(0, 400));
        put_bullet(game, *position_of(game, LEAD), rp_vec2(0, 1));
        play(game, 1, 0);
    }
    assert_int_equal(events_like(game, "hit"), 1);
}

TEST(two_seconds_near_an_asteroid_harvest_a_round_up_to_eight) {
    Game *game = FLY(QUIET);
    put_rock(game, rp_vec2_add(*position_of(game, LEAD), rp_vec2(0, -18)));
    play(game, 119, 0);
    assert_int_equal(ship_of(game, LEAD)->rounds, 4);
    play(game, 1, 0);
    assert_int_equal(ship_of(game, LEAD)->rounds, 5);
    play(game, 1000, 0);
    assert_int_equal(ship_of(game, LEAD)->rounds, 8);
    assert_int_equal(events_like(game, "harvest"), 4);
}

TEST(leaving_the_asteroid_loses_the_work) {
    Game *game = FLY(QUIET);
    put_rock(game, rp_vec2_add(*position_of(game, LEAD), rp_vec2(0, -18)));
    for (int visit = 0; visit < 4; visit++) {
        play(game, 80, 0);
        play(game, 20, HOLD(ACTION_LEFT));
        play(game, 60, 0);
        play(game, 20, HOLD(ACTION_RIGHT));
    }
    assert_int_equal(events_like(game, "harvest"), 0);
}

TEST(an_asteroid_stops_bullets_and_splits_when_broken) {
    Game *game = FLY(QUIET);
    RpEntity large = put_rock(game, rp_vec2(position_of(game, LEAD)->x, 50));
    put_bullet(game, rp_vec2(position_of(game, LEAD)->x, 20), rp_vec2(0, 60));
    play(game, 120, 0);
    assert_int_equal(count_bullets(game), 0);
    assert_int_equal(events_like(game, "hit"), 0);
    assert_true(rp_alive(game->things, large));

    play(game, 15, HOLD(ACTION_FIRE));
    assert_false(rp_alive(game->things, large));
    int pieces = 0;
    RP_EACH (game->things, entity, rock) {
        pieces += rock->size == ROCK_SMALL;
    }
    assert_int_equal(pieces, 2);
}

TEST(a_wingman_costs_no_ship_and_the_run_goes_on_while_either_flies) {
    for (int first = LEAD; first <= WINGMAN; first++) {
        Game *game = FLY(QUIET);
        game->inputs.seats[WINGMAN] = (RpInput){.joined = true};
        shoot_down(game, first);
        play(game, 600, 0);
        assert_int_equal(game->world->flight.outcome, OUTCOME_FLYING);
        assert_false(rp_alive(game->things, ship_in(game, first)));
        shoot_down(game, !first);
        assert_int_equal(game->world->flight.outcome, OUTCOME_LOST);
        assert_int_equal(ships_left(&game->world->campaign, game->tuning), 11);
        assert_int_equal(events_like(game, "ship_lost"), 1);
    }
}

TEST(a_wingman_steers_their_own_ship_and_can_deliver_the_warning) {
    Game *game = FLY(QUIET, "run.seconds=12", "blockade.seconds=0");
    game->inputs.seats[WINGMAN] = (RpInput){.joined = true, .held = HOLD(ACTION_UP)};
    play(game, 20, 0);
    assert_true(position_of(game, WINGMAN)->y < position_of(game, LEAD)->y - 25);
    shoot_down(game, LEAD);
    play(game, 300, 0);
    assert_int_equal(events_like(game, "ending arrived"), 1);
    assert_int_equal(game->world->campaign.fewest_lost, 1);
}

TEST(a_wingman_who_leaves_and_comes_back_gets_the_ship_as_it_was) {
    Game *game = FLY(QUIET);
    game->inputs.seats[WINGMAN] = (RpInput){.joined = true, .held = HOLD(ACTION_FIRE)};
    play(game, 2, 0);
    put_bullet(game, *position_of(game, WINGMAN), rp_vec2(0, 0));
    play(game, 2, 0);
    game->inputs.seats[WINGMAN] = (RpInput){0};
    play(game, 2, 0);
    assert_false(rp_alive(game->things, ship_in(game, WINGMAN)));
    game->inputs.seats[WINGMAN].joined = true;
    play(game, 2, 0);
    assert_int_equal(ship_of(game, WINGMAN)->rounds, 3);
    assert_int_equal(rp_get(game->things, ship_in(game, WINGMAN), hull)->points, 3);
}

TEST(hammering_the_trigger_does_not_skip_a_pilots_last_words_and_one_press_does) {
    Game *game = FLY(QUIET);
    shoot_down(game, LEAD);
    for (int tap = 0; tap < 18; tap++) {
        play(game, 5, HOLD(ACTION_FIRE));
        play(game, 5, 0);
    }
    assert_int_equal(game->world->scenes.phase, RP_SCENE_STEADY);
    play(game, 40, 0);
    play(game, 1, HOLD(ACTION_FIRE));
    assert_int_equal(game->world->scenes.phase, RP_SCENE_FADING_OUT);
}

static void put_finger(Game *game, int x, int y, int ticks) {
    game->inputs.seats[LEAD].pointer_x = (int16_t)x;
    game->inputs.seats[LEAD].pointer_y = (int16_t)y;
    play(game, ticks, HOLD(ACTION_CLICK));
}

TEST(a_drag_anywhere_moves_the_ship_as_far_and_no_faster_than_the_keys) {
    Game *game = FLY(QUIET, "ship.drag_gain=1");
    put_finger(game, -40, 200, 10);
    assert_near(position_of(game, LEAD)->x, 64, 0);
    put_finger(game, -10, 200, 5);
    assert_near(position_of(game, LEAD)->x, 64 + 5 * 2, 0.01);
    play(game, 30, 0);
    put_finger(game, 100, 20, 30);
    assert_near(position_of(game, LEAD)->x, 94, 0.01);
    assert_near(position_of(game, LEAD)->y, 104, 0.01);
    assert_int_equal(events_like(game, "fire"), 0);
}

static void graze_once(Game *game) {
    put_bullet(game, rp_vec2_add(*position_of(game, LEAD), rp_vec2(5, 0)), rp_vec2(0, 0));
    play(game, 2, 0);
}

TEST(grazes_chain_until_a_pause_or_a_hit_and_arriving_sets_a_best_score_that_lasts) {
    Game *game = FLY(QUIET, "score.second=0", "blockade.seconds=0", "run.seconds=8");
    const Score *score = &game->world->flight.score;
    for (int i = 0; i < 3; i++) {
        graze_once(game);
    }
    assert_int_equal(score->points, 10 + 20 + 30);
    play(game, 4 * TICK_RATE, 0);
    graze_once(game);
    assert_int_equal(score->points, 70);
    put_bullet(game, *position_of(game, LEAD), rp_vec2(0, 0));
    play(game, 1, 0);
    assert_int_equal(score->chain, 0);
    play(game, 4 * TICK_RATE, 0);
    assert_int_equal(game->world->campaign.best_score, 70 + 2000 + 3 * 500);
    Game *next = start_scene(SCENE_FLIGHT, 1, &game->world->campaign, ARGUMENTS(QUIET));
    assert_int_equal(next->world->campaign.launched, 1);
    assert_int_equal(next->world->campaign.best_score, 3570);
}

TEST(every_pilot_hears_seven_calls_and_is_told_on_passing_the_farthest_wreck) {
    for (int lost = 0; lost < MOST_SHIPS; lost++) {
        Campaign campaign = {lost, .falls = {1, {{1, 0.5f}}}};
        Game *game = start_scene(SCENE_FLIGHT, 1, &campaign,
                                 ARGUMENTS(QUIET, "run.seconds=10", "blockade.seconds=0"));
        play(game, 290, 0);
        assert_false(game->world->flight.is_farthest);
        play(game, 300, 0);
        assert_true(game->world->flight.is_farthest);
        assert_int_equal(events_like(game, "call"), 7);
    }
}
