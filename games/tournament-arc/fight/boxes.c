/* Where a fighter can be hit, and where it hits. */
#include "fight/moment.h"

#define PRONE_HEIGHT 26.0f
#define PRONE_WIDTH 56.0f

RpRect box_placed(RpRect box, RpVec2 at, int facing) {
    float left = facing > 0 ? at.x + box.x : at.x - box.x - box.width;
    return rp_rect(left, at.y + box.y, box.width, box.height);
}

bool boxes_meet(RpRect first, RpRect second) {
    return first.width > 0 && second.width > 0 && rp_overlap_rects(first, second);
}

RpVec2 boxes_middle(RpRect first, RpRect second) {
    float left = rp_max(first.x, second.x);
    float right = rp_min(first.x + first.width, second.x + second.width);
    float top = rp_max(first.y, second.y);
    float bottom = rp_min(first.y + first.height, second.y + second.height);
    return rp_vec2((left + right) / 2, (top + bottom) / 2);
}

int32_t hits_due(const Move *move, int32_t ticks, int32_t span) {
    return 1 + ticks * move->hits / span;
}

static bool is_untouchable(const Fight *fight, const Tuning *tuning, int seat) {
    return fight->fighters[seat].stance == STANCE_RISING || grapple_holder(fight) >= 0 ||
           fighter_is(fight, tuning, seat, MOVE_DODGE) ||
           fighter_is(fight, tuning, seat, MOVE_VANISH);
}

RpRect fighter_body(const Fight *fight, const Tuning *tuning, int seat) {
    const Fighter *fighter = &fight->fighters[seat];
    const KinRules *kin = &tuning->fight.kin[fight->loadouts[seat].kin];
    const Move *move = fighter_move(fight, tuning, seat);
    RpVec2 size = rp_vec2(kin->size.x, fighter->crouched ? kin->crouched_height : kin->size.y);
    float lift = kin->hover;
    if (is_untouchable(fight, tuning, seat)) {
        return (RpRect){0};
    }
    if (fighter->stance == STANCE_FALLEN || (move && move->posture == POSTURE_PRONE &&
                                             move_phase(move, fighter->ticks) == PHASE_ACTIVE)) {
        size = rp_vec2(rp_max(size.x, PRONE_WIDTH), PRONE_HEIGHT);
        lift = 0;
    }
    return rp_rect(fighter->at.x - size.x / 2, fighter->at.y - lift - size.y, size.x, size.y);
}

RpRect move_box(const Tuning *tuning, const Loadout *loadout, const Move *move) {
    RpRect box = move->box;
    box.width += move->wielded ? tuning->fight.reach[loadout->outfit.weapon] : 0;
    return box;
}

RpRect fighter_blow(const Fight *fight, const Tuning *tuning, int seat) {
    const Fighter *fighter = &fight->fighters[seat];
    if (!fighter_is(fight, tuning, seat, MOVE_STRIKE) &&
        !fighter_is(fight, tuning, seat, MOVE_GRAB)) {
        return (RpRect){0};
    }
    const Move *move = fighter_move(fight, tuning, seat);
    RpRect box = move_box(tuning, &fight->loadouts[seat], move);
    if (fighter_airborne(fighter) && move->footing == FOOTING_EITHER) {
        box.height += tuning->fight.hit.air_drop;
    }
    return box_placed(box, fighter->at, fighter->facing);
}
