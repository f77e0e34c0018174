/* The UDP transport, through loopback. */
#include "relay/clients.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct End {
    RpUdp *udp;
    RpBytes packet; /* the last that came */
    int peer;
    int count;
} End;

static void close_end(void *self) {
    End *end = self;
    rp_udp_close(end->udp);
    rp_bytes_free(&end->packet);
    *end = (End){0};
}

static End *open_end(RpUdp *(*open)(const char *, RpError *), const char *where) {
    RpError error;
    End *end = at_test_end(close_end, scratch(sizeof *end));
    end->udp = open(where, &error);
    expect(end->udp, "%s", error.text);
    return end;
}

static const char *port_of(const End *end) {
    return format("%s", strrchr(rp_udp_name(end->udp), ':') + 1);
}

/* Returns how many packets have come so far. */
static int pump(End *end) {
    while (rp_udp_receive(end->udp, &end->peer, &end->packet)) {
        end->count++;
    }
    return end->count;
}

static bool calls(End *guest, End *host, int before) {
    pump(guest);
    rp_udp_send(guest->udp, 0, (const uint8_t *)"hi", 2);
    return pump(host) > before;
}

/* Returns the guest's number, once a packet has gone each way. */
static int meet(End *guest, End *host) {
    int before = pump(host);
    WAIT_UNTIL(calls(guest, host, before));
    assert_string_equal(rp_bytes_text(&host->packet), "hi");
    before = pump(guest);
    rp_udp_send(host->udp, host->peer, (const uint8_t *)"welcome", 7);
    WAIT_UNTIL(pump(guest) > before);
    assert_string_equal(rp_bytes_text(&guest->packet), "welcome");
    assert_int_equal(guest->peer, 0);
    return host->peer;
}

TEST(guests_are_numbered_from_one_and_each_gets_only_its_own_packets) {
    End *host = open_end(rp_udp_listen, "0");
    assert_contains(rp_udp_name(host->udp), "127.0.0.1:");
    End *first = open_end(rp_udp_connect, rp_udp_name(host->udp));
    assert_int_equal(meet(first, host), 1);
    End *second = open_end(rp_udp_connect, format("localhost:%s", port_of(host)));
    assert_int_equal(meet(second, host), 2);
    rp_udp_send(host->udp, 0, (const uint8_t *)"lost", 4);
    rp_udp_send(host->udp, 3, (const uint8_t *)"lost", 4);
    assert_int_equal(meet(first, host), 1);
    assert_int_equal(pump(first), 2);
    assert_int_equal(pump(second), 1);
    assert_int_equal(rp_udp_dropped(host->udp) + rp_udp_dropped(first->udp), 0);
}

TEST(it_works_over_ipv6) {
    if (!has_ipv6()) {
        skip();
    }
    End *host = open_end(rp_udp_listen, "[::1]:0");
    assert_contains(rp_udp_name(host->udp), "[::1]:");
    assert_int_equal(meet(open_end(rp_udp_connect, rp_udp_name(host->udp)), host), 1);
}

TEST(a_payload_may_have_up_to_1200_bytes) {
    End *host = open_end(rp_udp_listen, "0");
    End *guest = open_end(rp_udp_connect, rp_udp_name(host->udp));
    int number = meet(guest, host);
    uint8_t data[1201];
    rp_os_random(data, sizeof data);
    rp_udp_send(host->udp, number, data, 1201);
    rp_udp_send(host->udp, number, data, 1200);
    WAIT_UNTIL(pump(guest) == 2);
    assert_int_equal(guest->packet.size, 1200);
    assert_memory_equal(guest->packet.data, data, 1200);
    rp_udp_send(host->udp, number, NULL, 0);
    WAIT_UNTIL(pump(guest) == 3);
    assert_int_equal(guest->packet.size, 0);
}

TEST(a_guest_finds_a_host_that_was_killed_and_started_again) {
    End *host = open_end(rp_udp_listen, "0");
    const char *port = port_of(host);
    End *guest = open_end(rp_udp_connect, rp_udp_name(host->udp));
    meet(guest, host);
    pid_t holder = fork();
    if (holder == 0) {
        sleep(60);
        _exit(0);
    }
    assert_true(holder > 0);
    close_end(host);
    kill(holder, SIGKILL);
    waitpid(holder, NULL, 0);
    assert_int_equal(meet(guest, open_end(rp_udp_listen, port)), 1);
}

TEST(a_bad_address_is_refused_with_its_cause) {
    End *host = open_end(rp_udp_listen, "0");
    const char *const listens[][2] = {
        {port_of(host), "choose another"}, {"65536", "up to 65535"},    {"", "ADDRESS:PORT"},
        {"localhost", "ADDRESS:PORT"},     {"::1:80", "[::1]:7000"},    {"[::1", "ADDRESS:PORT"},
        {"localhost:-1", "not a port"},    {"localhost:", "not a port"}};
    const char *const connects[][2] = {{"7000", "ADDRESS:PORT"},
                                       {"127.0.0.1:0", "port 0"},
                                       {format("%0300d:1", 0), "ADDRESS:PORT"},
                                       {"a..b:1", "cannot find 'a..b'"}};
    RpError error;
    for (int i = 0; i < RP_LENGTH(listens); i++) {
        assert_null(rp_udp_listen(listens[i][0], &error));
        assert_contains(error.text, listens[i][1]);
    }
    for (int i = 0; i < RP_LENGTH(connects); i++) {
        assert_null(rp_udp_connect(connects[i][0], &error));
        assert_contains(error.text, connects[i][1]);
    }
}

/* A plain socket that the guest takes for the host, so that the test carries each datagram. */
typedef struct Tap {
    int descriptor;
    struct sockaddr_in address;
} Tap;

typedef struct Datagram {
    uint8_t data[2000];
    size_t size;
} Datagram;

static void close_tap(void *tap) {
    close(((Tap *)tap)->descriptor);
}

static Tap *open_tap(void) {
    Tap *tap = at_test_end(close_tap, scratch(sizeof *tap));
    tap->descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    tap->address =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof tap->address;
    assert_int_equal(bind(tap->descriptor, (struct sockaddr *)&tap->address, size), 0);
    getsockname(tap->descriptor, (struct sockaddr *)&tap->address, &size);
    return tap;
}

static void put(const Tap *tap, const End *to, const Datagram *datagram) {
    struct sockaddr_in address = tap->address;
    address.sin_port = htons((uint16_t)strtol(strrchr(rp_udp_name(to->udp), ':') + 1, NULL, 10));
    sendto(tap->descriptor, datagram->data, datagram->size, 0, (struct sockaddr *)&address,
           sizeof address);
}

enum { HELLO = 1, ANSWER, SEALED };

static Datagram get(const Tap *tap, int kind) {
    Datagram datagram = {0};
    ssize_t size = 0;
    WAIT_UNTIL((size = recv(tap->descriptor, datagram.data, sizeof datagram.data, 0)) > 0 &&
               datagram.data[0] == kind);
    datagram.size = (size_t)size;
    return datagram;
}

static Datagram sealed_by(End *end, int peer, const Tap *tap, const char *text) {
    rp_udp_send(end->udp, peer, (const uint8_t *)text, strlen(text));
    return get(tap, SEALED);
}

static void is_taken(const Tap *tap, End *end, const Datagram *datagram, const char *text) {
    int before = end->count;
    put(tap, end, datagram);
    WAIT_UNTIL(pump(end) > before);
    assert_string_equal(rp_bytes_text(&end->packet), text);
}

static void is_dropped(const Tap *tap, End *end, const Datagram *datagram) {
    int before = end->count;
    int64_t dropped = rp_udp_dropped(end->udp);
    put(tap, end, datagram);
    WAIT_UNTIL(pump(end) > before || rp_udp_dropped(end->udp) == dropped + 1);
    assert_int_equal(end->count, before);
}

static void each_damaged_copy_is_dropped(const Tap *tap, End *end, const Datagram *whole) {
    for (size_t i = 0; i < whole->size; i++) {
        Datagram damaged = *whole;
        damaged.data[i] ^= 1 << i % 8;
        is_dropped(tap, end, &damaged);
        damaged = *whole;
        damaged.size = i;
        is_dropped(tap, end, &damaged);
    }
    Datagram longer = *whole;
    longer.size++;
    is_dropped(tap, end, &longer);
}

static End *guest_through(const Tap *tap, End *host) {
    End *guest = open_end(rp_udp_connect, format("127.0.0.1:%d", ntohs(tap->address.sin_port)));
    Datagram hello = get(tap, HELLO);
    put(tap, host, &hello);
    uint8_t kind = 0;
    WAIT_UNTIL(pump(host) >= 0 && recv(tap->descriptor, &kind, 1, MSG_PEEK) == 1);
    Datagram answer = get(tap, ANSWER);
    assert_true(answer.size <= hello.size);
    each_damaged_copy_is_dropped(tap, guest, &answer);
    put(tap, guest, &answer);
    is_dropped(tap, guest, &hello);
    Datagram first = sealed_by(guest, 0, tap, "first");
    is_taken(tap, host, &first, "first");
    return guest;
}

TEST(tampered_replayed_reflected_and_foreign_packets_are_dropped_and_counted) {
    Tap *tap = open_tap();
    End *host = open_end(rp_udp_listen, "0");
    End *guest = guest_through(tap, host);
    End *ends[] = {guest, host};
    for (int i = 0; i < 2; i++) {
        Datagram early = sealed_by(ends[i], i, tap, "early secret");
        Datagram late = sealed_by(ends[i], i, tap, "late secret");
        assert_null(memmem(early.data, early.size, "secret", 6));
        each_damaged_copy_is_dropped(tap, ends[1 - i], &early);
        is_dropped(tap, ends[i], &early);
        is_dropped(open_tap(), host, &early);
        is_taken(tap, ends[1 - i], &late, "late secret");
        is_taken(tap, ends[1 - i], &early, "early secret");
        is_dropped(tap, ends[1 - i], &early);
        is_dropped(tap, ends[1 - i], &late);
    }
    Tap *other_tap = open_tap();
    End *other = guest_through(other_tap, host);
    sealed_by(other, 0, other_tap, "spent");
    sealed_by(other, 0, other_tap, "spent");
    Datagram foreign = sealed_by(other, 0, other_tap, "under another key");
    is_dropped(tap, host, &foreign);
    is_taken(other_tap, host, &foreign, "under another key");
}

TEST(noise_of_every_size_is_counted_and_the_link_goes_on) {
    Tap *tap = open_tap();
    End *host = open_end(rp_udp_listen, "0");
    End *guest = guest_through(tap, host);
    for (size_t size = 0; size <= 1500; size++) {
        Datagram noise = {.size = size};
        rp_os_random(noise.data, size);
        noise.data[0] = size % 4 ? SEALED : HELLO;
        is_dropped(tap, size % 2 ? host : guest, &noise);
    }
    Datagram real = sealed_by(guest, 0, tap, "still here");
    is_taken(tap, host, &real, "still here");
    assert_int_equal(host->peer, 1);
}
