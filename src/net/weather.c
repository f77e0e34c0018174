#include "net/weather.h"

#include "core/number.h"
#include "net/wire.h"

#include <string.h>

enum { MOST_HELD = 4096 };

typedef struct Held {
    double due;
    int address;
    size_t size;
    uint8_t data[RP_MAX_PACKET_BYTES];
} Held;

bool rp_climate_parse(RpClimate *climate, const char *text, RpError *error) {
    const struct {
        const char *name;
        double *value;
        double most;
    } parts[] = {{"rtt", &climate->round_trip_ms, 5000},
                 {"jitter", &climate->jitter_ms, 2000},
                 {"loss", &climate->loss_percent, 100}};
    while (*text) {
        char word[64];
        size_t length = strcspn(text, ",");
        rp_text_set_(word, length < sizeof word ? length + 1 : sizeof word, text);
        text += length + (text[length] == ',');
        char *value = word + strcspn(word, "=");
        if (!*value) {
            return rp_fail(error, "'%s' has no value; write rtt=150,jitter=20,loss=5", word);
        }
        *value++ = '\0';
        RpNearest nearest = {.wanted = word};
        int found = 0;
        for (; found < RP_LENGTH(parts) && strcmp(word, parts[found].name) != 0; found++) {
            rp_nearest_offer(&nearest, parts[found].name);
        }
        if (found == RP_LENGTH(parts)) {
            return rp_fail_unknown(error, "setting", &nearest);
        }
        if (!rp_parse_between(value, 0, parts[found].most, parts[found].value, error)) {
            return rp_fail_within(error, "%s: ", word);
        }
    }
    return true;
}

double rp_climate_delay(const RpClimate *climate, RpRng *rng, bool *lost) {
    *lost = rp_random_chance(rng, (float)(climate->loss_percent / 100));
    double delay = climate->round_trip_ms / 2 + climate->jitter_ms * rp_random_between(rng, -1, 1);
    return fmax(delay, 0) / 1000;
}

void rp_weather_put(RpWeather *weather, double now, int address, const uint8_t *data, size_t size) {
    bool lost = false;
    double delay = rp_climate_delay(&weather->climate, &weather->rng, &lost);
    if (!lost && size <= RP_MAX_PACKET_BYTES && RP_ITEM_COUNT(Held, &weather->held) < MOST_HELD) {
        Held *held = RP_NEW_ITEM(Held, &weather->held);
        *held = (Held){now + delay, address, size};
        memcpy(held->data, data, size);
    }
}

bool rp_weather_take(RpWeather *weather, double now, int *address, RpBytes *packet) {
    Held *all = RP_ITEMS(Held, &weather->held);
    int count = RP_ITEM_COUNT(Held, &weather->held);
    for (int i = 0; i < count; i++) {
        if (all[i].due <= now) {
            *address = all[i].address;
            rp_bytes_cut(packet, 0);
            rp_bytes_add(packet, all[i].data, all[i].size);
            memmove(&all[i], &all[i + 1], (size_t)(count - i - 1) * sizeof(Held));
            rp_bytes_cut(&weather->held, weather->held.size - sizeof(Held));
            return true;
        }
    }
    return false;
}

void rp_weather_close(RpWeather *weather) {
    rp_bytes_free(&weather->held);
}
