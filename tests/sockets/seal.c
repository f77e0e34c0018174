/* The UDP handshake alone, with a clock that the test turns. */
#include "support/support.h"

#include "platform/network/seal.h"

typedef struct Datagram {
    uint8_t data[RP_SEAL_MAX_PAYLOAD + RP_SEAL_OVERHEAD];
    size_t size;
} Datagram;

typedef struct End {
    RpSeal seal;
    RpPlace place;
    Datagram sent; /* the last */
    int sends;
} End;

static void keep(void *self, const RpPlace *to, const uint8_t *data, size_t size) {
    (void)to;
    End *end = self;
    memcpy(end->sent.data, data, size);
    end->sent.size = size;
    end->sends++;
}

/* Place 0 listens. */
static End *open_end(int place, double now) {
    End *end = scratch(sizeof *end);
    memcpy(end->place.bytes, &place, sizeof place);
    static const RpPlace host;
    assert_true(rp_seal_open(&end->seal, &(RpSealDesc){place ? &host : NULL, end, keep}, now));
    return end;
}

static int hand(End *to, const End *from, const Datagram *datagram, double now) {
    RpBytes payload = {0};
    int peer =
        rp_seal_receive(&to->seal, &from->place, datagram->data, datagram->size, &payload, now);
    rp_bytes_free(&payload);
    return peer;
}

static int speak(End *from, int peer, End *to, double now) {
    from->sent.size = 0;
    rp_seal_send(&from->seal, peer, (const uint8_t *)"word", 4);
    return hand(to, from, &from->sent, now);
}

/* Whether the host answered. */
static bool shake(End *guest, End *host, double now) {
    int before = host->sends;
    rp_seal_update(&guest->seal, now);
    hand(host, guest, &guest->sent, now);
    hand(guest, host, &host->sent, now);
    return host->sends > before;
}

static End *peer_of(End *host, int number, double now) {
    End *guest = open_end(number, now);
    assert_true(shake(guest, host, now));
    assert_int_equal(speak(guest, 0, host, now), number);
    return guest;
}

TEST(a_caller_asks_again_after_a_silent_second_and_keeps_its_key_and_number) {
    End *host = open_end(0, 0);
    End *guest = peer_of(host, 1, 0);
    int sends = guest->sends;
    rp_seal_update(&guest->seal, 0.99);
    assert_int_equal(guest->sends, sends);
    rp_seal_update(&guest->seal, 1);
    rp_seal_update(&guest->seal, 1.1);
    assert_int_equal(guest->sends, sends + 1);
    assert_int_equal(speak(guest, 0, host, 1.1), 1);
    assert_int_equal(speak(host, 1, guest, 1.1), 0);
    Datagram old = host->sent;
    assert_true(shake(guest, host, 90));
    assert_int_equal(hand(guest, host, &old, 90), -1);
    assert_int_equal(speak(guest, 0, host, 90), 1);
    assert_int_equal(speak(host, 1, guest, 90), 0);
}

TEST(an_old_answer_cannot_bring_back_an_old_key) {
    End *first = open_end(0, 0);
    End *guest = peer_of(first, 1, 0);
    Datagram answer = first->sent;
    assert_int_equal(speak(first, 1, guest, 0), 0);
    End *second = open_end(0, 5);
    assert_true(shake(guest, second, 5));
    for (int second_count = 5; second_count < 8; second_count++) {
        rp_seal_update(&guest->seal, second_count);
        hand(guest, first, &answer, second_count);
        assert_int_equal(hand(guest, first, &first->sent, second_count), -1);
    }
    assert_int_equal(guest->seal.dropped, 6);
    assert_int_equal(speak(guest, 0, second, 8), 1);
    assert_int_equal(speak(second, 1, guest, 8), 0);
}

TEST(a_packet_may_be_overtaken_by_255_others) {
    End *host = open_end(0, 0);
    End *guest = peer_of(host, 1, 0);
    for (int others = RP_SEAL_WINDOW - 1; others <= RP_SEAL_WINDOW; others++) {
        rp_seal_send(&guest->seal, 0, NULL, 0);
        Datagram late = guest->sent;
        for (int i = 0; i < others; i++) {
            assert_int_equal(speak(guest, 0, host, 0), 1);
        }
        assert_int_equal(hand(host, guest, &late, 0), others < RP_SEAL_WINDOW ? 1 : -1);
    }
}

TEST(a_flood_of_hellos_is_rationed_and_displaces_no_peer) {
    End *host = open_end(0, 0);
    End *guest = peer_of(host, 1, 0);
    End *stranger = open_end(1, 0); /* it forges the peer's address too */
    rp_seal_update(&stranger->seal, 0);
    int before = host->sends;
    for (int32_t i = 0; i < 5000; i++) {
        memcpy(stranger->sent.data + 4, &i, sizeof i);
        hand(host, stranger, &stranger->sent, 100 + i / 5000.0);
    }
    int most = RP_SEAL_STRANGERS + RP_SEAL_HANDSHAKES_PER_SECOND;
    assert_in_range(host->sends - before, most - 2, most);
    assert_int_equal(host->seal.dropped, 5000 - (host->sends - before));
    assert_int_equal(speak(guest, 0, host, 101), 1);
    assert_int_equal(speak(host, 1, guest, 101), 0);
    peer_of(host, 2, 102);
}

TEST(when_the_slots_are_full_only_a_silent_peer_makes_way) {
    End *host = open_end(0, 0);
    End *guests[RP_SEAL_PEERS];
    for (int i = 0; i < RP_SEAL_PEERS; i++) {
        guests[i] = peer_of(host, i + 1, i == 0 ? 0 : 1);
    }
    End *late = open_end(1000, 2);
    assert_true(shake(late, host, 2));
    assert_int_equal(speak(late, 0, host, RP_SEAL_LIVE_SECONDS), -1);
    assert_int_equal(speak(late, 0, host, RP_SEAL_LIVE_SECONDS + 0.1), RP_SEAL_PEERS + 1);
    for (int i = 0; i < RP_SEAL_PEERS; i++) {
        assert_int_equal(speak(guests[i], 0, host, 16), i == 0 ? -1 : i + 1);
    }
}

TEST(a_key_of_zeroes_and_another_version_get_no_answer) {
    End *host = open_end(0, 0);
    End *guest = open_end(1, 0);
    rp_seal_update(&guest->seal, 0);
    Datagram weak = guest->sent;
    memset(weak.data + 4, 0, RP_SEAL_KEY_BYTES);
    hand(host, guest, &weak, 0);
    guest->sent.data[3]++;
    hand(host, guest, &guest->sent, 0);
    assert_int_equal(host->sends, 0);
    assert_int_equal(host->seal.dropped, 2);
}
