#include "relay/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Left alone, the kernel would hold megabytes more for a client that does not read. */
enum { SEND_BUFFER_BYTES = 128 << 10 };

static void set_option(int descriptor, int level, int name, int value) {
    setsockopt(descriptor, level, name, &value, sizeof value);
}

static int listen_at(const struct addrinfo *address) {
    int listener = socket(address->ai_family, SOCK_STREAM, 0);
    if (listener < 0) {
        return -1;
    }
    fcntl(listener, F_SETFL, O_NONBLOCK);
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address->ai_family == AF_INET6) {
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
    if (bind(listener, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

int listener_open(RpEndpoint *endpoint, RpError *error) {
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(endpoint->host, endpoint->port, &hints, &found) != 0) {
        hints.ai_family = AF_INET6;
        if (getaddrinfo(endpoint->host, endpoint->port, &hints, &found) != 0) {
            rp_fail(error, "cannot find '%s'; give --listen an address of this machine",
                    endpoint->host);
            return -1;
        }
    }
    int listener = listen_at(found);
    if (listener < 0) {
        rp_fail(error, "cannot listen on %s: %s; give --listen another %s",
                rp_endpoint_text(endpoint).text, strerror(errno),
                errno == EADDRINUSE || errno == EACCES ? "port" : "address");
    } else if (getsockname(listener, found->ai_addr, &found->ai_addrlen) == 0) {
        getnameinfo(found->ai_addr, found->ai_addrlen, endpoint->host, sizeof endpoint->host,
                    endpoint->port, sizeof endpoint->port, NI_NUMERICHOST | NI_NUMERICSERV);
    }
    freeaddrinfo(found);
    return listener;
}

int listener_accept(int listener, Origin *origin) {
    union {
        struct sockaddr_in6 six;
        struct sockaddr_in four;
        struct sockaddr any;
    } from = {0};
    int descriptor = accept(listener, &from.any, &(socklen_t){sizeof from});
    if (descriptor < 0) {
        return -1;
    }
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(descriptor, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES);
    *origin = (Origin){0};
    if (from.any.sa_family == AF_INET) {
        memcpy(origin->bytes + 12, &from.four.sin_addr, 4);
    } else {
        /* One household has a whole /64. */
        memcpy(origin->bytes, &from.six.sin6_addr,
               IN6_IS_ADDR_V4MAPPED(&from.six.sin6_addr) ? 16 : 8);
    }
    return descriptor;
}
