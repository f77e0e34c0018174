/* random.h: random numbers that rewind with the state.
 * Put an RpRng in the state struct and the host seeds it from --seed; in an array or an inner
 * struct too, but not in a list, an entity, the profile or an RP_MATCH, where rp_rng makes one.
 *
 * Draw once per statement. Compilers evaluate arguments and operands in different orders, so
 * rp_vec2(rp_random(rng), rp_random(rng)) desyncs; rp_random_vec2 and the like make it unnecessary.
 */
#pragma once

#include <reprise/math.h>

RP_STRUCT(RpRng, (uint64_t, state));

/* A generator of its own for each seed. In `draw`, it scatters scenery the same way every frame. */
RpRng rp_rng(uint64_t seed);

/* 32 even bits. */
uint32_t rp_random_bits(RpRng *rng);
/* From 0 up to, but never, 1. */
float rp_random(RpRng *rng);
/* Evenly from `low` to `high`. */
float rp_random_between(RpRng *rng, float low, float high);
/* From `low` to `high`, both included, without bias. It is `low` if `high` is lower. */
int32_t rp_random_int(RpRng *rng, int32_t low, int32_t high);
/* Never true at a probability of 0, and always at 1. */
bool rp_random_chance(RpRng *rng, float probability);
/* Any direction, at a length between the two. */
RpVec2 rp_random_vec2(RpRng *rng, float shortest, float longest);
/* A point, evenly over the rectangle. */
RpVec2 rp_random_in_rect(RpRng *rng, RpRect rect);
/* Puts an array in any order, each as likely as another. */
void rp_random_shuffle(RpRng *rng, void *items, int count, size_t item_size);
