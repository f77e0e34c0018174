/* What a bot is given beside the state. */
#include "maps/field.h"

#include "host/bots.h"

RP_STRUCT(Maze, (RpMap, map));

static void step(Maze *maze, RpTick *tick) {
    maze->map = rp_held(tick, 0, RP_BUTTON_A) ? 77 : LEVEL;
}

static void feel_the_way(const Maze *maze, RpBot *bot) {
    RpRay ray = rp_ray(bot, rp_vec2(24, 8), {200, 8}, .map = maze->map);
    bot->input.look_x = (int16_t)rp_round(ray.at.x);
    bot->input.look_y = (int16_t)rp_map_tile(bot, maze->map, rp_vec2(8, 8)).shape;
    rp_bot_stick(bot, rp_vec2(-0.9f, 0.4f));
}

RP_PROGRAM_(mazed, Maze, .id = "maze", .step = step, .bots = {{"feeler", feel_the_way}});

TEST(a_bot_reads_maps_and_its_stick_holds_a_direction_as_a_pads_does) {
    RpSimulation *game = start_game(&mazed, bake(ASSETS("level.map", LEGEND "#..#\n")));
    RpSeatedBot bot;
    RpInputs inputs = {0};
    assert_true(rp_bot_open(&bot, game->cartridge, "feeler", 0, 1, &(RpError){0}));
    run_ticks(game, 1, 0);
    bool played = rp_bot_play(&bot, game, &inputs);
    RpInput input = inputs.seats[0];
    run_ticks(game, 1, 1 << RP_BUTTON_A);
    bool played_again = rp_bot_play(&bot, game, &inputs);
    rp_bot_close(&bot);
    assert_true(played && input.look_x == 48 && input.look_y == RP_TILE_SOLID);
    assert_int_equal(input.held, 1 << RP_BUTTON_LEFT);
    assert_false(played_again);
    assert_contains(bot.failure.text, "a bot: 77 is not an asset");
}
