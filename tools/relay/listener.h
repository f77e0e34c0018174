/* listener.h: the socket that a porch listens on. It is not left to libwebsockets, so that a
 * refusal can name its cause, and a connection is counted before it costs a TLS handshake. */
#pragma once

#include "net/endpoint.h"
#include "relay/origin.h"

/* Returns a descriptor that does not block, or -1. `endpoint` becomes what was bound. */
int listener_open(RpEndpoint *endpoint, RpError *error);
/* Returns a descriptor, or -1 and sets errno. */
int listener_accept(int listener, Origin *origin);
