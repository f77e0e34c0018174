#include "sockets/calls.h"

#include <arpa/inet.h>
#include <sys/socket.h>

static void release_wire(void *wire) {
    wire_close(wire);
}

Wire *reserve_port(int *port) {
    Wire *wire = at_test_end(release_wire, scratch(sizeof *wire));
    wire->descriptor = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    assert_int_equal(bind(wire->descriptor, (struct sockaddr *)&address, size), 0);
    getsockname(wire->descriptor, (struct sockaddr *)&address, &size);
    *port = ntohs(address.sin_port);
    return wire;
}

bool has_arrived(Wire *server) {
    return recv(server->descriptor, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 1;
}

Wire *accept_call(Wire *listener, void (*pump)(void *), void *client, const char **request) {
    Wire *server = scratch(sizeof *server);
    listen(listener->descriptor, 1);
    WAIT_UNTIL((pump(client), server->descriptor = accept(listener->descriptor, NULL, NULL)) >= 0);
    at_test_end(release_wire, server);
    WAIT_UNTIL((pump(client), has_arrived(server)));
    *request = wire_read_head(server);
    return server;
}

void upgrade_call(Wire *server, const char *request) {
    const char *key = format("%.24s", strstr(request, "Sec-WebSocket-Key: ") + 19);
    Result proof = RUN("sh", "-c",
                       "printf %s \"$0\"258EAFA5-E914-47DA-95CA-C5AB0DC85B11 | "
                       "openssl sha1 -binary | openssl base64 -A",
                       key);
    const char *answer = format("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                                "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                                proof.out);
    wire_write(server, answer, strlen(answer));
}

void serve_frame(Wire *server, int bits, const void *data, size_t size) {
    bool small = size < 126;
    wire_write(server, (uint8_t[]){bits, small ? size : 126, size >> 8, size & 255}, small ? 2 : 4);
    wire_write(server, data, size);
}

File take_frame(Wire *server, int *bits) {
    uint8_t head[4];
    uint8_t mask[4];
    assert_true(wire_read(server, head, 2));
    File frame = {.size = head[1] & 127};
    if (frame.size == 126) {
        assert_true(wire_read(server, head + 2, 2));
        frame.size = (size_t)head[2] << 8 | head[3];
    }
    frame.data = scratch(frame.size + 1);
    assert_true(wire_read(server, mask, 4) && wire_read(server, frame.data, frame.size));
    for (size_t i = 0; i < frame.size; i++) {
        frame.data[i] = (char)(frame.data[i] ^ mask[i % 4]);
    }
    *bits = head[0];
    return frame;
}
