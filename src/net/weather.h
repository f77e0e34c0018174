/* weather.h: --net-sim. It holds packets back, and loses some, to make a good link a bad one. */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

#include <reprise/random.h>

typedef struct RpClimate {
    double round_trip_ms;
    double jitter_ms; /* each packet is early or late by up to this */
    double loss_percent;
} RpClimate;

/* One direction of a link. All zeroes passes everything at once. */
typedef struct RpWeather {
    RpClimate climate;
    RpRng rng;
    RpBytes held;
} RpWeather;

/* "rtt=150,jitter=20,loss=5", or any part of that. */
bool rp_climate_parse(RpClimate *climate, const char *text, RpError *error);
/* The seconds that one packet takes. */
double rp_climate_delay(const RpClimate *climate, RpRng *rng, bool *lost);

void rp_weather_put(RpWeather *weather, double now, int address, const uint8_t *data, size_t size);
/* The next packet that is due, if there is one. */
bool rp_weather_take(RpWeather *weather, double now, int *address, RpBytes *packet);
void rp_weather_close(RpWeather *weather);
