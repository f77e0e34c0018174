/* relay.h: the messages between a relay and its clients. Each is one binary WebSocket message,
 * whose first byte is its kind. A member's number is two bytes, low first.
 *
 * The host of a room is member 0. Guests are numbered from 1, and a room does not use a number
 * again while it can help it. A guest can reach only the host. A room outlives its host's socket
 * for as long as a guest stays, so that the host can come back. */
#pragma once

enum {
    RP_RELAY_VERSION = 1,
    RP_RELAY_PORT = 7460,
    RP_MAX_RELAY_BYTES = 16 << 10,
    RP_MAX_ROOM_CODE = 32, /* letters, digits, '-' and '_'; case does not matter */
    RP_MAX_ROOM_MEMBERS = 16,
};

typedef enum RpRelayKind {
    RP_RELAY_ENTER = 1, /* to the relay, first and once: the version, an RpRoomWish, and the code */
    RP_RELAY_ENTERED,   /* from it: the client's own member number */
    RP_RELAY_REFUSED,   /* from it, before it closes: an RpRoomRefusal, and the reason as text */
    RP_RELAY_PACKET,    /* a member number, to or from, and bytes that the relay passes on unread */
    RP_RELAY_SIGNAL,    /* the same, for browsers that are setting up a direct link */
    RP_RELAY_GONE,      /* from it: a member whose socket closed; to the host, or about the host */
} RpRelayKind;

typedef enum RpRoomWish {
    RP_ROOM_JOIN,    /* as a guest, in a room that exists */
    RP_ROOM_EITHER,  /* as the host if there is no such room, and otherwise as a guest */
    RP_ROOM_CREATE,  /* as the host of a room that does not exist */
    RP_ROOM_RECLAIM, /* like EITHER, but also as the host of a room whose host has gone */
} RpRoomWish;

typedef enum RpRoomRefusal {
    RP_ROOM_MISSING,
    RP_ROOM_TAKEN,
    RP_ROOM_FULL,
    RP_ROOM_LIMITED, /* by one of the relay's limits, or for being idle */
    RP_ROOM_MALFORMED,
} RpRoomRefusal;
