/* bot.h: built-in players, for --bot and for tests.
 * A bot reads the state and answers with the input that a person could give. Its memory and its
 * generator are outside the state, and only its input is recorded. */
#pragma once

#include <reprise/input.h>
#include <reprise/random.h>

typedef struct RpBot {
    int seat;
    int32_t tick;        /* the tick that this input is for */
    float seconds;       /* the length of one tick */
    const void *tuning;  /* the game's tuning struct, or NULL */
    const void *derived; /* the game's derived data, or NULL */
    void *memory;        /* `memory_size` bytes, zeroed at the start and kept between ticks */
    RpRng rng;
    RpInput input; /* the answer; nothing is held at the start of each tick */
    const struct RpPack *pack_;
    struct RpError *failure_;
} RpBot;

/* Holds an action for this tick. A negative one holds nothing. */
static inline void rp_bot_hold(RpBot *bot, int action) {
    if (action >= 0 && action < RP_MAX_ACTIONS) {
        bot->input.held |= 1u << action;
    }
}

/* Pushes the stick for this tick, by up to 1 along each axis. Past a half it holds that direction
 * too, as a person's does. */
static inline void rp_bot_stick(RpBot *bot, RpVec2 push) {
    bot->input.stick_x = (int8_t)rp_round(rp_clamp(push.x, -1, 1) * RP_STICK_UNITS);
    bot->input.stick_y = (int8_t)rp_round(rp_clamp(push.y, -1, 1) * RP_STICK_UNITS);
}
