#include "net/delay_line.h"

#include <string.h>

void rp_delay_line_put(RpDelayLine *line, double now, const uint8_t *data, size_t size) {
    bool lost = false;
    double due = now + rp_climate_delay(&line->climate, &line->rng, &lost);
    due += lost ? line->climate.round_trip_ms / 1000 : 0;
    rp_mailbox_put(&line->held, (const uint8_t *)&due, sizeof due);
    rp_mailbox_put(&line->held, data, size);
}

bool rp_delay_line_take(RpDelayLine *line, double now, RpBytes *message) {
    rp_bytes_cut(message, 0);
    if (!line->knows_due && rp_mailbox_take(&line->held, message)) {
        memcpy(&line->due, message->data, sizeof line->due);
        rp_bytes_cut(message, 0);
        line->knows_due = true;
    }
    if (!line->knows_due || line->due > now) {
        return false;
    }
    line->knows_due = false;
    return rp_mailbox_take(&line->held, message);
}

void rp_delay_line_empty(RpDelayLine *line) {
    rp_mailbox_free(&line->held);
    line->knows_due = false;
}
