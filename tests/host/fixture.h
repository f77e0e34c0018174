/* fixture.h: runs the fixture game as a script would. */
#pragma once

#include "support/support.h"

#define DATA(name) SOURCE_FOLDER "/tests/data/" name

#define HEADLESS(...) RUN(PROGRAM_FIXTURE, "--headless", __VA_ARGS__)
/* The state that a run ends in. It must exit 0. */
#define FINAL_STATE(...) state_after(HEADLESS("--state", temp_path("state.json"), __VA_ARGS__))

static inline json_t *state_after(Result result) {
    assert_exit(result, 0);
    return load_json(temp_path("state.json"));
}

static inline const char *hash_of(Result result) {
    assert_exit(result, 0);
    return text_at(summary_of(result), "hash");
}

static inline int ticks_of(Result result) {
    return (int)number_at(summary_of(result), "ticks");
}
