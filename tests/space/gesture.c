#include "support/support.h"

#include <reprise/reprise.h>

typedef struct Heard {
    RpGesture gesture;
    int counts[RP_COUNT(RpAnswer)];
    int most_reversals;
} Heard;

static void hear(Heard *heard, RpVec2 look) {
    heard->counts[rp_gesture_step(&(RpTick){.seconds = 1.0f / 60}, &heard->gesture, look)]++;
    heard->most_reversals = rp_max_int(heard->most_reversals, heard->gesture.reversals);
}

/* Strokes to and fro along a line that is `slant` degrees from level. */
static void wag(Heard *heard, int strokes, float degrees, int ticks_each, float slant) {
    for (int i = 0; i < strokes * ticks_each; i++) {
        float sign = i / ticks_each % 2 ? -1 : 1;
        hear(heard, rp_vec2_polar(slant * RP_DEGREE, sign * degrees / (float)ticks_each));
    }
}

static RpAnswer answer_to(int strokes, float degrees, int ticks_each, float slant) {
    Heard heard = {0};
    wag(&heard, strokes, degrees, ticks_each, slant);
    assert_false(heard.counts[RP_ANSWER_YES] && heard.counts[RP_ANSWER_NO]);
    return heard.counts[RP_ANSWER_YES]  ? RP_ANSWER_YES
           : heard.counts[RP_ANSWER_NO] ? RP_ANSWER_NO
                                        : RP_ANSWER_NONE;
}

TEST(fast_and_slow_nods_are_yes_and_shakes_are_no) {
    static const int speeds[] = {1, 3, 10, 25, 44};
    for (int i = 0; i < RP_LENGTH(speeds); i++) {
        assert_int_equal(answer_to(4, 8, speeds[i], 90), RP_ANSWER_YES);
        assert_int_equal(answer_to(4, 8, speeds[i], -90), RP_ANSWER_YES);
        assert_int_equal(answer_to(4, 40, speeds[i], 0), RP_ANSWER_NO);
        assert_int_equal(answer_to(4, 8, speeds[i], 180), RP_ANSWER_NO);
    }
}

TEST(a_slanted_gesture_counts_until_its_travel_is_less_than_two_to_one) {
    assert_int_equal(answer_to(4, 12, 10, 25), RP_ANSWER_NO);
    assert_int_equal(answer_to(4, 12, 10, -25), RP_ANSWER_NO);
    assert_int_equal(answer_to(4, 12, 10, 65), RP_ANSWER_YES);
    for (int slant = 28; slant <= 62; slant++) {
        assert_int_equal(answer_to(12, 12, 10, (float)slant), RP_ANSWER_NONE);
    }
}

TEST(it_takes_three_reversals_of_three_degrees_within_a_second_and_a_half) {
    assert_int_equal(answer_to(3, 10, 10, 90), RP_ANSWER_NONE);
    assert_int_equal(answer_to(4, 3, 10, 90), RP_ANSWER_YES);
    assert_int_equal(answer_to(40, 2.9f, 10, 90), RP_ANSWER_NONE);
    assert_int_equal(answer_to(20, 10, 50, 90), RP_ANSWER_NONE);
}

TEST(a_glance_long_before_is_no_part_of_a_gesture) {
    Heard heard = {0};
    wag(&heard, 1, 10, 10, -90);
    wag(&heard, 1, 0, 120, 0);
    wag(&heard, 3, 10, 10, 90);
    assert_int_equal(heard.counts[RP_ANSWER_YES], 0);
    assert_int_equal(heard.most_reversals, 2);
}

TEST(a_nod_straight_after_turning_to_face_someone_counts) {
    Heard heard = {0};
    wag(&heard, 2, 70, 20, 0);
    wag(&heard, 4, 6, 9, 90);
    assert_int_equal(heard.counts[RP_ANSWER_YES], 1);
    assert_int_equal(heard.counts[RP_ANSWER_NO], 0);
}

TEST(looking_round_is_silent) {
    assert_int_equal(answer_to(1, 720, 240, 0), RP_ANSWER_NONE);
    assert_int_equal(answer_to(10, 120, 55, 5), RP_ANSWER_NONE);
    /* A glance at random each second. */
    RpRng rng = rp_rng(1);
    Heard heard = {0};
    for (int glance = 0; glance < 2000; glance++) {
        RpVec2 turn = rp_random_in_rect(&rng, rp_rect(-90, -20, 180, 40));
        for (int i = 0; i < 60; i++) {
            hear(&heard, rp_vec2_scale(turn, i < 15 ? 1.0f / 15 : 0));
        }
    }
    assert_int_equal(heard.counts[RP_ANSWER_NONE], 2000 * 60);
    assert_true(heard.most_reversals > 0);
}

TEST(circles_and_ovals_are_silent_at_any_speed_and_size) {
    for (int ticks = 12; ticks <= 120; ticks += 9) {
        for (int size = 0; size < 12; size++) {
            float radius = 2 + 4 * (float)(size % 6);
            float step = RP_TAU / (float)ticks;
            Heard heard = {0};
            for (int i = 0; i < 600; i++) {
                RpVec2 look = rp_vec2_polar((float)i * step, radius * step);
                hear(&heard, rp_vec2(look.x * (size < 6 ? 1 : 1.5f), look.y));
            }
            assert_int_equal(heard.counts[RP_ANSWER_NONE], 600);
        }
    }
}

TEST(a_tremor_is_silent_and_a_nod_shows_through_a_small_one) {
    RpRng rng = rp_rng(2);
    Heard heard = {0};
    RpVec2 at = {0};
    for (int i = 0; i < 20000; i++) {
        RpVec2 next = rp_random_in_rect(&rng, rp_rect(-0.2f, -1.4f, 0.4f, 2.8f));
        hear(&heard, rp_vec2_sub(next, at));
        at = next;
    }
    assert_int_equal(heard.counts[RP_ANSWER_NONE], 20000);
    for (int i = 0; i < 40; i++) {
        hear(&heard, rp_vec2_add(rp_vec2(0, i / 10 % 2 ? 1 : -1), rp_random_vec2(&rng, 0, 0.4f)));
    }
    assert_int_equal(heard.counts[RP_ANSWER_YES], 1);
}

TEST(a_gesture_shows_as_it_builds_and_starts_afresh_once_heard) {
    Heard heard = {0};
    for (int stroke = 0; stroke < 3; stroke++) {
        wag(&heard, 1, 8, 8, stroke % 2 ? 0 : 180);
        assert_int_equal(heard.gesture.reversals, stroke);
        assert_int_equal(heard.gesture.leaning, stroke ? RP_ANSWER_NO : RP_ANSWER_NONE);
    }
    wag(&heard, 1, 8, 8, 0);
    assert_int_equal(heard.counts[RP_ANSWER_NO], 1);
    assert_int_equal(heard.gesture.reversals, 0);
}
