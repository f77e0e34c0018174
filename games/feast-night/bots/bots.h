/* bots.h: built-in players. They walk the path, and answer by moving their heads. */
#pragma once

#include "night/night.h"

typedef struct BotMemory {
    RpScene scene;
    int32_t stop;     /* the point of the path that it is making for */
    bool detouring;   /* it has left the path there, for a reveller */
    int32_t waited;   /* ticks since the question */
    int32_t stuck;    /* ticks without headway */
    int32_t sidestep; /* ticks left of going round something; its sign is the side */
    RpVec3 heading;   /* in a fight */
} BotMemory;

/* How a bot treats those it meets. */
typedef struct Conduct {
    RpAnswer always; /* with none, it knows the right answers */
    int32_t souls;   /* it passes the rest by once it has saved this many */
    bool silent;
} Conduct;

/* Plays anything but a fight: it answers, follows the path, and runs for the door. */
void make_pilgrimage(const World *world, RpBot *bot, Conduct conduct);
/* Turns toward a point, by at most `limit` degrees, and gives the angle that was left. */
float turn_toward(const World *world, RpBot *bot, RpVec3 point, float limit);
/* Pushes the stick so as to move in a direction of the world. */
void move_along(const World *world, RpBot *bot, RpVec3 direction);
/* The safest direction to run in, leaning toward `goal`. */
RpVec3 safest_heading(const World *world, const Tuning *tuning, RpVec3 goal, RpVec3 last);
/* Dodges and shoots. */
void fight(const World *world, RpBot *bot);

void play_demo(const World *world, RpBot *bot);
void play_silent(const World *world, RpBot *bot);
void play_always_yes(const World *world, RpBot *bot);
void play_always_no(const World *world, RpBot *bot);
void play_slayer(const World *world, RpBot *bot);
