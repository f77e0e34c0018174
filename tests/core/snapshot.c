#include "support/rig.h"

RP_STRUCT(Bag, (RP_TEXT(12), label), (RP_LIST(int16_t, 6), coins));
RP_ENTITIES(Crowd, 300, (RpVec2, position), (Bag, bag), (uint8_t, mark));
RP_STRUCT(Town, (int32_t, day), (Bag, bags, 2), (RP_LIST(Bag, 5), shelf), (Crowd, crowd));

static void fill_bag(Bag *bag, RpRng *rng) {
    rp_text_set(bag->label, &"a long label"[rp_random_int(rng, 0, 12)]);
    while (rp_random_chance(rng, 0.6f) && rp_list_add(&bag->coins)) {
        bag->coins.items[bag->coins.count - 1] = (int16_t)rp_random_int(rng, 1, 999);
    }
    rp_list_remove(&bag->coins, rp_random_int(rng, 0, 3));
}

static void change_crowd(Crowd *crowd, RpRng *rng) {
    float deaths = rp_random(rng);
    RP_EACH (crowd, entity, position) {
        if (rp_random_chance(rng, deaths * deaths)) {
            rp_destroy(crowd, entity);
        } else if (rp_random_chance(rng, 0.1f)) {
            rp_remove(crowd, entity, bag);
            rp_add(crowd, entity, mark, 7);
        }
    }
    for (int births = rp_random_int(rng, 0, 150); births; births--) {
        RpVec2 place = rp_random_vec2(rng, 1, 9);
        RpEntity entity = births % 3 ? rp_spawn(crowd, (position, place))
                                     : rp_spawn(crowd, (position, place), (bag, {"new"}));
        Bag *bag = rp_get(crowd, entity, bag);
        if (bag) {
            fill_bag(bag, rng);
        }
    }
}

static void change_town(Town *town, RpRng *rng) {
    town->day++;
    fill_bag(&town->bags[town->day % 2], rng);
    Bag *added = rp_list_add(&town->shelf);
    if (added) {
        fill_bag(added, rng);
    }
    rp_list_remove(&town->shelf, rp_random_int(rng, 0, 4));
    change_crowd(&town->crowd, rng);
}

/* The model is a copy of every byte, so anything left behind in freed memory shows. */
TEST(any_snapshot_restores_every_byte_over_any_later_or_earlier_state) {
    enum { KEPT = 6 };
    Town *town = scratch(sizeof *town);
    Town *models = scratch(KEPT * sizeof *town);
    Town *buffers = scratch(KEPT * sizeof *town);
    size_t sizes[KEPT];
    RpRng rng = rp_rng(1);
    for (int round = 0; round < 3000; round++) {
        int slot = round < KEPT ? round : rp_random_int(&rng, 0, KEPT - 1);
        if (round < KEPT || rp_random_chance(&rng, 0.5f)) {
            memcpy(&models[slot], town, sizeof *town);
            sizes[slot] = rp_snapshot_save(RP_TYPE(Town), town, &buffers[slot]);
            assert_in_range(sizes[slot], 1, sizeof *town);
        } else {
            assert_int_equal(rp_snapshot_restore(RP_TYPE(Town), town, &buffers[slot]), sizes[slot]);
        }
        expect(memcmp((char *)town, (char *)&models[slot], sizeof *town) == 0, "round %d", round);
        change_town(town, &rng);
    }
}

RP_ENTITIES(Vast, 100000, (RpVec2, position));

TEST(a_snapshot_holds_only_the_bytes_in_use) {
    Vast *store = scratch(sizeof *store);
    for (int i = 0; i < 100; i++) {
        rp_spawn(store, (position, {1, 2}));
    }
    assert_in_range(rp_snapshot_save(RP_TYPE(Vast), store, scratch(sizeof *store)), 1200, 2000);
}
