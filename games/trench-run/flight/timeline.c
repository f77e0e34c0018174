#include "flight/flight.h"

float flight_seconds(const Flight *flight) {
    return (float)flight->ticks / TICK_RATE;
}

/* A run that is tuned to be very short keeps half of itself for the stretches. */
float blockade_start(const Tuning *tuning) {
    return tuning->run.seconds - rp_clamp(tuning->blockade.seconds, 0, tuning->run.seconds / 2);
}

float stretch_start(const Tuning *tuning, Stretch stretch) {
    return blockade_start(tuning) * (float)stretch / RP_COUNT(Stretch);
}

Stretch stretch_at(const Tuning *tuning, float seconds) {
    float share = seconds / blockade_start(tuning);
    return rp_clamp_int(rp_to_int(share * RP_COUNT(Stretch)), 0, RP_COUNT(Stretch) - 1);
}
