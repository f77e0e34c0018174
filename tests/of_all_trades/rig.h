/* rig.h: runs Of All Trades inside the test, and sets scenes in it. */
#pragma once

#include "play/play.h"
#include "support/rig.h"

typedef struct Trip {
    RpCartridge cartridge;
    RpSimulation simulation;
    RpInput input; /* held until it is changed */
    World *world;
    Journey *journey;
    Land *land; /* a test may reshape it */
    Scope scope;
    RpBytes events; /* a line for each: its name and its detail */
    RpSong song;
    int saves;
} Trip;

/* At tick 0. A NULL profile is an empty one. */
Trip *open_trip(uint64_t seed, RpScene scene, const Profile *profile);
/* Frees its land before the test ends. */
void close_trip(void *thing);
/* In the land, past the prologue. */
Trip *set_out(uint64_t seed);

void run(Trip *trip, int ticks);
void press(Trip *trip, int action);
void point_to(Trip *trip, RpVec2 point);
/* The pointer arrives with the press, as a finger does. */
void click(Trip *trip, RpVec2 point);
/* Runs until the hero stands still or someone speaks. */
void come_to_rest(Trip *trip);
/* Turns every page, and returns all that they said. */
const char *hear_out(Trip *trip);
int count_of(const Trip *trip, const char *event);

int trade_named(const Trip *trip, const char *name);
int first_master(const Trip *trip, int trade);
void stand_at(Trip *trip, RpCell at);
/* On a block next to the person. */
void stand_by(Trip *trip, int person);
RpVec2 on_screen(const Trip *trip, RpCell block);
/* Makes level plains of a square with nobody near it, and stands in its middle. */
RpCell stand_in_a_clearing(Trip *trip);
void lay(Trip *trip, int x, int y, Ground ground);
/* Writes the profile where --save-dir will find it, and returns that folder. */
const char *store_profile(const Trip *trip);
