#include "support/rig.h"

#include "core/hash.h"

#include <float.h>

enum { SAMPLES = 300000 };

/* Every other one is any finite float at all, and the rest are in the range that games use. */
static float sample(RpRng *rng, int index, float range) {
    float value = NAN;
    while (!isfinite(value)) {
        uint32_t bits = rp_random_bits(rng);
        memcpy(&value, &bits, sizeof value);
    }
    return index % 2 ? value : rp_random_between(rng, -range, range);
}

static bool is_close(float value, double truth) {
    if (isnan(truth) || fabs(truth) > FLT_MAX) {
        return isnan(truth) ? isnan(value) : value * (truth > 0 ? 1 : -1) >= FLT_MAX;
    }
    return fabs(value - truth) <= 1e-6 * fabs(truth) + FLT_TRUE_MIN;
}

TEST(trigonometry_is_within_a_millionth_of_libm) {
    RpRng rng = rp_rng(1);
    for (int i = 0; i < SAMPLES; i++) {
        float x = sample(&rng, i, 100);
        float y = sample(&rng, i, 100);
        expect(fabs(rp_sin(x) - sin((double)x)) < 1e-6, "sin(%a)", x);
        expect(fabs(rp_cos(x) - cos((double)x)) < 1e-6, "cos(%a)", x);
        expect(fabs(rp_atan2(y, x) - atan2((double)y, (double)x)) < 1e-6, "atan2(%a, %a)", y, x);
    }
}

TEST(exp_log_and_pow_are_within_a_millionth_of_libm) {
    RpRng rng = rp_rng(2);
    for (int i = 0; i < SAMPLES; i++) {
        float x = sample(&rng, i, 110);
        float power = sample(&rng, i / 2, 30);
        power = i % 3 ? power : floorf(power);
        expect(is_close(rp_exp(x), exp((double)x)), "exp(%a)", x);
        expect(is_close(rp_log(x), log((double)x)), "log(%a)", x);
        expect(is_close(rp_pow(x, power), pow((double)x, (double)power)), "pow(%a, %a)", x, power);
    }
}

TEST(special_values_are_exact) {
    const float pairs[][2] = {
        {rp_sin(0), 0},
        {rp_cos(0), 1},
        {rp_sin(RP_PI / 2), 1},
        {rp_cos(RP_PI), -1},
        {rp_atan2(0, 0), 0},
        {rp_atan2(-0.0f, -1), RP_PI},
        {rp_atan2(1, 0), RP_PI / 2},
        {rp_atan2(INFINITY, INFINITY), RP_PI / 4},
        {rp_exp(0), 1},
        {rp_exp(-INFINITY), 0},
        {rp_exp(89), INFINITY},
        {rp_log(1), 0},
        {rp_log(0), -INFINITY},
        {rp_log(INFINITY), INFINITY},
        {rp_pow(0, 0), 1},
        {rp_pow(0, 2), 0},
        {rp_pow(0, -1), INFINITY},
        {rp_pow(-2, 3), -8},
        {rp_pow(2, 10), 1024},
        {rp_pow(9, 0.5f), 3},
    };
    for (int i = 0; i < RP_LENGTH(pairs); i++) {
        expect(pairs[i][0] == pairs[i][1], "pair %d is %.9g", i, pairs[i][0]);
    }
    assert_true(isnan(rp_sin(INFINITY)) && isnan(rp_cos(NAN)) && isnan(rp_atan2(NAN, 1)));
    assert_true(isnan(rp_exp(NAN)) && isnan(rp_log(-1)) && isnan(rp_pow(-2, 0.5f)));
}

TEST(the_math_functions_never_change_their_bits) {
    float(*results)[6] = scratch(10000 * sizeof *results);
    RpRng rng = rp_rng(3);
    for (int i = 0; i < 10000; i++) {
        float x = sample(&rng, i, 50);
        float y = sample(&rng, 0, 8);
        memcpy(results[i],
               (float[]){rp_sin(x), rp_cos(x), rp_atan2(y, x), rp_exp(x), rp_log(fabsf(x)),
                         rp_pow(fabsf(x), y)},
               sizeof *results);
    }
    assert_int_equal(rp_hash_bytes(results, 10000 * sizeof *results), 0x4b8242a939ba824);
}

TEST(conversion_to_integers_saturates) {
    assert_int_equal(rp_to_int(-1.9f), -1);
    assert_int_equal(rp_to_int(2147483648.0f), INT32_MAX);
    assert_int_equal(rp_to_int(-INFINITY), INT32_MIN);
    assert_int_equal(rp_to_int(NAN), 0);
    assert_int_equal(rp_round(-1.5f), -1);
    assert_int_equal(rp_round(0.49999997f), 0);
    assert_int_equal(rp_round(8388609.0f), 8388609);
    assert_int_equal(rp_round(INFINITY), INT32_MAX);
}

typedef struct Ranked {
    int key;
    int place;
} Ranked;

static int by_key(const void *a, const void *b) {
    return ((const Ranked *)a)->key - ((const Ranked *)b)->key;
}

static int by_key_then_place(const void *a, const void *b) {
    return by_key(a, b) ? by_key(a, b) : ((const Ranked *)a)->place - ((const Ranked *)b)->place;
}

TEST(sorting_keeps_equal_items_in_order) {
    RpRng rng = rp_rng(4);
    for (int count = 0; count <= 300; count++) {
        Ranked items[300] = {{0}};
        Ranked wanted[300] = {{0}};
        for (int i = 0; i < count; i++) {
            items[i] = wanted[i] = (Ranked){rp_random_int(&rng, 0, count % 40), i};
        }
        rp_sort(items, count, sizeof *items, by_key);
        qsort(wanted, (size_t)count, sizeof *wanted, by_key_then_place);
        assert_memory_equal(items, wanted, sizeof items);
    }
}

TEST(shapes_that_only_touch_do_not_overlap) {
    RpRect box = {0, 0, 10, 10};
    for (int side = 0; side < 4; side++) {
        RpVec2 away = {side < 2 ? side * 2 - 1 : 0, side < 2 ? 0 : side * 2 - 5};
        for (int gap = 9; gap <= 10; gap++) {
            RpVec2 center = rp_vec2_advance(rp_vec2(5, 5), away, (float)gap);
            assert_int_equal(rp_overlap_rects(box, rp_rect_around(center, rp_vec2(10, 10))),
                             gap < 10);
            assert_int_equal(rp_overlap_circles(rp_vec2(5, 5), 7, center, 3), gap < 10);
            assert_int_equal(rp_overlap_circle_rect(center, 5, box), gap < 10);
        }
    }
    assert_false(rp_overlap_circle_rect(rp_vec2(14, 14), 5, box));
    assert_true(rp_overlap_circle_rect(rp_vec2(5, 5), 0, box));
    assert_true(rp_overlap_point_rect(rp_vec2(0, 0), box));
    assert_false(rp_overlap_point_rect(rp_vec2(10, 5), box));
    assert_false(rp_overlap_point_rect(rp_vec2(5, 10), box));
}

TEST(a_quarter_turn_takes_right_to_down) {
    RpVec2 turned = rp_vec2_rotate(rp_vec2(3, 1), 90 * RP_DEGREE);
    assert_near(turned.x, -1, 1e-5);
    assert_near(turned.y, 3, 1e-5);
}
