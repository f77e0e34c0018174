/* The UDP transport's socket. seal.c decides what goes through it. */
#include "host/os.h"
#include "host/sockets.h"
#include "net/endpoint.h"
#include "platform/network/seal.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    BUFFER_BYTES = 1 << 20, /* the kernel's, for what comes during a stall */
    MOST_SKIPPED = 512,     /* in one call, so that a flood cannot hold the caller */
};

typedef union Address {
    RpPlace place;
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} Address;

_Static_assert(sizeof(Address) == sizeof(RpPlace), "a place holds any address");

struct RpUdp {
    int descriptor;
    RpEndpointText name;
    RpSeal seal;
};

static socklen_t size_of(const Address *address) {
    return address->any.sa_family == AF_INET ? sizeof address->four : sizeof address->six;
}

/* A name with both kinds of address means its IPv4 one, to both ends, so that they meet. */
static bool resolve(const RpEndpoint *endpoint, Address *address, RpError *error) {
    struct addrinfo hints = {.ai_socktype = SOCK_DGRAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *all = NULL;
    int failure = getaddrinfo(endpoint->host, endpoint->port, &hints, &all);
    if (failure) {
        return rp_fail(error, "cannot find '%s': %s; check the address", endpoint->host,
                       gai_strerror(failure));
    }
    const struct addrinfo *best = all;
    while (best->ai_family != AF_INET && best->ai_next) {
        best = best->ai_next;
    }
    best = best->ai_family == AF_INET ? best : all;
    memcpy(address, best->ai_addr, best->ai_addrlen);
    freeaddrinfo(all);
    return true;
}

static void send_datagram(void *self, const RpPlace *to, const uint8_t *data, size_t size) {
    const RpUdp *udp = self;
    Address address = {*to};
    sendto(udp->descriptor, data, size, 0, &address.any, size_of(&address));
}

static bool bind_to(RpUdp *udp, Address address) {
    udp->descriptor = socket(address.any.sa_family, SOCK_DGRAM, 0);
    if (udp->descriptor < 0) {
        return false;
    }
    fcntl(udp->descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(udp->descriptor, F_SETFL, O_NONBLOCK);
    setsockopt(udp->descriptor, SOL_SOCKET, SO_RCVBUF, &(int){BUFFER_BYTES}, sizeof(int));
    if (address.any.sa_family == AF_INET6) {
        setsockopt(udp->descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    }
    socklen_t size = size_of(&address);
    if (bind(udp->descriptor, &address.any, size) != 0 ||
        getsockname(udp->descriptor, &address.any, &size) != 0) {
        return false;
    }
    RpEndpoint bound = {0};
    getnameinfo(&address.any, size, bound.host, sizeof bound.host, bound.port, sizeof bound.port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    udp->name = rp_endpoint_text(&bound);
    return true;
}

static const char *remedy(int cause) {
    switch (cause) {
    case EADDRINUSE:
        return "stop the program that has the port, or choose another";
    case EACCES:
        return "choose a port above 1023";
    default:
        return "give an address of this machine, or 0.0.0.0 for all of them";
    }
}

static RpUdp *open_udp(Address own, const RpPlace *host, const char *where, RpError *error) {
    RpUdp *udp = rp_allocate(sizeof *udp);
    if (!bind_to(udp, own)) {
        rp_fail(error, "cannot %s %s: %s; %s", host ? "reach" : "listen on", where, strerror(errno),
                host ? "try another address" : remedy(errno));
    } else if (!rp_seal_open(&udp->seal, &(RpSealDesc){host, udp, send_datagram},
                             rp_os_seconds())) {
        rp_fail(error, "libsodium cannot start; install it again");
    } else {
        rp_seal_update(&udp->seal, rp_os_seconds());
        return udp;
    }
    rp_udp_close(udp);
    return NULL;
}

RpUdp *rp_udp_listen(const char *where, RpError *error) {
    RpEndpoint endpoint;
    Address own = {0};
    if (!rp_endpoint_read(&endpoint, where, "127.0.0.1", NULL, error) ||
        !resolve(&endpoint, &own, error)) {
        return NULL;
    }
    return open_udp(own, NULL, rp_endpoint_text(&endpoint).text, error);
}

/* Any port, and only loopback if that is where the host is. */
static Address address_for_calling(const Address *host) {
    Address own = {0};
    own.any.sa_family = host->any.sa_family;
    if (host->any.sa_family == AF_INET6) {
        own.six.sin6_addr =
            IN6_IS_ADDR_LOOPBACK(&host->six.sin6_addr) ? in6addr_loopback : in6addr_any;
    } else if (ntohl(host->four.sin_addr.s_addr) >> 24 == IN_LOOPBACKNET) {
        own.four.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    }
    return own;
}

RpUdp *rp_udp_connect(const char *where, RpError *error) {
    RpEndpoint endpoint;
    Address host = {0};
    if (!rp_endpoint_read(&endpoint, where, NULL, NULL, error)) {
        return NULL;
    }
    if (strcmp(endpoint.port, "0") == 0) {
        rp_fail(error, "nothing listens on port 0; give the port that the host printed");
        return NULL;
    }
    if (!resolve(&endpoint, &host, error)) {
        return NULL;
    }
    return open_udp(address_for_calling(&host), &host.place, where, error);
}

const char *rp_udp_name(const RpUdp *udp) {
    return udp->name.text;
}

void rp_udp_send(RpUdp *udp, int peer, const uint8_t *data, size_t size) {
    rp_seal_send(&udp->seal, peer, data, size);
}

bool rp_udp_receive(RpUdp *udp, int *peer, RpBytes *packet) {
    double now = rp_os_seconds();
    for (int i = 0; i < MOST_SKIPPED; i++) {
        /* With a byte to spare, a datagram that is cut to fit is still too long. */
        uint8_t data[RP_SEAL_MAX_PAYLOAD + RP_SEAL_OVERHEAD + 1];
        Address from = {0};
        socklen_t from_size = sizeof from;
        ssize_t size = recvfrom(udp->descriptor, data, sizeof data, 0, &from.any, &from_size);
        if (size < 0) {
            break;
        }
        int sender = rp_seal_receive(&udp->seal, &from.place, data, (size_t)size, packet, now);
        if (sender >= 0) {
            *peer = sender;
            return true;
        }
    }
    rp_seal_update(&udp->seal, now);
    return false;
}

int64_t rp_udp_dropped(const RpUdp *udp) {
    return udp->seal.dropped;
}

void rp_udp_close(RpUdp *udp) {
    if (!udp) {
        return;
    }
    if (udp->descriptor >= 0) {
        close(udp->descriptor);
    }
    rp_seal_close(&udp->seal);
    free(udp);
}
