/* What a peer sends many times a second: every input that the other has not acknowledged, its own
 * acknowledgements, its clock and its newest hash. Nothing is queued, so a peer that stops
 * listening costs no memory. */
#include "net/session.h"

#define DEAF_SECONDS 1.0
#define SPECTATOR_SECONDS 0.05

/* The longest change may go past the room by a little, four times over. */
enum { STRETCH_ROOM = 900, MOST_GUEST_LEAD = 128 };

static uint16_t stamp_of(double seconds) {
    return (uint16_t)(uint64_t)(int64_t)(seconds * 1000);
}

static void take_stretches(RpSession *session, RpPeer *peer, const RpPacket *packet) {
    RpLog *logs = session->timeline.logs;
    bool recovers = session->phase == RP_PHASE_RECOVERING && peer->seat != RP_WATCHER;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        int32_t last = RP_MAX_NET_TICK;
        if (session->desc.hosts && !recovers) {
            last = seat == peer->seat && peer->grant >= 0 ? logs[0].length + MOST_GUEST_LEAD : 0;
        } else if (seat == session->seat && !session->desc.hosts && peer->grant >= 0) {
            last = peer->grant;
        }
        rp_log_extend(&logs[seat], packet->stretches[seat], last);
        if (packet->has[seat] > peer->has[seat]) {
            peer->has[seat] = packet->has[seat];
            peer->acknowledged_at = session->now;
        }
    }
    if (!session->desc.hosts && session->seat != RP_WATCHER) {
        int32_t held = rp_min_int(peer->has[session->seat], logs[session->seat].length);
        session->acknowledged = rp_max_int(session->acknowledged, held);
    }
}

static void take_newest(RpSession *session, RpPeer *peer, const RpPacket *packet) {
    uint16_t trip = (uint16_t)(stamp_of(session->now) - packet->echo);
    peer->has_stamp = true;
    peer->stamp = packet->stamp;
    peer->stamp_at = session->now;
    peer->sample = packet->flags & RP_FLAG_ECHO && trip < 10000 ? fmax(trip / 1000.0, 1e-4) : -1;
    peer->flags = packet->flags | (peer->flags & (RP_FLAG_BYE | RP_FLAG_SEATED));
    peer->tick = packet->tick;
    peer->confirmed = packet->confirmed;
    if (!session->desc.hosts) {
        session->news = packet->news;
        bool grants = packet->flags & RP_FLAG_GRANT && session->seat != RP_WATCHER;
        peer->grant = grants && peer->grant < 0 ? packet->grant : peer->grant;
    }
}

static void take_letters(RpSession *session, RpPeer *peer) {
    RpLetter letter;
    RpReader body;
    while (rp_stream_collect(&peer->stream, &letter, &body)) {
        if (letter != RP_LETTER_TERMS) {
            rp_dispute_take(session, peer, letter, body);
        } else if (!session->desc.hosts && !session->terms.size) {
            rp_bytes_add(&session->terms, body.data, body.size);
        }
    }
}

void rp_exchange_take(RpSession *session, RpPeer *peer, const RpPacket *packet) {
    if (packet->kind == RP_PACKET_STREAM) {
        if (!session->desc.hosts || peer->seat != RP_WATCHER || !packet->bytes.size) {
            rp_stream_take(&peer->stream, packet, session->now);
            take_letters(session, peer);
        }
        return;
    }
    if (packet->seats != session->desc.seats) {
        session->dropped++;
        return;
    }
    /* A stamp wraps in a minute, so after a long silence any packet is the newest. */
    if (!peer->has_stamp || (int16_t)(uint16_t)(packet->stamp - peer->stamp) >= 0 ||
        session->now > peer->stamp_at + RP_GUEST_PATIENCE_SECONDS) {
        take_newest(session, peer, packet);
    }
    take_stretches(session, peer, packet);
    bool holds_up = session->desc.hosts && peer->grant >= 0 && session->phase == RP_PHASE_PLAYING &&
                    session->timeline.logs[peer->seat].length + session->desc.prediction <=
                        rp_present_tick(&session->timeline);
    peer->heard_at = session->awake;
    peer->well_at = packet->flags & RP_FLAG_DEAF || holds_up ? peer->well_at : session->awake;
    bool is_known = packet->confirmed <= rp_confirmed_tick(&session->timeline);
    if (packet->flags & RP_FLAG_HASH && (peer->claim_tick < 0 || is_known)) {
        peer->claim_tick = packet->confirmed;
        peer->claim = packet->hash;
        rp_dispute_check(session, peer);
    }
    if (!session->desc.hosts && session->phase == RP_PHASE_GATHERING && session->terms.size &&
        packet->flags & RP_FLAG_STARTED) {
        rp_session_begin(session);
    }
}

/* The last tick of a seat's log that this peer should get from us. */
static int32_t last_to_send(const RpSession *session, const RpPeer *peer, int seat) {
    int32_t length = session->timeline.logs[seat].length;
    if (session->desc.hosts) {
        return seat == peer->seat && peer->grant >= 0 ? peer->grant : length;
    }
    if (session->seat != RP_WATCHER && peer->flags & RP_FLAG_RECOVERING) {
        return rp_session_final(session, seat);
    }
    return seat == session->seat && peer->grant >= 0 ? length : 0;
}

/* A backlog too long for one packet is sent piece after piece, and starts over if it stalls. */
static void add_stretches(RpSession *session, RpPeer *peer, RpPacket *packet) {
    bool stalled = session->now > peer->acknowledged_at + 1.5 * peer->round_trip + 0.1;
    peer->acknowledged_at = stalled ? session->now : peer->acknowledged_at;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        int32_t last = last_to_send(session, peer, seat);
        int32_t after =
            stalled ? peer->has[seat] : rp_max_int(peer->has[seat], peer->cursors[seat]);
        RpStretch stretch =
            rp_log_stretch(&session->timeline.logs[seat], after, last,
                           STRETCH_ROOM / (size_t)session->desc.seats, &session->stretches[seat]);
        peer->cursors[seat] = after + stretch.count < last ? after + stretch.count : 0;
        packet->stretches[seat] = stretch;
        packet->has[seat] = rp_session_final(session, seat);
    }
}

static uint32_t flags_for(const RpSession *session, const RpPeer *peer) {
    bool hosts = session->desc.hosts;
    bool begun = session->timeline.confirmed;
    bool ready = session->phase == RP_PHASE_PLAYING && !session->catching_up && peer->grant < 0;
    bool grants = peer->grant >= 0 && !(peer->flags & RP_FLAG_SEATED);
    return begun * RP_FLAG_HASH | (hosts ? begun : session->terms.size > 0) * RP_FLAG_STARTED |
           peer->has_stamp * RP_FLAG_ECHO |
           (session->awake > peer->heard_at + DEAF_SECONDS) * RP_FLAG_DEAF |
           (hosts ? grants : ready) * RP_FLAG_GRANT |
           (session->phase == RP_PHASE_LEAVING && rp_stream_delivered(&peer->stream)) *
               RP_FLAG_BYE |
           (hosts && (!begun || session->news.lost_seat)) * RP_FLAG_NEWS |
           (session->phase == RP_PHASE_RECOVERING) * RP_FLAG_RECOVERING |
           (!hosts && peer->grant >= 0 && peer->flags & RP_FLAG_GRANT) * RP_FLAG_SEATED;
}

void rp_exchange_give(RpSession *session, RpPeer *peer) {
    RpPacket packet;
    while (rp_stream_give(&peer->stream, &packet, session->now, peer->round_trip)) {
        packet.visit = (uint8_t)peer->visit;
        rp_session_send(session, peer->address, &packet);
    }
    int32_t total = 0;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        total += last_to_send(session, peer, seat);
    }
    bool is_urgent = total != peer->sent_total && peer->seat != RP_WATCHER;
    bool is_idle = peer->seat == RP_WATCHER || session->phase == RP_PHASE_GATHERING;
    if (!is_urgent && session->now < peer->sent_at + (is_idle ? SPECTATOR_SECONDS : 0.02)) {
        return;
    }
    peer->sent_at = session->now;
    peer->sent_total = total;
    packet = (RpPacket){RP_PACKET_MATCH,
                        (uint8_t)peer->visit,
                        .flags = flags_for(session, peer),
                        .seats = session->desc.seats,
                        .stamp = stamp_of(session->now),
                        .echo = (uint16_t)(peer->stamp + stamp_of(session->now - peer->stamp_at)),
                        .tick = rp_present_tick(&session->timeline),
                        .confirmed = rp_confirmed_tick(&session->timeline),
                        .grant = rp_max_int(peer->grant, 0),
                        .news = session->news};
    rp_timeline_hash(&session->timeline, packet.confirmed, &packet.hash);
    add_stretches(session, peer, &packet);
    rp_session_send(session, peer->address, &packet);
}
