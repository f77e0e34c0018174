/* clients.h: a real relay on loopback, and clients for it. All last until the test ends. */
#pragma once

#include "support/support.h"

#include "host/sockets.h"
#include "net/relay.h"

typedef struct Relay {
    Process *process;
    const char *url;
    int port;
} Relay;

/* It takes a free port, unless the flags give --listen. RELAY(NULL) has no flags. */
#define RELAY(...) relay_start(ARGUMENTS(__VA_ARGS__))
Relay relay_start(const char *const *flags);
/* It must exit cleanly and quietly, which under the sanitizers also means with no leak. */
void relay_stop(Relay relay);

/* The engine's own client. */
typedef struct Member {
    RpSocket *socket;
    RpBytes message; /* the last that was taken */
    RpError error;
    int number;
} Member;

/* Waits until it is open, or has failed. */
Member *dial(const char *url);
RpSocketState state_of(Member *member);
void hang_up(Member *member);
/* Sends ENTER, and leaves the answer to be taken. */
Member *knock(Relay relay, RpRoomWish wish, const char *code);
Member *enter(Relay relay, RpRoomWish wish, const char *code);
void say(Member *member, RpRelayKind kind, int to, const void *data, size_t size);
void take(Member *member);
void hear(Member *member, RpRelayKind kind, int from, const void *data, size_t size);
/* The next message is this refusal, and then the relay closes the connection. */
void hear_refusal(Member *member, RpRoomRefusal refusal, const char *words);
/* One packet each way. */
void converse(Member *host, Member *guest);

/* A plain TCP connection, for saying what the engine's client never would. */
typedef struct Wire {
    int descriptor;
} Wire;

/* `from` is an address in 127.0.0.0/8. */
Wire *wire_connect(Relay relay, const char *from);
void wire_close(Wire *wire);
/* False if the other end has closed it. */
bool wire_write(Wire *wire, const void *data, size_t size);
bool wire_read(Wire *wire, void *data, size_t size);
/* Up to the blank line, or as far as it got. */
const char *wire_read_head(Wire *wire);
/* Reads until the other end closes it, and returns how many bytes came. */
size_t wire_drain(Wire *wire);

enum { FRAME_MORE = 0, FRAME_TEXT = 1, FRAME_BINARY = 2, FRAME_LAST = 0x80 };
Wire *wire_upgrade(Relay relay, const char *from);
/* It claims `size` bytes, and sends them unless `data` is NULL. */
bool wire_frame(Wire *wire, int bits, const void *data, uint64_t size);
/* The payload of the next frame. */
File wire_take(Wire *wire);
/* Returns the relay's answer. */
File wire_enter(Wire *wire, RpRoomWish wish, const char *code);

typedef struct Certificate {
    const char *path;
    const char *key;
} Certificate;

/* Self-signed, for names such as "DNS:localhost,IP:127.0.0.1". */
Certificate make_certificate(const char *names);
bool has_ipv6(void);
