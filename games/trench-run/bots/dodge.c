/* Tries a few dozen short plans against straight-line guesses of where every threat will be. */
#include "bots/bots.h"

enum { MOST_THREATS = 160, STEPS = 10, TICKS_PER_STEP = 3 };

#define REACTION_SECONDS 0.22f
#define EYE_ERROR 1.5f
#define ATTENTION_RADIUS 60.0f
#define COMFORT 4.0f

typedef struct Threat {
    RpVec2 at;
    RpVec2 velocity;
    float radius;
    bool column; /* a bomber's whole path */
} Threat;

typedef struct Sight {
    const Tuning *tuning;
    Threat threats[MOST_THREATS];
    int count;
    RpRect room;
    float tick_seconds;
} Sight;

static void add_threat(Sight *sight, Threat threat) {
    if (sight->count < MOST_THREATS) {
        sight->threats[sight->count++] = threat;
    }
}

static void look(Sight *sight, const Things *things, RpBot *bot, RpVec2 from) {
    const Tuning *tuning = sight->tuning;
    RP_EACH (things, entity, position, velocity, radius, age) {
        const Enemy *enemy = rp_get(things, entity, enemy);
        bool diving = enemy && *enemy == ENEMY_BOMBER && position->y < from.y + *radius;
        /* A bomb's place was foretold, and a rock's pieces are where it was. Only a bullet is news.
         */
        bool noticed = !rp_get(things, entity, bullet) || *age >= REACTION_SECONDS;
        if (diving || (noticed && rp_vec2_distance(from, *position) < ATTENTION_RADIUS)) {
            RpVec2 seen = rp_vec2_add(*position, rp_random_vec2(&bot->rng, 0, EYE_ERROR));
            float size = rp_get(things, entity, fuse) ? tuning->bomb.blast_radius : *radius;
            add_threat(sight, (Threat){seen, *velocity, size, diving});
        }
    }
    RP_EACH (things, entity, entrance, position) {
        if (entrance->warned &&
            entrance->seconds < tuning->bomb.warning_seconds - REACTION_SECONDS) {
            add_threat(sight,
                       (Threat){*position, .radius = tuning->bomb.blast_radius, .column = true});
        }
    }
    RP_EACH (things, entity, blockade) {
        sight->room = tuning->blockade.net;
    }
}

static float danger_at(const Sight *sight, RpVec2 at, float seconds) {
    RpVec2 half = rp_vec2_scale(sight->tuning->ship.hitbox, 0.5f);
    RpRect room = sight->room;
    room = rp_rect(room.x + 3, room.y + 3, room.width - 6, room.height - 6);
    float danger = rp_vec2_distance(at, rp_rect_clamp(room, at)) * 4;
    for (const Threat *threat = sight->threats; threat < sight->threats + sight->count; threat++) {
        RpVec2 apart = rp_vec2_sub(rp_vec2_advance(threat->at, threat->velocity, seconds), at);
        apart = rp_vec2(rp_max(fabsf(apart.x) - half.x, 0),
                        threat->column ? 0 : rp_max(fabsf(apart.y) - half.y, 0));
        float reach = threat->radius + COMFORT;
        if (rp_vec2_dot(apart, apart) < reach * reach) {
            float depth = rp_min(reach - rp_vec2_length(apart), 2 * COMFORT);
            danger += depth * depth * (threat->column ? 0.2f : 1);
        }
    }
    return danger;
}

static float cost_of(const Sight *sight, Plan plan, RpVec2 from, RpVec2 goal) {
    const Tuning *tuning = sight->tuning;
    RpVec2 velocity = rp_vec2_scale(rp_vec2_normalize(rp_vec2(plan.x, plan.y)),
                                    plan.focus ? tuning->ship.focus_speed : tuning->ship.speed);
    RpVec2 at = from;
    float cost = (float)plan.ticks * (plan.focus ? 0.01f : 0.06f);
    for (int step = 1; step <= STEPS; step++) {
        int ticks = step * TICKS_PER_STEP;
        float moving = (float)rp_min_int(ticks, plan.ticks) * sight->tick_seconds;
        at = rp_rect_clamp(tuning->run.field, rp_vec2_advance(from, velocity, moving));
        cost += danger_at(sight, at, (float)ticks * sight->tick_seconds) * 4 / (float)(step + 3);
    }
    return cost + rp_vec2_distance(at, goal) * 0.08f;
}

Plan choose_plan(const Flight *flight, RpBot *bot, RpVec2 from, RpVec2 goal) {
    static const Plan strides[] = {
        {.focus = true, .ticks = 9}, {.ticks = 4}, {.ticks = 9}, {.ticks = 18}};
    const Tuning *tuning = bot->tuning;
    Sight sight = {tuning, .room = tuning->run.field, .tick_seconds = bot->seconds};
    look(&sight, &flight->things, bot, from);
    Plan best = {0};
    float least = cost_of(&sight, best, from, goal);
    for (int i = 0; i < 9 * RP_LENGTH(strides); i++) {
        Plan plan = strides[i / 9];
        plan.x = (int8_t)(i % 3 - 1);
        plan.y = (int8_t)(i / 3 % 3 - 1);
        float cost = plan.x || plan.y ? cost_of(&sight, plan, from, goal) : INFINITY;
        if (cost < least) {
            least = cost;
            best = plan;
        }
    }
    return best;
}
