/* turn.h: what the bots that live in the world share. They read the pages as they are laid out, and
 * use the stick, the keys and the pointer. */
#pragma once

#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scene.h"

enum { WHICHEVER = INT32_MIN };

typedef struct Turn {
    View view;
    RpBot *bot;
    Wayfarer *memory;
    Layout layout;
} Turn;

void bot_tap(RpBot *bot, int action);
/* Points at a control, and clicks once it has rested there. False if there is none. */
bool bot_click(Turn *turn, Verb verb, int32_t what);
/* False once it can get no nearer. */
bool bot_walk_to(Turn *turn, RpVec2 goal);
void bot_visit(Turn *turn, SiteRow row);
/* Goes round the town, at the distance that suits its level. */
void bot_roam(Turn *turn);
/* Whether it is going home, or waiting there, for want of action points. */
bool bot_rests(Turn *turn);

/* Signs in, makes a character, talks and fights. All else is left to `way_of_life`. */
void bot_live(const State *state, RpBot *bot, const char *family, Skill skill,
              void (*way_of_life)(Turn *));
