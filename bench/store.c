/* An entity store against packed arrays of the same live components: moving them, saving and
 * restoring them, and hashing them. The arrays never have a gap, whatever the store went through.
 */
#include "bench.h"

#include <reprise/reprise.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { ROOM = 100000, USUAL_COUNT = 10000 };

RP_ENTITIES(Things, ROOM, (RpVec2, position), (RpVec2, velocity), (int32_t, health),
            (float, lifetime));

static Things things;
static Things snapshot;
static RpEntity handles[ROOM];
static RpRng rng;
static uint64_t hash_at_start;
static uint64_t hashes[2];

/* Positions, then velocities, then whatever else the live entities have. */
static struct {
    _Alignas(64) RpVec2 data[3 * ROOM];
    _Alignas(64) RpVec2 copy[3 * ROOM];
    int count;
    size_t size;
} packed;

static RpEntity spawn_mover(void) {
    RpVec2 place = rp_random_vec2(&rng, 0, 100);
    RpVec2 speed = rp_random_vec2(&rng, 0, 1);
    return rp_spawn(&things, (position, place), (velocity, speed));
}

static void fill_alike(int count) {
    for (int i = 0; i < count; i++) {
        handles[i] = spawn_mover();
    }
}

/* Three kinds that move and one that does not, taking turns. */
static void fill_interleaved(int count) {
    for (int i = 0; i < count; i++) {
        RpVec2 place = rp_random_vec2(&rng, 0, 100);
        RpVec2 speed = rp_random_vec2(&rng, 0, 1);
        if (i % 3 == 0) {
            rp_spawn(&things, (position, place), (velocity, speed));
            rp_spawn(&things, (health, i));
        } else if (i % 3 == 1) {
            rp_spawn(&things, (position, place), (velocity, speed), (health, i));
        } else {
            rp_spawn(&things, (position, place), (velocity, speed), (lifetime, 1));
        }
    }
}

/* On each of 500 ticks, one in fifty dies and as many are born. The last tick's are not yet. */
static void fill_churned(int count) {
    fill_alike(count);
    for (int tick = 0; tick <= 500; tick++) {
        rp_random_shuffle(&rng, handles, count, sizeof *handles);
        for (int i = 0; i < count / 50; i++) {
            rp_destroy(&things, handles[i]);
        }
        fill_alike(tick < 500 ? count / 50 : 0);
    }
}

static void fill_halved(int count) {
    fill_alike(2 * count);
    rp_random_shuffle(&rng, handles, 2 * count, sizeof *handles);
    for (int i = 0; i < count; i++) {
        rp_destroy(&things, handles[i]);
    }
}

static void pack(const void *component, size_t size) {
    memcpy((char *)packed.data + packed.size, component, size);
    packed.size += size;
}

static void pack_live_components(void) {
    packed.size = 0;
    RP_EACH (&things, entity, position) {
        pack(position, sizeof *position);
    }
    packed.count = (int)(packed.size / sizeof(RpVec2));
    RP_EACH (&things, entity, velocity) {
        pack(velocity, sizeof *velocity);
    }
    RP_EACH (&things, entity, health) {
        pack(health, sizeof *health);
    }
    RP_EACH (&things, entity, lifetime) {
        pack(lifetime, sizeof *lifetime);
    }
}

/* These take a pointer and are not inlined, as a game's systems are. */
__attribute__((noinline)) void move_things(Things *store) {
    RP_EACH (store, entity, position, velocity) {
        position->x += velocity->x;
        position->y += velocity->y;
    }
}

/* clang vectorises no loop that passes an RpVec2 by value, over a store or over an array. */
__attribute__((noinline)) void move_things_by_value(Things *store) {
    RP_EACH (store, entity, position, velocity) {
        *position = rp_vec2_add(*position, *velocity);
    }
}

static void move_store(void) {
    move_things(&things);
}

static void move_store_by_value(void) {
    move_things_by_value(&things);
}

static void move_arrays(void) {
    RpVec2 *restrict positions = packed.data;
    const RpVec2 *restrict velocities = packed.data + packed.count;
    for (size_t i = 0, count = (size_t)packed.count; i < count; i++) {
        positions[i].x += velocities[i].x;
        positions[i].y += velocities[i].y;
    }
}

static bool positions_agree(void) {
    const RpVec2 *plain = packed.data;
    int equal = 0;
    RP_EACH (&things, entity, position) {
        equal += position->x == plain->x && position->y == plain->y;
        plain++;
    }
    return equal == packed.count;
}

static void snapshot_store(void) {
    rp_snapshot_save(RP_TYPE(Things), &things, &snapshot);
    rp_snapshot_restore(RP_TYPE(Things), &things, &snapshot);
}

static void copy_arrays(void) {
    /* Through a volatile, or the compiler sees that the second copy changes nothing. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    copy(packed.copy, packed.data, packed.size);
    copy(packed.data, packed.copy, packed.size);
}

static bool snapshot_brings_all_back(void) {
    rp_destroy_all(&things);
    rp_snapshot_restore(RP_TYPE(Things), &things, &snapshot);
    return positions_agree() && rp_hash(RP_TYPE(Things), &things) == hash_at_start;
}

static void hash_store(void) {
    hashes[0] = rp_hash(RP_TYPE(Things), &things);
}

static void hash_arrays(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        hashes[1] = xxh3_avx2(packed.data, packed.size);
        return;
    }
#endif
    hashes[1] = XXH3_64bits(packed.data, packed.size);
}

/* The two hash different bytes, so they agree if each is steady and notices the same change. */
static bool hashes_notice_a_move(void) {
    uint64_t plain_before = hashes[1];
    bool steady = hashes[0] == hash_at_start;
    move_store();
    move_arrays();
    hash_store();
    hash_arrays();
    return steady && hashes[0] != hash_at_start && hashes[1] != plain_before;
}

static void race_shape(const char *suffix, void (*fill)(int), int count) {
    bool has_targets = !*suffix;
    int repeats = rp_max_int(4 * USUAL_COUNT / count, 1);
    if (!is_wanted("iterate_array snapshot_memcpy hash_xxh3")) {
        return;
    }
    memset(&things, 0, sizeof things);
    rng = rp_rng(1);
    fill(count);
    pack_live_components();
    run_race(&(Race){"iterate_array", suffix, has_targets * 1.5, repeats, move_store, move_arrays,
                     positions_agree});
    if (has_targets) {
        run_race(&(Race){"iterate_array", "_by_value", 0, repeats, move_store_by_value, move_arrays,
                         positions_agree});
    }
    hash_at_start = rp_hash(RP_TYPE(Things), &things);
    run_race(&(Race){"snapshot_memcpy", suffix, has_targets * 2.0, repeats, snapshot_store,
                     copy_arrays, snapshot_brings_all_back});
    run_race(&(Race){"hash_xxh3", suffix, has_targets * 1.5, repeats, hash_store, hash_arrays,
                     hashes_notice_a_move});
}

/* All that a tick can do to each entity. */
static int live_and_die(int count) {
    fill_alike(count);
    move_store();
    snapshot_store();
    hash_store();
    int lived = rp_entity_count(&things);
    for (int i = 0; i < count; i++) {
        rp_destroy(&things, handles[i]);
    }
    return lived - rp_entity_count(&things);
}

void race_stores(void) {
    race_shape("", fill_alike, USUAL_COUNT);
    race_shape("_tenth", fill_alike, USUAL_COUNT / 10);
    race_shape("_tenfold", fill_alike, USUAL_COUNT * 10);
    race_shape("_interleaved", fill_interleaved, USUAL_COUNT);
    race_shape("_churned", fill_churned, USUAL_COUNT);
    race_shape("_halved", fill_halved, USUAL_COUNT);
    memset(&things, 0, sizeof things);
    run_growth("entities_growth", live_and_die, USUAL_COUNT, 30);
}
