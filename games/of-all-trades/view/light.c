/* The light on the land: the time of day, the hero's lantern, and the haze past the hero's sight.
 */
#include "view/view.h"

enum { HAZE_STEPS = 4, HOUR_TICKS = 45 * TICK_RATE, HOURS = 12, NIGHTFALL = 9, LANTERN = 3 };

RpColor multiplied(RpColor a, RpColor b) {
    RpColor product = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 255 << shift;
    }
    return product;
}

static RpColor mixed(RpColor a, RpColor b, int share, int whole) {
    RpColor mix = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        int from = (int)(a >> shift & 0xff);
        mix |= (RpColor)(from + ((int)(b >> shift & 0xff) - from) * share / whole) << shift;
    }
    return mix;
}

bool is_night(int32_t clock) {
    return (uint32_t)clock / HOUR_TICKS % HOURS == NIGHTFALL;
}

/* Mostly day, then a golden evening, a short night and a pink dawn. */
static RpColor daylight(int32_t clock) {
    static const uint32_t hours[HOURS] = {0xffffff, 0xffffff, 0xffffff, 0xffffff,
                                          0xffffff, 0xffffff, 0xffffff, 0xfff2d8,
                                          0xffd2a8, 0x9ca4dc, 0x9ca4dc, 0xf0d0d8};
    uint32_t hour = (uint32_t)clock / HOUR_TICKS;
    return mixed(RP_RGB(hours[hour % HOURS]), RP_RGB(hours[(hour + 1) % HOURS]),
                 (int)((uint32_t)clock % HOUR_TICKS), HOUR_TICKS);
}

RpColor light_at(const Vista *vista, RpCell at) {
    int apart = distance_between(at, vista->middle);
    RpColor sky = daylight(vista->clock);
    int dark = 255 - (int)(sky >> 24);
    int lit = rp_clamp_int(LANTERN + 3 - apart, 0, 3);
    RpColor haze = mixed(RP_RGB(0xffffff), RP_RGB(0x9ca0c0),
                         rp_clamp_int(apart - vista->sight + 2, 0, HAZE_STEPS), HAZE_STEPS);
    return multiplied(mixed(sky, RP_RGB(0xfff0d0), lit * dark, 3 * 110), haze);
}
