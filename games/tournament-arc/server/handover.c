/* Sending a player to the server that has their hero. */
#include "server/guests.h"

#include <sodium.h>

enum { SECRET_BYTES = 32 };

typedef struct Departure {
    int64_t account;
    int64_t batch;
} Departure;

void make_secret(char secret[RP_TOKEN_BYTES]) {
    uint8_t bits[SECRET_BYTES];
    randombytes_buf(bits, sizeof bits);
    sodium_bin2hex(secret, RP_TOKEN_BYTES, bits, sizeof bits);
}

void hash_secret(const char *secret, char hash[RP_TOKEN_BYTES]) {
    uint8_t bits[SECRET_BYTES];
    crypto_generichash(bits, sizeof bits, (const uint8_t *)secret, strlen(secret), NULL, 0);
    sodium_bin2hex(hash, RP_TOKEN_BYTES, bits, sizeof bits);
}

/* With nobody to send it to, it is sent back here, where it is told to wait. */
void guest_send_on(Hub *hub, Guest *guest, int64_t run, const Baggage *baggage) {
    const Peer *peer = peer_of(hub, run);
    Ticket *ticket = RP_NEW_ITEM(Ticket, &hub->pending.tickets);
    RpRedirect move = {0};
    rp_text_set(move.url, peer ? peer->url : hub->desc.url);
    make_secret(move.ticket);
    *ticket = (Ticket){.account = guest->account, .baggage = *baggage};
    hash_secret(move.ticket, ticket->hash);
    rp_text_set(ticket->token_hash, guest->token_hash);
    guest->resident = NULL;
    guest->leaving = true;
    guest->greeted_at = hub->tick;
    NOTIFY(hub, guest, AFTER_STORING, RpRedirect, &move);
}

void hand_over_hero(void *context, void *guest, int64_t account, int zone, const Baggage *baggage) {
    Hub *hub = context;
    *RP_NEW_ITEM(Departure, &hub->departures) = (Departure){account, hub->outlet.open_batch};
    if (guest) {
        guest_send_on(hub, guest, hub->known.owners[zone], baggage);
    }
}

bool is_departing(const Hub *hub, int64_t account) {
    bool is = false;
    for (int i = 0; i < RP_ITEM_COUNT(Departure, &hub->departures); i++) {
        is |= RP_ITEMS(Departure, &hub->departures)[i].account == account;
    }
    return is;
}

void forget_departures(Hub *hub) {
    Departure *all = RP_ITEMS(Departure, &hub->departures);
    size_t kept = 0;
    for (int i = 0; i < RP_ITEM_COUNT(Departure, &hub->departures); i++) {
        if (all[i].batch > hub->outlet.stored_batch) {
            all[kept++] = all[i];
        }
    }
    rp_bytes_cut(&hub->departures, kept * sizeof *all);
}
