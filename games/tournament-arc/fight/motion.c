/* Walking, falling, push-back, and keeping two bodies apart and on the stage. */
#include "fight/moment.h"

#define SLIDE_SHARE 0.24f /* of the push-back that is left, each tick */
#define SKID 0.62f        /* of the speed that is kept, each tick after a charge */
#define SOLID_SHARE 0.68f /* of a body's height, so that a jump clears a head */
#define AIR_PARTING 9.0f  /* pixels a tick, for one who lands on the other */
#define GRAPPLE_DRAG 2.5f /* pixels a tick */

float stage_edge(const Moment *moment, int seat) {
    return (moment->rules->stage.width - kin_in(moment, seat)->size.x) / 2;
}

static float pace_toward(const Moment *moment, int seat, int side) {
    bool backward = side == -fighter_in(moment, seat)->facing;
    return (float)side * (backward ? moment->rules->stage.back_pace : 1);
}

static void steer_on_the_floor(const Moment *moment, int seat, const Move *move) {
    Fighter *fighter = fighter_in(moment, seat);
    bool active = move && move_phase(move, fighter->ticks) == PHASE_ACTIVE;
    bool stopped = move && fighter->hits_made && move->hits == 1;
    if (active && (move->kind == MOVE_WALK || move->kind == MOVE_DASH)) {
        float pace =
            move->kind == MOVE_WALK ? kin_in(moment, seat)->pace * charms_haste(moment, seat) : 1;
        fighter->velocity.x = pace_toward(moment, seat, fighter->side) * move->travel.x * pace;
    } else if (active && !stopped && !fighter->dud && move->kind >= MOVE_FEINT &&
               move->travel.y >= 0) {
        fighter->velocity.x = (float)fighter->facing * move->travel.x;
    } else {
        bool skids = move && move_phase(move, fighter->ticks) == PHASE_RECOVERY && !stopped;
        fighter->velocity.x *= skids && fabsf(fighter->velocity.x) > 1 ? SKID : 0;
    }
}

static void steer_in_the_air(const Moment *moment, int seat, const Move *move) {
    Fighter *fighter = fighter_in(moment, seat);
    Phase phase = move ? move_phase(move, fighter->ticks) : PHASE_RECOVERY;
    uint32_t held = fighter->stick.held;
    if (move && move->kind == MOVE_DASH && phase != PHASE_RECOVERY) {
        float speed = phase == PHASE_ACTIVE ? move->travel.x : 0;
        bool last = fighter->ticks == move->startup + move->active - 1;
        fighter->velocity = rp_vec2((float)fighter->side * speed * (last ? 0.5f : 1), 0);
    } else if (move && phase == PHASE_ACTIVE && move->travel.y > 0 && !fighter->hits_made) {
        fighter->flying = false;
        fighter->velocity = rp_vec2((float)fighter->facing * move->travel.x, move->travel.y);
    } else if (move && fighter->flying && move->kind == MOVE_FLY) {
        int climb = (int)(held >> ACTION_UP & 1) - (int)(held >> ACTION_DOWN & 1);
        fighter->velocity =
            rp_vec2((float)fighter->stick.side * move->travel.x, (float)climb * move->travel.y);
    } else if (fighter->flying) {
        fighter->velocity = rp_vec2(0, 0);
    } else {
        bool charged = move && fighter->hits_made && move->travel.y != 0;
        fighter->velocity.x = charged ? 0 : fighter->velocity.x;
        fighter->velocity.y += moment->rules->stage.gravity;
    }
}

static void land(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    fighter->at.y = 0;
    fighter->air_ticks = 0;
    fighter->flying = fighter->air_jumped = fighter->air_dashed = false;
    if (fighter->stance == STANCE_TUMBLING) {
        take_stance(fighter, STANCE_FALLEN, moment->rules->hit.fallen_ticks);
        fighter->slide = fighter->velocity.x * 6;
        leave_mark(moment, MARK_FALL, seat, fighter->at);
    } else {
        /* A spell, a pounce and a dive play out. Other moves end on the floor. */
        bool plays_out = move && (move->kind == MOVE_SPELL ||
                                  (move->kind == MOVE_STRIKE && move->travel.y != 0));
        if (fighter->stance == STANCE_FREE || (move && !plays_out)) {
            take_stance(fighter, STANCE_LANDING, moment->rules->stage.landing_ticks);
        }
        leave_mark(moment, MARK_LAND, seat, fighter->at);
    }
    fighter->velocity = rp_vec2(0, 0);
}

static void travel(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    const Move *move = fighter->stance == STANCE_MOVING ? move_in(moment, seat) : NULL;
    bool airborne = fighter_airborne(fighter);
    (airborne ? steer_in_the_air : steer_on_the_floor)(moment, seat, move);
    float slid = fabsf(fighter->slide) < 1 ? fighter->slide : fighter->slide * SLIDE_SHARE;
    fighter->slide -= slid;
    fighter->at.x += fighter->velocity.x + slid;
    fighter->at.y = rp_clamp(fighter->at.y + fighter->velocity.y, -moment->rules->stage.ceiling, 0);
    fighter->air_ticks += airborne;
    if (airborne && fighter->at.y >= 0) {
        land(moment, seat);
    }
}

static void reappear(const Moment *moment, int seat, float other) {
    Fighter *fighter = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    if (!move || move->kind != MOVE_VANISH || fighter->dud ||
        fighter->ticks != move->startup + move->active) {
        return;
    }
    float gap = move->travel.x + (kin_in(moment, !seat)->size.x - kin_in(moment, seat)->size.x) / 2;
    /* There is no getting behind one whose back is to the stage's end. */
    bool has_room = other * (float)fighter->facing + gap / 2 < stage_edge(moment, seat);
    fighter->facing = has_room ? -fighter->facing : fighter->facing;
    fighter->at.x = other - (float)fighter->facing * gap;
    leave_mark(moment, MARK_APPEAR, seat, fighter->at);
}

static void keep_on_stage(const Moment *moment, int seat) {
    float edge = stage_edge(moment, seat);
    fighter_in(moment, seat)->at.x = rp_clamp(fighter_in(moment, seat)->at.x, -edge, edge);
}

/* Moves the two apart along `side`, the way from seat 0 to seat 1. If the stage's end stops one,
 * the other goes the rest of the way. */
static void part(const Moment *moment, int side, float distance) {
    Fighter *both = moment->fight->fighters;
    float wanted = (both[1].at.x - both[0].at.x) * (float)side + distance;
    both[0].at.x -= (float)side * distance / 2;
    both[1].at.x += (float)side * distance / 2;
    for (int seat = 0; seat < 2; seat++) {
        if (fabsf(both[seat].at.x) > stage_edge(moment, seat)) {
            keep_on_stage(moment, seat);
            both[!seat].at.x = both[seat].at.x + (float)(seat ? -side : side) * wanted;
        }
    }
}

static int order_of(const Moment *moment) {
    const Fighter *both = moment->fight->fighters;
    if (both[0].at.x != both[1].at.x) {
        return both[0].at.x < both[1].at.x ? 1 : -1;
    }
    /* In a corner, whoever is lower was there first. */
    int outward = both[0].at.x < 0 ? -1 : 1;
    if (both[0].at.y != both[1].at.y) {
        return both[0].at.y < both[1].at.y ? outward : -outward;
    }
    return both[0].facing;
}

static void keep_apart(const Moment *moment) {
    const Fight *fight = moment->fight;
    const Fighter *both = fight->fighters;
    int lower = both[1].at.y > both[0].at.y;
    const KinRules *kin = kin_in(moment, lower);
    float overlap = (kin_in(moment, 0)->size.x + kin_in(moment, 1)->size.x) / 2 -
                    fabsf(both[0].at.x - both[1].at.x);
    bool clears = both[lower].at.y - both[!lower].at.y > (kin->size.y + kin->hover) * SOLID_SHARE;
    if (overlap <= 0 || clears || fighter_is(fight, moment->tuning, 0, MOVE_VANISH) ||
        fighter_is(fight, moment->tuning, 1, MOVE_VANISH)) {
        return;
    }
    bool aloft = fighter_airborne(&both[0]) || fighter_airborne(&both[1]);
    part(moment, order_of(moment), aloft ? rp_min(overlap, AIR_PARTING) : overlap);
}

/* The camera shows only so much, and stops whoever was going away. */
static void keep_in_view(const Moment *moment, const float before[2]) {
    Fighter *both = moment->fight->fighters;
    float side = both[0].at.x < both[1].at.x ? 1 : -1;
    float excess = fabsf(both[0].at.x - both[1].at.x) - moment->rules->stage.widest_gap;
    float first = rp_max((before[0] - both[0].at.x) * side, 0);
    float second = rp_max((both[1].at.x - before[1]) * side, 0);
    if (excess > 0 && first + second > 0) {
        both[0].at.x += side * excess * first / (first + second);
        both[1].at.x -= side * excess * second / (first + second);
    }
}

static void keep_out_of_walls(const Moment *moment, int seat) {
    const Fight *fight = moment->fight;
    Fighter *fighter = fighter_in(moment, seat);
    for (int i = 0; i < fight->spells.count; i++) {
        if (!spell_is_wall(fight, moment->tuning, &fight->spells.items[i])) {
            continue;
        }
        RpRect wall = spell_box(fight, moment->tuning, &fight->spells.items[i]);
        float apart = fighter->at.x - (wall.x + wall.width / 2);
        float overlap = (wall.width + kin_in(moment, seat)->size.x) / 2 - fabsf(apart);
        if (overlap > 0 && fighter->at.y > wall.y) {
            fighter->at.x += rp_min(overlap, AIR_PARTING) * (apart < 0 ? -1.0f : 1.0f);
        }
    }
}

static void drag_victim(const Moment *moment, int holder) {
    const Fighter *fighter = fighter_in(moment, holder);
    const Move *stage = move_in(moment, holder);
    float girth = (kin_in(moment, !holder)->size.x - kin_in(moment, holder)->size.x) / 2;
    float wanted = stage->kind == MOVE_GRAB ? kin_in(moment, holder)->size.x + girth
                                            : stage->travel.x + rp_max(girth, 0);
    float apart = (fighter_in(moment, !holder)->at.x - fighter->at.x) * (float)fighter->facing;
    part(moment, holder ? -fighter->facing : fighter->facing,
         rp_approach(apart, wanted, GRAPPLE_DRAG) - apart);
}

void motion_step(const Moment *moment) {
    const Fighter *both = moment->fight->fighters;
    const float before[2] = {both[0].at.x, both[1].at.x};
    int holder = grapple_holder(moment->fight);
    if (holder >= 0) {
        drag_victim(moment, holder);
        return;
    }
    for (int seat = 0; seat < 2; seat++) {
        travel(moment, seat);
        reappear(moment, seat, before[!seat]);
        keep_out_of_walls(moment, seat);
        keep_on_stage(moment, seat);
    }
    keep_apart(moment);
    keep_in_view(moment, before);
}
