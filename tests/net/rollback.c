/* Play itself, on links of every quality. */
#include "net/arena.h"

#include "core/replay.h"

TEST(in_a_thousand_matches_every_confirmed_hash_is_that_of_an_offline_run) {
    int rolled_back = 0;
    for (uint64_t seed = 1; seed <= 1000; seed++) {
        RpRng rng = rp_rng(seed);
        double round_trip = seed % 11 * 0.03;
        Arena *arena = open_arena(seed, 2 + (int)(seed % 3), round_trip, (float)(seed % 5) * 0.05f);
        arena->road.jitter = rp_random(&rng) * 0.05;
        arena->desc.delay = rp_random_int(&rng, 0, 4);
        arena->desc.prediction = rp_random_int(&rng, 0, 1) ? RP_MAX_PREDICTION : 0;
        fill_arena(arena);
        if (seed % 4 == 0) {
            add_spectator(arena);
        }
        finish_at(arena, 300);
        assert_all_match_offline(arena, arena->host);
        for (int seat = 0; seat < arena->desc.seats; seat++) {
            expect(brawl_of(arena->host)->fighters[seat].came_at == 1 &&
                       !brawl_of(arena->host)->fighters[seat].left_at,
                   "seed %d lost seat %d", (int)seed, seat);
        }
        rolled_back += arena->host->deepest > 0;
    }
    assert_true(rolled_back > 800);
}

static uint32_t rhythm(int seat, int32_t tick) {
    return (tick * (seat + 3) / 29 % 2 ? PUNCH : 0) | (tick / (7 + seat) % 3 ? 0 : BLOCK);
}

static Arena *scripted_pair(double round_trip, int delay, uint32_t (*script)(int, int32_t)) {
    Arena *arena = open_arena(1, 2, round_trip, 0);
    arena->desc.delay = delay;
    fill_arena(arena);
    arena->nodes[0].script = arena->nodes[1].script = script;
    return arena;
}

static void assert_inputs_are(const Node *node, uint32_t (*script)(int, int32_t)) {
    for (int i = 0; i < confirmed_tick(node) * 2; i++) {
        assert_int_equal(RP_ITEMS(RpInputs, &node->inputs)[i / 2].seats[i % 2].held,
                         script(i % 2, i / 2 + 1));
    }
}

static uint32_t punch_at_once(int seat, int32_t tick) {
    return tick == 1 ? PUNCH : rhythm(seat, tick);
}

TEST(at_300_ms_with_no_delay_a_mispredicted_first_input_is_no_desync) {
    Arena *arena = scripted_pair(0.3, 0, punch_at_once);
    finish_at(arena, 600);
    assert_inputs_are(&arena->nodes[1], punch_at_once);
    assert_all_match_offline(arena, arena->host);
    assert_int_equal(arena->host->deepest, RP_USUAL_PREDICTION);
}

TEST(the_input_delay_may_change_mid_match_and_no_input_is_lost_or_doubled) {
    static const int delays[] = {0, 6, 1, RP_MAX_DELAY, 0, 3};
    Arena *arena = scripted_pair(0.1, 2, rhythm);
    for (int i = 0; i < RP_LENGTH(delays); i++) {
        RpSession *session = &arena->nodes[i % 2].session;
        run_seconds(arena, 1);
        session->desc.delay = delays[i];
        run_seconds(arena, 1);
        assert_int_equal(session->timeline.logs[i % 2].length - rp_present_tick(&session->timeline),
                         delays[i]);
    }
    finish_at(arena, 800);
    assert_inputs_are(arena->host, rhythm);
    assert_all_match_offline(arena, arena->host);
}

TEST(it_predicts_as_far_as_it_is_told_and_then_waits) {
    static const int limits[][2] = {{0, 8}, {3, 3}, {20, 20}, {99, 20}};
    for (int i = 0; i < RP_LENGTH(limits); i++) {
        Arena *arena = open_arena(2, 2, 0.02, 0);
        arena->desc.prediction = limits[i][0];
        fill_arena(arena);
        run_seconds(arena, 2);
        arena->nodes[1].asleep = true;
        run_seconds(arena, 2);
        const RpTimeline *timeline = &arena->host->session.timeline;
        assert_int_equal(rp_present_tick(timeline) - timeline->logs[1].length, limits[i][1]);
    }
}

/* The guest blocks the first punch just in time, and not the second. */
static uint32_t late_block(int seat, int32_t tick) {
    return seat ? (tick >= 99 && tick < 105) * BLOCK : (tick == 100 || tick == 200) * PUNCH;
}

TEST(a_predicted_knockout_is_rolled_back_and_the_match_ends_once) {
    Arena *arena = open_arena(3, 2, 0.2, 0);
    arena->lives = 1;
    fill_arena(arena);
    arena->nodes[0].script = arena->nodes[1].script = late_block;
    while (rp_present_tick(&arena->host->session.timeline) < 150) {
        run_seconds(arena, 0.05);
    }
    assert_int_equal(arena->host->predicted_endings, 1);
    assert_int_equal(arena->host->endings, 0);
    assert_false(((const Brawl *)arena->host->session.timeline.predicted.state)->over);
    finish_at(arena, 300);
    assert_int_equal(arena->host->endings, 1);
    assert_int_equal(arena->nodes[1].endings, 1);
}

/* The guest's knockout, which the host learns of late, means that the host never punched. */
static uint32_t trade_blows(int seat, int32_t tick) {
    return seat ? (tick == 100) * PUNCH | (tick >= 49 && tick < 53) * BLOCK
                : (tick == 50 || tick == 108) * PUNCH;
}

TEST(a_sound_plays_once_through_a_rollback_and_a_mispredicted_one_is_cut) {
    Arena *arena = scripted_pair(0.2, 2, rhythm);
    int punches = 0;
    finish_at(arena, 600);
    for (int i = 0; i < 2 * rp_present_tick(&arena->host->session.timeline); i++) {
        int32_t tick = i / 2 + 1;
        bool is_known = i % 2 == 0 || tick <= 600;
        punches += is_known && rhythm(i % 2, tick) & PUNCH && !(rhythm(i % 2, tick - 1) & PUNCH);
    }
    assert_in_range(arena->host->sounds, punches, punches + 1);
    assert_int_equal(arena->host->cuts, 0);

    arena = open_arena(3, 2, 0.56, 0);
    arena->lives = 1;
    arena->desc.prediction = RP_MAX_PREDICTION;
    fill_arena(arena);
    arena->nodes[0].script = arena->nodes[1].script = trade_blows;
    finish_at(arena, 200);
    assert_int_equal(arena->host->sounds - arena->host->cuts, 2);
    assert_int_equal(arena->host->cuts, 1);
}

TEST(packets_may_be_doubled_reordered_cut_short_or_come_in_a_burst) {
    Arena *arena = open_arena(4, 3, 0.08, 0.05f);
    arena->road.jitter = 0.08;
    arena->road.doubles = 0.3f;
    arena->road.cuts = 0.2f;
    fill_arena(arena);
    for (int stall = 0; stall < 3; stall++) {
        Node *guest = &arena->nodes[1 + stall % 2];
        run_seconds(arena, 4);
        guest->up.closed_until = guest->down.closed_until = arena->now + 2;
    }
    run_seconds(arena, 6);
    assert_near(rp_session_round_trip(&arena->nodes[1].session), 0.17, 0.07);
    finish_at(arena, confirmed_tick(arena->host) + 100);
    assert_all_match_offline(arena, arena->host);
    assert_true(arena->host->session.dropped > 100);
    assert_int_equal(
        brawl_of(arena->host)->fighters[1].left_at + brawl_of(arena->host)->fighters[2].left_at, 0);
}

TEST(with_one_clock_1_percent_fast_for_ten_minutes_peers_stay_level_and_never_wait) {
    for (int fast = 0; fast < 2; fast++) {
        Arena *arena = open_arena(5, 2, 0.1, 0.02f);
        fill_arena(arena);
        arena->nodes[fast].speed = 1.01;
        run_seconds(arena, 5);
        int waits = arena->nodes[0].waits + arena->nodes[1].waits;
        for (int second = 0; second < 600; second++) {
            run_seconds(arena, 1);
            assert_near(rp_present_tick(&arena->nodes[0].session.timeline),
                        rp_present_tick(&arena->nodes[1].session.timeline), 3);
        }
        assert_int_equal(arena->nodes[0].waits + arena->nodes[1].waits, waits);
        assert_true(confirmed_tick(arena->host) > 600 * 60);
        assert_all_match_offline(arena, arena->host);
    }
}

TEST(a_steady_two_player_packet_is_under_32_bytes) {
    Arena *arena = scripted_pair(0.15, 2, rhythm);
    Node *guest = &arena->nodes[1];
    run_seconds(arena, 400);
    guest->up = guest->down = arena->road;
    run_seconds(arena, 20);
    assert_in_range(guest->up.longest, 16, 31);
    assert_in_range(guest->down.longest, 16, 31);
    assert_in_range(guest->up.packets, 1100, 1300);
}

TEST(a_desync_stops_everyone_with_its_first_tick_and_field) {
    for (int faulty = 0; faulty < 3; faulty++) {
        Arena *arena = open_arena((uint64_t)faulty, 3, 0.2, 0.1f);
        fill_arena(arena);
        add_spectator(arena);
        arena->nodes[faulty].fault_tick = 217;
        run_seconds(arena, 20);
        for (const Node *node = arena->nodes; node < arena->nodes + arena->count; node++) {
            assert_int_equal(node->session.phase, RP_PHASE_ENDED);
            assert_int_equal(node->session.ending, RP_ENDING_DESYNC);
            if (!node->session.desc.spectates || faulty) {
                assert_contains(node->session.reason.text, "Desync at tick 217: ");
                assert_contains(node->session.reason.text, "fighters[1].lives is ");
            }
        }
    }
}

TEST(a_spectator_who_desyncs_stops_alone) {
    Arena *arena = open_arena(6, 2, 0.05, 0);
    fill_arena(arena);
    Node *spectator = add_spectator(arena);
    spectator->fault_tick = 100;
    run_seconds(arena, 5);
    assert_int_equal(spectator->session.ending, RP_ENDING_DESYNC);
    finish_at(arena, 600);
}

TEST(a_second_match_in_one_process_is_the_same_as_the_first) {
    uint64_t hashes[2];
    for (int match = 0; match < 2; match++) {
        Arena *arena = open_arena(7, 4, 0.12, 0.1f);
        fill_arena(arena);
        finish_at(arena, 400);
        hashes[match] = rp_simulation_hash(&arena->nodes[3].confirmed);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(the_replay_of_a_match_is_the_match) {
    Arena *arena = open_arena(8, 3, 0.2, 0.15f);
    const Node *guest = &arena->nodes[2];
    RpRecorder recorder;
    RpReplay replay;
    RpError error;
    fill_arena(arena);
    finish_at(arena, 500);
    rp_recorder_open(&recorder, arena->cartridge, (RpStart){guest->confirmed.seed}, NULL, 0);
    for (int i = 0; i < confirmed_tick(guest); i++) {
        rp_recorder_add_inputs(&recorder, &RP_ITEMS(RpInputs, &guest->inputs)[i]);
    }
    assert_true(rp_replay_open(&replay, &recorder.bytes, &error));
    RpSimulation played;
    assert_true(rp_simulation_open(&played, arena->cartridge, (RpStart){replay.seed}));
    for (RpInputs inputs; rp_replay_next(&replay, &inputs);) {
        assert_true(rp_simulation_step(&played, &inputs));
    }
    assert_int_equal(played.clock.tick, 500);
    assert_int_equal(rp_simulation_hash(&played), rp_simulation_hash(&arena->host->confirmed));
    rp_simulation_close(&played);
    rp_recorder_close(&recorder);
}
