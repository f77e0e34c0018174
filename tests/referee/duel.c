#include "arena.h"
#include "assets.h"

enum { REACH = 40 };

Duel duel_from(const Offer *offer) {
    return (Duel){{{-10, offer->health}, {10, offer->health}}, rp_rng(offer->seed), offer->length};
}

static void swing(Duel *duel, RpTick *tick, int seat) {
    Fighter *target = &duel->fighters[1 - seat];
    duel->fighters[seat].swings++;
    rp_play(tick, SOUND_SWING);
    rp_event(tick, "swing", .seat = seat);
    if (!target->guarding && fabsf(target->x - duel->fighters[seat].x) < REACH) {
        target->health -= rp_random_int(&duel->rng, 1, 3);
        rp_play(tick, SOUND_HIT);
        rp_event(tick, "hit", .seat = seat);
    }
}

void duel_step(Duel *duel, RpTick *tick) {
    for (int seat = 0; seat < 2; seat++) {
        Fighter *fighter = &duel->fighters[seat];
        fighter->x = rp_clamp(fighter->x + rp_stick(tick, seat).x, -REACH, REACH);
        fighter->guarding = rp_held(tick, seat, DUEL_GUARD);
        for (int action = 0; action <= RP_BUTTON_CLICK; action++) {
            duel->trail = duel->trail * 31 + rp_held(tick, seat, action) +
                          2 * rp_released(tick, seat, action);
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        if (rp_pressed(tick, seat, DUEL_SWING)) {
            swing(duel, tick, seat);
        }
    }
    if (duel->fighters[0].health <= 0 || duel->fighters[1].health <= 0) {
        rp_event(tick, "ending", .detail = "knockout");
    } else if (tick->number >= duel->length) {
        rp_event(tick, "ending", .detail = "time");
    }
}

RP_MATCH_RULES(duel_rules, Duel, 2, duel_step);

void duel_play(const void *state, RpBot *bot) {
    (void)state;
    uint32_t *held = bot->memory;
    if (rp_random_chance(&bot->rng, 0.2f)) {
        *held = rp_random_bits(&bot->rng) & 0x3f;
    }
    bot->input.held = *held;
}
