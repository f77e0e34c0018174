/* hub.h: the server, less its sockets: a realm, its storage, and the guests who sign in to it.
 * The network server and the game's embedded service both run one. It holds back each notice that
 * tells of a change until that change is stored, and it never waits for the disk. */
#pragma once

#include "server/store/store.h"

/* --set server.NAME=VALUE changes these. docs/arc-server.md says what each means. */
RP_STRUCT(HubLimits, (int32_t, players), (int32_t, players_per_address),
          (int32_t, logins_per_minute), (int32_t, waiting_logins), (int32_t, messages_per_second),
          (int32_t, backlog_bytes), (int32_t, sign_in_seconds), (int32_t, token_days));

extern const HubLimits usual_hub_limits;

typedef struct Hub Hub;
typedef struct Guest Guest;

/* What counts as one address. */
typedef struct Address {
    uint8_t bytes[16];
} Address;

typedef struct HubDesc {
    const char *database;         /* NULL keeps all in memory; only hub_open reads the text */
    const RpCartridge *cartridge; /* the clients' own, for fights */
    const RpCartridge *rules;     /* whose tuning the world follows; it may differ by --set */
    HubLimits limits;
    bool open;         /* no password is asked for */
    bool cheap_hashes; /* for load tests */
    bool threaded;
    uint64_t secret;
    int64_t now; /* seconds from 1970 */
    void *context;
    /* These must not call the hub. `line` is what hub_connect was given. After `hang_up`, send
     * what was delivered, close the line, and call hub_disconnect. */
    void (*deliver)(void *context, void *line, const RpType *type, const void *notice);
    void (*hang_up)(void *context, void *line);
    void (*wake)(void *context);                  /* optional; another thread asks for hub_poll */
    void (*log)(void *context, const char *line); /* optional */
    Database *(*open_database)(const char *, bool may_create, RpError *); /* default: SQLite's */
    char url[RP_SERVER_URL_BYTES]; /* that other servers send players to */
} HubDesc;

#define COMMAND_MEMBER(Type) Type as_##Type;
typedef union AnyCommand {
    EACH_COMMAND(COMMAND_MEMBER)
} AnyCommand;
typedef union AnyNotice {
    EACH_NOTICE(COMMAND_MEMBER)
} AnyNotice;

extern const RpType *const command_types[];
extern const int command_count;

/* The first thing to send on a new line. */
RpGreeting hub_greeting(const RpCartridge *cartridge, bool open);

Hub *hub_open(const HubDesc *desc, RpError *error);
/* Disconnects everyone and stores what is left. False if that failed. */
bool hub_close(Hub *hub, RpError *error);

/* A guest who is over a limit is hung up on at once. */
Guest *hub_connect(Hub *hub, void *line, Address address);
void hub_disconnect(Hub *hub, Guest *guest);
void hub_hear(Hub *hub, Guest *guest, const RpType *type, const void *command);
/* The same from the bytes of a frame, which may be anything. */
void hub_hear_frame(Hub *hub, Guest *guest, RpReader frame);

/* Whether a page's origin is that of a server of this world. */
bool hub_has_peer_at(const Hub *hub, const char *origin);

/* Sixty times a second. */
void hub_tick(Hub *hub, int64_t now);
/* Takes in what the workers have finished, and gives them what is waiting. */
void hub_poll(Hub *hub);

typedef struct HubStatus {
    Census census;
    int connections;
    int players;
    int64_t commands;
    int64_t logins;
    int64_t denials;
    int64_t commits;
    int64_t failed_commits;
    double commit_seconds;
    const char *trouble; /* why nothing can be stored, or NULL */
    bool fenced;         /* by another server; one with a database of its own must then stop */
    int64_t fresh_starts;
    int servers;
    bool elected;
} HubStatus;

HubStatus hub_status(const Hub *hub);
