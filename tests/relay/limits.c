/* Each of the relay's limits, from just inside and just outside, through real sockets. clock.c has
 * the exact edges of those that depend on time. */
#include "relay/clients.h"

#include <reprise/random.h>

enum { LARGEST = RP_MAX_RELAY_BYTES - 3, WHOLE = FRAME_BINARY | FRAME_LAST };

static Wire *wire_in(Relay relay, const char *from, RpRoomWish wish, const char *code) {
    Wire *wire = wire_upgrade(relay, from);
    File answer = wire_enter(wire, wish, code);
    expect(answer.data[0] == RP_RELAY_ENTERED, "refused: %s", answer.data + 2);
    return wire;
}

static void is_limited(File answer, const char *words) {
    assert_int_equal(answer.data[0], RP_RELAY_REFUSED);
    assert_int_equal(answer.data[1], RP_ROOM_LIMITED);
    assert_contains(answer.data + 2, words);
}

static uint8_t *packet_for(int number) {
    uint8_t *packet = scratch(RP_MAX_RELAY_BYTES + 1);
    packet[0] = RP_RELAY_PACKET;
    packet[1] = (uint8_t)number;
    return packet;
}

TEST(a_message_may_have_16_kib_however_it_is_framed) {
    Relay relay = RELAY(NULL);
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    uint8_t *packet = packet_for(0);
    rp_os_random(packet + 3, LARGEST);
    Wire *guest = wire_in(relay, "127.0.0.1", RP_ROOM_JOIN, "den");
    wire_frame(guest, WHOLE, packet, RP_MAX_RELAY_BYTES);
    hear(host, RP_RELAY_PACKET, 1, packet + 3, LARGEST);
    wire_frame(guest, WHOLE, packet, RP_MAX_RELAY_BYTES + 1);
    is_limited(wire_take(guest), "16 KiB");
    hear(host, RP_RELAY_GONE, 1, "", 0);

    guest = wire_in(relay, "127.0.0.1", RP_ROOM_JOIN, "den");
    wire_frame(guest, FRAME_BINARY, packet, RP_MAX_RELAY_BYTES);
    wire_frame(guest, FRAME_MORE, packet, 1);
    is_limited(wire_take(guest), "16 KiB");
    hear(host, RP_RELAY_GONE, 2, "", 0);
    relay_stop(relay);
}

/* A burst is four seconds' worth, and more is earned too slowly here to matter. */
TEST(a_client_that_sends_too_many_messages_is_refused) {
    Relay relay = RELAY("--messages-per-second", "1");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Member *guest = enter(relay, RP_ROOM_JOIN, "den");
    for (int i = 0; i < 3; i++) {
        converse(host, guest);
    }
    for (int i = 0; i < 100; i++) {
        say(guest, RP_RELAY_PACKET, 0, "", 0);
    }
    hear_refusal(guest, RP_ROOM_LIMITED, "faster than the relay allows");
    relay_stop(relay);
}

TEST(a_client_that_sends_too_many_bytes_is_refused) {
    Relay relay = RELAY("--bytes-per-second", "100");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    const uint8_t *data = scratch(400);
    Member *inside = enter(relay, RP_ROOM_JOIN, "den");
    say(inside, RP_RELAY_PACKET, 0, data, 400 - 6 - 3);
    hear(host, RP_RELAY_PACKET, 1, data, 400 - 6 - 3);
    Member *outside = enter(relay, RP_ROOM_JOIN, "den");
    say(outside, RP_RELAY_PACKET, 0, data, 401 - 3);
    hear_refusal(outside, RP_ROOM_LIMITED, "faster than the relay allows");
    hear(host, RP_RELAY_GONE, 2, "", 0);
    relay_stop(relay);
}

TEST(the_defaults_carry_a_full_room_from_one_address_through_a_burst) {
    enum { EACH = 300 }; /* three seconds of a busy host */
    Relay relay = RELAY(NULL);
    Member *members[RP_MAX_ROOM_MEMBERS];
    for (int i = 0; i < RP_MAX_ROOM_MEMBERS; i++) {
        members[i] = enter(relay, RP_ROOM_EITHER, "den");
    }
    for (int32_t count = 0; count < EACH; count++) {
        for (int i = 1; i < RP_MAX_ROOM_MEMBERS; i++) {
            say(members[0], RP_RELAY_PACKET, i, (int32_t[16]){count, i}, sizeof(int32_t[16]));
        }
    }
    for (int32_t count = 0; count < EACH; count++) {
        assert_int_equal(state_of(members[0]), RP_SOCKET_OPEN);
        for (int i = 1; i < RP_MAX_ROOM_MEMBERS; i++) {
            hear(members[i], RP_RELAY_PACKET, 0, (int32_t[16]){count, i}, sizeof(int32_t[16]));
        }
    }
    relay_stop(relay);
}

TEST(rooms_are_limited_for_each_address_and_in_all) {
    Relay relay = RELAY("--rooms-per-address", "2", "--max-rooms", "3");
    Member *first = enter(relay, RP_ROOM_CREATE, "a");
    enter(relay, RP_ROOM_CREATE, "b");
    hear_refusal(knock(relay, RP_ROOM_EITHER, "c"), RP_ROOM_LIMITED, "rooms from this address");
    wire_in(relay, "127.0.0.2", RP_ROOM_CREATE, "c");
    is_limited(wire_enter(wire_upgrade(relay, "127.0.0.3"), RP_ROOM_CREATE, "d"), "no free room");
    assert_int_equal(enter(relay, RP_ROOM_JOIN, "c")->number, 1);
    say(first, RP_RELAY_GONE, 0, "", 0);
    hear_refusal(first, RP_ROOM_MALFORMED, "only packets");
    enter(relay, RP_ROOM_CREATE, "d");
    relay_stop(relay);
}

TEST(clients_are_limited_for_each_address_and_in_all) {
    Relay relay = RELAY("--clients-per-address", "2", "--max-clients", "3");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Member *guest = enter(relay, RP_ROOM_JOIN, "den");
    hear_refusal(knock(relay, RP_ROOM_JOIN, "den"), RP_ROOM_LIMITED, "from this address");
    wire_in(relay, "127.0.0.2", RP_ROOM_JOIN, "den");
    is_limited(wire_take(wire_upgrade(relay, "127.0.0.3")), "relay is full");
    hang_up(guest);
    hear(host, RP_RELAY_GONE, 1, "", 0);
    converse(host, enter(relay, RP_ROOM_JOIN, "den"));
    relay_stop(relay);
}

static bool is_answered(Wire *wire) {
    wire_write(wire, "GET / HTTP/1.1\r\n\r\n", 18);
    bool answered = strstr(wire_read_head(wire), "HTTP/1.1 404");
    wire_close(wire);
    return answered;
}

TEST(connections_that_are_not_clients_are_limited_too) {
    enum { FOR_ONE = 2 * 1 + 16, FOR_ALL = 2 * 2 + 16 };
    Relay relay =
        RELAY("--clients-per-address", "1", "--max-clients", "2", "--enter-seconds", "600");
    Wire *wires[FOR_ALL];
    for (int i = 0; i < FOR_ALL; i++) {
        if (i == FOR_ONE) {
            assert_false(is_answered(wire_connect(relay, "127.0.0.1")));
        }
        wires[i] = wire_connect(relay, i < FOR_ONE ? "127.0.0.1" : "127.0.0.2");
    }
    assert_false(is_answered(wire_connect(relay, "127.0.0.3")));
    for (int i = 0; i < FOR_ALL; i++) {
        assert_true(is_answered(wires[i]));
    }
    WAIT_UNTIL(is_answered(wire_connect(relay, "127.0.0.1")));
    relay_stop(relay);
}

TEST(a_connection_that_enters_no_room_is_closed) {
    Relay relay = RELAY("--enter-seconds", "1");
    double start = seconds_now();
    Wire *silent = wire_connect(relay, "127.0.0.1");
    Wire *halting = wire_connect(relay, "127.0.0.1");
    wire_write(halting, "GET / HT", 8);
    hear_refusal(dial(relay.url), RP_ROOM_LIMITED, "entered no room");
    assert_true(seconds_now() - start >= 1);
    assert_int_equal(wire_drain(silent) + wire_drain(halting), 0);
    relay_stop(relay);
}

TEST(an_idle_room_expires_and_frees_its_code) {
    Relay relay = RELAY("--idle-seconds", "1");
    double start = seconds_now();
    hear_refusal(enter(relay, RP_ROOM_CREATE, "den"), RP_ROOM_LIMITED, "idle");
    assert_true(seconds_now() - start >= 1);
    hear_refusal(knock(relay, RP_ROOM_JOIN, "den"), RP_ROOM_MISSING, "no room");
    relay_stop(relay);
}

static long peak_kib(Relay relay) {
    const char *path = format("/proc/%d/status", (int)relay.process->pid);
    return strtol(strchr(RUN("grep", "VmHWM", path).out, ':') + 1, NULL, 10);
}

static Relay measured_relay(void) {
    set_environment("ASAN_OPTIONS", "quarantine_size_mb=1");
    return RELAY("--bytes-per-second", "1000000000");
}

TEST(a_client_that_stops_reading_is_dropped_and_the_rest_go_on) {
    enum { WITHIN_BACKLOG = 60 };
    Relay relay = measured_relay();
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Wire *slow = wire_in(relay, "127.0.0.1", RP_ROOM_JOIN, "den");
    Member *guest = enter(relay, RP_ROOM_JOIN, "den");
    const uint8_t *data = scratch(LARGEST);
    long before = peak_kib(relay);
    for (int i = 0; i < WITHIN_BACKLOG; i++) {
        say(host, RP_RELAY_PACKET, 1, data, LARGEST);
        converse(host, guest);
    }
    for (int i = 0; i < WITHIN_BACKLOG; i++) {
        assert_int_equal(wire_take(slow).size, RP_MAX_RELAY_BYTES);
    }
    for (int i = 0; !rp_socket_receive(host->socket, &host->message); i++) {
        expect(i < 200, "the relay holds 3 MiB for a client that does not read");
        say(host, RP_RELAY_PACKET, 1, data, LARGEST);
        say(host, RP_RELAY_PACKET, 2, "", 0);
        hear(guest, RP_RELAY_PACKET, 0, "", 0);
        state_of(host);
    }
    assert_memory_equal(host->message.data, ((uint8_t[]){RP_RELAY_GONE, 1, 0}), 3);
    converse(host, guest);
    File last = wire_take(slow);
    while (last.data[0] == RP_RELAY_PACKET) {
        last = wire_take(slow);
    }
    is_limited(last, "could not keep up");
    assert_in_range(peak_kib(relay) - before, 0, 16 << 10);
    relay_stop(relay);
}

static void send_rubbish(Relay relay, RpRng *rng, int round) {
    uint8_t noise[600];
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)rp_random_int(rng, 0, i < 2 ? 6 : 255);
    }
    size_t size = (size_t)rp_random_int(rng, 0, sizeof noise);
    Wire *wire = round % 3 == 0   ? wire_connect(relay, "127.0.0.2")
                 : round % 3 == 1 ? wire_upgrade(relay, "127.0.0.2")
                                  : wire_in(relay, "127.0.0.2", RP_ROOM_EITHER, "rubbish");
    if (round % 4 == 0) {
        wire_frame(wire, WHOLE, noise, size);
    } else if (round % 4 == 1) {
        wire_frame(wire, WHOLE, NULL, size + 1 + (uint64_t)noise[2] * noise[3]);
    } else if (round % 4 == 2) {
        wire_frame(wire, noise[2], noise, size);
    }
    wire_write(wire, noise, size);
    wire_close(wire);
    /* So that these do not pile up to the address's limit faster than the relay closes them. */
    WAIT_UNTIL(is_answered(wire_connect(relay, "127.0.0.2")));
}

TEST(random_cut_off_and_huge_messages_cost_little_memory_and_disturb_nobody) {
    Relay relay = measured_relay();
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Member *guest = enter(relay, RP_ROOM_JOIN, "den");
    long before = peak_kib(relay);
    RpRng rng = rp_rng(7);
    for (int round = 0; round < 600; round++) {
        send_rubbish(relay, &rng, round);
    }
    Wire *huge = wire_in(relay, "127.0.0.1", RP_ROOM_CREATE, "huge");
    wire_frame(huge, WHOLE, NULL, 64 << 20);
    const uint8_t *packet = packet_for(1);
    for (int i = 0; i < 4096 && wire_write(huge, packet, RP_MAX_RELAY_BYTES);) {
        i++;
    }
    converse(host, guest);
    assert_in_range(peak_kib(relay) - before, 0, 32 << 10);
    relay_stop(relay);
}
