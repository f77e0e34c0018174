/* simulation.h: one running game: its state, and the step from one tick to the next.
 * It holds everything it uses, so a process can run as many as it likes. */
#pragma once

#include "core/cartridge.h"
#include "core/effects.h"

/* What the engine remembers between ticks, beside the game's own state. */
typedef struct RpClock {
    int32_t tick;
    uint32_t held[RP_MAX_PLAYERS];
} RpClock;

typedef struct RpInputs {
    RpInput seats[RP_MAX_PLAYERS];
    const uint8_t *messages; /* a row, as in core/messages.h, lent until the tick is finished */
    size_t messages_size;
} RpInputs;

typedef struct RpSimulation {
    const RpCartridge *cartridge;
    void *state;
    uint64_t seed;
    RpClock clock;
    RpInputs inputs;         /* of the tick that is running, or last ran */
    RpEffects effects;       /* likewise */
    RpEffects match_effects; /* memory that is lent to an RpMatch's game for each step */
    void *derived; /* follows the state's key after every tick and restore; NULL if there is none */
    void *derived_key; /* a copy of the key that it was built for */
    void *scratch;
    bool failed;
    RpError failure;
    RpError ignored; /* takes the messages that follow the first */
} RpSimulation;

typedef struct RpStart {
    uint64_t seed;
    const void *profile; /* NULL is an empty one */
    RpScene scene;
} RpStart;

/* Runs tick 0. Both return false with `failure` set if the game misused the engine or left a NaN
 * in its state. Close the simulation either way. */
bool rp_simulation_open(RpSimulation *simulation, const RpCartridge *cartridge, RpStart start);
bool rp_simulation_step(RpSimulation *simulation, const RpInputs *inputs);
void rp_simulation_close(RpSimulation *simulation);

uint64_t rp_simulation_hash(const RpSimulation *simulation);
/* NULL in a game with no scenes. */
RpScenes *rp_simulation_scenes(const RpSimulation *simulation);

/* A snapshot of the clock and the state, in a buffer of rp_simulation_size bytes. */
size_t rp_simulation_size(const RpSimulation *simulation);
void rp_simulation_save(const RpSimulation *simulation, void *buffer);
void rp_simulation_restore(RpSimulation *simulation, const void *buffer);

/* For the functions that `step` calls: fails the tick, and returns where to say why. */
RpError *rp_misuse(const RpTick *tick);
/* A seat that does not exist holds nothing. */
const RpInput *rp_seat_input(const RpTick *tick, int seat);
/* Calls one of the game's functions, unless it is NULL. */
void rp_call(RpTick *tick, void (*function)(void *, RpTick *));

void rp_scenes_start(RpTick *tick, RpScene scene);
void rp_scenes_step(RpTick *tick);
void rp_tweens_step(RpTick *tick);
