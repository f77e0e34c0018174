/* An input script: read, played into a recording, and got back from that unchanged. */
#include "fuzz/fuzz.h"

#include "core/input.h"
#include "core/replay.h"
#include "fuzz/sample.h"
#include "host/script.h"

#include <string.h>

enum { MOST_LINES = 16 };

/* Each line's own tick, and the last before the next line. */
static int play(RpScript *script, RpInputs *played) {
    const RpScriptLine *lines = RP_ITEMS(RpScriptLine, &script->lines);
    int count = rp_min_int(RP_ITEM_COUNT(RpScriptLine, &script->lines), MOST_LINES);
    for (int i = 0; i < count; i++) {
        REQUIRE(lines[i].tick <= script->last_tick && (!i || lines[i].tick > lines[i - 1].tick));
        rp_script_play(script, lines[i].tick, played);
        REQUIRE(played++->seats[0].held == lines[i].inputs.seats[0].held);
        rp_script_play(script, i + 1 < count ? lines[i + 1].tick - 1 : lines[i].tick, played);
        REQUIRE(!played++->seats[0].menu);
    }
    return 2 * count;
}

static void record(const RpInputs *played, int count) {
    RpRecorder recorder;
    RpReplay replay;
    rp_recorder_open(&recorder, sample_cartridge(), (RpStart){0}, NULL, 0);
    for (int i = 0; i < count; i++) {
        rp_recorder_add_inputs(&recorder, &played[i]);
    }
    REQUIRE(rp_replay_open(&replay, &recorder.bytes, &(RpError){""}) && replay.ticks == count);
    for (RpInputs inputs; rp_replay_next(&replay, &inputs); played++) {
        REQUIRE(rp_same_input(&inputs.seats[0], &played->seats[0]));
        REQUIRE(rp_same_input(&inputs.seats[1], &played->seats[1]));
    }
    rp_recorder_close(&recorder);
}

void fuzz_one(const uint8_t *data, size_t size) {
    RpBytes file = {0};
    RpScript script;
    RpError error = {""};
    rp_bytes_add(&file, data, size);
    if (rp_script_open(&script, sample_cartridge(), "a.inputs", &file, &error)) {
        RpInputs played[2 * MOST_LINES] = {0};
        record(played, play(&script, played));
    } else {
        REQUIRE(strstr(error.text, "a.inputs:") == error.text);
    }
    rp_script_close(&script);
    rp_bytes_free(&file);
}

void fuzz_seeds(FuzzAdd *add) {
    RpBytes seed = {0};
    RpScript script;
    rp_bytes_print(&seed, "# tick actions\n0 right a\r\n45 # none\n90 look=0,-40.5 stick=0.5,-1\n"
                          "120 pointer=64,90 click menu=leave\n200 p2:b p2:text=héllo p2:\n");
    REQUIRE(rp_script_open(&script, sample_cartridge(), "a.inputs", &seed, &(RpError){""}));
    add(&seed);
    rp_script_close(&script);
    rp_bytes_free(&seed);
}
