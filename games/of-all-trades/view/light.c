/* The light on the land: the time of day, clouds, hearths, the hero's lantern, and the haze past
 * the hero's sight.
 */
#include "view/view.h"

enum { HAZE_STEPS = 4, NIGHTFALL = 9, LANTERN = 3, HEARTH = 3 };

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
                                          0xffd2a8, 0x8890cc, 0x8890cc, 0xf0d0d8};
    uint32_t hour = (uint32_t)clock / HOUR_TICKS;
    return mixed(RP_RGB(hours[hour % HOURS]), RP_RGB(hours[(hour + 1) % HOURS]),
                 (int)((uint32_t)clock % HOUR_TICKS), HOUR_TICKS);
}

/* From 0 to 100. The clouds' shadows drift east, and close over in a shower. */
static int cloud_over(int32_t clock, RpCell at) {
    float x = (float)at.x - (float)clock / 70;
    float y = (float)at.y + (float)clock / 110;
    float cloud = rp_sin(x * 0.21f + 1.3f * rp_sin(y * 0.13f)) + rp_sin(y * 0.24f + x * 0.05f);
    return rp_to_int(100 * rp_clamp(1.1f * cloud - 0.5f + 3 * rain_at(clock), 0, 1));
}

/* From 0 to 3, by the nearest house that has a chimney. */
static int hearth_near(const Scope *scope, RpCell at) {
    int most = 0;
    for (int y = at.y - HEARTH; y < at.y + HEARTH; y++) {
        for (int x = at.x - HEARTH; x < at.x + HEARTH; x++) {
            if (in_land(x, y) && scope->tuning->things.items[scope->land->things[y][x]].chimney) {
                most = rp_max_int(most, HEARTH + 1 - distance_between(at, rp_cell(x, y)));
            }
        }
    }
    return rp_min_int(most, 3);
}

RpColor light_at(const Vista *vista, RpCell at) {
    int apart = distance_between(at, vista->middle);
    RpColor sky = daylight(vista->clock);
    int dark = 255 - (int)(sky >> 24);
    int lit = rp_clamp_int(LANTERN + 3 - apart, 0, 3);
    lit = dark && vista->scope ? rp_max_int(lit, hearth_near(vista->scope, at)) : lit;
    RpColor haze = mixed(RP_RGB(0xffffff), RP_RGB(0x9ca0c0),
                         rp_clamp_int(apart - vista->sight + 2, 0, HAZE_STEPS), HAZE_STEPS);
    RpColor cloud = mixed(RP_RGB(0xffffff), RP_RGB(0xc8d0e4),
                          cloud_over(vista->clock, at) * (120 - dark), 100 * 120);
    return multiplied(multiplied(mixed(sky, RP_RGB(0xffe4b0), lit * dark, 3 * 120), haze), cloud);
}
