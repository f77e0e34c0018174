/* The run as a whole: waves, stretches, wrecks, the blockade and the arrival. */
#include "trench_run/rig.h"

#define UNSINKABLE "ship.hull=9999"

enum { RUN_TICKS = 3 * 60 * 60, SEEDS = 12 };

TEST(waves_come_every_three_seconds_or_so_and_never_two_hard_ones) {
    int hard_waves = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = start_scene(SCENE_FLIGHT, seed, NULL, ARGUMENTS(UNSINKABLE));
        const Flight *flight = &game->world->flight;
        int last_tick = 0;
        bool last_hard = false;
        for (int tick = 1; tick < RUN_TICKS; tick++) {
            int waves = flight->waves;
            step_once(game);
            if (flight->waves == waves) {
                continue;
            }
            const Wave *wave = &game->tuning->waves.items[flight->last_wave];
            assert_in_range(tick - last_tick, 150, 210);
            assert_false(wave->hard && last_hard);
            assert_int_equal(wave->stretch, flight->stretch);
            hard_waves += wave->hard;
            last_hard = wave->hard;
            last_tick = tick;
        }
        assert_in_range(flight->waves, 45, 55);
    }
    assert_true(hard_waves > 5 * SEEDS);
}

TEST(each_stretch_is_denser_than_the_one_before) {
    int bullets[RP_COUNT(Stretch)] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = start_scene(SCENE_FLIGHT, seed, NULL, ARGUMENTS(UNSINKABLE));
        while (flight_seconds(&game->world->flight) < blockade_start(game->tuning)) {
            step_once(game);
            bullets[game->world->flight.stretch] += count_bullets(game);
        }
    }
    assert_true(bullets[STRETCH_GLASS] > bullets[STRETCH_CUT] * 5 / 4);
    assert_true(bullets[STRETCH_FURNACE] > bullets[STRETCH_GLASS] * 5 / 4);
}

TEST(a_run_lasts_three_minutes_and_then_the_outro_leads_back_to_the_menu) {
    Game *game = FLY(UNSINKABLE);
    play(game, RUN_TICKS - 1, 0);
    assert_int_equal(events_like(game, "blockade"), 1);
    assert_int_equal(events_like(game, "ending"), 0);
    play(game, 1, 0);
    assert_int_equal(events_like(game, "ending arrived"), 1);
    assert_int_equal(game->things->rp_head.refused, 0);
    play(game, 1800, 0);
    assert_int_equal(game->world->scenes.current, SCENE_CAPTION);
    assert_int_equal(game->world->caption.kind, CAPTION_ARRIVED);
    play(game, 60, HOLD(ACTION_FIRE));
    assert_int_equal(game->world->scenes.current, SCENE_MENU);
    assert_int_equal(events_like(game, "ending"), 1);
}

TEST(shooting_the_blockade_changes_nothing) {
    Game *games[2];
    for (int shoots = 0; shoots < 2; shoots++) {
        games[shoots] = FLY(QUIET, UNSINKABLE, "run.seconds=52", "ship.rounds=8");
        play(games[shoots], 29 * 60, 0);
        play(games[shoots], 12 * 60, shoots ? HOLD(ACTION_FIRE) : 0);
    }
    assert_int_equal(events_like(games[1], "fire"), 8);
    assert_true(count_bullets(games[0]) > 10);
    assert_int_equal(count_bullets(games[1]), count_bullets(games[0]));
}

TEST(the_blockades_net_alone_sinks_a_ship_on_any_edge) {
    for (int edge = ACTION_LEFT; edge <= ACTION_DOWN; edge++) {
        Game *game = FLY(QUIET, "run.seconds=52", "barrage.curtain.shots=0",
                         "barrage.sweep.shots=0", "barrage.ring.shots=0", "barrage.sniper.shots=0");
        play(game, 52 * 60, HOLD(edge));
        assert_int_equal(events_like(game, "ship_lost"), 1);
        assert_int_equal(events_like(game, "ending"), 0);
    }
}

TEST(a_wreck_passes_where_its_pilot_fell_and_holds_one_round) {
    Campaign campaign = {.launched = 2, .falls = {1, {{2, 10.0f / 180, {30, 60}}}}};
    Game *game = start_scene(SCENE_FLIGHT, 1, &campaign, ARGUMENTS(QUIET));
    play(game, 600, 0);
    int wrecks = 0;
    RP_EACH (game->things, entity, wreck, position) {
        assert_near(rp_vec2_distance(*position, rp_vec2(30, 60)), 0, 0.1);
        wrecks++;
    }
    assert_int_equal(wrecks, 1);
    play(game, 17, HOLD(ACTION_LEFT));
    play(game, 400, 0);
    assert_int_equal(events_like(game, "salvage Mira Sol"), 1);
    assert_int_equal(ship_of(game, LEAD)->rounds, 5);
    assert_int_equal(events_like(game, "hit"), 0);
}

TEST(every_pilot_has_a_name_and_words_of_their_own) {
    const Tuning *tuning = FLY(QUIET)->tuning;
    assert_int_equal(tuning->pilots.count, 12);
    for (int a = 1; a <= 12; a++) {
        const Pilot *pilot = pilot_of(tuning, a);
        assert_true(pilot->name[0] && pilot->parting[0] && pilot->last_words[0]);
        for (int b = 1; b < a; b++) {
            assert_string_not_equal(pilot->name, pilot_of(tuning, b)->name);
            assert_string_not_equal(pilot->last_words, pilot_of(tuning, b)->last_words);
        }
    }
}
