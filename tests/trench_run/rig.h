/* rig.h: Trench Run inside the test's process, one tick at a time. */
#pragma once

#include "flight/flight.h"
#include "support/rig.h"

#define HOLD(action) (1u << (action))
/* Overrides that leave the trench empty. */
#define QUIET "run.first_wave=999", "rocks.first=999"

typedef struct Game {
    RpSimulation simulation;
    World *world;
    Things *things;
    const Tuning *tuning;
    RpInputs inputs; /* given on every tick */
    RpBytes *events; /* a line for each so far: "launch 1" */
} Game;

/* Overrides end in NULL, and the campaign may be NULL. */
Game *start_scene(RpScene scene, uint64_t seed, const Campaign *campaign,
                  const char *const *overrides);
#define FLY(...) start_scene(SCENE_FLIGHT, 1, NULL, ARGUMENTS(__VA_ARGS__))

void step_once(Game *game);
/* The lead holds these actions. */
void play(Game *game, int ticks, uint32_t held);
/* How many events so far start with this text. */
int events_like(const Game *game, const char *start);

/* RP_NO_ENTITY if that seat's ship is not flying. */
RpEntity ship_in(const Game *game, int seat);
RpVec2 *position_of(const Game *game, int seat);
Ship *ship_of(const Game *game, int seat);

RpEntity put_bullet(Game *game, RpVec2 at, RpVec2 velocity);
RpEntity put_rock(Game *game, RpVec2 at);
RpEntity put_enemy(Game *game, Enemy enemy, RpVec2 at);
int count_bullets(const Game *game);
