/* wire.h: many WebSocket clients, on one loop. */
#pragma once

#include "core/error.h"
#include "net/mailbox.h"

struct lws;
struct uv_loop_s;

typedef struct Dialer Dialer;

typedef enum WireState { WIRE_CLOSED, WIRE_DIALLING, WIRE_OPEN } WireState;

/* All zeroes is closed. It must stay where it is. */
typedef struct Wire {
    WireState state;
    RpMailbox incoming;
    RpMailbox outgoing;
    RpBytes arriving;
    struct lws *socket;
    /* Optional: called when a message has come. */
    void (*on_message)(struct Wire *);
} Wire;

/* `most` is how many wires will be open at once. */
Dialer *dialer_new(const char *url, int most, RpError *error);
struct uv_loop_s *dialer_loop(Dialer *dialer);
/* Does what the sockets have ready. */
void dialer_pump(Dialer *dialer);
/* Close its wires first. */
void dialer_free(Dialer *dialer);

/* `url` may be NULL, for the dialer's own. */
void wire_dial(Wire *wire, Dialer *dialer, const char *url);
/* It is lost unless the wire is open. */
void wire_send(Wire *wire, const uint8_t *frame, size_t size);
/* As a client that has hung would. */
void wire_stop_reading(Wire *wire);
/* Without a goodbye, and with whatever has not been sent or taken. */
void wire_close(Wire *wire);
