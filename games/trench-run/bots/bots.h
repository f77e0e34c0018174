/* bots.h: a good pilot, and two careless ones. All three press `fire` through the menus. */
#pragma once

#include "world.h"

/* Hold a direction for some ticks, then let go. */
typedef struct Plan {
    int8_t x;
    int8_t y;
    bool focus;
    int32_t ticks;
} Plan;

typedef struct DemoMemory {
    Plan plan;
    int32_t planned_at;
    int32_t next_look; /* the tick of its next decision */
    int32_t next_shot;
} DemoMemory;

typedef struct HuggerMemory {
    int edge; /* the action that holds it against its edge */
    int along;
    int32_t ship;
} HuggerMemory;

void play_demo(const World *world, RpBot *bot);
/* Never moves. */
void play_sitter(const World *world, RpBot *bot);
/* Picks an edge for each flight, and slides to and fro along it, firing. */
void play_hugger(const World *world, RpBot *bot);

/* False while its own ship is flying. Otherwise it taps `fire` at a reader's pace. */
bool press_on(const World *world, RpBot *bot, RpEntity *own_ship);

/* dodge.c: the plan that best avoids what the bot has had time to see, and nears `goal`. */
Plan choose_plan(const Flight *flight, RpBot *bot, RpVec2 from, RpVec2 goal);
