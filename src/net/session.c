/* The session's clock: what may run, what is confirmed, and when it is over. */
#include "net/session.h"

#define LONGEST_STEP_SECONDS 0.25
#define LINGER_SECONDS 3.0
/* The clock stretches by this much for each tick of offset, and by no more than the second. */
#define STRETCH_PER_TICK 0.02
#define MOST_STRETCH 0.05

enum { SPECTATOR_BUFFER = 6, FAR_BEHIND = 10, CATCH_UP_TICKS = 120 };

void rp_session_open(RpSession *session, const RpSessionDesc *desc, double now) {
    *session = (RpSession){*desc, .now = now, .era = (uint32_t)desc->nonce};
    session->desc.identity.version = RP_NET_VERSION;
    session->desc.prediction = desc->prediction ? desc->prediction : RP_USUAL_PREDICTION;
    session->ticket = desc->hosts ? desc->ticket : desc->earlier;
    if (desc->terms.size > RP_MAX_TERMS_BYTES) {
        rp_session_end(session, RP_ENDING_REFUSED, RP_PHASE_ENDED,
                       "Your profile is over the 4 MiB that a host can send");
    } else if (desc->hosts) {
        session->visits = (uint32_t)(desc->nonce >> 32);
        rp_bytes_add(&session->terms, desc->terms.data, desc->terms.size);
        rp_bytes_add(&session->earlier_terms, desc->earlier_terms.data, desc->earlier_terms.size);
    } else {
        session->seat = RP_WATCHER;
        session->peers[0] = (RpPeer){true, .grant = -1, .sent_at = now - 1};
        session->knocking = true;
    }
}

void rp_session_close(RpSession *session) {
    RP_EACH_PEER(session, peer) {
        rp_greeting_forget(peer);
    }
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        rp_bytes_free(&session->stretches[seat]);
    }
    rp_timeline_close(&session->timeline);
    rp_bytes_free(&session->terms);
    rp_bytes_free(&session->earlier_terms);
    rp_bytes_free(&session->packet);
}

void rp_session_enter(RpSession *session, RpPhase phase) {
    session->phase = phase;
    session->phase_at = session->awake;
}

void rp_session_end(RpSession *session, RpEnding ending, RpPhase phase, const char *reason) {
    if (!session->ending || (ending == RP_ENDING_DESYNC && session->ending != ending)) {
        session->ending = ending;
        rp_text_set(session->reason.text, reason);
    }
    rp_session_enter(session, phase);
}

void rp_session_leave(RpSession *session) {
    if (session->phase < RP_PHASE_DISPUTING) {
        rp_session_end(session, RP_ENDING_LEFT,
                       session->knocking ? RP_PHASE_ENDED : RP_PHASE_LEAVING, "");
    }
}

bool rp_session_begin(RpSession *session) {
    RpError error;
    RpSimulation *simulation = session->desc.begin(
        session->desc.self, (RpReader){session->terms.data, session->terms.size}, &error);
    if (!simulation) {
        rp_session_end(session, RP_ENDING_REFUSED, RP_PHASE_LEAVING, error.text);
        return false;
    }
    rp_timeline_begin(&session->timeline, simulation);
    rp_session_enter(session, RP_PHASE_PLAYING);
    return true;
}

int32_t rp_session_final(const RpSession *session, int seat) {
    bool pending = !session->desc.hosts && seat == session->seat;
    return pending ? session->acknowledged : session->timeline.logs[seat].length;
}

static int32_t all_final(const RpSession *session) {
    int32_t least = RP_MAX_NET_TICK;
    for (int seat = 0; seat < session->desc.seats; seat++) {
        least = rp_min_int(least, rp_session_final(session, seat));
    }
    return least;
}

/* Whether our own input comes next in our seat's log. */
static bool has_control(const RpSession *session) {
    int32_t grant = session->peers[0].grant;
    return session->desc.hosts || (grant >= 0 && session->acknowledged >= grant);
}

static void confirm_ticks(RpSession *session) {
    RpTimeline *timeline = &session->timeline;
    rp_timeline_correct(timeline);
    int32_t last = rp_min_int(all_final(session), rp_present_tick(timeline));
    const RpPeer *host = &session->peers[0];
    if (!session->desc.hosts && host->flags & RP_FLAG_BYE) {
        last = rp_min_int(last, host->confirmed);
    }
    while (session->phase == RP_PHASE_PLAYING && rp_confirmed_tick(timeline) < last) {
        rp_timeline_confirm(timeline);
        if (!session->desc.confirm(session->desc.self)) {
            rp_session_leave(session);
        }
        RP_EACH_PEER(session, peer) {
            rp_dispute_check(session, peer);
        }
    }
}

static void add_own_input(RpSession *session) {
    RpLog *log = &session->timeline.logs[session->seat];
    int32_t wanted = rp_present_tick(&session->timeline) + 1 +
                     rp_clamp_int(session->desc.delay, 0, RP_MAX_DELAY);
    while (log->length < wanted) {
        RpInput input = {0};
        session->desc.sample(session->desc.self, log->length + 1, &input);
        input.joined = true;
        rp_log_add(log, &input);
    }
}

bool rp_session_advance(RpSession *session) {
    RpTimeline *timeline = &session->timeline;
    int32_t next = rp_present_tick(timeline) + 1;
    int guesses = session->seat == RP_WATCHER
                      ? 0
                      : rp_clamp_int(session->desc.prediction, 1, RP_MAX_PREDICTION);
    if (session->phase != RP_PHASE_PLAYING) {
        return false;
    }
    if (has_control(session)) {
        add_own_input(session);
    }
    if (session->desc.hosts) {
        rp_roster_fill(session);
    }
    for (int seat = 0; seat < session->desc.seats; seat++) {
        if (next > timeline->logs[seat].length + guesses) {
            return false;
        }
    }
    if (next > rp_confirmed_tick(timeline) + RP_MOST_AHEAD || !rp_timeline_advance(timeline)) {
        return false;
    }
    confirm_ticks(session);
    return true;
}

/* The tick that this peer should be at. */
static double level_tick(const RpSession *session) {
    const RpPeer *host = &session->peers[0];
    if (session->desc.hosts) {
        return rp_max_int(all_final(session) - RP_MAX_DELAY, rp_present_tick(&session->timeline));
    }
    if (host->flags & RP_FLAG_BYE) {
        return host->confirmed + FAR_BEHIND;
    }
    if (session->seat == RP_WATCHER) {
        return all_final(session) - SPECTATOR_BUFFER;
    }
    double since = fmin(session->now - host->stamp_at, 0.05);
    return host->tick + (host->round_trip / 2 + since) * session->desc.tick_rate;
}

static void keep_level(RpSession *session) {
    RpTimeline *timeline = &session->timeline;
    double level = level_tick(session);
    if (level - rp_present_tick(timeline) >= FAR_BEHIND) {
        timeline->silent = true;
        for (int i = 0;
             i < CATCH_UP_TICKS && rp_present_tick(timeline) < level && rp_session_advance(session);
             i++) {
        }
        timeline->silent = false;
        session->offset = 0;
    }
    session->offset += (rp_present_tick(timeline) - level - session->offset) / 16;
    int32_t newest = session->desc.hosts ? all_final(session) : session->peers[0].tick;
    session->catching_up = newest - rp_present_tick(timeline) > 2 * RP_MAX_PREDICTION;
}

double rp_session_rate(const RpSession *session) {
    double stretch = session->desc.hosts ? 0 : session->offset * STRETCH_PER_TICK;
    return 1 - fmax(fmin(stretch, MOST_STRETCH), -MOST_STRETCH);
}

static void watch_host(RpSession *session) {
    const RpPeer *host = &session->peers[0];
    bool has_met = session->timeline.confirmed || session->news.wanted;
    double silence = session->awake - host->well_at;
    double left = (has_met ? RP_HOST_PATIENCE_SECONDS : RP_GUEST_PATIENCE_SECONDS * 2) - silence;
    if (session->phase > RP_PHASE_PLAYING) {
        return;
    }
    if (host->flags & RP_FLAG_BYE &&
        (rp_confirmed_tick(&session->timeline) >= host->confirmed || silence > LINGER_SECONDS)) {
        rp_session_end(session, RP_ENDING_HOST_LEFT, RP_PHASE_LEAVING, "The host left");
    } else if (left <= 0) {
        rp_session_end(session, has_met ? RP_ENDING_LOST : RP_ENDING_REFUSED, RP_PHASE_ENDED,
                       has_met
                           ? "The connection to the host was lost"
                           : "The host did not answer; check the address, and that it is hosting");
    } else if (silence > RP_QUIET_SECONDS && has_met) {
        session->news.lost_seat = 1;
        session->news.lost_seconds = (uint8_t)ceil(left);
    }
}

/* Leaving is over when nobody is left who has not heard. A host forgets each guest that has. */
static void linger(RpSession *session) {
    bool awaited = false;
    RP_EACH_PEER(session, peer) {
        awaited |= session->desc.hosts || !session->knocking;
    }
    /* A host that is leaving too may be gone before it can answer. */
    bool both_go = !session->desc.hosts && session->peers[0].flags & RP_FLAG_BYE;
    if (!awaited || session->awake > session->phase_at + (both_go ? 0.25 : LINGER_SECONDS)) {
        rp_session_enter(session, RP_PHASE_ENDED);
    }
}

static void set_clock(RpSession *session, double now) {
    session->awake += fmax(fmin(now - session->now, LONGEST_STEP_SECONDS), 0);
    session->now = now;
}

void rp_session_update(RpSession *session, double now) {
    set_clock(session, now);
    RP_EACH_PEER(session, peer) {
        /* One sample for each update, and a slow rise, keep a burst of stale packets harmless. */
        double change = peer->sample - peer->round_trip;
        if (peer->sample > 0) {
            peer->round_trip += peer->round_trip > 0 ? fmax(fmin(change, 0.04), -1) / 12 : change;
        }
        peer->sample = -1;
    }
    if (session->desc.hosts) {
        rp_roster_update(session);
    }
    if (session->phase == RP_PHASE_PLAYING) {
        confirm_ticks(session);
        keep_level(session);
    } else if (session->phase == RP_PHASE_DISPUTING) {
        rp_dispute_update(session);
    } else if (session->phase == RP_PHASE_LEAVING) {
        linger(session);
    }
    if (!session->desc.hosts) {
        watch_host(session);
    }
}

void rp_session_send(RpSession *session, int address, const RpPacket *packet) {
    rp_packet_write(packet, &session->packet);
    session->desc.send(session->desc.self, address, session->packet.data, session->packet.size);
}

void rp_session_receive(RpSession *session, int address, const uint8_t *data, size_t size,
                        double now) {
    RpPacket packet;
    set_clock(session, now);
    if (session->phase == RP_PHASE_ENDED) {
        return;
    }
    if (!rp_packet_read(&packet, data, size)) {
        session->dropped++;
        return;
    }
    if (packet.kind <= RP_PACKET_STRANGER) {
        rp_greeting_take(session, address, &packet);
        return;
    }
    RP_EACH_PEER(session, peer) {
        if (peer->address == address && (uint8_t)peer->visit == packet.visit &&
            !session->knocking) {
            rp_exchange_take(session, peer, &packet);
            return;
        }
    }
    session->dropped++;
    if (session->desc.hosts) {
        rp_session_send(session, address, &(RpPacket){RP_PACKET_STRANGER, packet.visit});
    }
}

void rp_session_flush(RpSession *session) {
    if (session->phase == RP_PHASE_ENDED) {
        return;
    }
    if (session->knocking) {
        rp_greeting_knock(session);
        return;
    }
    RP_EACH_PEER(session, peer) {
        rp_exchange_give(session, peer);
    }
}

double rp_session_round_trip(const RpSession *session) {
    double slowest = 0;
    for (const RpPeer *peer = session->peers; peer < session->peers + RP_MAX_PEERS; peer++) {
        slowest =
            peer->used && peer->seat != RP_WATCHER ? fmax(slowest, peer->round_trip) : slowest;
    }
    return slowest;
}
