/* The sockets of a build that has no network. Nothing opens, so the rest is never reached. */
#include "host/sockets.h"

static void *refuse(RpError *error) {
    rp_fail(error, "this build cannot play online; use one that was made with REPRISE_NETWORK=ON");
    return NULL;
}

RpUdp *rp_udp_listen(const char *where, RpError *error) {
    (void)where;
    return refuse(error);
}

RpUdp *rp_udp_connect(const char *where, RpError *error) {
    (void)where;
    return refuse(error);
}

const char *rp_udp_name(const RpUdp *udp) {
    (void)udp;
    return "";
}

void rp_udp_send(RpUdp *udp, int peer, const uint8_t *data, size_t size) {
    (void)udp, (void)peer, (void)data, (void)size;
}

bool rp_udp_receive(RpUdp *udp, int *peer, RpBytes *packet) {
    (void)udp, (void)peer, (void)packet;
    return false;
}

int64_t rp_udp_dropped(const RpUdp *udp) {
    (void)udp;
    return 0;
}

void rp_udp_close(RpUdp *udp) {
    (void)udp;
}

bool rp_socket_check(const char *url, RpError *error) {
    (void)url;
    return refuse(error);
}

RpSocket *rp_socket_open(const char *url, RpError *error) {
    (void)url;
    return refuse(error);
}

RpSocketState rp_socket_poll(RpSocket *socket, RpError *error) {
    (void)socket;
    refuse(error);
    return RP_SOCKET_CLOSED;
}

bool rp_socket_send(RpSocket *socket, const uint8_t *data, size_t size) {
    (void)socket, (void)data, (void)size;
    return false;
}

bool rp_socket_receive(RpSocket *socket, RpBytes *message) {
    (void)socket, (void)message;
    return false;
}

void rp_socket_close(RpSocket *socket) {
    (void)socket;
}
