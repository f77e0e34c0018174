#include "world/clash.h"

enum { FALL_TICKS = 100, EDGE_PIXELS = 12 };

void clash_start(Clash *clash, const Tuning *tuning, const FightBegins *begins) {
    *clash = (Clash){.ready_ticks = begins->ready_ticks, .flee_ticks = begins->flee_ticks};
    fight_start(&clash->fight, tuning, &begins->loadouts[0], &begins->loadouts[1]);
    clash->fight.timed = true;
    clash->fight.clock = begins->seconds * TICK_RATE;
}

bool clash_fled(const Clash *clash) {
    return clash->flee_ticks > 0 && clash->fleeing >= clash->flee_ticks;
}

/* Two fighters can part only so far, so the end of that tether is an edge too. */
static bool is_fleeing(const Fight *fight, const Tuning *tuning, uint32_t held) {
    const StageRules *stage = &tuning->fight.stage;
    float x = fight->fighters[0].at.x;
    float gap = x - fight->fighters[1].at.x;
    float body = tuning->fight.kin[fight->loadouts[0].kin].size.x;
    int away = gap < 0 ? ACTION_LEFT : ACTION_RIGHT;
    bool at_edge = (gap < 0 ? -x : x) >= stage->width / 2 - body - EDGE_PIXELS ||
                   fabsf(gap) >= stage->widest_gap - EDGE_PIXELS;
    return at_edge && (held & (1u << ACTION_LEFT | 1u << ACTION_RIGHT)) == 1u << away;
}

static void step_clash(Clash *clash, RpTick *tick) {
    Fight *fight = &clash->fight;
    uint32_t held[2] = {fight_held(tick, 0), fight_held(tick, 1)};
    if (clash->ready_ticks > 0) {
        int32_t clock = fight->clock;
        clash->ready_ticks--;
        fight_step(fight, tick, (uint32_t[2]){0});
        fight->clock = clock;
        return;
    }
    fight_step(fight, tick, held);
    if (fight->outcome != OUTCOME_OPEN) {
        clash->fleeing = 0;
        if (++clash->after_ticks == FALL_TICKS) {
            rp_event(tick, "ending", .detail = outcome_name(fight->outcome));
        }
        return;
    }
    bool fleeing = clash->flee_ticks > 0 && is_fleeing(fight, tick->tuning, held[0]);
    clash->fleeing = fleeing ? clash->fleeing + 1 : 0;
    if (clash_fled(clash)) {
        rp_event(tick, "ending", .detail = "fled");
    }
}

RP_MATCH_RULES(clash_rules, Clash, 2, step_clash);
