/* Questions about a finished land. */
#include "land/land.h"

RpBlocks blocks_of(const Land *land) {
    return (RpBlocks){SIDE, SIDE, (const uint8_t *)land->levels, HIGHEST_LEVEL, {32, 16}, 6};
}

int distance_between(RpCell a, RpCell b) {
    return rp_round(sqrtf((float)distance_squared(a, b)));
}

int bearing_to(RpCell from, RpCell to) {
    int east = to.x - from.x - (to.y - from.y);
    int north = from.x - to.x + from.y - to.y;
    return (rp_round(rp_atan2((float)east, (float)north) / RP_TAU * 8) + 8) % 8;
}

RpVec2 bearing_vector(float bearing) {
    return rp_vec2_polar((bearing - 3) * RP_TAU / 8, 1);
}

RpCell block_near(RpVec2 point) {
    return rp_cell(rp_clamp_int(rp_round(point.x), 0, SIDE - 1),
                   rp_clamp_int(rp_round(point.y), 0, SIDE - 1));
}

static RpCell stop_of(const Person *person, uint32_t beat) {
    uint32_t stop = beat % (2 * ROUND_STOPS);
    return person->round[stop < ROUND_STOPS ? stop : 2 * ROUND_STOPS - 1 - stop];
}

Stride stride_of(const Person *person, int32_t clock, float fraction) {
    uint32_t time = (uint32_t)clock + (uint32_t)person->phase;
    return (Stride){stop_of(person, time / STOP_TICKS), stop_of(person, time / STOP_TICKS + 1),
                    ((float)(time % STOP_TICKS) + fraction) / STOP_TICKS};
}

int site_at(const Land *land, RpCell at) {
    const Sector *sector = sector_at(land, at);
    for (int i = 0; i < sector->count; i++) {
        const Site *site = &land->sites[sector->sites[i]];
        if (is_within(at, site->at, site->radius + 2)) {
            return sector->sites[i];
        }
    }
    return NOBODY;
}

int people_around(const Land *land, RpCell at, int reach, int people[MOST_AROUND]) {
    const Sector *sector = sector_at(land, at);
    int count = 0;
    for (int i = 0; i < sector->count; i++) {
        const Site *site = &land->sites[sector->sites[i]];
        if (!is_within(at, site->at, site->radius * 3 / 2 + WANDER_RANGE + reach)) {
            continue;
        }
        for (int person = 0; person < site->people && count < MOST_AROUND; person++) {
            people[count++] = site->first_person + person;
        }
    }
    return count;
}
