/* wire.h: the session's packets, to and from bytes. docs/netplay.md gives their form.
 * Reading checks only that a packet is whole and that its numbers are in range. */
#pragma once

#include "net/log.h"

enum { RP_NET_VERSION = 1, RP_MAX_PACKET_BYTES = 1200, RP_WATCHER = RP_MAX_PLAYERS };

typedef enum RpPacketKind {
    RP_PACKET_HELLO,
    RP_PACKET_WELCOME,
    RP_PACKET_REFUSAL,
    RP_PACKET_STRANGER, /* "I do not know that visit; say hello" */
    RP_PACKET_STREAM,
    RP_PACKET_MATCH,
} RpPacketKind;

/* What two programs must share to play together. */
typedef struct RpIdentity {
    uint32_t version;
    char game[32];
    int32_t rules;
    uint64_t layout;
    uint64_t data; /* before any --set */
} RpIdentity;

typedef enum RpRebuff {
    RP_REFUSED_MISMATCH,
    RP_REFUSED_FULL,
    RP_REFUSED_GONE,  /* the guest's match is not this one */
    RP_REFUSED_AHEAD, /* it has ticks that a restarted host never got back */
    RP_REFUSAL_COUNT,
} RpRebuff;

/* Hello, welcome and refusal. */
typedef struct RpHandshake {
    RpIdentity identity;
    uint64_t nonce; /* the guest's, new each time its program joins */
    uint32_t round; /* counts its hellos, so that a stale answer is known */
    uint32_t waited_ms;
    uint64_t match;
    uint64_t token;
    uint32_t era;   /* changes when the host's program starts again */
    uint32_t visit; /* changes when the host forgets a guest */
    uint32_t seat;  /* in a hello, 0 for any, or RP_WATCHER */
    uint32_t refusal;
    uint32_t begun;
} RpHandshake;

enum {
    RP_FLAG_HASH = 1,
    RP_FLAG_STARTED = 2, /* from a guest: it has the terms */
    RP_FLAG_ECHO = 4,
    RP_FLAG_DEAF = 8,   /* nothing has arrived for a while */
    RP_FLAG_GRANT = 16, /* the guest's input counts after tick `grant`; from a guest: it is ready */
    RP_FLAG_BYE = 32,
    RP_FLAG_NEWS = 64,
    RP_FLAG_RECOVERING = 128,
    RP_FLAG_SEATED = 256, /* the guest has its grant */
    RP_FLAGS = 511,
};

/* For the screen: how many have come, or whose connection is lost and how long they have left. */
typedef struct RpNews {
    uint8_t gathered;
    uint8_t wanted;
    uint8_t lost_seat; /* plus 1 */
    uint8_t lost_seconds;
} RpNews;

typedef struct RpPacket {
    RpPacketKind kind;
    uint8_t visit;
    RpHandshake greeting;
    int32_t has[RP_MAX_PLAYERS]; /* ticks of each seat's log; a hello has these too */

    uint32_t flags;
    int seats;
    uint16_t stamp; /* milliseconds */
    uint16_t echo;  /* the other's last stamp, plus the time since */
    int32_t tick;
    RpStretch stretches[RP_MAX_PLAYERS];
    int32_t confirmed;
    uint32_t hash;
    int32_t grant;
    RpNews news;

    uint32_t received; /* bytes of the other's stream */
    uint32_t offset;
    RpReader bytes;
} RpPacket;

void rp_packet_write(const RpPacket *packet, RpBytes *out);
/* The packet points into `data`. Of a greeting of another version, only the version and the nonce
 * are read. */
bool rp_packet_read(RpPacket *packet, const uint8_t *data, size_t size);
