/* scene.h: the adventure as the game's scene, and its bots. */
#pragma once

#include "client/state.h"

void adventure_enter(State *state, RpTick *tick);
void adventure_step(State *state, RpTick *tick);
void adventure_draw(const State *state, RpCanvas *canvas);
void adventure_leave(State *state, RpTick *tick);

enum { ROUTE_STEPS = 64, ROUTE_SIDE = 256 };

/* A bot's memory. It starts with a Brain, so that it can also serve the offline modes. */
typedef struct Wayfarer {
    Brain brain;
    char name[NAME_BYTES];
    Kin class;
    uint32_t match;
    RpVec2 pointer;
    RpVec2 haunt; /* where it is looking for monsters */
    RpCell route_end;
    RpCell route[ROUTE_STEPS];
    int route_length;
    int route_at;
    int32_t routed_at;
    int32_t shops_at; /* the tick from which it will shop again */
    int32_t chased_ticks;
    int stations_passed;
    bool rests;
    uint64_t scratch[RP_ROUTE_SCRATCH(ROUTE_SIDE * ROUTE_SIDE) / sizeof(uint64_t)];
} Wayfarer;

void play_adventurer(const State *state, RpBot *bot);
void play_artisan(const State *state, RpBot *bot);
void play_companion(const State *state, RpBot *bot);
void play_pilgrim(const State *state, RpBot *bot);
