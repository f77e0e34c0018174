/* Tries a ring of directions against where the demons and their fire will be. */
#include "bots/bots.h"

enum { DIRECTIONS = 16 };

static float dread(float distance, float reach) {
    float near = rp_max(1 - distance / reach, 0);
    return near * near;
}

static float danger_at(const Night *night, const Tuning *tuning, RpVec3 point, float seconds) {
    float danger = 0;
    for (int i = 0; i < night->demons.count; i++) {
        const Demon *demon = &night->demons.items[i];
        float distance =
            level_distance(rp_vec3_advance(demon->at, demon->velocity, seconds), point);
        danger += 30 * dread(distance, 3.2f) + 4 * dread(distance, 9);
    }
    for (int i = 0; i < night->spits.count; i++) {
        danger += 60 * dread(level_distance(night->spits.items[i].to, point),
                             tuning->horde.fire_radius + 1.4f);
    }
    return danger;
}

/* A leaper springs at where the cleric stands, so the way out is across its line. */
static float exposure(const Night *night, const Tuning *tuning, RpVec3 direction) {
    float sum = 0;
    for (int i = 0; i < night->demons.count; i++) {
        const Demon *demon = &night->demons.items[i];
        if (demon->deed == DEED_WARNING && reveller_of(tuning, demon->who)->breed == BREED_LEAPER) {
            RpVec3 line =
                rp_vec3_normalize(rp_vec3_sub(on_ground(night->cleric.eye.at), demon->at));
            sum += 5 * fabsf(rp_vec3_dot(line, direction));
        }
    }
    return sum;
}

RpVec3 safest_heading(const World *world, const Tuning *tuning, RpVec3 goal, RpVec3 last) {
    const Night *night = &world->night;
    RpVec3 feet = on_ground(night->cleric.eye.at);
    RpVec3 homeward = rp_vec3_normalize(rp_vec3_sub(goal, feet));
    float pull = rp_min(level_distance(goal, feet) / 8, 1.5f);
    RpBox3 body = rp_box3_on(raised(feet, 0.3f), tuning->cleric.width, 1);
    Solids solids;
    gather_solids(&solids, world, tuning, feet, 3.5f);
    RpVec3 best = {0};
    float least = 1e9f;
    for (int i = 0; i < DIRECTIONS; i++) {
        RpVec3 direction = rp_eye_forward((RpEye){.yaw = RP_TAU * (float)i / DIRECTIONS});
        float open = rp_sweep3(body, rp_vec3_scale(direction, 3), solids.boxes, solids.count).share;
        float cost = 8 * (1 - open) * (1 - open) - pull * rp_vec3_dot(direction, homeward) -
                     0.7f * rp_vec3_dot(direction, last) + exposure(night, tuning, direction);
        for (int ahead = 1; ahead <= 4; ahead++) {
            float seconds = 0.17f * (float)ahead;
            RpVec3 point = rp_vec3_advance(feet, direction, rp_min(4 * seconds, 3 * open));
            cost += danger_at(night, tuning, point, seconds) / (float)ahead;
        }
        best = cost < least ? direction : best;
        least = rp_min(cost, least);
    }
    return best;
}

static bool in_clear_sight(const World *world, const Tuning *tuning, RpVec3 point) {
    RpVec3 eye = world->night.cleric.eye.at;
    RpVec3 line = rp_vec3_sub(point, eye);
    int parts = 1 + rp_to_int(rp_vec3_length(line) / 6);
    Solids solids;
    for (int i = 0; i < parts; i++) {
        gather_solids(&solids, world, tuning,
                      rp_vec3_advance(eye, line, ((float)i + 0.5f) / (float)parts), 3.2f);
        if (rp_sweep3((RpBox3){eye, eye}, line, solids.boxes, solids.count).solid >= 0) {
            return false;
        }
    }
    return true;
}

/* Where to aim at the nearest demon that can be hit. False if there is none. */
static bool find_mark(const World *world, const Tuning *tuning, RpVec3 *mark) {
    const Night *night = &world->night;
    float nearest = 22;
    bool found = false;
    for (int i = 0; i < night->demons.count; i++) {
        const Demon *demon = &night->demons.items[i];
        float distance = level_distance(demon->at, night->cleric.eye.at);
        RpVec3 point = raised(
            rp_vec3_advance(demon->at, demon->velocity, distance / tuning->cannon.ball_speed),
            1.4f);
        if (distance < nearest && in_clear_sight(world, tuning, point)) {
            nearest = distance;
            *mark = point;
            found = true;
        }
    }
    return found;
}

void fight(const World *world, RpBot *bot) {
    const Tuning *tuning = bot->tuning;
    const Cannon *cannon = &world->night.cannon;
    BotMemory *memory = bot->memory;
    if (bot->tick % 3 == 0) {
        memory->heading = safest_heading(world, tuning, path_point(tuning, 2), memory->heading);
    }
    move_along(world, bot, memory->heading);
    RpVec3 mark;
    bool aimed = find_mark(world, tuning, &mark) && turn_toward(world, bot, mark, 11) < 2.5f;
    float share = reload_share(cannon, &tuning->cannon);
    bool timely = share > tuning->cannon.quick_window.x + 0.02f && !cannon->fumbled;
    if (bot->tick % 2 == 0 && (cannon->loading > 0 ? timely : aimed)) {
        rp_bot_hold(bot, ACTION_FIRE);
    }
}
