/* The outer game: it asks for a duel, plays it, reports how it ended, and does it all once more. */
#include "arena.h"

static void start(Arena *arena, RpTick *tick) {
    (void)arena;
    rp_send(tick, Ready, &(Ready){1});
}

static void note_ruling(Arena *arena, RpTick *tick, Ruling ruling) {
    const RpMatch *match = &arena->bout.match;
    Outcome *outcome = rp_list_add(&arena->results);
    if (outcome) {
        *outcome =
            (Outcome){match->sealed_tick, match->missed_ticks, match->rollbacks, ruling.agreed};
    }
    if (arena->results.count < RP_LENGTH(arena->results.items)) {
        rp_send(tick, Ready, &(Ready){arena->results.count + 1});
    } else {
        rp_event(tick, "ending", .detail = "played");
    }
}

static void step(Arena *arena, RpTick *tick) {
    for (int i = 0; i < rp_message_count(tick); i++) {
        Offer offer;
        Ruling ruling;
        if (rp_receive(tick, i, Offer, &offer)) {
            Duel first = duel_from(&offer);
            rp_match_start(&arena->bout, &first, offer.match, offer.seat);
            arena->reported = false;
        } else if (rp_receive(tick, i, Ruling, &ruling)) {
            note_ruling(arena, tick, ruling);
        }
    }
    rp_match_step(tick, &arena->bout, &duel_rules, .idle = arena->idle);
    if (arena->bout.match.status == RP_MATCH_OVER && !arena->reported) {
        arena->reported = true;
        rp_send(tick, Report, &(Report){rp_hash(RP_TYPE(Duel), &arena->bout.sealed)});
    }
}

static void play(const Arena *arena, RpBot *bot) {
    duel_play(&arena->bout.predicted, bot);
}

RP_GAME(Arena, .id = "arena", .start = start, .step = step, .service = RP_SERVICE(arena_service),
        .bots = {{"random", play, sizeof(uint32_t)}});
