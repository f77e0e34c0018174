#include "dev/history.h"

#include <reprise/state.h>

#include <stdlib.h>
#include <string.h>

/* Snapshots are this far apart at most, in ticks and in the time that those took to run. */
enum { SPACING_TICKS = 300, MOST_SNAPSHOT_BYTES = 64 << 20, MOST_SPARSENESS = 16 };
#define SPACING_SECONDS 0.02

static int keyframe_count(const RpHistory *history) {
    return RP_ITEM_COUNT(RpKeyframe, &history->keyframes);
}

static RpKeyframe *last_keyframe(const RpHistory *history) {
    return &RP_ITEMS(RpKeyframe, &history->keyframes)[keyframe_count(history) - 1];
}

static void release(RpHistory *history, RpKeyframe *keyframe) {
    history->snapshot_bytes -= keyframe->size;
    free(keyframe->snapshot);
}

static void drop_keyframes_from(RpHistory *history, int32_t tick) {
    while (keyframe_count(history) && last_keyframe(history)->tick >= tick) {
        release(history, last_keyframe(history));
        rp_bytes_cut(&history->keyframes, history->keyframes.size - sizeof(RpKeyframe));
    }
}

static void add_keyframe(RpHistory *history, const RpSimulation *simulation,
                         const struct RpVersion *version, bool starts_segment) {
    char *whole = rp_allocate(rp_simulation_size(simulation));
    memcpy(whole, &simulation->clock, sizeof(RpClock));
    size_t size = sizeof(RpClock) + rp_snapshot_save(simulation->cartridge->program->state,
                                                     simulation->state, whole + sizeof(RpClock));
    *RP_NEW_ITEM(RpKeyframe, &history->keyframes) =
        (RpKeyframe){simulation->clock.tick, starts_segment, version,
                     memcpy(rp_allocate(size), whole, size), size};
    free(whole);
    history->snapshot_bytes += size;
    history->seconds = 0;
}

/* Every other snapshot goes, unless a segment starts at it. Seeks then take twice as long. */
static void thin(RpHistory *history) {
    RpKeyframe *keyframes = RP_ITEMS(RpKeyframe, &history->keyframes);
    size_t kept = 0;
    for (int i = 0; i < keyframe_count(history); i++) {
        if (i % 2 && !keyframes[i].starts_segment) {
            release(history, &keyframes[i]);
        } else {
            keyframes[kept++] = keyframes[i];
        }
    }
    rp_bytes_cut(&history->keyframes, kept * sizeof(RpKeyframe));
    history->sparseness = rp_min_int(history->sparseness + 1, MOST_SPARSENESS);
}

void rp_history_open(RpHistory *history, const RpSimulation *simulation,
                     const struct RpVersion *version) {
    int32_t tick = simulation->clock.tick;
    rp_history_close(history);
    *history = (RpHistory){simulation->cartridge->game.players, tick, tick, tick};
    add_keyframe(history, simulation, version, true);
}

void rp_history_close(RpHistory *history) {
    drop_keyframes_from(history, 0);
    rp_bytes_free(&history->inputs);
    rp_bytes_free(&history->messages);
    rp_bytes_free(&history->message_ends);
    rp_bytes_free(&history->keyframes);
}

size_t rp_history_size(const RpHistory *history) {
    return history->snapshot_bytes + history->inputs.capacity + history->messages.capacity +
           history->message_ends.capacity + history->keyframes.capacity;
}

void rp_history_add_inputs(RpHistory *history, const RpInputs *inputs) {
    history->last++;
    history->last_message = inputs->messages_size ? history->last : history->last_message;
    rp_bytes_add(&history->inputs, inputs->seats, (size_t)history->players * sizeof(RpInput));
    rp_bytes_add(&history->messages, inputs->messages, inputs->messages_size);
    *RP_NEW_ITEM(size_t, &history->message_ends) = history->messages.size;
}

static size_t messages_through(const RpHistory *history, size_t ticks) {
    return ticks ? RP_ITEMS(size_t, &history->message_ends)[ticks - 1] : 0;
}

RpInputs rp_history_inputs(const RpHistory *history, int32_t tick) {
    size_t earlier = (size_t)(tick - history->first - 1);
    size_t row = (size_t)history->players * sizeof(RpInput);
    size_t start = messages_through(history, earlier);
    RpInputs inputs = {.messages_size = messages_through(history, earlier + 1) - start};
    inputs.messages = inputs.messages_size ? history->messages.data + start : NULL;
    memcpy(inputs.seats, history->inputs.data + earlier * row, row);
    return inputs;
}

void rp_history_note_tick(RpHistory *history, const RpSimulation *simulation, double seconds) {
    const RpKeyframe *last = last_keyframe(history);
    int32_t since = simulation->clock.tick - last->tick;
    int stretch = 1 << history->sparseness;
    if (since <= 0) {
        return;
    }
    history->seconds += seconds;
    if (since >= SPACING_TICKS * stretch || history->seconds >= SPACING_SECONDS * stretch) {
        add_keyframe(history, simulation, last->version, false);
        if (history->snapshot_bytes > MOST_SNAPSHOT_BYTES) {
            thin(history);
        }
    }
}

void rp_history_start_segment(RpHistory *history, const RpSimulation *simulation,
                              const struct RpVersion *version) {
    drop_keyframes_from(history, simulation->clock.tick);
    add_keyframe(history, simulation, version, true);
}

void rp_history_cut(RpHistory *history, int32_t tick) {
    size_t ticks = (size_t)(tick - history->first);
    drop_keyframes_from(history, tick + 1);
    history->last = tick;
    history->last_message = rp_min_int(history->last_message, tick);
    rp_bytes_cut(&history->inputs, ticks * (size_t)history->players * sizeof(RpInput));
    rp_bytes_cut(&history->messages, messages_through(history, ticks));
    rp_bytes_cut(&history->message_ends, ticks * sizeof(size_t));
}

const RpKeyframe *rp_history_keyframe(const RpHistory *history, int32_t tick) {
    const RpKeyframe *keyframes = RP_ITEMS(RpKeyframe, &history->keyframes);
    int low = 0;
    for (int high = keyframe_count(history); high - low > 1;) {
        int middle = (low + high) / 2;
        *(keyframes[middle].tick <= tick ? &low : &high) = middle;
    }
    return &keyframes[low];
}

int32_t rp_history_segment_start(const RpHistory *history, int32_t tick) {
    const RpKeyframe *keyframe = rp_history_keyframe(history, tick);
    while (!keyframe->starts_segment) {
        keyframe--;
    }
    return keyframe->tick;
}
