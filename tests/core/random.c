#include "support/rig.h"

#include "core/hash.h"

TEST(the_generator_is_splitmix64) {
    RpRng rng = {0};
    assert_int_equal(rp_random_bits(&rng), 0xe220a839);
    assert_int_equal(rp_random_bits(&rng), 0x6e789e6a);
    assert_int_equal(rp_rng(0).state, 0xe220a8397b1dcdaf);
}

TEST(no_form_of_draw_ever_changes) {
    RpBytes *drawn = new_bytes();
    RpRng rng = rp_rng(2026);
    int32_t deck[] = {0, 1, 2, 3, 4, 5, 6};
    for (int i = 0; i < 1000; i++) {
        *RP_NEW_ITEM(float, drawn) = rp_random(&rng);
        *RP_NEW_ITEM(float, drawn) = rp_random_between(&rng, -3, 8);
        *RP_NEW_ITEM(int32_t, drawn) = rp_random_int(&rng, -2000000000, i);
        *RP_NEW_ITEM(int32_t, drawn) = rp_random_chance(&rng, 0.3f);
        *RP_NEW_ITEM(RpVec2, drawn) = rp_random_vec2(&rng, 1, 5);
        *RP_NEW_ITEM(RpVec2, drawn) = rp_random_in_rect(&rng, rp_rect(1, 2, 3, 4));
        rp_random_shuffle(&rng, deck, RP_LENGTH(deck), sizeof *deck);
        rp_bytes_add(drawn, deck, sizeof deck);
    }
    assert_int_equal(rp_hash_bytes(drawn->data, drawn->size), 0xff19ce86d3becbf);
}

TEST(a_range_of_integers_has_both_ends_and_no_bias) {
    RpRng rng = rp_rng(1);
    int counts[3] = {0};
    int multiples = 0;
    for (int i = 0; i < 30000; i++) {
        int32_t value = rp_random_int(&rng, -1, 1) + 1;
        expect(value >= 0 && value <= 2, "%d", value);
        counts[value]++;
        /* Over three quarters of all integers, plain scaling favours every third. */
        multiples += ((int64_t)rp_random_int(&rng, INT32_MIN, (1 << 30) - 1) - INT32_MIN) % 3 == 0;
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(counts[i], 9700, 10300);
    }
    assert_in_range(multiples, 9700, 10300);
    assert_int_equal(rp_random_int(&rng, 5, 2), 5);
}

TEST(a_shuffle_reaches_every_order_equally) {
    RpRng rng = rp_rng(1);
    int counts[3][3] = {{0}};
    for (int i = 0; i < 12000; i++) {
        uint8_t deck[] = {0, 1, 2};
        rp_random_shuffle(&rng, deck, 3, 1);
        counts[deck[0]][deck[1]]++;
    }
    for (int i = 0; i < 9; i++) {
        int count = counts[i / 3][i % 3];
        assert_near(count, i % 4 ? 2000 : 0, 150);
    }
}
