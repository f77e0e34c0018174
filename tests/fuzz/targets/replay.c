/* A replay, played by its game and recorded again. Each step of the input is a block, and gets its
 * length and checksum here, or else is bytes to take as they are. */
#include "fuzz/fuzz.h"

#include "core/hash.h"
#include "core/messages.h"
#include "fuzz/sample.h"
#include "host/playback.h"

#include <stdlib.h>

enum { BLOCK, RAW, HEAD_BYTES = 8, MOST_TICKS = 12 };

/* Plays the first ticks, as the host does. True if the game took them all, and then `recorder` has
 * the same run. */
static bool run(RpPlayback *playback, const RpCartridge *cartridge, RpRecorder *recorder,
                bool must_verify) {
    const RpReplay *replay = &playback->replay;
    void *profile = rp_allocate(cartridge->game.profile->size);
    RpSimulation game = {0};
    RpStart start;
    RpError error;
    bool fine = rp_playback_bind(playback, cartridge, profile, &start, &error) &&
                rp_simulation_open(&game, cartridge, start);
    if (fine) {
        rp_recorder_open(recorder, cartridge, start, replay->overrides, replay->override_count);
        fine = rp_playback_resume(playback, &game, recorder, &error);
    }
    for (int i = 0; fine && i < MOST_TICKS && game.clock.tick < replay->ticks; i++) {
        RpInputs inputs = {0};
        rp_playback_play(playback, &inputs);
        rp_recorder_add_inputs(recorder, &inputs);
        fine = rp_simulation_step(&game, &inputs);
        REQUIRE(rp_playback_verify(playback, &game, &error) || !must_verify);
    }
    if (fine) {
        rp_recorder_add_hash(recorder, rp_simulation_hash(&game), true);
    }
    REQUIRE(!must_verify || (fine && !playback->changes.size));
    rp_simulation_close(&game);
    free(profile);
    return fine;
}

/* It takes the file, and gives the new recording, which is empty if the run was refused. */
static RpBytes play(RpBytes file, bool must_verify) {
    static RpCartridge cartridge;
    RpPlayback playback = {file};
    RpRecorder recorder = {0};
    RpBytes recording = {0};
    RpError error = {""};
    const RpReplay *replay = &playback.replay;
    if (rp_replay_open(&playback.replay, &playback.file, &error) &&
        rp_cartridge_open(&cartridge, &sample_program, sample_cartridge()->pack, replay->overrides,
                          replay->override_count, &error)) {
        if (run(&playback, &cartridge, &recorder, must_verify)) {
            rp_bytes_add(&recording, recorder.bytes.data, recorder.bytes.size);
        }
        rp_cartridge_close(&cartridge);
    } else {
        REQUIRE(*error.text && !must_verify);
    }
    rp_recorder_close(&recorder);
    rp_playback_close(&playback);
    return recording;
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpReader input = {data, size};
    RpBytes file = {0};
    for (FuzzStep step = {0}; fuzz_next_step(&input, &step);) {
        if (step.what == RAW) {
            rp_bytes_add(&file, step.data, step.size);
            continue;
        }
        rp_bytes_add_fixed(&file, step.size | (uint64_t)~step.size << 32, 8);
        rp_bytes_add(&file, step.data, step.size);
        rp_bytes_add_fixed(&file, rp_hash_bytes(step.data, step.size), 4);
    }
    RpBytes recording = play(file, false);
    if (recording.size) {
        recording = play(recording, true);
        rp_bytes_free(&recording);
    }
}

static void add_recording(FuzzAdd *add, RpRecorder *recorder) {
    RpReader file = {recorder->bytes.data, recorder->bytes.size};
    RpBytes seed = {0};
    fuzz_add_step(&seed, RAW, 0, rp_read_bytes(&file, HEAD_BYTES), HEAD_BYTES);
    while (file.at < file.size) {
        size_t size = (uint32_t)rp_read_fixed(&file, 8);
        fuzz_add_step(&seed, BLOCK, 0, rp_read_bytes(&file, size + 4), size);
    }
    add(&seed);
    rp_bytes_free(&seed);
    rp_recorder_close(recorder);
}

/* From the start, or from the state after some ticks. */
static void add_run(FuzzAdd *add, int skipped) {
    static const char *const overrides[] = {"ship.start = 4 5"};
    const RpCartridge *cartridge = sample_cartridge();
    RpSimulation game;
    RpRecorder recorder;
    RpBytes row = {0};
    void *profile = rp_allocate(cartridge->game.profile->size);
    RpStart start = {7, skipped ? NULL : profile};
    REQUIRE(rp_message_write(cartridge, cartridge->game.profile->fields[0].type, profile, &row,
                             &(RpError){""}));
    REQUIRE(rp_simulation_open(&game, cartridge, start));
    rp_recorder_open(&recorder, cartridge, start, overrides, !skipped);
    for (int tick = 1; tick <= skipped + 8; tick++) {
        RpInputs inputs = sample_inputs(tick);
        inputs.messages = row.data;
        inputs.messages_size = tick == 2 ? row.size : 0;
        if (tick > skipped) {
            rp_recorder_add_inputs(&recorder, &inputs);
        }
        REQUIRE(rp_simulation_step(&game, &inputs));
        if (tick == skipped) {
            rp_recorder_add_state(&recorder, &game);
        } else if (tick > skipped && (tick - skipped) % 4 == 0) {
            rp_recorder_add_hash(&recorder, rp_simulation_hash(&game), tick == skipped + 8);
        }
    }
    add_recording(add, &recorder);
    rp_simulation_close(&game);
    rp_bytes_free(&row);
    free(profile);
}

void fuzz_seeds(FuzzAdd *add) {
    add_run(add, 0);
    add_run(add, 10);
}
