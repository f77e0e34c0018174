#include "net/timeline.h"

#include "core/hash.h"
#include "core/input.h"

#include <stdlib.h>

#define MOMENT(timeline, tick) (&(timeline)->moments[(tick) % RP_MOMENTS])

static void chain_hash(RpTimeline *timeline) {
    int32_t tick = rp_confirmed_tick(timeline);
    uint8_t bytes[12];
    rp_put_fixed(bytes, rp_simulation_hash(timeline->confirmed), 8);
    rp_put_fixed(bytes + 8, tick ? timeline->hashes[(tick - 1) % RP_KEPT_HASHES] : 0, 4);
    timeline->hashes[tick % RP_KEPT_HASHES] = (uint32_t)rp_hash_bytes(bytes, sizeof bytes);
}

void rp_timeline_begin(RpTimeline *timeline, RpSimulation *confirmed) {
    timeline->confirmed = confirmed;
    rp_simulation_open(&timeline->predicted, confirmed->cartridge, (RpStart){confirmed->seed});
    for (int i = 0; i < RP_MOMENTS; i++) {
        timeline->moments[i].snapshot = rp_allocate(rp_simulation_size(confirmed));
    }
    rp_simulation_save(confirmed, timeline->moments[0].snapshot);
    rp_simulation_restore(&timeline->predicted, timeline->moments[0].snapshot);
    timeline->predicted.failed = false;
    chain_hash(timeline);
}

void rp_timeline_close(RpTimeline *timeline) {
    for (int i = 0; i < RP_MOMENTS; i++) {
        free(timeline->moments[i].snapshot);
        rp_effects_free(&timeline->moments[i].effects);
    }
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        rp_log_free(&timeline->logs[seat]);
    }
    rp_effects_free(&timeline->heard);
    rp_simulation_close(&timeline->predicted);
}

/* The game's own menu acts on the host's save, so only the host's seat may use it. */
static RpInputs inputs_at(const RpTimeline *timeline, int32_t tick) {
    RpInputs inputs = {0};
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        const RpLog *log = &timeline->logs[seat];
        const RpInput *known = rp_log_at(log, tick);
        inputs.seats[seat] = tick <= log->length ? *known : rp_guess_input(known);
        inputs.seats[seat].menu = seat ? 0 : inputs.seats[seat].menu;
    }
    return inputs;
}

bool rp_timeline_advance(RpTimeline *timeline) {
    RpSimulation *predicted = &timeline->predicted;
    if (predicted->failed) {
        return false;
    }
    RpMoment *moment = MOMENT(timeline, predicted->clock.tick + 1);
    moment->inputs = inputs_at(timeline, predicted->clock.tick + 1);
    rp_simulation_step(predicted, &moment->inputs);
    rp_simulation_save(predicted, moment->snapshot);
    rp_effects_copy(&moment->effects, &predicted->effects);
    if (!timeline->silent) {
        rp_echoes_hear(&timeline->echoes, predicted->clock.tick, &predicted->effects,
                       &timeline->heard);
    }
    return true;
}

static bool was_guessed_right(const RpTimeline *timeline, int32_t tick) {
    RpInputs inputs = inputs_at(timeline, tick);
    bool same = true;
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        same &= rp_same_input(&inputs.seats[seat], &MOMENT(timeline, tick)->inputs.seats[seat]);
    }
    return same;
}

void rp_timeline_correct(RpTimeline *timeline) {
    int32_t present = rp_present_tick(timeline);
    int32_t good = rp_confirmed_tick(timeline);
    while (good < present && was_guessed_right(timeline, good + 1)) {
        good++;
    }
    if (good == present) {
        return;
    }
    timeline->depth = present - good;
    timeline->predicted.failed = false;
    rp_simulation_restore(&timeline->predicted, MOMENT(timeline, good)->snapshot);
    rp_echoes_doubt(&timeline->echoes, good);
    while (rp_present_tick(timeline) < present && rp_timeline_advance(timeline)) {
    }
    rp_echoes_settle(&timeline->echoes, &timeline->heard);
}

void rp_timeline_confirm(RpTimeline *timeline) {
    RpSimulation *confirmed = timeline->confirmed;
    int32_t tick = confirmed->clock.tick + 1;
    const RpMoment *moment = MOMENT(timeline, tick);
    rp_simulation_restore(confirmed, moment->snapshot);
    rp_effects_copy(&confirmed->effects, &moment->effects);
    confirmed->inputs = moment->inputs;
    confirmed->failed = timeline->predicted.failed && tick == rp_present_tick(timeline);
    if (confirmed->failed) {
        confirmed->failure = timeline->predicted.failure;
    }
    chain_hash(timeline);
}

const void *rp_timeline_snapshot(const RpTimeline *timeline, int32_t tick) {
    int32_t confirmed = rp_confirmed_tick(timeline);
    bool kept = tick >= 0 && tick <= confirmed && tick > confirmed + RP_MOST_AHEAD - RP_MOMENTS;
    return kept ? MOMENT(timeline, tick)->snapshot : NULL;
}

bool rp_timeline_hash(const RpTimeline *timeline, int32_t tick, uint32_t *hash) {
    int32_t confirmed = rp_confirmed_tick(timeline);
    bool kept =
        timeline->confirmed && tick >= 0 && tick <= confirmed && tick > confirmed - RP_KEPT_HASHES;
    *hash = kept ? timeline->hashes[tick % RP_KEPT_HASHES] : 0;
    return kept;
}
