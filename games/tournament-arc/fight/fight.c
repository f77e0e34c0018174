/* One step of a round, in order, and how the round ends. */
#include "fight/moment.h"

#include <string.h>

enum { VIEW_WIDTH = 480, LONG_AGO_TICKS = 1000 };

#define VIEW_SHARE 0.18f /* of the way to the fighters, each tick */

void note(const Moment *moment, const char *event, int seat, const char *detail) {
    if (moment->tick) {
        rp_event(moment->tick, event, .detail = detail, .seat = seat);
    }
}

Mark *leave_mark(const Moment *moment, MarkKind kind, int seat, RpVec2 at) {
    Fight *fight = moment->fight;
    if (fight->marks.count == MOST_MARKS) {
        rp_list_remove(&fight->marks, 0);
    }
    Mark *mark = rp_list_add(&fight->marks);
    *mark = (Mark){kind, fight->tick, seat, at, fight->fighters[seat].facing};
    return mark;
}

const char *outcome_name(Outcome outcome) {
    return outcome == OUTCOME_P1 ? "p1" : outcome == OUTCOME_P2 ? "p2" : "draw";
}

uint32_t fight_held(const RpTick *tick, int seat) {
    uint32_t held = 0;
    for (int action = 0; action <= ACTION_PRIME; action++) {
        held |= (uint32_t)rp_held(tick, seat, action) << action;
    }
    return held;
}

void fight_start(Fight *fight, const Tuning *tuning, const Loadout *first, const Loadout *second) {
    const StageRules *stage = &tuning->fight.stage;
    const Loadout loadouts[2] = {*first, *second}; /* they may be this fight's own */
    memset(fight, 0, sizeof *fight);
    fight->timed = true;
    fight->clock = stage->seconds * TICK_RATE;
    fight->grapple.previous = NO_MOVE;
    for (int seat = 0; seat < 2; seat++) {
        const Loadout *loadout = &loadouts[seat];
        int facing = seat ? -1 : 1;
        float from_middle = (stage->start_gap + tuning->fight.kin[loadout->kin].size.x) / 2;
        fight->loadouts[seat] = *loadout;
        fight->fighters[seat] =
            (Fighter){.at = {-(float)facing * from_middle, 0},
                      .facing = facing,
                      .move = NO_MOVE,
                      .parry = NO_MOVE,
                      .health = loadout->health,
                      .mana = loadout->mana,
                      .stamina = loadout->stamina,
                      .combo = {.health_before = loadout->health},
                      .stick = {.now = LONG_AGO_TICKS, .command.age = LONG_AGO_TICKS}};
    }
}

/* Products in place of quotients keep equal shares equal. */
static Outcome outcome_on_time(const Fight *fight) {
    int64_t lost[2];
    for (int seat = 0; seat < 2; seat++) {
        lost[seat] = (int64_t)(fight->loadouts[seat].health - fight->fighters[seat].health) *
                     fight->loadouts[!seat].most_health;
    }
    return lost[0] == lost[1] ? OUTCOME_DRAW : lost[0] < lost[1] ? OUTCOME_P1 : OUTCOME_P2;
}

static void knock_out(const Moment *moment, int seat) {
    const HitRules *hit = &moment->rules->hit;
    Fighter *fighter = fighter_in(moment, seat);
    if (fighter->stance != STANCE_FALLEN) {
        knock_over(moment, seat, rp_vec2(hit->topple.x * 1.3f, hit->juggle.y), -fighter->facing);
    }
    note(moment, "ko", !seat, NULL);
    leave_mark(moment, MARK_KNOCKOUT, !seat, fighter->at)->weight = WEIGHT_HEAVY;
}

static void judge(const Moment *moment) {
    Fight *fight = moment->fight;
    bool out[2] = {fight->fighters[0].health <= 0, fight->fighters[1].health <= 0};
    fight->clock -= fight->clock > INT32_MIN;
    fight->timed_out = !out[0] && !out[1] && fight->timed && fight->clock <= 0;
    if (!out[0] && !out[1] && !fight->timed_out) {
        return;
    }
    if (grapple_holder(fight) >= 0) {
        grapple_release(moment);
    }
    for (int seat = 0; seat < 2; seat++) {
        if (out[seat]) {
            knock_out(moment, seat);
        }
    }
    Outcome by_knockout = out[0] && out[1] ? OUTCOME_DRAW : out[0] ? OUTCOME_P2 : OUTCOME_P1;
    fight->outcome = fight->timed_out ? outcome_on_time(fight) : by_knockout;
    fight->outcome_tick = fight->tick;
}

static void follow_with_view(const Moment *moment) {
    Fight *fight = moment->fight;
    float limit = rp_max(moment->rules->stage.width - VIEW_WIDTH, 0) / 2;
    float middle = (fight->fighters[0].at.x + fight->fighters[1].at.x) / 2;
    fight->view_x = rp_lerp(fight->view_x, rp_clamp(middle, -limit, limit), VIEW_SHARE);
    fight->view_x = fabsf(fight->view_x) < 0.01f ? 0 : fight->view_x;
}

static void advance(const Moment *moment, const uint32_t held[2]) {
    Fight *fight = moment->fight;
    bool frozen = fight->hit_stop > 0;
    fight->tick++;
    for (int seat = 0; seat < 2; seat++) {
        stick_read(&fight->fighters[seat].stick, &moment->rules->command,
                   fight->outcome ? 0 : held[seat], fighter_forward(fight, seat), frozen);
    }
    grapple_listen(moment);
    if (frozen) {
        fight->hit_stop--;
        return;
    }
    fighter_act(moment, 0);
    fighter_act(moment, 1);
    grapple_step(moment);
    bars_step(moment, 0);
    bars_step(moment, 1);
    charms_step(moment, 0);
    charms_step(moment, 1);
    motion_step(moment);
    spells_step(moment);
    if (!fight->outcome) {
        contacts_step(moment);
        judge(moment);
    }
    follow_with_view(moment);
}

void fight_step(Fight *fight, RpTick *tick, const uint32_t held[2]) {
    const Tuning *tuning = tick->tuning;
    bool frozen = fight->hit_stop > 0;
    advance(&(Moment){fight, tuning, &tuning->fight, tick}, held);
    if (!frozen) {
        fight_sounds(fight, tick);
    }
}

void fight_rehearse(Fight *fight, const Tuning *tuning, const uint32_t held[2]) {
    advance(&(Moment){fight, tuning, &tuning->fight, NULL}, held);
}
