/* flight.h: the flight scene, and the systems that flight.c runs in order on each tick. */
#pragma once

#include "world.h"

#define DOWN (RP_PI / 2)

void flight_enter(World *world, RpTick *tick);
void flight_step(World *world, RpTick *tick);
void flight_leave(World *world, RpTick *tick);

/* timeline.c: where in the run a moment is. */
float flight_seconds(const Flight *flight);
float blockade_start(const Tuning *tuning);
float stretch_start(const Tuning *tuning, Stretch stretch);
Stretch stretch_at(const Tuning *tuning, float seconds);

/* ships.c */
void launch_ship(Flight *flight, RpTick *tick, int seat, int hull, int rounds);
void seat_wingman(Flight *flight, RpTick *tick);
void steer_ships(Flight *flight, RpTick *tick);
void fire_ships(Flight *flight, RpTick *tick);
void fly_ships_out(Flight *flight, RpTick *tick);
/* False if the magazine is full. */
bool give_round(Flight *flight, RpTick *tick, RpEntity to);
/* Where the nearest ship is, or the start if none is left. */
RpVec2 nearest_ship(const Flight *flight, const Tuning *tuning, RpVec2 from);

/* waves.c */
void send_waves(World *world, RpTick *tick);
void bring_enemies_in(Flight *flight, RpTick *tick);

/* guns.c */
void fire_guns(Flight *flight, RpTick *tick);
void burn_fuses(World *world, RpTick *tick);

typedef struct Fan {
    RpVec2 from;
    float angle;
    float speed;
    int shots;
    float spread; /* degrees between one and the next */
    bool heavy;
} Fan;

void fire_fan(Flight *flight, const Tuning *tuning, Fan fan);

/* rocks.c */
void send_rocks(World *world, RpTick *tick);
void harvest_rocks(Flight *flight, RpTick *tick);
void break_rock(World *world, RpTick *tick, RpEntity rock);

/* wrecks.c */
void place_wrecks(World *world, const Tuning *tuning);
void salvage_wrecks(Flight *flight, RpTick *tick);

/* blockade.c */
void raise_blockade(Flight *flight, RpTick *tick);
void move_blockade(Flight *flight, RpTick *tick);
void fire_barrages(World *world, RpTick *tick);
RpVec2 turret_position(const Tuning *tuning, RpVec2 blockade, float opening, int turret);

/* hits.c */
void hit_with_shots(World *world, RpTick *tick);
void stop_bullets(World *world, RpTick *tick);
void hit_ships(World *world, RpTick *tick);
void hit_ships_near(World *world, RpTick *tick, RpVec2 center, float radius);
void clear_bullets(Flight *flight, RpVec2 center, float radius);

/* score.c */
void add_points(Flight *flight, int points);
void score_graze(Flight *flight, RpTick *tick, RpVec2 at);
void keep_score(Flight *flight, RpTick *tick);
/* Adds what is earned at the end of a flight, and saves the score. */
void close_score(World *world, RpTick *tick, bool arrived);

/* calls.c */
void take_calls(World *world, RpTick *tick);

/* motion.c */
void pass_time(Flight *flight, RpTick *tick);
void move_things(Flight *flight, RpTick *tick);
void remove_strays(Flight *flight);
void show_effect(Flight *flight, Effect effect, RpVec2 at);

/* Pans a sound by where on the screen it is. */
static inline float pan_at(RpVec2 position) {
    return (position.x / SCREEN - 0.5f) * 1.2f;
}
