/* actions.h: the actions that follow the fight's, and what a menu takes for yes and no. */
#pragma once

#include "fight/rules.h"

enum {
    ACTION_CONFIRM = ACTION_PRIME + 1,
    ACTION_CANCEL,
    ACTION_MENU,
    ACTION_CLICK,
    ACTION_MAP,
    ACTION_CHAT,
    ACTION_COUNT
};

static inline bool confirmed(const RpTick *tick, int seat) {
    return rp_pressed(tick, seat, ACTION_CONFIRM) || rp_pressed(tick, seat, ACTION_LIGHT);
}

static inline bool cancelled(const RpTick *tick, int seat) {
    return rp_pressed(tick, seat, ACTION_CANCEL) || rp_pressed(tick, seat, ACTION_MEDIUM);
}
