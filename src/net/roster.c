/* The host's care of its guests: when to start, whose input counts, and who has gone. */
#include "net/session.h"

#define RECOVERY_SECONDS 5.0

RpPeer *rp_roster_find(RpSession *session, int seat) {
    RP_EACH_PEER(session, peer) {
        if (peer->seat == seat) {
            return peer;
        }
    }
    return NULL;
}

static void fill_to(RpLog *log, int32_t length) {
    while (log->length < length) {
        rp_log_add(log, &(RpInput){0});
    }
}

void rp_roster_fill(RpSession *session) {
    RpLog *logs = session->timeline.logs;
    for (int seat = 1; seat < session->desc.seats; seat++) {
        const RpPeer *peer = rp_roster_find(session, seat);
        if (!peer || peer->grant < 0) {
            fill_to(&logs[seat], logs[0].length);
        }
    }
}

static bool has_terms(const RpPeer *peer) {
    return peer->seat != RP_WATCHER && peer->flags & RP_FLAG_STARTED;
}

static void grant(RpSession *session, RpPeer *peer, int32_t tick) {
    RpLog *log = &session->timeline.logs[peer->seat];
    fill_to(log, tick);
    peer->grant = log->length;
    session->reserved[peer->seat] = true;
}

static void seat_everyone(RpSession *session) {
    RP_EACH_PEER(session, peer) {
        if (has_terms(peer)) {
            grant(session, peer, 0);
        }
    }
}

void rp_session_start(RpSession *session) {
    if (session->desc.hosts && session->phase == RP_PHASE_GATHERING && rp_session_begin(session)) {
        seat_everyone(session);
    }
}

static void recover(RpSession *session) {
    const RpLog *logs = session->timeline.logs;
    bool lacks_ticks = false;
    bool lacks_players = false;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        const RpPeer *player = rp_roster_find(session, seat);
        session->recovered[seat] = logs[seat].length;
        session->reserved[seat] = rp_log_at(&logs[seat], logs[seat].length)->joined;
        lacks_players |= seat && session->reserved[seat] && !(player && has_terms(player));
        RP_EACH_PEER(session, peer) {
            lacks_ticks |= peer->seat != RP_WATCHER && peer->has[seat] > logs[seat].length;
        }
    }
    if (lacks_ticks || (lacks_players && session->awake < session->phase_at + RECOVERY_SECONDS)) {
        return;
    }
    /* A spectator who saw further than any player says hello again, and is told so. */
    RP_EACH_PEER(session, peer) {
        for (int seat = 0; seat < session->desc.seats; seat++) {
            if (peer->has[seat] > logs[seat].length) {
                rp_greeting_forget(peer);
            }
        }
    }
    rp_session_enter(session, RP_PHASE_PLAYING);
    seat_everyone(session);
}

/* It stays on the list until its last hash has been checked. */
static void see_off(RpSession *session, RpPeer *peer) {
    peer->grant = -1;
    if (peer->seat != RP_WATCHER) {
        session->reserved[peer->seat] = false;
    }
    if (peer->claim_tick < 0 || session->phase != RP_PHASE_PLAYING) {
        rp_session_send(session, peer->address,
                        &(RpPacket){RP_PACKET_STRANGER, (uint8_t)peer->visit});
        rp_greeting_forget(peer);
    }
}

static void watch(RpSession *session, RpPeer *peer) {
    double silence = session->awake - peer->well_at;
    bool plays = peer->seat != RP_WATCHER;
    if (silence > RP_GUEST_PATIENCE_SECONDS) {
        rp_greeting_forget(peer);
    } else if (peer->flags & RP_FLAG_BYE) {
        see_off(session, peer);
    } else if (peer->grant >= 0 && silence > RP_QUIET_SECONDS) {
        session->news.lost_seat = (uint8_t)(peer->seat + 1);
        session->news.lost_seconds = (uint8_t)ceil(RP_GUEST_PATIENCE_SECONDS - silence);
    } else if (plays && peer->grant < 0 && peer->flags & RP_FLAG_GRANT &&
               session->phase == RP_PHASE_PLAYING) {
        /* Far enough on that the news is there in time. */
        int32_t trip = (int32_t)(fmin(peer->round_trip, 1) * session->desc.tick_rate);
        grant(session, peer, session->timeline.logs[0].length + trip + RP_USUAL_DELAY);
    }
}

void rp_roster_update(RpSession *session) {
    session->news = (RpNews){1, (uint8_t)session->desc.players};
    RP_EACH_PEER(session, peer) {
        if (peer != session->disputant || session->phase != RP_PHASE_DISPUTING) {
            watch(session, peer);
        }
        session->news.gathered += peer->used && has_terms(peer);
    }
    if (session->phase == RP_PHASE_RECOVERING) {
        recover(session);
    } else if (session->news.gathered >= session->desc.players) {
        rp_session_start(session);
    }
}
