#include "support/rig.h"

#include "core/hash.h"
#include "core/inspect.h"

RP_ENTITIES(Things, 200, (RpVec2, position), (int32_t, health), (uint8_t, mark));

TEST(a_stale_handle_never_reaches_the_slots_next_owner) {
    Things *things = scratch(sizeof *things);
    RpEntity old = rp_spawn(things, (health, 1));
    rp_destroy(things, old);
    RpEntity heir = rp_spawn(things, (health, 2));
    assert_int_equal(heir.slot, old.slot);
    const RpEntity dead[] = {old, RP_NO_ENTITY, {1, 0}, {200, 1}, {UINT32_MAX, 2}};
    for (int i = 0; i < RP_LENGTH(dead); i++) {
        assert_false(rp_alive(things, dead[i]));
        assert_null(rp_get(things, dead[i], health));
        assert_false(rp_add(things, dead[i], health, 9));
        rp_remove(things, dead[i], health);
        rp_destroy(things, dead[i]);
    }
    assert_int_equal(rp_entity_count(things), 1);
    assert_ptr_equal(rp_get(things, heir, health), &things->health[heir.slot]);
    assert_int_equal(things->health[heir.slot], 2);
}

TEST(a_full_store_refuses_and_says_so) {
    Things *things = scratch(sizeof *things);
    RpError error;
    RpEntity last = RP_NO_ENTITY;
    for (int i = 0; i < 200; i++) {
        last = i % 7 ? rp_spawn(things, (health, i)) : rp_spawn(things, (mark, 1));
        assert_true(rp_alive(things, last));
    }
    assert_true(rp_check_stores(RP_TYPE(Things), things, &error));
    const char *before = strstr(json_text(NULL, RP_TYPE(Things), things), "\"entities\"");
    assert_true(rp_entity_equal(rp_spawn(things, (health, -1)), RP_NO_ENTITY));
    assert_contains(json_text(NULL, RP_TYPE(Things), things), before);
    assert_false(rp_check_stores(RP_TYPE(Things), things, &error));
    assert_contains(error.text, "full at 200 entities");
    rp_destroy(things, last);
    assert_int_equal(rp_spawn(things, (position, {1, 1})).slot, last.slot);
}

TEST(like_entities_lie_together_however_their_spawns_interleave) {
    Things *things = scratch(sizeof *things);
    for (uint32_t i = 0; i < 64; i++) {
        assert_int_equal(rp_spawn(things, (health, 1)).slot, i);
        assert_int_equal(rp_spawn(things, (mark, 1)).slot, 64 + i);
    }
}

TEST(a_write_to_an_entity_just_destroyed_never_reaches_the_hash) {
    Things *things = scratch(sizeof *things);
    for (int i = 0; i < 150; i++) {
        rp_spawn(things, (health, i));
    }
    RP_EACH (things, entity, health) {
        if (*health % 3 == 0 && *health != 129) {
            rp_destroy(things, entity);
            uint64_t hash = rp_hash(RP_TYPE(Things), things);
            *health = 99;
            assert_int_equal(rp_hash(RP_TYPE(Things), things), hash);
        }
    }
}

TEST(every_live_component_reaches_the_hash) {
    Things *things = scratch(sizeof *things);
    for (int i = 0; i < 200; i++) {
        rp_spawn(things, (health, i), (position, {0}), (mark, 0));
    }
    RP_EACH (things, entity, health) {
        if (*health >= 64 && *health % (*health < 128 ? 2 : 30) == 0) {
            rp_destroy(things, entity);
        }
    }
    RP_EACH (things, entity, health, position, mark) {
        uint64_t before = rp_hash(RP_TYPE(Things), things);
        ++*health;
        uint64_t after_health = rp_hash(RP_TYPE(Things), things);
        position->y++;
        uint64_t after_position = rp_hash(RP_TYPE(Things), things);
        ++*mark;
        assert_int_not_equal(before, after_health);
        assert_int_not_equal(after_health, after_position);
        assert_int_not_equal(after_position, rp_hash(RP_TYPE(Things), things));
    }
}

TEST(the_order_of_entities_never_changes) {
    Things *things = scratch(sizeof *things);
    RpBytes *visits = new_bytes();
    RpRng rng = rp_rng(7);
    for (int i = 0; i < 3000; i++) {
        rp_spawn(things, (health, i));
        rp_spawn(things, (health, i), (mark, 1));
        if (i % 5 == 0) {
            rp_spawn(things, (health, i), (position, {1, 2}));
        }
        RP_EACH (things, entity, health) {
            *RP_NEW_ITEM(RpEntity, visits) = entity;
            if (rp_random_chance(&rng, i % 400 < 300 ? 0.01f : 0.2f)) {
                rp_destroy(things, entity);
            }
        }
    }
    assert_int_equal(rp_hash_bytes(visits->data, visits->size), 0xe2a031ebf3a22a1d);
    assert_int_equal(rp_hash(RP_TYPE(Things), things), 0x56d686b209a8a862);
}

RP_ENTITIES(Horde, 40000, (int32_t, number));

TEST(a_system_never_visits_a_whole_block_that_it_spawned) {
    Horde *horde = scratch(sizeof *horde);
    int visits = 0;
    for (int i = 0; i < 128; i++) {
        rp_spawn(horde, (number, i));
    }
    RP_EACH (horde, entity, number) {
        for (int i = 0; *number == 63 && i < 64; i++) {
            rp_spawn(horde, (number, -1));
        }
        visits++;
    }
    assert_int_equal(visits, 128);
}

TEST(a_system_visits_a_large_store_once_in_order) {
    Horde *horde = scratch(sizeof *horde);
    int next = 0;
    for (int i = 0; i < 40000; i++) {
        rp_spawn(horde, (number, i));
    }
    RP_EACH (horde, entity, number) {
        assert_int_equal(*number, next++);
    }
    assert_int_equal(next, 40000);
    rp_destroy_all(horde);
    assert_int_equal(rp_entity_count(horde), 0);
    assert_int_equal(rp_spawn(horde, (number, 1)).slot, 0);
}
