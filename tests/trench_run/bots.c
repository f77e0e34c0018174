#include "trench_run/rig.h"

#include "host/bots.h"

typedef struct Tally {
    bool arrived;
    int ships_lost;
    int first_launch;
} Tally;

/* From the splash screen to an ending. */
static Tally campaign_by(const char *name, uint64_t seed) {
    Game *game = start_scene(SCENE_SPLASH, seed, NULL, (const char *const[]){NULL});
    RpSeatedBot bot;
    RpError error;
    Tally tally = {0};
    assert_true(rp_bot_open(&bot, game->simulation.cartridge, name, LEAD, seed, &error));
    while (!game->world->ending_told && game->simulation.clock.tick < 13 * 12000) {
        rp_bot_play(&bot, &game->simulation, &game->inputs);
        step_once(game);
        tally.first_launch += !game->world->campaign.launched;
    }
    rp_bot_close(&bot);
    assert_int_equal(events_like(game, "ending"), 1);
    tally.arrived = events_like(game, "ending arrived");
    tally.ships_lost = events_like(game, "ship_lost");
    return tally;
}

TEST(demo_arrives_on_at_least_90_of_100_seeds_and_sometimes_loses_a_ship) {
    int arrivals = 0;
    int with_losses = 0;
    int ships_lost = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Tally tally = campaign_by("demo", seed);
        assert_in_range(tally.first_launch, 1, 20 * 60);
        arrivals += tally.arrived;
        with_losses += tally.ships_lost > 0;
        ships_lost += tally.ships_lost;
    }
    print_message("demo arrived on %d seeds, and lost %d ships on %d of them\n", arrivals,
                  ships_lost, with_losses);
    assert_in_range(arrivals, 90, 100);
    assert_in_range(with_losses, 10, 100);
}

TEST(a_pilot_who_never_moves_or_hugs_an_edge_loses_all_twelve) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        assert_int_equal(campaign_by("sitter", seed).ships_lost, 12);
        assert_int_equal(campaign_by("hugger", seed).ships_lost, 12);
    }
}
