#include "host/link.h"

#include "host/os.h"

#include <string.h>

#define RETRY_SECONDS 1.0
#define CONNECT_SECONDS 10.0

enum { ENVELOPE_BYTES = 3, MOST_AT_ONCE = 2048 };

bool rp_link_open_udp(RpLink *link, const char *where, bool hosts, RpError *error) {
    link->udp = (hosts ? rp_udp_listen : rp_udp_connect)(where, error);
    link->hosts = hosts;
    link->state = RP_LINK_READY;
    return link->udp;
}

bool rp_link_open_room(RpLink *link, const char *relay, const char *room, RpRoomWish wish,
                       double patience, RpError *error) {
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    if (!*room || room[strspn(room, allowed)] || strlen(room) > RP_MAX_ROOM_CODE) {
        return rp_fail(error, "'%.40s' is no room code; use up to %d letters, digits, '-' and '_'",
                       room, RP_MAX_ROOM_CODE);
    }
    if (strlen(relay) >= sizeof link->relay) {
        return rp_fail(error, "the relay's URL is over %zu bytes; use a shorter one",
                       sizeof link->relay - 1);
    }
    rp_text_set(link->relay, relay);
    rp_text_set(link->room, room);
    link->wish = wish;
    link->retry_at = rp_os_seconds();
    link->give_up_at = link->retry_at + patience;
    link->socket = rp_socket_open(relay, error);
    return link->socket;
}

static void hang_up(RpLink *link) {
    if (link->socket) {
        rp_socket_close(link->socket);
    }
    link->socket = NULL;
    link->asked = link->entered = false;
    link->retry_at = rp_os_seconds() + RETRY_SECONDS;
}

void rp_link_close(RpLink *link) {
    hang_up(link);
    if (link->udp) {
        rp_udp_close(link->udp);
    }
    rp_weather_close(&link->outward);
    rp_weather_close(&link->inward);
    rp_bytes_free(&link->message);
    *link = (RpLink){0};
}

/* `failure` says why. */
static void try_again(RpLink *link, bool may_help) {
    hang_up(link);
    if (link->state == RP_LINK_CONNECTING && (!may_help || rp_os_seconds() >= link->give_up_at)) {
        link->state = RP_LINK_FAILED;
    }
}

static void take_refusal(RpLink *link, RpReader *message) {
    RpRoomRefusal refusal = (RpRoomRefusal)rp_read_fixed(message, 1);
    char words[160];
    rp_read_printable(message, words, sizeof words);
    if (refusal == RP_ROOM_MISSING) {
        rp_fail(&link->failure, "There is no room %s; check the code with whoever hosts",
                link->room);
    } else {
        rp_fail(&link->failure, "The relay refused: %s", words);
    }
    try_again(link, refusal == RP_ROOM_MISSING);
}

static void take_message(RpLink *link, RpReader message) {
    RpRelayKind kind = (RpRelayKind)rp_read_fixed(&message, 1);
    if (kind == RP_RELAY_REFUSED) {
        take_refusal(link, &message);
        return;
    }
    int member = (int)rp_read_fixed(&message, 2);
    if (message.failed) {
        return;
    }
    if (kind == RP_RELAY_PACKET && link->entered) {
        rp_weather_put(&link->inward, rp_os_seconds(), member, message.data + ENVELOPE_BYTES,
                       message.size - ENVELOPE_BYTES);
    } else if (kind == RP_RELAY_ENTERED && link->state == RP_LINK_READY && link->hosts != !member) {
        /* The relay has not yet noticed that our last socket is dead. */
        hang_up(link);
    } else if (kind == RP_RELAY_ENTERED) {
        link->state = RP_LINK_READY;
        link->entered = true;
        link->hosts = !member;
        link->wish = link->hosts ? RP_ROOM_RECLAIM : RP_ROOM_JOIN;
    }
}

static void poll_room(RpLink *link) {
    RpError cause = {"it did not answer"};
    if (!link->socket && link->state != RP_LINK_FAILED && rp_os_seconds() >= link->retry_at) {
        link->socket = rp_socket_open(link->relay, &cause);
    }
    RpSocketState state = link->socket ? rp_socket_poll(link->socket, &cause) : RP_SOCKET_CLOSED;
    if (state == RP_SOCKET_OPEN && !link->asked) {
        rp_bytes_cut(&link->message, 0);
        rp_bytes_add(&link->message,
                     (uint8_t[]){RP_RELAY_ENTER, RP_RELAY_VERSION, (uint8_t)link->wish}, 3);
        rp_bytes_add(&link->message, link->room, strlen(link->room));
        rp_socket_send(link->socket, link->message.data, link->message.size);
        link->asked = true;
    }
    for (int i = 0;
         link->socket && i < MOST_AT_ONCE && rp_socket_receive(link->socket, &link->message); i++) {
        take_message(link, (RpReader){link->message.data, link->message.size});
    }
    bool is_stuck = !link->entered && rp_os_seconds() > link->retry_at + CONNECT_SECONDS;
    if (link->socket && (state == RP_SOCKET_CLOSED || is_stuck)) {
        rp_fail(&link->failure, "Could not reach the relay at %s: %.300s", link->relay, cause.text);
        try_again(link, true);
    }
}

static void transmit(RpLink *link, int address, const uint8_t *data, size_t size) {
    uint8_t sealed[ENVELOPE_BYTES + RP_MAX_RELAY_BYTES / 8] = {RP_RELAY_PACKET};
    if (link->udp) {
        rp_udp_send(link->udp, address, data, size);
    } else if (link->entered && size <= sizeof sealed - ENVELOPE_BYTES) {
        rp_put_fixed(sealed + 1, (uint64_t)address, 2);
        memcpy(sealed + ENVELOPE_BYTES, data, size);
        rp_socket_send(link->socket, sealed, ENVELOPE_BYTES + size);
    }
}

static void send_what_is_due(RpLink *link) {
    for (int address = 0;
         rp_weather_take(&link->outward, rp_os_seconds(), &address, &link->message);) {
        transmit(link, address, link->message.data, link->message.size);
    }
}

void rp_link_poll(RpLink *link) {
    int address = 0;
    send_what_is_due(link);
    if (!link->udp) {
        poll_room(link);
    }
    for (int i = 0;
         link->udp && i < MOST_AT_ONCE && rp_udp_receive(link->udp, &address, &link->message);
         i++) {
        rp_weather_put(&link->inward, rp_os_seconds(), address, link->message.data,
                       link->message.size);
    }
}

bool rp_link_receive(RpLink *link, int *address, RpBytes *packet) {
    return rp_weather_take(&link->inward, rp_os_seconds(), address, packet);
}

void rp_link_send(RpLink *link, int address, const uint8_t *data, size_t size) {
    rp_weather_put(&link->outward, rp_os_seconds(), address, data, size);
    send_what_is_due(link);
}
