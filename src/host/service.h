/* service.h: the host's side of a game's linked service.
 * Only RP_SERVICE names the driver, so a game with no service does not link it. */
#pragma once

#include "core/simulation.h"

/* All zeroes is a run with no service. It must stay where it is. */
typedef struct RpServiceRun {
    RpExchange exchange;
    bool open;
    RpBytes sent;      /* by the last tick */
    RpBytes waiting;   /* for the game, oldest first */
    size_t delivered;  /* how much of that the last tick took */
    int32_t collected; /* the tick whose messages the service has had, plus 1 */
    bool failed;
    RpError failure;
} RpServiceRun;

typedef struct RpServiceDriver {
    bool (*open)(RpServiceRun *, RpError *);
    bool (*exchange)(RpServiceRun *, const RpSimulation *, RpInputs *, RpError *);
    void (*close)(RpServiceRun *, const RpSimulation *);
} RpServiceDriver;

/* Not for a replay. `folder` is NULL if nothing is to be stored, and must outlast the run. */
static inline bool rp_service_open(RpServiceRun *run, const RpCartridge *cartridge, uint64_t seed,
                                   const char *folder, RpError *error) {
    const RpServiceDriver *driver = cartridge->game.service.driver_;
    run->exchange.cartridge = cartridge;
    run->exchange.seed = seed;
    run->exchange.folder = folder;
    return !driver || driver->open(run, error);
}

/* Hands over what the last tick sent, and puts what has arrived in the next tick's inputs, where it
 * is good until the next call. */
static inline bool rp_service_exchange(RpServiceRun *run, const RpSimulation *simulation,
                                       RpInputs *inputs, RpError *error) {
    return !run->open ||
           run->exchange.cartridge->game.service.driver_->exchange(run, simulation, inputs, error);
}

/* Before the simulation and the cartridge close. */
static inline void rp_service_close(RpServiceRun *run, const RpSimulation *simulation) {
    if (run->open) {
        run->exchange.cartridge->game.service.driver_->close(run, simulation);
    }
}
