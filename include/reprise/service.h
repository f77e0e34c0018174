/* service.h: a server that is linked into a native game, and that the host runs outside the state.
 * It trades messages with `step` between ticks, and may use files, clocks and libraries freely.
 * A replay never starts it, and nor does a run with --server. Web and cross builds leave it out.
 *
 *     extern const RpService tavern;
 *     RP_GAME(World, .service = RP_SERVICE(tavern), ...); */
#pragma once

#include <reprise/messages.h>

/* A game's checked actions, tuning and assets, which a referee runs a match against. */
typedef struct RpCartridge RpCartridge;

/* What each of a service's functions is given. */
typedef struct RpExchange {
    void *memory;       /* `memory_size` bytes, zeroed before `open` and kept until after `close` */
    int32_t tick;       /* its clock: the tick that what it sends now is input to */
    uint64_t seed;      /* the run's --seed */
    const char *folder; /* for its files; NULL in a headless run, which keeps all in memory */
    const void *tuning; /* the game's tuning struct, or NULL */
    const RpCartridge *cartridge;
    int message_count; /* that the last tick sent */
    struct RpServiceRun *run_;
} RpExchange;

/* `open` and `exchange` say what is wrong, which stops the run, or return NULL. */
typedef struct RpService {
    size_t memory_size;
    const char *(*open)(RpExchange *);     /* before tick 0; optional */
    const char *(*exchange)(RpExchange *); /* before each later tick */
    void (*close)(RpExchange *); /* with the last tick's messages, unless `open` failed; optional */
} RpService;

/* As rp_send, from the other end. */
#define rp_service_send(exchange, Type, ...) \
    rp_service_send_(exchange, RP_TYPE(Type), RP_POINTER_TO_(const Type, __VA_ARGS__))
/* As rp_receive, for one of the `message_count` that the last tick sent. */
#define rp_service_receive(exchange, index, Type, value) \
    rp_service_receive_(exchange, index, RP_TYPE(Type), RP_POINTER_TO_(Type, value))

typedef struct RpLinkedService {
    const RpService *service_;
    const struct RpServiceDriver *driver_;
} RpLinkedService;

/* For a game with no service, whose messages go only to the server of --server. */
#define RP_REMOTE \
    { NULL, &rp_service_driver_ }

/* For RP_GAME's `.service`. */
#if defined(__EMSCRIPTEN__) || defined(RP_NO_SERVICE)
#define RP_SERVICE(service) RP_REMOTE
#else
#define RP_SERVICE(service) \
    { &(service), &rp_service_driver_ }
#endif

extern const struct RpServiceDriver rp_service_driver_;
void rp_service_send_(RpExchange *exchange, const RpType *type, const void *value);
bool rp_service_receive_(RpExchange *exchange, int index, const RpType *type, void *value);
