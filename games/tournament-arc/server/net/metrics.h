/* metrics.h: the server's figures, in Prometheus's text format. */
#pragma once

#include "server/hub.h"

typedef struct Traffic {
    int64_t ticks;
    double tick_seconds;
    int64_t late_ticks;
    int64_t bytes_in;
    int64_t bytes_out;
    int64_t slow_clients;
} Traffic;

void metrics_write(RpBytes *out, const HubStatus *status, const Traffic *traffic);
