/* RpMatch: prediction, sound, the clock, catching up, and bad news. */
#include "ring.h"

TEST(a_client_predicts_forty_ticks_past_the_sealed_log_then_waits) {
    Ring *ring = plain_ring(400);
    Client *client = join(ring, 0, 2);
    join(ring, 1, 2);
    run_ring(ring, 50);
    assert_int_equal(client->match->status, RP_MATCH_PLAYING);
    ring->paused = true;
    run_ring(ring, 200);
    assert_int_equal(client->match->status, RP_MATCH_WAITING);
    assert_int_equal(client->match->predicted_tick, standing(ring).sealed_tick + 40);
    ring->paused = false;
    run_ring(ring, 250);
    assert_int_equal(client->match->status, RP_MATCH_PLAYING);
    assert_near(client->match->predicted_tick, standing(ring).clock + 3, 3);
    finish_ring(ring);
}

TEST(a_client_rolls_back_its_own_input_when_it_misses_the_deadline) {
    Ring *ring = plain_ring(200);
    Client *client = join(ring, 0, 2);
    join(ring, 1, 2);
    run_ring(ring, 40);
    client->up.stalled = true;
    client->held = SWING;
    run_ring(ring, 2);
    client->held = 0;
    assert_int_equal(client->arena->bout.predicted.fighters[0].swings, 1);
    assert_int_equal(client->hits_heard, 1);
    run_ring(ring, 25);
    assert_int_equal(client->arena->bout.predicted.fighters[0].swings, 0);
    assert_int_equal(client->hits_cut, 1);
    client->up.stalled = false;
    finish_ring(ring);
    assert_true(client->match->missed_ticks > 5);
    assert_int_equal(sealed_fighter(ring, 0)->swings, 0);
    assert_int_equal(client->hit_events, 0);
}

TEST(a_sound_plays_once_however_often_its_tick_runs_and_its_event_waits_for_the_seal) {
    Ring *ring = plain_ring(200);
    Client *client = join(ring, 0, 5);
    Client *other = join(ring, 1, 5);
    run_ring(ring, 60);
    int32_t rollbacks = client->match->rollbacks;
    for (int tick = 0; tick < 30; tick++) {
        client->held = tick == 10 ? SWING : 0;
        other->held = tick % 2 ? 1 << RP_BUTTON_X : 0;
        run_ring(ring, 1);
        assert_int_equal(client->swings_heard, tick >= 10);
        assert_int_equal(client->swing_events, client->arena->bout.sealed.fighters[0].swings);
    }
    finish_ring(ring);
    assert_true(client->match->rollbacks > rollbacks + 10);
    assert_int_equal(client->hits_heard, 1);
    assert_int_equal(client->hits_cut, 0);
    assert_int_equal(other->hits_heard, 1);
}

TEST(a_predicted_knockout_is_rolled_back_and_the_match_still_ends_once) {
    Ring *ring = open_ring(arena_cartridge(&rp_program), (Offer){.length = 300, .health = 1},
                           (RpRefereeDesc){0});
    Client *client = join(ring, 0, 5);
    Client *other = join(ring, 1, 5);
    run_ring(ring, 60);
    other->held = GUARD;
    run_ring(ring, 3);
    client->held = SWING;
    run_ring(ring, 2);
    assert_true(client->arena->bout.predicted.fighters[1].health <= 0);
    run_ring(ring, 30);
    assert_int_equal(client->arena->bout.predicted.fighters[1].health, 1);
    assert_int_equal(client->endings, 0);
    assert_int_equal(client->hits_cut, 1);
    client->held = other->held = 0;
    run_ring(ring, 5);
    client->held = SWING;
    finish_ring(ring);
    assert_string_equal(standing(ring).ending, "knockout");
    assert_int_equal(client->hit_events, 1);
}

TEST(clients_one_percent_fast_and_slow_follow_the_clock_for_ten_minutes_without_a_jump) {
    Ring *ring = plain_ring(36000);
    join(ring, 0, 5)->speed = 1.01;
    join(ring, 1, 9)->speed = 0.99;
    run_ring(ring, 100);
    Client before[] = {ring->clients[0], ring->clients[1]};
    RpMatch matches[] = {*before[0].match, *before[1].match};
    run_ring(ring, 35800);
    for (int seat = 0; seat < 2; seat++) {
        const Client *client = &ring->clients[seat];
        assert_near(client->match->predicted_tick, standing(ring).clock + client->up.delay, 3);
        assert_int_equal(client->match->predicted_tick - matches[seat].predicted_tick,
                         client->simulation.clock.tick - before[seat].simulation.clock.tick);
        assert_int_equal(client->match->missed_ticks, matches[seat].missed_ticks);
    }
}

TEST(a_steady_round_trip_of_up_to_36_ticks_is_measured_and_costs_no_input) {
    for (int delay = 0; delay <= 18; delay += 3) {
        Ring *ring = plain_ring(500);
        Client *client = join(ring, 0, delay);
        client->random = join(ring, 1, 0)->random = true;
        run_ring(ring, 3 * delay + 2);
        int32_t aim = rp_min_int(standing(ring).clock + delay, client->match->sealed_tick + 40);
        assert_near(client->match->predicted_tick, aim, 1);
        run_ring(ring, 100);
        int32_t missed = client->match->missed_ticks;
        assert_near(client->match->round_trip_ticks, 2 * delay, 1);
        finish_ring(ring);
        assert_int_equal(client->match->missed_ticks, missed);
    }
}

TEST(a_late_player_and_a_late_spectator_catch_up_in_silence) {
    Ring *ring = plain_ring(3300);
    join(ring, 0, 1)->random = true;
    run_ring(ring, 3000);
    ring->clients[0].random = false;
    run_ring(ring, 40);
    assert_true(standing(ring).journal_size > 4 * sizeof((RpMatchNews){0}.journal));
    Client *late = join(ring, 1, 4);
    Client *watcher = join(ring, RP_NO_SEAT, 4);
    run_ring(ring, 50);
    assert_int_equal(standing(ring).missed[1], 0);
    assert_near(watcher->match->predicted_tick, standing(ring).clock - 4, 2);
    assert_true(late->swing_events > 50);
    assert_int_equal(late->swings_heard + watcher->swings_heard, 0);
    late->random = true;
    finish_ring(ring);
    assert_true(sealed_fighter(ring, 1)->swings > 0);
}

TEST(a_client_comes_back_from_a_minute_in_the_background_a_new_link_or_a_restart) {
    Ring *ring = plain_ring(4200);
    Client *client = join(ring, 0, 3);
    client->random = join(ring, 1, 3)->random = true;
    for (int trouble = 0; trouble < 3; trouble++) {
        run_ring(ring, 50);
        client->frozen = true;
        run_ring(ring, trouble ? 60 : 3600);
        assert_true(standing(ring).missed[0] > 30);
        client->frozen = false;
        if (trouble == 1) {
            client->down.read = client->down.letters.size;
            client->cursor = (RpNewsCursor){0};
        } else if (trouble == 2) {
            join(ring, 0, 3)->random = true;
        }
        run_ring(ring, 60);
        assert_int_equal(standing(ring).missed[0], 0);
    }
    finish_ring(ring);
}

TEST(an_idle_client_sends_neutral_input) {
    Ring *ring = plain_ring(60);
    Client *client = join(ring, 0, 0);
    client->random = client->arena->idle = true;
    finish_ring(ring);
    assert_int_equal(sealed_fighter(ring, 0)->swings, 0);
    assert_true(client->match->missed_ticks <= 1);
}

TEST(a_client_that_differs_from_the_referee_stops_and_names_the_tick) {
    Ring *ring = plain_ring(200);
    Client *drifter = join(ring, 0, 1);
    ring->offer.health++;
    Client *stranger = join(ring, 1, 1);
    run_ring(ring, 30);
    drifter->arena->bout.sealed.trail++;
    run_ring(ring, 60);
    assert_int_equal(drifter->match->status, RP_MATCH_BROKEN);
    assert_string_equal(drifter->match->detail,
                        "tick 60: the sealed state differs from the referee's");
    assert_contains(stranger->match->detail, "tick 0: the first state, rules or data differ");
}

TEST(bad_news_breaks_the_match_and_not_the_game) {
    static const struct {
        RpMatchNews news;
        const char *detail;
    } cases[] = {
        {{MATCH_ID + 1, .journal = {1, {99}}}, ""},
        {{MATCH_ID, .offset = 1}, "lost"},
        {{MATCH_ID, .journal = {1, {99}}}, "malformed"},
        {{MATCH_ID, .journal = {3, {18, 0, 0}}}, "malformed"},
        {{MATCH_ID, .journal = {3, {16, 40, 0}}}, "malformed"},
        {{MATCH_ID, .journal = {3, {16, 0, 1}}}, "malformed"},
        {{MATCH_ID, .journal = {6, {16, 0, 0, 16, 0, 0}}}, "two inputs"},
    };
    Ring *ring = plain_ring(200);
    ring->paused = true;
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Client *client = join(ring, 0, 0);
        client->present = false;
        post(ring, client, RP_TYPE(RpMatchNews), &cases[i].news);
        run_ring(ring, 1);
        assert_int_equal(client->match->status, i ? RP_MATCH_BROKEN : RP_MATCH_WAITING);
        assert_contains(client->match->detail, cases[i].detail);
    }
}

TEST(random_news_never_fails_a_tick) {
    static const uint8_t bytes[] = {0, 0, 0, 0, 1, 1, 1, 2, 5, 16, 17, 39, 255};
    static const int32_t numbers[] = {0, 1, 2, 3, 50, -1, INT32_MAX, INT32_MIN};
    Ring *ring = plain_ring(200);
    int sealed = 0;
    for (int round = 0; round < 300; round++) {
        Client *client = join(ring, 0, 0);
        client->present = false;
        client->up.stalled = true;
        for (int i = 0; i < 6; i++) {
            RpMatchNews news = {MATCH_ID, .offset = client->match->books_.journal_bytes};
            news.clock = numbers[rp_random_bits(&ring->rng) % RP_LENGTH(numbers)];
            news.stamp = numbers[rp_random_bits(&ring->rng) % RP_LENGTH(numbers)];
            news.waited = numbers[rp_random_bits(&ring->rng) % RP_LENGTH(numbers)];
            while (rp_random_chance(&ring->rng, 0.4f)) {
                *rp_list_add(&news.journal) = bytes[rp_random_bits(&ring->rng) % sizeof bytes];
            }
            post(ring, client, RP_TYPE(RpMatchNews), &news);
            run_ring(ring, 1);
        }
        sealed += client->match->sealed_tick;
    }
    assert_true(sealed > 20);
}

TEST(a_seat_that_the_match_lacks_is_named) {
    RpSimulation *game = start_game(&rp_program, NULL);
    rp_match_start(&((Arena *)game->state)->bout, &(Duel){0}, 1, 2);
    assert_false(rp_simulation_step(game, &(RpInputs){0}));
    assert_contains(game->failure.text, "the match has no seat 2");
}

RP_PROGRAM_(offline_duel, Duel, .id = "duel", .players = 2, .step = duel_step);

/* The duel as an ordinary game, on the inputs that the rules say should count. */
static uint64_t offline_hash(const Ring *ring, const RpCartridge *cartridge) {
    RpSimulation game;
    RpInputs inputs = {0};
    int missed[2] = {0};
    assert_true(rp_simulation_open(&game, cartridge, (RpStart){0}));
    *(Duel *)game.state = duel_from(&ring->offer);
    for (int32_t tick = 1; tick <= standing(ring).sealed_tick; tick++) {
        for (int seat = 0; seat < 2; seat++) {
            missed[seat] = ring->came[tick][seat] ? 0 : missed[seat] + 1;
            if (!missed[seat] || missed[seat] > RP_REFEREE_REPEAT_TICKS) {
                inputs.seats[seat].held = ring->held[tick][seat];
            }
        }
        assert_true(rp_simulation_step(&game, &inputs));
    }
    uint64_t hash = rp_simulation_hash(&game);
    rp_simulation_close(&game);
    return hash;
}

static void run_in_rough_weather(Ring *ring, int ticks) {
    for (int tick = 0; tick < ticks; tick += 10) {
        for (Client *client = ring->clients; client < ring->clients + RING_CLIENTS; client++) {
            if (!client->present && rp_random_chance(&ring->rng, 0.6f)) {
                int seat = client == &ring->clients[2] ? RP_NO_SEAT : client - ring->clients;
                join(ring, seat, rp_random_int(&ring->rng, 0, 12))->random = true;
                client->up.jitter = client->down.jitter = rp_random_int(&ring->rng, 0, 4);
                client->speed = rp_random_between(&ring->rng, 0.98f, 1.02f);
            }
            bool calm = tick + 10 >= ticks;
            client->up.stalled =
                !calm && rp_random_chance(&ring->rng, client->up.stalled ? 0.7f : 0.03f);
            client->down.stalled =
                !calm && rp_random_chance(&ring->rng, client->down.stalled ? 0.7f : 0.03f);
        }
        run_ring(ring, 10);
    }
}

TEST(in_any_weather_every_client_ends_with_the_referees_hash_and_an_offline_runs) {
    const RpCartridge *arena = arena_cartridge(&rp_program);
    const RpCartridge *offline = arena_cartridge(&offline_duel);
    int knockouts = 0;
    int missed = 0;
    int rollbacks = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Ring *ring = open_ring(arena, (Offer){.seed = seed, .length = 300, .health = 16},
                               (RpRefereeDesc){0});
        run_in_rough_weather(ring, 300);
        finish_ring(ring);
        expect(offline_hash(ring, offline) == rp_hash(RP_TYPE(Duel), standing(ring).state),
               "seed %d differs from the offline run", (int)seed);
        knockouts += strcmp(standing(ring).ending, "knockout") == 0;
        missed += ring->clients[0].match->missed_ticks;
        rollbacks += ring->clients[0].match->rollbacks;
    }
    assert_in_range(knockouts, 10, 90);
    assert_true(missed > 500 && rollbacks > 500);
}
