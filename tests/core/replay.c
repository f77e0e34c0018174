/* The bytes of a replay. */
#include "support/rig.h"

#include "core/replay.h"

enum { TICKS = 200, HASH_EVERY = 30 };

RP_STRUCT(Blank, (int32_t, unused));
RP_PROGRAM_(recorded, Blank, .id = "recorded", .players = 2);

static RpInputs inputs_at(int tick) {
    RpInputs inputs = {0};
    for (int seat = 0; seat < 2; seat++) {
        RpRng rng = rp_rng((uint64_t)(tick / (seat ? 70 : 9)) * 2 + (uint64_t)seat);
        uint32_t bits = rp_random_bits(&rng);
        inputs.seats[seat] = (RpInput){bits,
                                       (int8_t)bits,
                                       (int8_t)(bits >> 8),
                                       (int16_t)bits,
                                       (int16_t)(bits >> 3),
                                       (int16_t)(bits >> 9),
                                       -5,
                                       tick == 50,
                                       bits & 1};
        rp_text_set(inputs.seats[seat].text, tick == 77 ? "héllo" : "");
    }
    return inputs;
}

static void close_recorder(void *recorder) {
    rp_recorder_close(recorder);
}

static RpRecorder *record(int ticks, bool ends) {
    const RpCartridge *cartridge = open_game(&recorded, NULL, NULL);
    RpRecorder *recorder = at_test_end(close_recorder, scratch(sizeof *recorder));
    rp_recorder_open(recorder, cartridge, (RpStart){.seed = 99}, ARGUMENTS("a=1"), 1);
    for (int tick = 1; tick <= ticks; tick++) {
        RpInputs inputs = inputs_at(tick);
        rp_recorder_add_inputs(recorder, &inputs);
        if (tick % HASH_EVERY == 0 || (ends && tick == ticks)) {
            rp_recorder_add_hash(recorder, (uint64_t)tick, tick == ticks);
        }
    }
    return recorder;
}

static void expect_plays_true(RpReplay *replay) {
    int tick = 0;
    for (RpInputs inputs; rp_replay_next(replay, &inputs);) {
        RpInputs wanted = inputs_at(++tick);
        uint64_t hash = 0;
        assert_memory_equal(&inputs, &wanted, sizeof inputs);
        assert_int_equal(rp_replay_hash(replay, &hash), tick % HASH_EVERY == 0 || tick == TICKS);
        assert_true(!hash || hash == (uint64_t)tick);
    }
    assert_int_equal(tick, replay->ticks);
}

TEST(a_replay_gives_back_its_start_and_every_input_and_hash) {
    RpReplay replay;
    RpError error;
    assert_true(rp_replay_open(&replay, &record(TICKS, true)->bytes, &error));
    assert_true(replay.whole);
    assert_int_equal(replay.ticks, TICKS);
    assert_int_equal(replay.seed, 99);
    assert_string_equal(replay.overrides[0], "a=1");
    assert_string_equal(replay.actions[RP_BUTTON_CLICK], "click");
    expect_plays_true(&replay);
}

TEST(a_recording_is_playable_up_to_the_tick_that_is_running) {
    RpReplay replay;
    RpError error;
    assert_true(rp_replay_open(&replay, &record(47, false)->bytes, &error));
    assert_false(replay.whole);
    assert_int_equal(replay.ticks, 47);
    expect_plays_true(&replay);
}

TEST(a_replay_cut_at_any_length_plays_as_far_as_it_goes) {
    RpBytes *file = &record(TICKS, true)->bytes;
    size_t header_size = record(0, false)->bytes.size;
    int ticks = TICKS - TICKS % HASH_EVERY;
    while (file->size) {
        RpReplay replay;
        RpError error;
        rp_bytes_cut(file, file->size - 1);
        assert_int_equal(rp_replay_open(&replay, file, &error), file->size >= header_size);
        if (file->size < header_size) {
            assert_contains(error.text, file->size < 4 ? "not a replay" : "cut off");
            continue;
        }
        assert_false(replay.whole);
        assert_true(replay.ticks == ticks || replay.ticks == ticks - HASH_EVERY);
        ticks = replay.ticks;
        expect_plays_true(&replay);
    }
    assert_int_equal(ticks, 0);
}

TEST(a_replay_with_any_bit_flipped_is_refused) {
    RpBytes *file = &record(TICKS, true)->bytes;
    for (size_t bit = 0; bit < file->size * 8; bit++) {
        RpReplay replay;
        RpError error;
        file->data[bit / 8] ^= 1 << bit % 8;
        expect(!rp_replay_open(&replay, file, &error), "byte %zu", bit / 8);
        assert_contains(error.text, bit < 32 ? "not a replay" : bit < 64 ? "format" : "damaged");
        file->data[bit / 8] ^= 1 << bit % 8;
    }
}
