/* What marks the way: voices on the radio, and passing the farthest wreck. */
#include "flight/flight.h"

static void pass_farthest(World *world, RpTick *tick, float progress) {
    Flight *flight = &world->flight;
    bool farthest = world->campaign.falls.count > 0 && !flight->lead_lost;
    for (int i = 0; i < world->campaign.falls.count; i++) {
        farthest &= progress > world->campaign.falls.items[i].progress;
    }
    flight->since_farthest += flight->is_farthest ? tick->seconds : 0;
    if (farthest && !flight->is_farthest) {
        flight->is_farthest = true;
        rp_play(tick, SOUND_STRETCH, .pitch = 1.5f);
    }
}

void take_calls(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    int pilot = pilot_row(tuning, flight->ship) + 1;
    flight->since_call += tick->seconds;
    for (CallRow row = 0; row < tuning->calls.count; row++) {
        const Call *call = &tuning->calls.items[row];
        if (pilot >= call->first_ship && pilot <= call->last_ship &&
            flight->ticks == rp_ticks(tick, tuning->run.seconds * (float)call->percent / 100)) {
            flight->has_call = true;
            flight->call = row;
            flight->since_call = 0;
            rp_play(tick, SOUND_CALL);
            rp_event(tick, "call", .detail = call->caller);
        }
    }
    pass_farthest(world, tick, flight_seconds(flight) / tuning->run.seconds);
}
