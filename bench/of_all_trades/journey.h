/* journey.h: lets `demo` play one seed to its end, and measures it. */
#pragma once

#include "core/cartridge.h"

typedef struct Measures {
    bool won;
    bool proven;
    double minutes;     /* of play */
    double generate_ms; /* the land, its settlements and its proof */
    double worst_tick_ms;
    double worst_crossing_ms; /* of the ticks that enter a fiefdom */
    double snapshot_bytes;
    double repairs;
    double water_percent;
    double snow_percent;
} Measures;

Measures measure_journey(const RpCartridge *cartridge, uint64_t seed);
