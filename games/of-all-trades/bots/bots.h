/* bots.h: `demo`, which plays from what a player has been shown or told: the journal, the explored
 * map, and whoever is on the screen. It reads at a person's pace. */
#pragma once

#include "play/play.h"

enum { PLAN_STEPS = 1024 };

/* A way across the explored map, which hopes that what is unexplored is open. */
typedef struct Pilot {
    RpCell goal;
    int length;
    int done;
    RpCell steps[PLAN_STEPS];
    char scratch[RP_ROUTE_SCRATCH(SIDE * SIDE)];
} Pilot;

typedef struct DemoMemory {
    int wait;
    int trade;              /* that the rest is about */
    bool tried[MOST_SITES]; /* asked at, or given up on */
    bool looked_at[MOST_SITES];
    uint8_t approaches[MOST_PEOPLE]; /* it gives up on someone who keeps slipping out of sight */
    RpCell heard_at;                 /* of the direction that it is following */
    int legs;                        /* how far it has followed it */
    bool has_waypoint;
    RpCell waypoint;
    int heading_for; /* the site that it is going to ask at, plus 1 */
    int destination; /* the site that it last opened the map for, plus 1 */
    Pilot pilot;
} DemoMemory;

void play_demo(const World *world, RpBot *bot);

/* One move toward a block. False when it can get no nearer. `sure` says that there is a way. */
bool pilot_toward(const Scope *scope, RpBot *bot, Pilot *pilot, RpCell goal, bool sure);
/* Whether the explored map shows a short way to a block. */
bool is_handy(const Scope *scope, Pilot *pilot, RpCell goal);
void point_at(RpBot *bot, RpVec2 point);
void click_at(RpBot *bot, RpVec2 point);
/* Whether a click there would reach the land. */
bool is_clickable(RpVec2 point);
