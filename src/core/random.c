/* SplitMix64: one word of state, and zero is as good a state as any. */
#include <reprise/random.h>

#include "core/sort.h"

static uint64_t next(RpRng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

RpRng rp_rng(uint64_t seed) {
    return (RpRng){next(&(RpRng){seed})};
}

uint32_t rp_random_bits(RpRng *rng) {
    return (uint32_t)(next(rng) >> 32);
}

float rp_random(RpRng *rng) {
    return (float)(rp_random_bits(rng) >> 8) * 0x1p-24f;
}

float rp_random_between(RpRng *rng, float low, float high) {
    return rp_lerp(low, high, rp_random(rng));
}

int32_t rp_random_int(RpRng *rng, int32_t low, int32_t high) {
    uint64_t choices = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    uint64_t unfair = ((uint64_t)1 << 32) % choices;
    uint64_t scaled = 0;
    do {
        scaled = rp_random_bits(rng) * choices;
    } while ((uint32_t)scaled < unfair);
    return (int32_t)(low + (int64_t)(scaled >> 32));
}

bool rp_random_chance(RpRng *rng, float probability) {
    return rp_random(rng) < probability;
}

RpVec2 rp_random_vec2(RpRng *rng, float shortest, float longest) {
    float angle = rp_random(rng) * RP_TAU;
    return rp_vec2_polar(angle, rp_random_between(rng, shortest, longest));
}

RpVec2 rp_random_in_rect(RpRng *rng, RpRect rect) {
    float x = rect.x + rp_random(rng) * rect.width;
    return rp_vec2(x, rect.y + rp_random(rng) * rect.height);
}

void rp_random_shuffle(RpRng *rng, void *items, int count, size_t item_size) {
    for (int last = count - 1; last > 0; last--) {
        rp_swap_items(items, item_size, last, rp_random_int(rng, 0, last));
    }
}
