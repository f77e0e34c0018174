/* The handshake: a guest says hello until the host gives it a seat, or a reason why not. */
#include "net/session.h"

#include <string.h>

#define KNOCK_SECONDS 0.1
/* Two programs with one save folder hold one token. A seat that is still being played after the
 * newcomer has waited this long belongs to the other. */
#define TAKEOVER_SECONDS 1.0

enum { NO_SEAT = -1, NOT_YET = -2 };

void rp_greeting_forget(RpPeer *peer) {
    rp_stream_free(&peer->stream);
    *peer = (RpPeer){0};
}

static bool check_identity(const RpIdentity *host, const RpIdentity *guest, RpError *error) {
    static const char remedy[] = "both need the same version of the game";
    if (host->version != guest->version) {
        return rp_fail(error, "the host speaks netplay version %u and the guest %u; %s",
                       (unsigned)host->version, (unsigned)guest->version, remedy);
    }
    if (strcmp(host->game, guest->game) != 0) {
        return rp_fail(error, "the host plays %s and the guest %s; both need the same game",
                       host->game, guest->game);
    }
    if (host->rules != guest->rules) {
        return rp_fail(error, "the host has rules %d and the guest %d; %s", (int)host->rules,
                       (int)guest->rules, remedy);
    }
    if (host->layout != guest->layout) {
        return rp_fail(error, "the state's layout differs; %s", remedy);
    }
    return host->data == guest->data ||
           rp_fail(error, "the simulation data (tuning, tables or timing) differs; %s", remedy);
}

static RpPacket answer(const RpSession *session, RpPacketKind kind, const RpHandshake *hello) {
    return (RpPacket){kind, .greeting = {session->desc.identity, hello->nonce, hello->round}};
}

static void refuse(RpSession *session, int address, const RpHandshake *hello, RpRebuff refusal) {
    RpPacket packet = answer(session, RP_PACKET_REFUSAL, hello);
    packet.greeting.refusal = refusal;
    rp_session_send(session, address, &packet);
    if (session->last_refused != hello->nonce &&
        !check_identity(&session->desc.identity, &hello->identity, &session->notice)) {
        rp_fail_within(&session->notice, "A guest was turned away: ");
    }
    session->last_refused = hello->nonce;
}

static int seat_of_token(const RpSession *session, const RpTicket *ticket,
                         const RpHandshake *hello) {
    for (int seat = 1; ticket->match && hello->match == ticket->match && seat < session->desc.seats;
         seat++) {
        if (hello->token == ticket->tokens[seat]) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* A guest who is still in the match that this host was killed in has everything to go on with. */
static void take_up_earlier_match(RpSession *session, const RpHandshake *hello) {
    const RpSessionDesc *desc = &session->desc;
    bool is_alone = true;
    RP_EACH_PEER(session, peer) {
        is_alone = false;
    }
    if (session->phase == RP_PHASE_GATHERING && is_alone && hello->begun &&
        seat_of_token(session, &desc->earlier, hello) != NO_SEAT) {
        session->ticket = desc->earlier;
        rp_bytes_cut(&session->terms, 0);
        rp_bytes_add(&session->terms, session->earlier_terms.data, session->earlier_terms.size);
        if (rp_session_begin(session)) {
            rp_session_enter(session, RP_PHASE_RECOVERING);
        }
    }
}

static int choose_seat(RpSession *session, const RpHandshake *hello) {
    int own = seat_of_token(session, &session->ticket, hello);
    RpPeer *holder = own == NO_SEAT ? NULL : rp_roster_find(session, own);
    if (hello->seat == RP_WATCHER) {
        int watching = 0;
        RP_EACH_PEER(session, peer) {
            watching += peer->seat == RP_WATCHER;
        }
        return watching < RP_MAX_SPECTATORS ? RP_WATCHER : NO_SEAT;
    }
    if (holder && session->awake - holder->heard_at > TAKEOVER_SECONDS * 0.7) {
        rp_greeting_forget(holder);
        holder = NULL;
    }
    if (own != NO_SEAT && (!holder || hello->waited_ms < TAKEOVER_SECONDS * 1000)) {
        return holder ? NOT_YET : own;
    }
    for (int seat = 1; seat < session->desc.seats && !hello->begun; seat++) {
        if (!session->reserved[seat] && !rp_roster_find(session, seat)) {
            return session->phase == RP_PHASE_RECOVERING ? NOT_YET : seat;
        }
    }
    return NO_SEAT;
}

static bool is_ahead(const RpSession *session, const RpPacket *hello) {
    bool ahead = false;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        ahead |= hello->has[seat] > session->recovered[seat];
    }
    return ahead && hello->greeting.era != session->era && session->phase != RP_PHASE_RECOVERING;
}

static RpPeer *admit(RpSession *session, int address, const RpPacket *packet) {
    const RpHandshake *hello = &packet->greeting;
    take_up_earlier_match(session, hello);
    if (hello->begun && hello->match != session->ticket.match) {
        /* A spectator of the earlier match waits for one of its players to bring it back. */
        if (hello->match != session->desc.earlier.match || session->phase != RP_PHASE_GATHERING) {
            refuse(session, address, hello, RP_REFUSED_GONE);
        }
        return NULL;
    }
    int seat = is_ahead(session, packet) ? NO_SEAT : choose_seat(session, hello);
    if (seat == NO_SEAT) {
        refuse(session, address, hello,
               is_ahead(session, packet) ? RP_REFUSED_AHEAD : RP_REFUSED_FULL);
    }
    if (seat < 0) {
        return NULL;
    }
    RpPeer *peer = session->peers;
    while (peer->used) {
        peer++;
    }
    *peer = (RpPeer){true,
                     address,
                     seat,
                     hello->nonce,
                     .visit = ++session->visits,
                     .grant = -1,
                     .claim_tick = -1,
                     .heard_at = session->awake,
                     .well_at = session->awake};
    memcpy(peer->has, packet->has, sizeof peer->has);
    if (!hello->begun) {
        rp_stream_post(&peer->stream, RP_LETTER_TERMS, session->terms.data, session->terms.size);
    }
    return peer;
}

static void take_hello(RpSession *session, int address, const RpPacket *packet) {
    const RpHandshake *hello = &packet->greeting;
    RpPeer *known = NULL;
    RpError mismatch;
    if (!check_identity(&session->desc.identity, &hello->identity, &mismatch)) {
        refuse(session, address, hello, RP_REFUSED_MISMATCH);
        return;
    }
    RP_EACH_PEER(session, peer) {
        known = peer->nonce == hello->nonce ? peer : known;
    }
    if (!known && session->phase <= RP_PHASE_PLAYING) {
        known = admit(session, address, packet);
    }
    if (known && hello->round >= known->round) {
        RpPacket welcome = answer(session, RP_PACKET_WELCOME, hello);
        known->round = hello->round;
        known->address = address;
        known->heard_at = session->awake;
        welcome.greeting.match = session->ticket.match;
        welcome.greeting.token =
            known->seat == RP_WATCHER ? 0 : session->ticket.tokens[known->seat];
        welcome.greeting.era = session->era;
        welcome.greeting.visit = known->visit;
        welcome.greeting.seat = (uint32_t)known->seat;
        rp_session_send(session, address, &welcome);
    }
}

void rp_greeting_knock(RpSession *session) {
    RpPeer *host = &session->peers[0];
    const RpTicket *ticket = &session->ticket;
    if (session->now < host->sent_at + KNOCK_SECONDS) {
        return;
    }
    RpPacket hello = {RP_PACKET_HELLO,
                      .greeting = {session->desc.identity, session->desc.nonce, host->round,
                                   (uint32_t)((session->awake - session->knocked_since) * 1000),
                                   ticket->match,
                                   ticket->tokens[(uint32_t)ticket->seat % RP_MAX_PLAYERS],
                                   session->era, .seat = session->desc.spectates ? RP_WATCHER : 0,
                                   .begun = session->timeline.confirmed != NULL}};
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        hello.has[seat] = rp_session_final(session, seat);
    }
    host->sent_at = session->now;
    rp_session_send(session, 0, &hello);
}

/* After a new visit begins, whatever input of ours the host never acknowledged is void. */
static void take_welcome(RpSession *session, const RpHandshake *welcome) {
    RpPeer *host = &session->peers[0];
    int seat = (int)welcome->seat;
    bool fits =
        session->desc.spectates ? seat == RP_WATCHER : seat > 0 && seat < session->desc.seats;
    if (!fits || (session->timeline.confirmed && seat != session->seat)) {
        session->dropped++;
        return;
    }
    session->knocking = false;
    host->heard_at = host->well_at = session->awake;
    if (welcome->visit == host->visit && welcome->era == session->era && host->has_welcomed) {
        return;
    }
    rp_stream_free(&host->stream);
    *host = (RpPeer){
        true,        .has_welcomed = true, .round = host->round,       .visit = welcome->visit,
        .grant = -1, .claim_tick = -1,     .heard_at = session->awake, .well_at = session->awake};
    session->era = welcome->era;
    session->seat = seat;
    session->ticket = (RpTicket){welcome->match};
    if (seat != RP_WATCHER) {
        session->ticket.seat = seat;
        session->ticket.tokens[seat] = welcome->token;
        rp_log_cut(&session->timeline.logs[seat], session->acknowledged);
    }
    if (!session->timeline.confirmed) {
        rp_bytes_cut(&session->terms, 0);
    }
}

static void take_refusal(RpSession *session, const RpHandshake *refusal) {
    static const char *const reasons[RP_REFUSAL_COUNT] = {
        [RP_REFUSED_MISMATCH] = "The host refused",
        [RP_REFUSED_FULL] = "The match is full",
        [RP_REFUSED_GONE] = "The host has started another match",
        [RP_REFUSED_AHEAD] = "The match went on from an earlier tick; join it again",
    };
    RpError error;
    if (check_identity(&refusal->identity, &session->desc.identity, &error)) {
        rp_fail(&error, "%s", reasons[refusal->refusal]);
    } else {
        rp_fail_within(&error, "Cannot play together: ");
    }
    rp_session_end(session, session->timeline.confirmed ? RP_ENDING_LOST : RP_ENDING_REFUSED,
                   RP_PHASE_ENDED, error.text);
}

void rp_greeting_take(RpSession *session, int address, const RpPacket *packet) {
    RpPeer *host = &session->peers[0];
    const RpHandshake *greeting = &packet->greeting;
    bool answers = session->knocking && greeting->nonce == session->desc.nonce;
    if (session->desc.hosts != (packet->kind == RP_PACKET_HELLO)) {
        session->dropped++;
    } else if (packet->kind == RP_PACKET_HELLO) {
        take_hello(session, address, packet);
    } else if (packet->kind == RP_PACKET_WELCOME && answers && greeting->round == host->round) {
        take_welcome(session, greeting);
    } else if (packet->kind == RP_PACKET_REFUSAL && answers) {
        take_refusal(session, greeting);
    } else if (packet->kind == RP_PACKET_STRANGER && !session->knocking &&
               packet->visit == (uint8_t)host->visit) {
        session->knocking = true;
        session->knocked_since = session->awake;
        host->round++;
    }
}
