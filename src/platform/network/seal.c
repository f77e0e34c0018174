#include "platform/network/seal.h"

#include <limits.h>
#include <math.h>
#include <sodium.h>
#include <string.h>

enum { HELLO = 1, ANSWER, SEALED };
enum { VERSION = 1, COUNTER_BYTES = 6, HEAD_BYTES = 1 + COUNTER_BYTES };

static const uint8_t mark[] = {'R', 'P', VERSION};
static const double quiet_seconds = 1;
static const double hello_seconds = 0.2;

typedef struct Greeting {
    uint8_t kind;
    uint8_t mark[sizeof mark];
    uint8_t public_key[RP_SEAL_KEY_BYTES];
    uint8_t challenge[RP_SEAL_CHALLENGE_BYTES];
} Greeting;

_Static_assert(sizeof(Greeting) == RP_SEAL_GREETING_BYTES, "a greeting is sent as it lies");

bool rp_seal_open(RpSeal *seal, const RpSealDesc *desc, double now) {
    if (sodium_init() < 0) {
        return false;
    }
    memset(seal, 0, sizeof *seal);
    seal->desc = *desc;
    seal->listens = !desc->host;
    seal->handshakes = RP_SEAL_STRANGERS;
    seal->handshakes_at = now;
    if (desc->host) {
        seal->channels->place = *desc->host;
        crypto_kx_keypair(seal->channels->our_public, seal->secret);
    }
    return true;
}

void rp_seal_close(RpSeal *seal) {
    sodium_memzero(seal, sizeof *seal);
}

static void greet(RpSeal *seal, const RpChannel *channel, int kind, const uint8_t *challenge) {
    Greeting greeting = {.kind = kind};
    memcpy(greeting.mark, mark, sizeof mark);
    memcpy(greeting.public_key, channel->our_public, RP_SEAL_KEY_BYTES);
    memcpy(greeting.challenge, challenge, RP_SEAL_CHALLENGE_BYTES);
    seal->desc.send(seal->desc.self, &channel->place, (const uint8_t *)&greeting, sizeof greeting);
}

static void prove(uint8_t *proof, const uint8_t *challenge, const uint8_t *key) {
    crypto_generichash(proof, RP_SEAL_CHALLENGE_BYTES, challenge, RP_SEAL_CHALLENGE_BYTES, key,
                       RP_SEAL_KEY_BYTES);
}

void rp_seal_update(RpSeal *seal, double now) {
    const RpChannel *host = seal->channels;
    if (seal->listens || (host->keyed && now - host->heard_at < quiet_seconds) ||
        (seal->asking && now - seal->asked_at < hello_seconds)) {
        return;
    }
    if (!seal->asking) {
        randombytes_buf(seal->challenge, sizeof seal->challenge);
    }
    seal->asking = true;
    seal->asked_at = now;
    greet(seal, host, HELLO, seal->challenge);
}

/* A challenge buys one change of key, so an old answer cannot bring back an old key. The counter
 * runs on across keys, so that no nonce is used twice whatever a listener answers. */
static bool take_answer(RpSeal *seal, const Greeting *answer, double now) {
    RpChannel *host = seal->channels;
    bool same = host->keyed && !memcmp(host->their_public, answer->public_key, RP_SEAL_KEY_BYTES);
    RpChannel next = *host;
    if (!same) {
        if (!seal->asking ||
            crypto_kx_client_session_keys(next.receive_key, next.send_key, next.our_public,
                                          seal->secret, answer->public_key) != 0) {
            return false;
        }
        memcpy(next.their_public, answer->public_key, RP_SEAL_KEY_BYTES);
        memset(next.seen, 0, sizeof next.seen);
        next.keyed = true;
    }
    uint8_t proof[RP_SEAL_CHALLENGE_BYTES];
    prove(proof, seal->challenge, next.receive_key);
    bool proven = sodium_memcmp(proof, answer->challenge, sizeof proof) == 0;
    if (proven && seal->asking) {
        *host = next;
        host->heard_at = now;
        seal->asking = false;
    }
    sodium_memzero(&next, sizeof next);
    return proven;
}

static bool is_at(const RpChannel *channel, const RpPlace *place) {
    return channel->keyed && memcmp(&channel->place, place, sizeof *place) == 0;
}

/* A free one, or else the one that has been silent longest. */
static RpChannel *stalest(RpChannel *channels, int count) {
    RpChannel *found = channels;
    for (RpChannel *one = channels; one < channels + count && found->keyed; one++) {
        if (!one->keyed || one->heard_at < found->heard_at) {
            found = one;
        }
    }
    return found;
}

static RpChannel *meet(RpSeal *seal, const RpPlace *from, const Greeting *hello, double now) {
    double earned = (now - seal->handshakes_at) * RP_SEAL_HANDSHAKES_PER_SECOND;
    seal->handshakes = fmin(seal->handshakes + earned, RP_SEAL_STRANGERS);
    seal->handshakes_at = now;
    if (seal->handshakes < 1) {
        return NULL;
    }
    seal->handshakes--;
    RpChannel met = {.keyed = true, .place = *from, .heard_at = now};
    RpChannel *slot = NULL;
    uint8_t secret[RP_SEAL_KEY_BYTES];
    memcpy(met.their_public, hello->public_key, RP_SEAL_KEY_BYTES);
    crypto_kx_keypair(met.our_public, secret);
    if (crypto_kx_server_session_keys(met.receive_key, met.send_key, met.our_public, secret,
                                      met.their_public) == 0) {
        slot = stalest(seal->channels + RP_SEAL_PEERS, RP_SEAL_STRANGERS);
        *slot = met;
    }
    sodium_memzero(secret, sizeof secret);
    sodium_memzero(&met, sizeof met);
    return slot;
}

/* Someone who is known gets the same key again, and so keeps their number through a silence. */
static bool take_hello(RpSeal *seal, const RpPlace *from, const Greeting *hello, double now) {
    RpChannel *channel = NULL;
    for (int i = 0; i < RP_LENGTH(seal->channels) && !channel; i++) {
        if (is_at(&seal->channels[i], from) &&
            !memcmp(seal->channels[i].their_public, hello->public_key, RP_SEAL_KEY_BYTES)) {
            channel = &seal->channels[i];
        }
    }
    channel = channel ? channel : meet(seal, from, hello, now);
    if (channel) {
        uint8_t proof[RP_SEAL_CHALLENGE_BYTES];
        prove(proof, hello->challenge, channel->send_key);
        greet(seal, channel, ANSWER, proof);
    }
    return channel;
}

static bool take_greeting(RpSeal *seal, const RpPlace *from, const uint8_t *data, double now) {
    Greeting greeting;
    memcpy(&greeting, data, sizeof greeting);
    if (memcmp(greeting.mark, mark, sizeof mark) != 0) {
        return false;
    }
    return seal->listens ? greeting.kind == HELLO && take_hello(seal, from, &greeting, now)
                         : greeting.kind == ANSWER && take_answer(seal, &greeting, now);
}

void rp_seal_send(RpSeal *seal, int peer, const uint8_t *data, size_t size) {
    RpChannel *channel = seal->channels;
    while (channel < seal->channels + RP_SEAL_PEERS &&
           !(channel->keyed && channel->number == peer)) {
        channel++;
    }
    if (channel == seal->channels + RP_SEAL_PEERS || size > RP_SEAL_MAX_PAYLOAD) {
        return;
    }
    uint8_t packet[RP_SEAL_MAX_PAYLOAD + RP_SEAL_OVERHEAD] = {SEALED};
    uint8_t nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {0};
    rp_put_fixed(nonce, ++channel->sent, COUNTER_BYTES);
    memcpy(packet + 1, nonce, COUNTER_BYTES);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet + HEAD_BYTES, NULL, data, size, packet,
                                              HEAD_BYTES, NULL, nonce, channel->send_key);
    seal->desc.send(seal->desc.self, &channel->place, packet, size + RP_SEAL_OVERHEAD);
}

static bool unseal(RpChannel *channel, const uint8_t *data, size_t size, uint8_t *plain) {
    uint64_t counter = rp_read_fixed(&(RpReader){data, size, 1}, COUNTER_BYTES);
    uint64_t *seen = &channel->seen[counter % RP_SEAL_WINDOW];
    uint8_t nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {0};
    memcpy(nonce, data + 1, COUNTER_BYTES);
    if (counter <= *seen || crypto_aead_chacha20poly1305_ietf_decrypt(
                                plain, NULL, NULL, data + HEAD_BYTES, size - HEAD_BYTES, data,
                                HEAD_BYTES, nonce, channel->receive_key) != 0) {
        return false;
    }
    *seen = counter;
    return true;
}

/* Makes a stranger a peer, unless every slot holds a live one. */
static RpChannel *admit(RpSeal *seal, RpChannel *stranger, double now) {
    RpChannel *slot = stalest(seal->channels, RP_SEAL_PEERS);
    if ((slot->keyed && now - slot->heard_at <= RP_SEAL_LIVE_SECONDS) ||
        seal->last_number == INT_MAX) {
        return NULL;
    }
    *slot = *stranger;
    slot->number = ++seal->last_number;
    sodium_memzero(stranger, sizeof *stranger);
    return slot;
}

/* A caller goes by the key alone, since a host with several addresses may answer from any. */
static RpChannel *find_sender(RpSeal *seal, const RpPlace *from, const uint8_t *data, size_t size,
                              uint8_t *plain, double now) {
    for (int i = 0; i < RP_LENGTH(seal->channels); i++) {
        RpChannel *channel = &seal->channels[i];
        if ((seal->listens ? is_at(channel, from) : channel->keyed) &&
            unseal(channel, data, size, plain)) {
            return i < RP_SEAL_PEERS ? channel : admit(seal, channel, now);
        }
    }
    return NULL;
}

int rp_seal_receive(RpSeal *seal, const RpPlace *from, const uint8_t *data, size_t size,
                    RpBytes *payload, double now) {
    if (size == sizeof(Greeting) && take_greeting(seal, from, data, now)) {
        return -1;
    }
    uint8_t plain[RP_SEAL_MAX_PAYLOAD];
    bool formed =
        size >= RP_SEAL_OVERHEAD && size <= sizeof plain + RP_SEAL_OVERHEAD && data[0] == SEALED;
    RpChannel *sender = formed ? find_sender(seal, from, data, size, plain, now) : NULL;
    if (!sender) {
        seal->dropped++;
        return -1;
    }
    sender->heard_at = now;
    rp_bytes_cut(payload, 0);
    rp_bytes_add(payload, plain, size - RP_SEAL_OVERHEAD);
    return sender->number;
}
