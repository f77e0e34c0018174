/* server.h: the relay as a program: connections, TLS, and a web build's files. */
#pragma once

#include "net/endpoint.h"
#include "relay/rooms.h"

typedef struct ServerDesc {
    RpEndpoint listen;
    const char *folder; /* these three may be NULL */
    const char *certificate;
    const char *key;
    Limits limits;
} ServerDesc;

/* Prints its URL, and runs until SIGINT or SIGTERM. */
bool run_relay(const ServerDesc *desc, RpError *error);
