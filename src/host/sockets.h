/* sockets.h: what netplay needs from a platform. None of it blocks, and it needs no thread of the
 * caller's. A build with no network supplies functions that fail, saying so. */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

/* UDP. Each end agrees a key with the other, and every packet is authenticated. What is malformed,
 * foreign or replayed never comes out. */
typedef struct RpUdp RpUdp;

/* "[ADDRESS:]PORT": loopback unless it names an address. Port 0 takes a free one. */
RpUdp *rp_udp_listen(const char *where, RpError *error);
/* "ADDRESS:PORT". It goes on shaking hands by itself, and again if the host starts afresh. */
RpUdp *rp_udp_connect(const char *where, RpError *error);
/* "ADDRESS:PORT", as it was bound. */
const char *rp_udp_name(const RpUdp *udp);
/* To one that connected, the other end is peer 0. One that listens numbers its peers from 1, and
 * never uses a number twice. A packet for a peer that has no key is lost. */
void rp_udp_send(RpUdp *udp, int peer, const uint8_t *data, size_t size);
/* Replaces `packet` with the next, if one has come. Call it until it is false, and often. */
bool rp_udp_receive(RpUdp *udp, int *peer, RpBytes *packet);
int64_t rp_udp_dropped(const RpUdp *udp);
void rp_udp_close(RpUdp *udp);

/* A WebSocket client. A message that starts with '{' goes as text, and any other as binary. */
typedef struct RpSocket RpSocket;

typedef enum RpSocketState { RP_SOCKET_CONNECTING, RP_SOCKET_OPEN, RP_SOCKET_CLOSED } RpSocketState;

enum { RP_MAX_SOCKET_BYTES = 64 << 10 };

/* "ws://" or "wss://". Opening fails at once only for a URL that this refuses. */
bool rp_socket_check(const char *url, RpError *error);
RpSocket *rp_socket_open(const char *url, RpError *error);
/* Does the socket's work. Once it is closed, the error says why; what had come can still be taken.
 */
RpSocketState rp_socket_poll(RpSocket *socket, RpError *error);
/* False, and the message is lost, if the socket is not open or is far behind with its sending. */
bool rp_socket_send(RpSocket *socket, const uint8_t *data, size_t size);
bool rp_socket_receive(RpSocket *socket, RpBytes *message);
void rp_socket_close(RpSocket *socket);

/* From the system's secure generator. */
void rp_os_random(void *bytes, size_t size);
void rp_os_sleep(double seconds);
