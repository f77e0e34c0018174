/* An entity store against EnTT's registry. */
#include "bench.h"
#include "peers/entt.h"

#include <reprise/reprise.h>

enum { COUNT = 10000 };

RP_ENTITIES(Movers, 2 * COUNT, (RpVec2, position), (RpVec2, velocity));

static const Entt *entt;
static Movers movers;
static Movers snapshot;
static Motion motions[COUNT];
static RpEntity handles[COUNT];
static RpEntity shuffled[COUNT];
static RpEntity passing[COUNT];
static double results[2];

static inline RpEntity spawn(const Motion *motion) {
    return rp_spawn(&movers, (position, {motion->position[0], motion->position[1]}),
                    (velocity, {motion->velocity[0], motion->velocity[1]}));
}

static void fill(bool with_group) {
    static int order[COUNT];
    RpRng rng = rp_rng(1);
    memset(&movers, 0, sizeof movers);
    for (int i = 0; i < COUNT; i++) {
        RpVec2 place = rp_random_vec2(&rng, 0, 100);
        RpVec2 speed = rp_random_vec2(&rng, 0, 1);
        motions[i] = (Motion){{place.x, place.y}, {speed.x, speed.y}};
        handles[i] = spawn(&motions[i]);
        order[i] = i;
    }
    rp_random_shuffle(&rng, order, COUNT, sizeof *order);
    for (int i = 0; i < COUNT; i++) {
        shuffled[i] = handles[order[i]];
    }
    entt->fill(motions, order, COUNT, with_group);
}

static float sum_over(const RpEntity *entities) {
    float total = 0;
    for (int i = 0; i < COUNT; i++) {
        const RpVec2 *position = rp_get(&movers, entities[i], position);
        total += position ? position->x : 0;
    }
    return total;
}

static bool positions_agree(void) {
    return sum_over(handles) == entt->sum();
}

static bool results_agree(void) {
    return results[0] != 0 && results[0] == results[1] && positions_agree();
}

static void move(void) {
    RP_EACH (&movers, entity, position, velocity) {
        position->x += velocity->x;
        position->y += velocity->y;
    }
}

static void churn(void) {
    for (int i = 0; i < COUNT; i++) {
        passing[i] = spawn(&motions[i]);
    }
    results[0] = rp_entity_count(&movers);
    for (int i = 0; i < COUNT; i++) {
        rp_destroy(&movers, passing[i]);
    }
}

static void churn_entt(void) {
    results[1] = entt->churn();
}

static void look_up(void) {
    results[0] = sum_over(shuffled);
}

static void look_up_entt(void) {
    results[1] = entt->look_up();
}

static void save_and_restore(void) {
    rp_snapshot_save(RP_TYPE(Movers), &movers, &snapshot);
    rp_snapshot_restore(RP_TYPE(Movers), &movers, &snapshot);
}

static bool snapshot_brings_all_back(void) {
    rp_destroy_all(&movers);
    rp_snapshot_restore(RP_TYPE(Movers), &movers, &snapshot);
    return positions_agree();
}

void race_entt(void) {
    entt = entt_peer();
    const Race races[] = {
        {"iterate_entt", "", 0.4, 4, move, entt ? entt->move : NULL, positions_agree},
        {"churn_entt", "", 0.5, 1, churn, churn_entt, results_agree},
        {"lookup_entt", "", 0.5, 2, look_up, look_up_entt, results_agree},
        {"snapshot_entt", "", 0.05, 2, save_and_restore, entt ? entt->snapshot : NULL,
         snapshot_brings_all_back},
    };
    for (int i = 0; i < RP_LENGTH(races); i++) {
        if (entt) {
            fill(races[i].engine == move);
            run_race(&races[i]);
        } else {
            skip_race(races[i].name, "EnTT; run make bench");
        }
    }
}
