/* calls.h: a WebSocket server that a test plays itself, on loopback. */
#pragma once

#include "relay/clients.h"

/* It is bound, and refuses connections until it listens. */
Wire *reserve_port(int *port);
/* Waits for a connection, while `pump` keeps the client going, and reads its request. */
Wire *accept_call(Wire *listener, void (*pump)(void *), void *client, const char **request);
void upgrade_call(Wire *server, const char *request);
void serve_frame(Wire *server, int bits, const void *data, size_t size);
bool has_arrived(Wire *server);
/* The client's next frame, unmasked. */
File take_frame(Wire *server, int *bits);
