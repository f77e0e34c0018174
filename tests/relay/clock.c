/* The rooms alone, with the usual limits and a clock that the test turns. */
#include "support/support.h"

#include "relay/rooms.h"

static void ignore(Client *client) {
    (void)client;
}

static void close_rooms(void *self) {
    Rooms *rooms = self;
    while (rooms->clients.size) {
        rooms_disconnect(rooms, RP_ITEMS(Client *, &rooms->clients)[0]);
    }
    rooms_free(rooms);
}

static Rooms *open_rooms(void) {
    Rooms *rooms = at_test_end(close_rooms, scratch(sizeof *rooms));
    *rooms = (Rooms){usual_limits, ignore};
    return rooms;
}

static Client *member(Rooms *rooms, double now) {
    Client *client = rooms_connect(rooms, (Origin){0}, NULL, now);
    const uint8_t message[] = {RP_RELAY_ENTER, RP_RELAY_VERSION, RP_ROOM_EITHER, 'a'};
    rooms_receive(rooms, client, message, sizeof message, true, now);
    assert_non_null(client->room);
    return client;
}

static void send_packets(Rooms *rooms, Client *client, int count, size_t size, double now) {
    static const uint8_t packet[RP_MAX_RELAY_BYTES] = {RP_RELAY_PACKET, 1};
    for (int i = 0; i < count; i++) {
        rooms_receive(rooms, client, packet, size, true, now);
    }
}

TEST(a_client_has_ten_seconds_to_enter) {
    Rooms *rooms = open_rooms();
    Client *client = rooms_connect(rooms, (Origin){0}, NULL, 100);
    rooms_receive(rooms, client, (uint8_t[]){RP_RELAY_ENTER}, 1, false, 109);
    rooms_expire(rooms, 110);
    assert_false(client->refused);
    rooms_expire(rooms, 110.01);
    assert_true(client->refused);
}

TEST(a_room_lasts_twenty_minutes_from_its_last_arrival_or_message) {
    Rooms *rooms = open_rooms();
    Client *host = member(rooms, 0);
    rooms_expire(rooms, 1200);
    Client *guest = member(rooms, 1200);
    rooms_expire(rooms, 2400);
    send_packets(rooms, host, 1, 3, 2400);
    rooms_expire(rooms, 3600);
    assert_false(host->refused || guest->refused);
    rooms_expire(rooms, 3600.01);
    assert_true(host->refused && guest->refused);
    assert_int_equal(rooms->rooms.size, 0);
}

TEST(each_rate_can_be_kept_up_for_good_and_saved_for_four_seconds) {
    const struct {
        int per_second;
        size_t size;
    } rates[] = {{3000, 40}, {128, RP_MAX_RELAY_BYTES}};
    for (int i = 0; i < RP_LENGTH(rates); i++) {
        Rooms *rooms = open_rooms();
        Client *host = member(rooms, 0);
        for (int second = 1; second < 30; second++) {
            send_packets(rooms, host, rates[i].per_second, rates[i].size, second);
        }
        send_packets(rooms, host, 4 * rates[i].per_second, rates[i].size, 100);
        send_packets(rooms, host, rates[i].per_second, rates[i].size, 101);
        assert_false(host->refused);
        send_packets(rooms, host, 1, 3, 101);
        assert_true(host->refused);
    }
}

TEST(a_backlog_may_reach_one_mib) {
    Rooms *rooms = open_rooms();
    Client *host = member(rooms, 0);
    Client *guest = member(rooms, 0);
    rp_mailbox_free(&guest->outgoing);
    send_packets(rooms, host, 1024, 1024 - RP_MAILBOX_OVERHEAD, 0);
    assert_false(guest->refused);
    send_packets(rooms, host, 1, 3, 0);
    assert_true(guest->refused);
    assert_false(host->refused);
    assert_in_range(guest->outgoing.bytes.capacity, 1, 1024);
}

TEST(when_numbers_run_out_they_skip_the_host_and_whoever_is_still_there) {
    Rooms *rooms = open_rooms();
    Client *host = member(rooms, 0);
    assert_int_equal(member(rooms, 0)->number, 1);
    for (int number = 2; number <= UINT16_MAX; number++) {
        Client *guest = member(rooms, 0);
        assert_int_equal(guest->number, number);
        rooms_disconnect(rooms, guest);
        rp_mailbox_free(&host->outgoing);
    }
    assert_int_equal(member(rooms, 0)->number, 2);
}
