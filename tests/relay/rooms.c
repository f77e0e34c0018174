/* Entering rooms, and what passes between their members. */
#include "relay/clients.h"

TEST(packets_and_signals_pass_between_the_host_and_each_guest) {
    Relay relay = RELAY(NULL);
    Member *host = enter(relay, RP_ROOM_CREATE, "Den-1_a");
    Member *first = enter(relay, RP_ROOM_JOIN, "dEN-1_A");
    Member *second = enter(relay, RP_ROOM_EITHER, "den-1_a");
    assert_int_equal(host->number, 0);
    assert_int_equal(first->number, 1);
    assert_int_equal(second->number, 2);
    converse(host, first);
    converse(host, second);
    say(second, RP_RELAY_SIGNAL, 0, "offer", 5);
    hear(host, RP_RELAY_SIGNAL, 2, "offer", 5);
    say(host, RP_RELAY_SIGNAL, 1, "", 0);
    hear(first, RP_RELAY_SIGNAL, 0, "", 0);
    relay_stop(relay);
    WAIT_UNTIL(state_of(host) == RP_SOCKET_CLOSED);
    assert_contains(host->error.text, "was closed");
}

TEST(a_message_reaches_no_other_guest_and_no_other_room) {
    Relay relay = RELAY(NULL);
    Member *hosts[] = {enter(relay, RP_ROOM_EITHER, "a"), enter(relay, RP_ROOM_RECLAIM, "b")};
    Member *first = enter(relay, RP_ROOM_JOIN, "a");
    Member *second = enter(relay, RP_ROOM_JOIN, "a");
    Member *outsider = enter(relay, RP_ROOM_JOIN, "b");
    say(first, RP_RELAY_PACKET, second->number, "psst", 4);
    say(hosts[1], RP_RELAY_PACKET, second->number, "psst", 4);
    say(hosts[1], RP_RELAY_PACKET, 0, "echo", 4);
    converse(hosts[0], first);
    converse(hosts[1], outsider);
    converse(hosts[0], second);
    relay_stop(relay);
}

TEST(a_room_that_is_missing_taken_or_full_is_refused) {
    Relay relay = RELAY(NULL);
    hear_refusal(knock(relay, RP_ROOM_JOIN, "den"), RP_ROOM_MISSING, "no room has that code");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    hear_refusal(knock(relay, RP_ROOM_CREATE, "DEN"), RP_ROOM_TAKEN, "in use");
    Member *guest = NULL;
    for (int i = 1; i < RP_MAX_ROOM_MEMBERS; i++) {
        guest = enter(relay, RP_ROOM_JOIN, "den");
    }
    hear_refusal(knock(relay, RP_ROOM_EITHER, "den"), RP_ROOM_FULL, "full");
    hang_up(guest);
    hear(host, RP_RELAY_GONE, RP_MAX_ROOM_MEMBERS - 1, "", 0);
    assert_int_equal(enter(relay, RP_ROOM_JOIN, "den")->number, RP_MAX_ROOM_MEMBERS);
    relay_stop(relay);
}

TEST(a_room_outlives_its_host_who_can_reclaim_it) {
    Relay relay = RELAY(NULL);
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Member *guest = enter(relay, RP_ROOM_RECLAIM, "den");
    assert_int_equal(guest->number, 1);
    say(host, RP_RELAY_PACKET, 1, "bye", 3);
    hang_up(host);
    hear(guest, RP_RELAY_PACKET, 0, "bye", 3);
    hear(guest, RP_RELAY_GONE, 0, "", 0);
    assert_int_equal(enter(relay, RP_ROOM_EITHER, "den")->number, 2);
    hear_refusal(knock(relay, RP_ROOM_CREATE, "den"), RP_ROOM_TAKEN, "in use");
    host = enter(relay, RP_ROOM_RECLAIM, "den");
    assert_int_equal(host->number, 0);
    converse(host, guest);
    relay_stop(relay);
}

TEST(a_room_ends_with_its_last_member) {
    Relay relay = RELAY(NULL);
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    say(host, RP_RELAY_GONE, 0, "", 0);
    hear_refusal(host, RP_ROOM_MALFORMED, "only packets and signals");
    hear_refusal(knock(relay, RP_ROOM_JOIN, "den"), RP_ROOM_MISSING, "no room");
    relay_stop(relay);
}

TEST(a_bad_first_message_is_refused_with_its_cause) {
    Relay relay = RELAY(NULL);
    const char *longest = format("%0*d", RP_MAX_ROOM_CODE, 0);
    enter(relay, RP_ROOM_CREATE, longest);
    const char *codes[] = {format("%s0", longest), "", "a b", "caf\xc3\xa9"};
    for (int i = 0; i < RP_LENGTH(codes); i++) {
        hear_refusal(knock(relay, RP_ROOM_EITHER, codes[i]), RP_ROOM_MALFORMED, "1 to 32 letters");
    }
    const struct {
        uint8_t bytes[5];
        size_t size;
        const char *words;
    } cases[] = {
        {{RP_RELAY_ENTER, RP_RELAY_VERSION + 1, 1, 'a'}, 4, "different versions"},
        {{RP_RELAY_ENTER, RP_RELAY_VERSION, RP_ROOM_RECLAIM + 1, 'a'}, 4, "must enter a room"},
        {{RP_RELAY_ENTER, RP_RELAY_VERSION, 1, 'a', 0}, 5, "1 to 32 letters"},
        {{RP_RELAY_ENTER, RP_RELAY_VERSION}, 2, "must enter a room"},
        {{RP_RELAY_PACKET, 0, 0, 'a'}, 4, "must enter a room"},
        {{0}, 0, "must enter a room"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Member *member = dial(relay.url);
        rp_socket_send(member->socket, cases[i].bytes, cases[i].size);
        hear_refusal(member, RP_ROOM_MALFORMED, cases[i].words);
    }
    relay_stop(relay);
}

TEST(a_message_may_come_in_fragments_but_not_as_text) {
    Relay relay = RELAY(NULL);
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Wire *guest = wire_upgrade(relay, "127.0.0.1");
    assert_int_equal(wire_enter(guest, RP_ROOM_JOIN, "den").data[0], RP_RELAY_ENTERED);
    wire_frame(guest, FRAME_BINARY, (uint8_t[]){RP_RELAY_PACKET, 0}, 2);
    wire_frame(guest, FRAME_MORE, "\0in ", 4);
    wire_frame(guest, FRAME_MORE, "pieces", 6);
    wire_frame(guest, FRAME_MORE | FRAME_LAST, "", 0);
    hear(host, RP_RELAY_PACKET, 1, "in pieces", 9);
    wire_frame(guest, FRAME_TEXT | FRAME_LAST, "hello", 5);
    assert_contains(wire_take(guest).data, "only binary");
    hear(host, RP_RELAY_GONE, 1, "", 0);
    relay_stop(relay);
}

static void hear_start(Member *member, const char *bytes, size_t size) {
    take(member);
    assert_true(member->message.size >= size);
    assert_memory_equal(member->message.data, bytes, size);
}

#define SEND_BYTES(member, text) \
    rp_socket_send((member)->socket, (const uint8_t *)(text), sizeof(text) - 1)
#define HEAR_BYTES(member, text) hear_start(member, text, sizeof(text) - 1)

/* Pages that are published already cannot change what they say. */
TEST(it_speaks_version_1_byte_for_byte) {
    Relay relay = RELAY(NULL);
    Member *host = dial(relay.url);
    Member *guest = dial(relay.url);
    Member *lost = dial(relay.url);
    Member *rival = dial(relay.url);
    SEND_BYTES(host, "\1\1\2DUSK");
    HEAR_BYTES(host, "\2\0\0");
    SEND_BYTES(guest, "\1\1\1DUSK");
    HEAR_BYTES(guest, "\2\1\0");
    SEND_BYTES(lost, "\1\1\0NOON");
    HEAR_BYTES(lost, "\3\0");
    SEND_BYTES(rival, "\1\1\2DUSK");
    HEAR_BYTES(rival, "\3\1");
    SEND_BYTES(guest, "\4\0\0ping");
    HEAR_BYTES(host, "\4\1\0ping");
    SEND_BYTES(host, "\5\1\0offer");
    HEAR_BYTES(guest, "\5\0\0offer");
    hang_up(host);
    HEAR_BYTES(guest, "\6\0\0");
    Member *heir = dial(relay.url);
    SEND_BYTES(heir, "\1\1\3DUSK");
    HEAR_BYTES(heir, "\2\0\0");
    relay_stop(relay);
}
