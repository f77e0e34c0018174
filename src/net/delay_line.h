/* delay_line.h: --net-sim for a stream, which loses and reorders nothing. A lost packet costs a
 * round trip, and holds up all that follows it. */
#pragma once

#include "net/mailbox.h"
#include "net/weather.h"

/* One direction. All zeroes passes everything at once. */
typedef struct RpDelayLine {
    RpClimate climate;
    RpRng rng;
    RpMailbox held; /* each message, after the time that it is due */
    double due;     /* of the first, once that has been taken out */
    bool knows_due;
} RpDelayLine;

void rp_delay_line_put(RpDelayLine *line, double now, const uint8_t *data, size_t size);
/* Replaces `message` with the next, if that is due. */
bool rp_delay_line_take(RpDelayLine *line, double now, RpBytes *message);
void rp_delay_line_empty(RpDelayLine *line);
