#include "bots/bots.h"

enum { TICKS_BETWEEN_PRESSES = 100, TICKS_PER_SLIDE = 45 };

bool press_on(const World *world, RpBot *bot, RpEntity *own_ship) {
    bool flying = world->scenes.current == SCENE_FLIGHT && world->flight.outcome == OUTCOME_FLYING;
    RP_EACH (&world->flight.things, entity, ship) {
        if (flying && ship->seat == bot->seat) {
            *own_ship = entity;
            return false;
        }
    }
    if (!flying && world->scenes.ticks % TICKS_BETWEEN_PRESSES == TICKS_BETWEEN_PRESSES - 1) {
        rp_bot_hold(bot, ACTION_FIRE);
    }
    return true;
}

void play_sitter(const World *world, RpBot *bot) {
    RpEntity ship;
    press_on(world, bot, &ship);
}

void play_hugger(const World *world, RpBot *bot) {
    HuggerMemory *memory = bot->memory;
    RpEntity ship;
    if (press_on(world, bot, &ship)) {
        return;
    }
    if (memory->ship != world->flight.ship) {
        memory->ship = world->flight.ship;
        memory->edge = rp_random_int(&bot->rng, ACTION_LEFT, ACTION_DOWN);
    }
    if (bot->tick % TICKS_PER_SLIDE == 0) {
        memory->along = rp_random_int(&bot->rng, 0, 1);
        rp_bot_hold(bot, ACTION_FIRE);
    }
    rp_bot_hold(bot, memory->edge);
    rp_bot_hold(bot, (memory->edge < ACTION_UP ? ACTION_UP : ACTION_LEFT) + memory->along);
}
