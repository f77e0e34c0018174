#include "flight/flight.h"

/* Each starts as far up the trench as brings it to the spot where it fell, at the moment it fell.
 */
void place_wrecks(World *world, const Tuning *tuning) {
    for (int i = 0; i < world->campaign.falls.count; i++) {
        const Fall *fall = &world->campaign.falls.items[i];
        RpVec2 velocity = {0, tuning->wreck.speed};
        RpVec2 at = rp_vec2_advance(fall->at, velocity, -fall->progress * tuning->run.seconds);
        rp_spawn(&world->flight.things, (wreck, {fall->ship, .has_round = true}), (position, at),
                 (velocity, velocity), (age, (float)i));
    }
}

static void salvage_near(Flight *flight, RpTick *tick, RpEntity salvager, RpVec2 at, int seat) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&flight->things, entity, wreck, position) {
        if (wreck->has_round && rp_overlap_circles(at, 0, *position, tuning->wreck.reach) &&
            give_round(flight, tick, salvager)) {
            wreck->has_round = false;
            rp_play(tick, SOUND_SALVAGE, .pan = pan_at(at));
            rp_event(tick, "salvage", pilot_of(tuning, wreck->ship)->name, .seat = seat);
        }
    }
}

void salvage_wrecks(Flight *flight, RpTick *tick) {
    RP_EACH (&flight->things, entity, ship, position) {
        salvage_near(flight, tick, entity, *position, ship->seat);
    }
}
