/* front.h: a hub on the network: WebSockets, the browser client, /healthz and /metrics. */
#pragma once

#include "relay/porch.h"
#include "server/hub.h"

enum { MOST_ORIGINS = 16, MOST_COMMAND_BYTES = 4 << 10 };

typedef struct FrontDesc {
    HubDesc hub;       /* the front fills in its callbacks */
    RpEndpoint listen; /* becomes what was bound */
    const char *folder;
    const char *certificate;
    const char *key;
    const char *origins[MOST_ORIGINS]; /* of other sites whose pages may connect */
} FrontDesc;

typedef struct Front Front;

Front *front_open(FrontDesc *desc, RpError *error);
/* On the real clock, until SIGINT or SIGTERM, or until it has lost its zones. */
void front_run(Front *front);
/* For a caller with a clock of its own. The first does what the sockets have ready. */
void front_pump(Front *front);
void front_tick(Front *front, int64_t now);
HubStatus front_status(const Front *front);
/* False if something was left unstored. */
bool front_close(Front *front, RpError *error);
