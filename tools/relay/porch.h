/* porch.h: the front of a server: a listening socket, TLS, WebSocket connections and a folder's
 * files, on libwebsockets and libuv. The relay and a game's server each stand behind one. */
#pragma once

#include "net/endpoint.h"
#include "net/mailbox.h"
#include "relay/origin.h"

struct lws;
struct uv_loop_s;

typedef struct Porch Porch;
typedef struct Connection Connection;

/* What a server keeps for each WebSocket, until it is disconnected. */
typedef struct Caller {
    void *client;
    RpMailbox *outgoing; /* the porch sends these */
    const bool *closing; /* and then, with this set, closes the connection */
} Caller;

typedef struct PorchDesc {
    RpEndpoint listen;
    const char *folder; /* these three may be NULL */
    const char *certificate;
    const char *key;
    int clients;
    int clients_per_address;
    int enter_seconds; /* for a connection to say what it wants */
    int ping_seconds;  /* of silence before a ping, and before a connection counts as dead */
    int dead_seconds;
    size_t fragment_bytes;
    const char *limit_name; /* the flag that sets `clients`, for a warning */

    void *context;
    Caller (*connect)(void *context, Connection *connection, Origin origin);
    /* A message may come in pieces. */
    void (*receive)(void *context, void *client, const uint8_t *data, size_t size, bool binary,
                    bool last);
    void (*disconnect)(void *context, void *client);
    /* The rest are optional. */
    bool (*is_text)(const uint8_t *message, size_t size);
    /* Whether a page from `origin` may open a WebSocket. Either header may be "". */
    bool (*admit)(void *context, const char *origin, const char *host);
    /* Answers a request with site_reply and returns true, or leaves it to the folder. */
    bool (*answer)(void *context, struct lws *request, const char *path);
    void (*sweep)(void *context); /* a few times a second */
} PorchDesc;

/* `desc->listen` becomes what was bound. */
Porch *porch_open(PorchDesc *desc, RpError *error);
/* The caller may add handles of its own, and closes them before the porch. */
struct uv_loop_s *porch_loop(Porch *porch);
/* Prints its URLs, and runs the loop until SIGINT, SIGTERM or uv_stop. */
void porch_run(Porch *porch);
/* Disconnects every client. */
void porch_close(Porch *porch);

/* Its caller has something to be sent, or is closing. */
void porch_wake(Connection *connection);
