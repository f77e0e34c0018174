#include "bots/bots.h"

#include <string.h>

enum { THINKING_TICKS = 55, STROKE_TICKS = 11, SIDESTEP_TICKS = 22 };

float turn_toward(const World *world, RpBot *bot, RpVec3 point, float limit) {
    RpVec2 turn = rp_eye_toward(world->night.cleric.eye, point);
    float left = rp_vec2_length(turn);
    float share = rp_min(limit / 15, limit / rp_max(left, 0.01f)) * RP_LOOK_UNITS_PER_DEGREE;
    bot->input.look_x = (int16_t)rp_round(turn.x * share);
    bot->input.look_y = (int16_t)rp_round(turn.y * share);
    return left;
}

void move_along(const World *world, RpBot *bot, RpVec3 direction) {
    RpEye eye = world->night.cleric.eye;
    float right = rp_vec3_dot(direction, rp_eye_walk(eye, rp_vec2(1, 0)));
    float back = rp_vec3_dot(direction, rp_eye_walk(eye, rp_vec2(0, 1)));
    rp_bot_stick(bot, rp_vec2(right, back));
}

/* True once it is there. When it makes no headway, it steps to one side. */
static bool walk_to(const World *world, RpBot *bot, RpVec3 goal, float near) {
    BotMemory *memory = bot->memory;
    const Cleric *cleric = &world->night.cleric;
    RpVec3 ahead = rp_vec3_normalize(on_ground(rp_vec3_sub(goal, cleric->eye.at)));
    if (turn_toward(world, bot, raised(goal, cleric->eye.at.y), 2.5f) > 50) {
        return false;
    }
    bool stalled = level_distance(cleric->before, cleric->eye.at) < 0.02f;
    memory->stuck = stalled ? memory->stuck + 1 : 0;
    if (memory->stuck > 10) {
        memory->stuck = 0;
        memory->sidestep = rp_random_chance(&bot->rng, 0.5f) ? SIDESTEP_TICKS : -SIDESTEP_TICKS;
    }
    int side = (memory->sidestep > 0) - (memory->sidestep < 0);
    memory->sidestep -= side;
    move_along(world, bot,
               side ? rp_vec3_scale(rp_vec3(ahead.z, 0, -ahead.x), (float)side) : ahead);
    return level_distance(goal, cleric->eye.at) < near;
}

/* A crib is each telling's answers, with a space between: "ny yn". The priest likes a yes, and
 * then a no. */
static RpAnswer right_answer(const World *world, const Tuning *tuning, const Soul *soul) {
    const char *crib =
        world->night.place == PLACE_CHURCH ? "y" : reveller_of(tuning, soul->who)->crib;
    crib += soul->telling ? strcspn(crib, " ") + (strchr(crib, ' ') != NULL) : 0;
    bool known = (size_t)soul->answers < strlen(crib);
    return known && crib[soul->answers] == 'y' ? RP_ANSWER_YES : RP_ANSWER_NO;
}

static void converse(const World *world, RpBot *bot, Conduct conduct) {
    BotMemory *memory = bot->memory;
    const Soul *soul = &world->night.souls.items[world->night.conversation.with];
    RpVec3 at = person_of(&world->night, bot->tuning, soul).at;
    memory->waited = world->speech.asking ? memory->waited + 1 : 0;
    if (memory->waited < THINKING_TICKS) {
        float risen = soul->fate == FATE_RISING ? soul->seconds * soul->seconds / 5 : 0;
        turn_toward(world, bot, raised(at, 1.15f + risen), 1.2f);
        if (level_distance(at, world->night.cleric.eye.at) > 2.9f) {
            move_along(world, bot, rp_vec3_scale(rp_eye_forward(world->night.cleric.eye), 0.4f));
        }
        return;
    }
    RpAnswer answer = conduct.always ? conduct.always : right_answer(world, bot->tuning, soul);
    float swing = rp_cos((float)(memory->waited - THINKING_TICKS) * RP_PI / STROKE_TICKS);
    *(answer == RP_ANSWER_YES ? &bot->input.look_y : &bot->input.look_x) =
        (int16_t)rp_round(-120 * swing);
}

static void leave_church(const World *world, RpBot *bot) {
    const Tuning *tuning = bot->tuning;
    RpBox3 door = tuning->ground.church_door;
    walk_to(world, bot, on_ground(rp_vec3_lerp(door.low, door.high, 0.5f)), 0);
}

static const Soul *soul_at(const Night *night, int stop) {
    for (int i = 0; i < night->souls.count; i++) {
        if (night->souls.items[i].who == stop - 1) {
            return &night->souls.items[i];
        }
    }
    return NULL;
}

static void follow_path(const World *world, RpBot *bot, Conduct conduct) {
    const Tuning *tuning = bot->tuning;
    BotMemory *memory = bot->memory;
    const Soul *soul = soul_at(&world->night, memory->stop);
    bool wanted = soul && soul->fate == FATE_WAITING && world->night.saved < conduct.souls;
    if (soul && soul->fate == FATE_RISING && soul->seconds < 4.5f) {
        RpVec3 at = reveller_of(tuning, soul->who)->at;
        turn_toward(world, bot, raised(at, 1.15f + soul->seconds * soul->seconds / 5), 1.2f);
    } else if (wanted && memory->detouring) {
        walk_to(world, bot, reveller_of(tuning, soul->who)->at, 0);
    } else if (walk_to(world, bot, path_point(tuning, memory->stop), 0.8f)) {
        memory->detouring = wanted;
        memory->stop += !wanted && memory->stop < path_points(tuning) - 1;
    }
}

static void flee(const World *world, RpBot *bot) {
    const Tuning *tuning = bot->tuning;
    BotMemory *memory = bot->memory;
    RpVec3 eye = world->night.cleric.eye.at;
    RpVec3 goal = inside(tuning->ground.tavern, eye)
                      ? rp_vec3_add(tuning->ground.tavern_door, rp_vec3(0, 0, -1))
                      : path_point(tuning, path_points(tuning) - 1);
    if (bot->tick % 4 == 0) {
        memory->heading = safest_heading(world, tuning, goal, memory->heading);
    }
    turn_toward(world, bot, rp_vec3_add(eye, memory->heading), 5);
    move_along(world, bot, memory->heading);
}

void make_pilgrimage(const World *world, RpBot *bot, Conduct conduct) {
    BotMemory *memory = bot->memory;
    const Night *night = &world->night;
    RpScene scene = world->scenes.current;
    if (scene != memory->scene) {
        *memory = (BotMemory){scene, .stop = 1};
    }
    if (scene == SCENE_TITLE || scene == SCENE_JUDGEMENT) {
        bool done =
            scene == SCENE_TITLE ? world->scenes.ticks > 30 : world->judgement.since_talk > 5;
        if (done && bot->tick % 20 == 0) {
            rp_bot_hold(bot, ACTION_FIRE);
        }
    } else if (night->wrath) {
        flee(world, bot);
    } else if (night->conversation.with != NOBODY && !conduct.silent &&
               (scene == SCENE_CHURCH || memory->detouring)) {
        converse(world, bot, conduct);
    } else if (scene == SCENE_FOREST) {
        follow_path(world, bot, conduct);
    } else if (conduct.silent || night->souls.items[0].finished) {
        leave_church(world, bot);
    }
}
