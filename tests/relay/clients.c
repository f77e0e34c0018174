#include "relay/clients.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

Relay relay_start(const char *const *flags) {
    const char *arguments[24] = {PROGRAM_TOOL, "relay", "--listen", "127.0.0.1:0"};
    for (int i = 0; flags[i]; i++) {
        arguments[4 + i] = flags[i];
    }
    Process *process = process_start(arguments);
    WAIT_UNTIL(strchr(read_text(process->out_path), '\n') || process_ended(process));
    const char *out = read_text(process->out_path);
    expect(*out, "the relay did not start: %s", read_text(process->err_path));
    const char *url = format("%.*s", (int)strcspn(out, "\n"), out);
    return (Relay){process, url, (int)strtol(strrchr(url, ':') + 1, NULL, 10)};
}

void relay_stop(Relay relay) {
    Result result = process_stop(relay.process, SIGTERM);
    assert_exit(result, 0);
    assert_string_equal(result.err, "");
}

void hang_up(Member *member) {
    rp_socket_close(member->socket);
    member->socket = NULL;
    rp_bytes_free(&member->message);
}

static void release_member(void *member) {
    hang_up(member);
}

RpSocketState state_of(Member *member) {
    return rp_socket_poll(member->socket, &member->error);
}

Member *dial(const char *url) {
    Member *member = at_test_end(release_member, scratch(sizeof *member));
    member->socket = rp_socket_open(url, &member->error);
    expect(member->socket, "%s", member->error.text);
    WAIT_UNTIL(state_of(member) != RP_SOCKET_CONNECTING);
    return member;
}

Member *knock(Relay relay, RpRoomWish wish, const char *code) {
    Member *member = dial(relay.url);
    say(member, RP_RELAY_ENTER, RP_RELAY_VERSION | (int)wish << 8, code, strlen(code));
    return member;
}

Member *enter(Relay relay, RpRoomWish wish, const char *code) {
    Member *member = knock(relay, wish, code);
    take(member);
    const uint8_t *answer = member->message.data;
    expect(answer[0] == RP_RELAY_ENTERED && member->message.size == 3, "refused: %s", answer + 2);
    member->number = answer[1] | answer[2] << 8;
    return member;
}

void say(Member *member, RpRelayKind kind, int to, const void *data, size_t size) {
    RpBytes message = {0};
    rp_bytes_add(&message, (uint8_t[]){kind, to & 255, to >> 8}, 3);
    rp_bytes_add(&message, data, size);
    rp_socket_send(member->socket, message.data, message.size);
    rp_bytes_free(&message);
}

static bool has_taken(Member *member) {
    RpSocketState state = state_of(member);
    bool taken = rp_socket_receive(member->socket, &member->message);
    expect(taken || state != RP_SOCKET_CLOSED, "%s", member->error.text);
    return taken;
}

void take(Member *member) {
    WAIT_UNTIL(has_taken(member));
}

void hear(Member *member, RpRelayKind kind, int from, const void *data, size_t size) {
    take(member);
    const uint8_t *message = member->message.data;
    expect(message[0] == kind, "a message of kind %d: %s", message[0], message + 2);
    assert_int_equal(member->message.size, 3 + size);
    assert_int_equal(message[1] | message[2] << 8, from);
    assert_memory_equal(message + 3, data, size);
}

void hear_refusal(Member *member, RpRoomRefusal refusal, const char *words) {
    take(member);
    assert_int_equal(member->message.data[0], RP_RELAY_REFUSED);
    assert_contains(rp_bytes_text(&member->message) + 2, words);
    assert_int_equal(member->message.data[1], refusal);
    WAIT_UNTIL(state_of(member) == RP_SOCKET_CLOSED);
    assert_false(rp_socket_receive(member->socket, &member->message));
}

void converse(Member *host, Member *guest) {
    say(guest, RP_RELAY_PACKET, 0, "ping", 4);
    hear(host, RP_RELAY_PACKET, guest->number, "ping", 4);
    say(host, RP_RELAY_PACKET, guest->number, "pong", 4);
    hear(guest, RP_RELAY_PACKET, 0, "pong", 4);
}

void wire_close(Wire *wire) {
    if (wire->descriptor >= 0) {
        close(wire->descriptor);
    }
    wire->descriptor = -1;
}

static void release_wire(void *wire) {
    wire_close(wire);
}

Wire *wire_connect(Relay relay, const char *from) {
    Wire *wire = at_test_end(release_wire, scratch(sizeof *wire));
    wire->descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct timeval patience = {.tv_sec = (time_t)(deadline() - seconds_now())};
    setsockopt(wire->descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(wire->descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(wire->descriptor, SOL_SOCKET, SO_RCVBUF, &(int){64 << 10}, sizeof(int));
    setsockopt(wire->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {inet_addr(from)}};
    assert_int_equal(bind(wire->descriptor, (struct sockaddr *)&address, sizeof address), 0);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons((uint16_t)relay.port);
    assert_int_equal(connect(wire->descriptor, (struct sockaddr *)&address, sizeof address), 0);
    return wire;
}

bool wire_write(Wire *wire, const void *data, size_t size) {
    ssize_t written = send(wire->descriptor, data, size, MSG_NOSIGNAL);
    expect(written >= 0 || errno != EAGAIN, "the other end neither reads nor closes");
    return written == (ssize_t)size;
}

static size_t read_some(Wire *wire, void *data, size_t size) {
    ssize_t got = recv(wire->descriptor, data, size, MSG_WAITALL);
    expect(got >= 0 || errno != EAGAIN, "the other end neither writes nor closes");
    return got > 0 ? (size_t)got : 0;
}

bool wire_read(Wire *wire, void *data, size_t size) {
    return !size || read_some(wire, data, size) == size;
}

const char *wire_read_head(Wire *wire) {
    enum { MOST = 4096 };
    char *head = scratch(MOST + 1);
    for (int i = 0; i < MOST && !strstr(head, "\r\n\r\n") && wire_read(wire, head + i, 1);) {
        i++;
    }
    return head;
}

size_t wire_drain(Wire *wire) {
    char data[4096];
    size_t total = 0;
    for (size_t size = 0; (size = read_some(wire, data, sizeof data));) {
        total += size;
    }
    return total;
}

Wire *wire_upgrade(Relay relay, const char *from) {
    static const char request[] = "GET /any/path?at=all HTTP/1.1\r\nHost: localhost\r\n"
                                  "Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
                                  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
                                  "Sec-WebSocket-Version: 13\r\n\r\n";
    Wire *wire = wire_connect(relay, from);
    wire_write(wire, request, sizeof request - 1);
    const char *head = wire_read_head(wire);
    assert_contains(head, "HTTP/1.1 101");
    expect(!strcasestr(head, "Sec-WebSocket-Protocol"), "a browser would refuse this: %s", head);
    return wire;
}

/* A mask of zeroes leaves the payload as it is. */
bool wire_frame(Wire *wire, int bits, const void *data, uint64_t size) {
    int length_bytes = size < 126 ? 0 : size <= UINT16_MAX ? 2 : 8;
    uint8_t head[14] = {bits, 0x80 | (length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127)};
    for (int i = 0; i < length_bytes; i++) {
        head[2 + i] = (uint8_t)(size >> 8 * (length_bytes - 1 - i));
    }
    return wire_write(wire, head, 6 + (size_t)length_bytes) &&
           (!data || wire_write(wire, data, size));
}

File wire_take(Wire *wire) {
    uint8_t head[4] = {0};
    assert_true(wire_read(wire, head, 2));
    size_t size = head[1];
    if (size == 126) {
        assert_true(wire_read(wire, head + 2, 2));
        size = (size_t)head[2] << 8 | head[3];
    }
    File payload = {scratch(size + 1), size};
    assert_true(wire_read(wire, payload.data, size));
    return payload;
}

File wire_enter(Wire *wire, RpRoomWish wish, const char *code) {
    char *message = format("%c%c%c%s", RP_RELAY_ENTER, RP_RELAY_VERSION, '?', code);
    message[2] = (char)wish;
    wire_frame(wire, FRAME_BINARY | FRAME_LAST, message, 3 + strlen(code));
    return wire_take(wire);
}

Certificate make_certificate(const char *names) {
    const char *folder = temp_folder();
    Certificate made = {format("%s/certificate.pem", folder), format("%s/key.pem", folder)};
    assert_exit(RUN("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2", "-subj", "/CN=Test",
                    "-addext", format("subjectAltName=%s", names), "-out", made.path, "-keyout",
                    made.key),
                0);
    return made;
}

bool has_ipv6(void) {
    int probe = socket(AF_INET6, SOCK_DGRAM, 0);
    if (probe < 0) {
        return false;
    }
    struct sockaddr_in6 address = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    bool bound = bind(probe, (struct sockaddr *)&address, sizeof address) == 0;
    close(probe);
    return bound;
}
