/* seal.h: the UDP transport's handshake and authentication. Datagrams and the time go in, and
 * datagrams come out; there are no sockets here.
 *
 *     hello    1, "RP", version, the caller's public key (32), a challenge (16)
 *     answer   2, "RP", version, the listener's public key (32), the challenge's keyed hash (16)
 *     sealed   3, a counter (6), the payload under ChaCha20-Poly1305, its tag (16)
 *
 * An answer is no larger than a hello, so a forged sender gains nothing. Whoever says hello is a
 * stranger until a sealed packet shows that the answer reached them, and strangers displace only
 * each other. The keys are anonymous: they keep out all but someone who can rewrite a handshake. */
#pragma once

#include "core/bytes.h"

enum {
    RP_SEAL_KEY_BYTES = 32,
    RP_SEAL_CHALLENGE_BYTES = 16,
    RP_SEAL_GREETING_BYTES = 4 + RP_SEAL_KEY_BYTES + RP_SEAL_CHALLENGE_BYTES,
    RP_SEAL_OVERHEAD = 1 + 6 + 16,
    RP_SEAL_MAX_PAYLOAD = 1200,
    RP_SEAL_WINDOW = 256, /* a packet may be overtaken by one fewer than this, and still count */
    RP_SEAL_PEERS = 64,
    RP_SEAL_STRANGERS = 64,
    RP_SEAL_LIVE_SECONDS = 15, /* a peer who is silent for longer may lose its slot to another */
    RP_SEAL_HANDSHAKES_PER_SECOND = 200, /* each takes time from the game */
};

/* Where a datagram came from. It is only compared, and handed back. */
typedef struct RpPlace {
    uint8_t bytes[32];
} RpPlace;

typedef struct RpChannel {
    bool keyed;
    int number;
    RpPlace place;
    uint8_t their_public[RP_SEAL_KEY_BYTES];
    uint8_t our_public[RP_SEAL_KEY_BYTES];
    uint8_t receive_key[RP_SEAL_KEY_BYTES];
    uint8_t send_key[RP_SEAL_KEY_BYTES];
    uint64_t seen[RP_SEAL_WINDOW]; /* the highest counter with each remainder */
    uint64_t sent;
    double heard_at;
} RpChannel;

typedef struct RpSealDesc {
    const RpPlace *host; /* whom to call; NULL listens */
    void *self;
    void (*send)(void *self, const RpPlace *to, const uint8_t *data, size_t size);
} RpSealDesc;

typedef struct RpSeal {
    RpSealDesc desc;
    bool listens;
    int64_t dropped;
    RpChannel channels[RP_SEAL_PEERS + RP_SEAL_STRANGERS]; /* a caller has only the first */

    int last_number;
    double handshakes; /* how many more it will do just now */
    double handshakes_at;

    uint8_t secret[RP_SEAL_KEY_BYTES];
    uint8_t challenge[RP_SEAL_CHALLENGE_BYTES];
    bool asking;
    double asked_at;
} RpSeal;

/* False if libsodium cannot start. Closing wipes the keys. */
bool rp_seal_open(RpSeal *seal, const RpSealDesc *desc, double now);
void rp_seal_close(RpSeal *seal);
/* A caller says hello if it has no key, or has heard nothing for a second. */
void rp_seal_update(RpSeal *seal, double now);
void rp_seal_send(RpSeal *seal, int peer, const uint8_t *data, size_t size);
/* Returns the peer whose payload now replaces `payload`, or -1 if the datagram holds none. */
int rp_seal_receive(RpSeal *seal, const RpPlace *from, const uint8_t *data, size_t size,
                    RpBytes *payload, double now);
