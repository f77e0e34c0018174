/* host/sockets.h in a page, which has WebSockets and no UDP. page/network.js does the work. */
#include "host/sockets.h"

#include "platform/web/web.h"

#include <stdlib.h>
#include <string.h>

/* A page has one at a time, so opening one closes the one before. */
struct RpSocket {
    bool unused;
};

static RpSocket *latest;

bool rp_socket_check(const char *url, RpError *error) {
    return strncmp(url, "ws://", 5) == 0 || strncmp(url, "wss://", 6) == 0 ||
           rp_fail(error, "'%.200s' is not a WebSocket URL; write one like wss://example.org", url);
}

RpSocket *rp_socket_open(const char *url, RpError *error) {
    if (!rp_socket_check(url, error)) {
        return NULL;
    }
    if (!rp_page_connect(url)) {
        rp_fail(error, "The browser refuses %.200s. A page on https needs wss://", url);
        return NULL;
    }
    return latest = rp_allocate(sizeof *latest);
}

RpSocketState rp_socket_poll(RpSocket *socket, RpError *error) {
    RpSocketState state =
        socket == latest ? (RpSocketState)rp_page_socket_state() : RP_SOCKET_CLOSED;
    if (state == RP_SOCKET_CLOSED) {
        rp_fail(error, "the connection failed");
    }
    return state;
}

bool rp_socket_send(RpSocket *socket, const uint8_t *data, size_t size) {
    return socket == latest && rp_page_send(data, (int)size);
}

bool rp_socket_receive(RpSocket *socket, RpBytes *message) {
    static uint8_t bytes[RP_MAX_SOCKET_BYTES];
    int size = socket == latest ? rp_page_receive(bytes, sizeof bytes) : -1;
    rp_bytes_cut(message, 0);
    rp_bytes_add(message, bytes, size > 0 ? (size_t)size : 0);
    return size >= 0;
}

void rp_socket_close(RpSocket *socket) {
    if (socket == latest) {
        rp_page_disconnect();
        latest = NULL;
    }
    free(socket);
}

void rp_os_random(void *bytes, size_t size) {
    rp_page_random(bytes, (int)size);
}

/* Nothing in a page may wait, and only a headless run asks to. */
void rp_os_sleep(double seconds) {
    (void)seconds;
}

RpUdp *rp_udp_connect(const char *where, RpError *error) {
    rp_fail(error, "a browser cannot reach %.200s by UDP; use a room", where);
    return NULL;
}

RpUdp *rp_udp_listen(const char *where, RpError *error) {
    return rp_udp_connect(where, error);
}

/* Since none can be opened, these are never called. */
const char *rp_udp_name(const RpUdp *udp) {
    (void)udp;
    abort();
}

void rp_udp_send(RpUdp *udp, int peer, const uint8_t *data, size_t size) {
    (void)udp, (void)peer, (void)data, (void)size;
    abort();
}

bool rp_udp_receive(RpUdp *udp, int *peer, RpBytes *packet) {
    (void)udp, (void)peer, (void)packet;
    abort();
}

int64_t rp_udp_dropped(const RpUdp *udp) {
    (void)udp;
    abort();
}

void rp_udp_close(RpUdp *udp) {
    (void)udp;
    abort();
}
