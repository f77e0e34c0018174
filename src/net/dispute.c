/* A desync. Two peers stop, swap their recent hashes to find the first tick that differs, and swap
 * their states of that tick to find the field. A peer's state is only compared, never run. */
#include "net/session.h"

#include "core/encoding.h"
#include "core/inspect.h"

#include <stdlib.h>
#include <string.h>

#define DISPUTE_SECONDS 10.0

static void give_verdict(RpSession *session, const char *where) {
    RpError verdict;
    rp_fail(&verdict, "Desync at tick %d: %.800s. Try --sync-test on the replay",
            (int)session->disputed_tick, where);
    rp_session_end(session, RP_ENDING_DESYNC, RP_PHASE_LEAVING, verdict.text);
    RP_EACH_PEER(session, peer) {
        if (session->desc.hosts && peer != session->disputant) {
            rp_stream_post(&peer->stream, RP_LETTER_VERDICT, verdict.text, strlen(verdict.text));
        }
    }
}

static void open_dispute(RpSession *session, RpPeer *peer, int32_t tick) {
    RpBytes hashes = {0};
    int32_t first = rp_max_int(rp_confirmed_tick(&session->timeline) - RP_KEPT_HASHES + 1, 0);
    rp_bytes_add_varint(&hashes, (uint64_t)first);
    for (uint32_t hash = 0; rp_timeline_hash(&session->timeline, first, &hash); first++) {
        rp_bytes_add_fixed(&hashes, hash, 4);
    }
    rp_stream_post(&peer->stream, RP_LETTER_HASHES, hashes.data, hashes.size);
    rp_bytes_free(&hashes);
    session->disputant = peer;
    session->disputed_tick = tick;
    rp_session_enter(session, RP_PHASE_DISPUTING);
}

static bool may_dispute(const RpSession *session) {
    return !session->disputant && session->timeline.confirmed &&
           session->ending != RP_ENDING_DESYNC &&
           (session->phase == RP_PHASE_PLAYING || session->phase == RP_PHASE_LEAVING);
}

/* A spectator who differs stops alone. */
void rp_dispute_check(RpSession *session, RpPeer *peer) {
    int32_t tick = peer->claim_tick;
    uint32_t own = 0;
    if (tick < 0 || tick > rp_confirmed_tick(&session->timeline)) {
        return;
    }
    peer->claim_tick = -1;
    if (!rp_timeline_hash(&session->timeline, tick, &own) || own == peer->claim ||
        peer->seat == RP_WATCHER || !may_dispute(session)) {
        return;
    }
    if (session->seat == RP_WATCHER) {
        session->disputed_tick = tick;
        give_verdict(session, "by then this spectator's state differed from the host's");
    } else {
        open_dispute(session, peer, tick);
    }
}

static void encode_disputed_state(const RpSession *session, RpBytes *out) {
    const RpCartridge *cartridge = session->timeline.confirmed->cartridge;
    const void *snapshot = rp_timeline_snapshot(&session->timeline, session->disputed_tick);
    if (snapshot) {
        RpSimulation then = {cartridge, rp_allocate(cartridge->program->state->size)};
        rp_simulation_restore(&then, snapshot);
        rp_encode(cartridge, cartridge->program->state, then.state, out);
        rp_simulation_close(&then);
    }
    rp_bytes_cut(out, out->size < RP_MAX_STREAM_BYTES / 2 ? out->size : 0);
}

static void take_hashes(RpSession *session, RpReader body) {
    uint64_t tick = rp_read_varint(&body);
    for (uint32_t own = 0; tick < RP_MAX_NET_TICK && body.at < body.size && !body.failed; tick++) {
        uint64_t theirs = rp_read_fixed(&body, 4);
        if (rp_timeline_hash(&session->timeline, (int32_t)tick, &own) && own != theirs) {
            session->disputed_tick = (int32_t)tick;
            break;
        }
    }
    RpBytes state = {0};
    encode_disputed_state(session, &state);
    rp_stream_post(&session->disputant->stream, RP_LETTER_STATE, state.data, state.size);
    rp_bytes_free(&state);
}

/* Both states go through the same encoding, so that only real differences remain. */
static void take_state(RpSession *session, RpReader body) {
    const RpCartridge *cartridge = session->timeline.confirmed->cartridge;
    const RpType *type = cartridge->program->state;
    void *states[] = {rp_allocate(type->size), rp_allocate(type->size)};
    int guest = session->desc.hosts ? session->disputant->seat : session->seat;
    RpBytes own = {0};
    RpError where;
    encode_disputed_state(session, &own);
    if (!rp_decode(cartridge, type, states[!session->desc.hosts],
                   &(RpReader){own.data, own.size}) ||
        !rp_decode(cartridge, type, states[session->desc.hosts], &body) ||
        rp_check_equal(cartridge, type, states[0], states[1], &where)) {
        rp_fail(&where, "the states differ, in no field that could be named");
    } else {
        rp_fail_within(&where, "for player 1 and then player %d, ", guest + 1);
    }
    give_verdict(session, where.text);
    rp_bytes_free(&own);
    free(states[0]);
    free(states[1]);
}

static void take_verdict(RpSession *session, RpReader body) {
    RpError verdict;
    rp_read_printable(&body, verdict.text, sizeof verdict.text);
    rp_session_end(session, RP_ENDING_DESYNC, RP_PHASE_LEAVING, verdict.text);
}

void rp_dispute_take(RpSession *session, RpPeer *peer, RpLetter letter, RpReader body) {
    bool repeats = peer->has_sent_hashes;
    peer->has_sent_hashes |= letter == RP_LETTER_HASHES;
    if (letter == RP_LETTER_HASHES && may_dispute(session)) {
        open_dispute(session, peer, rp_confirmed_tick(&session->timeline));
    }
    bool is_expected = session->phase == RP_PHASE_DISPUTING && peer == session->disputant;
    if (letter == RP_LETTER_HASHES && is_expected && !repeats) {
        take_hashes(session, body);
    } else if (letter == RP_LETTER_STATE && is_expected) {
        take_state(session, body);
    } else if (letter == RP_LETTER_VERDICT && !session->desc.hosts) {
        take_verdict(session, body);
    }
}

void rp_dispute_update(RpSession *session) {
    if (session->awake > session->phase_at + DISPUTE_SECONDS) {
        give_verdict(session, "the states differ, and the other player's never came");
    }
}
