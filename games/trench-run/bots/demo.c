/* A good pilot with a person's limits: it looks a few times a second, and now and then its mind
 * wanders. dodge.c adds its reaction time and its imperfect eye. */
#include "bots/bots.h"

enum { TICKS_BETWEEN_LOOKS = 6, LAPSE_TICKS = 24, TICKS_BETWEEN_SHOTS = 16 };

#define LAPSE_CHANCE 0.03f
#define LOWEST_ERRAND 104.0f

/* A wreck with a round, else a place behind a rock, else the lower middle of the trench. */
static RpVec2 choose_goal(const Flight *flight, const Tuning *tuning, const Ship *self) {
    RpVec2 goal = {SCREEN / 2.0f + (float)self->seat * 16, 98};
    if (self->rounds >= tuning->ship.most_rounds) {
        return goal;
    }
    RP_EACH (&flight->things, entity, rock, position, radius) {
        float y = position->y + *radius + tuning->harvest.reach * 0.7f;
        if (y > 52 && y < LOWEST_ERRAND + 10) {
            goal = rp_vec2(position->x, y);
        }
    }
    RP_EACH (&flight->things, entity, wreck, position) {
        if (wreck->has_round && position->y > 50 && position->y < LOWEST_ERRAND) {
            goal = *position;
        }
    }
    return goal;
}

/* The nearest thing straight ahead, if that is an enemy that the magazine can finish. */
static bool has_target(const Things *things, const Tuning *tuning, RpVec2 from, int rounds) {
    bool worth_it = false;
    float nearest = 0;
    RP_EACH (things, entity, hull, position, radius) {
        bool ahead = position->y < from.y && position->y > nearest &&
                     fabsf(position->x - from.x) < *radius + tuning->shot.radius - 1;
        if (ahead) {
            nearest = position->y;
            worth_it = rp_get(things, entity, enemy) && hull->points <= rounds;
        }
    }
    return worth_it;
}

static void follow_plan(RpBot *bot, const DemoMemory *memory) {
    const Plan *plan = &memory->plan;
    if (plan->focus) {
        rp_bot_hold(bot, ACTION_FOCUS);
    }
    if (bot->tick - memory->planned_at >= plan->ticks) {
        return;
    }
    if (plan->x) {
        rp_bot_hold(bot, plan->x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    }
    if (plan->y) {
        rp_bot_hold(bot, plan->y < 0 ? ACTION_UP : ACTION_DOWN);
    }
}

void play_demo(const World *world, RpBot *bot) {
    const Flight *flight = &world->flight;
    DemoMemory *memory = bot->memory;
    RpEntity self;
    if (press_on(world, bot, &self)) {
        return;
    }
    const Ship *ship = rp_get(&flight->things, self, ship);
    RpVec2 at = *rp_get(&flight->things, self, position);
    if (bot->tick >= memory->next_look) {
        memory->plan = choose_plan(flight, bot, at, choose_goal(flight, bot->tuning, ship));
        memory->planned_at = bot->tick;
        memory->next_look =
            bot->tick +
            (rp_random_chance(&bot->rng, LAPSE_CHANCE) ? LAPSE_TICKS : TICKS_BETWEEN_LOOKS);
    }
    follow_plan(bot, memory);
    if (bot->tick >= memory->next_shot &&
        has_target(&flight->things, bot->tuning, at, ship->rounds)) {
        memory->next_shot = bot->tick + TICKS_BETWEEN_SHOTS;
        rp_bot_hold(bot, ACTION_FIRE);
    }
}
