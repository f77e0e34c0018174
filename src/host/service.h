/* service.h: the host's side of a game's messages, which go to a linked service or a remote server.
 * Only RP_SERVICE and RP_REMOTE name the driver, so a game with neither does not link it. */
#pragma once

#include "core/simulation.h"

/* Its texts must outlast the run, and any may be NULL. */
typedef struct RpServiceDesc {
    uint64_t seed;
    const char *server; /* a URL, in place of the linked service */
    const char *net_sim;
    const char *save_folder;
    bool headless;
} RpServiceDesc;

/* All zeroes is a run with no service. It must stay where it is. */
typedef struct RpServiceRun {
    RpExchange exchange;
    bool open;
    bool is_connected; /* to a remote server, which a pause does not stop */
    struct RpRemote *remote;
    struct RpLogin *login;
    RpBytes sent;      /* by the last tick */
    RpBytes arrived;   /* and not yet looked over for a token */
    RpBytes waiting;   /* for the game, oldest first */
    size_t delivered;  /* how much of that the last tick took */
    int32_t collected; /* the tick whose messages the service has had, plus 1 */
    bool failed;
    RpError failure;
} RpServiceRun;

typedef struct RpServiceDriver {
    bool (*open)(RpServiceRun *, const RpServiceDesc *, RpError *);
    bool (*exchange)(RpServiceRun *, const RpSimulation *, RpInputs *, RpError *);
    void (*close)(RpServiceRun *, const RpSimulation *);
} RpServiceDriver;

/* Not for a replay. */
static inline bool rp_service_open(RpServiceRun *run, const RpCartridge *cartridge,
                                   const RpServiceDesc *desc, RpError *error) {
    const RpServiceDriver *driver = cartridge->game.service.driver_;
    run->exchange.cartridge = cartridge;
    return !driver || driver->open(run, desc, error);
}

/* Hands over what the last tick sent, and puts what has arrived in the next tick's inputs, where it
 * is good until the next call. It also takes a password out of those inputs. Headless, it keeps a
 * run that has a remote server to real time. */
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
