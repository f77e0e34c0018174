/* The store against an array of records, under random changes made from inside systems. */
#include "support/rig.h"

enum { ROOM = 330, HAS_A = 1, HAS_B = 2 };

RP_ENTITIES(Store, ROOM, (int32_t, a), (int64_t, b), (uint8_t, tag));

typedef struct Record {
    RpEntity entity; /* it stays after death, as a stale handle */
    bool alive;
    int born;
    int has;
    int32_t value; /* of each component that it has */
} Record;

static struct {
    Store store;
    Record records[ROOM];
    int count;
    int births;
    RpRng rng;
    float unrest; /* the chance that a system's body changes the store */
} world;

static void spawn(int has, int32_t value) {
    Store *store = &world.store;
    RpEntity entity = has == HAS_A   ? rp_spawn(store, (a, value))
                      : has == HAS_B ? rp_spawn(store, (b, value))
                      : has          ? rp_spawn(store, (b, value), (a, value))
                                     : rp_spawn(store, (tag, 1));
    assert_int_equal(entity.generation == 0, world.count == ROOM);
    if (entity.generation) {
        assert_false(world.records[entity.slot].alive);
        world.records[entity.slot] = (Record){entity, true, ++world.births, has, value};
        world.count++;
    }
}

static void change(Record *record) {
    Store *store = &world.store;
    int choice = rp_random_int(&world.rng, 0, 9);
    if (choice < 3) {
        spawn(rp_min_int(rp_random_int(&world.rng, 0, 7), 3), world.births + 1);
    } else if (choice < 7) {
        rp_destroy(store, record->entity);
        world.count -= record->alive;
        *record = (Record){record->entity};
    } else if (choice < 9) {
        assert_int_equal(choice == 7 ? rp_add(store, record->entity, a, record->value)
                                     : rp_add(store, record->entity, b, record->value),
                         record->alive);
        record->has |= !record->alive ? 0 : choice == 7 ? HAS_A : HAS_B;
    } else {
        rp_remove(store, record->entity, a);
        record->has &= ~HAS_A;
    }
}

/* The slot that a system should visit next, or ROOM. */
static int next_visit(int from, int has, int births) {
    while (from < ROOM &&
           ((world.records[from].has & has) != has || world.records[from].born > births)) {
        from++;
    }
    return from;
}

static void stir(int slot) {
    while (rp_random_chance(&world.rng, world.unrest)) {
        int nearby = rp_clamp_int(slot + rp_random_int(&world.rng, -1, 2), 0, ROOM - 1);
        bool far = rp_random_chance(&world.rng, 0.3f);
        change(&world.records[far ? rp_random_int(&world.rng, 0, ROOM - 1) : nearby]);
    }
}

static void run_inner_system(void) {
    int births = world.births;
    int slot = -1;
    RP_EACH (&world.store, other, a) {
        slot = next_visit(slot + 1, HAS_A, births);
        assert_int_equal(other.slot, slot);
        stir(slot);
        if (rp_random_chance(&world.rng, 0.01f)) {
            return;
        }
    }
    assert_int_equal(next_visit(slot + 1, HAS_A, births), ROOM);
}

static void run_system(void) {
    int births = world.births;
    int slot = -1;
    bool broke = false;
    RP_EACH (&world.store, entity, a, b) {
        assert_false(broke);
        slot = next_visit(slot + 1, HAS_A | HAS_B, births);
        assert_int_equal(entity.slot, slot);
        assert_true(rp_entity_equal(entity, world.records[entity.slot].entity));
        assert_true(*a == world.records[entity.slot].value && *b == *a);
        stir(slot);
        if (rp_random_chance(&world.rng, 0.98f)) {
            continue;
        }
        run_inner_system();
        broke = rp_random_chance(&world.rng, 0.2f);
        if (broke) {
            break;
        }
    }
    assert_true(broke || next_visit(slot + 1, HAS_A | HAS_B, births) == ROOM);
}

static void compare_all(void) {
    Store *store = &world.store;
    assert_int_equal(rp_entity_count(store), world.count);
    for (int slot = 0; slot < ROOM; slot++) {
        const Record *record = &world.records[slot];
        assert_int_equal(rp_alive(store, record->entity), record->alive);
        assert_int_equal(rp_get(store, record->entity, a) != NULL, !!(record->has & HAS_A));
        assert_int_equal(rp_get(store, record->entity, b) != NULL, !!(record->has & HAS_B));
        assert_int_equal(store->a[slot], record->has & HAS_A ? record->value : 0);
        assert_int_equal(store->b[slot], record->has & HAS_B ? record->value : 0);
    }
}

static void run_model(uint64_t seed, uint32_t generation) {
    static const float unrests[] = {0, 0.01f, 0.2f, 0.7f};
    memset(&world, 0, sizeof world);
    world.rng = rp_rng(seed);
    world.store.rp_head.generation = generation;
    for (int round = 0; round < 40; round++) {
        for (int i = rp_random_int(&world.rng, 0, 200); i; i--) {
            spawn(round % 3 ? HAS_A | HAS_B : i % 4, world.births + 1);
        }
        world.unrest = unrests[rp_random_int(&world.rng, 0, 3)];
        run_system();
        compare_all();
    }
}

TEST(systems_that_change_the_store_agree_with_a_model) {
    for (uint64_t seed = 1; seed <= 60; seed++) {
        run_model(seed, 0);
    }
}

TEST(they_agree_while_the_generation_wraps) {
    for (uint32_t seed = 1; seed <= 60; seed++) {
        run_model(seed, UINT32_MAX - seed * 7);
        assert_in_range(world.store.rp_head.generation, 1, 100000);
    }
}
