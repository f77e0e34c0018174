/* Who touches whom on this tick. All contacts are found before any lands, so neither seat is
 * favoured. */
#include "fight/moment.h"

#define CLOSE_RANGE 110.0f

/* Whether a blow can hurt the fighter that its box has met. */
static bool reaches(const Moment *moment, const Blow *blow, const Move *move) {
    const Fighter *victim = fighter_in(moment, !blow->seat);
    const Combo *combo = &victim->combo;
    if (victim->stance == STANCE_FALLEN) {
        return move->impact == IMPACT_SKEWER && !combo->skewered;
    }
    if (victim->stance == STANCE_TUMBLING) {
        bool same_move = combo->last_use == blow->use && move->impact == IMPACT_FLINCH;
        return !combo->spent && (same_move || combo->juggles < moment->rules->combo.juggles);
    }
    return blow->height != HEIGHT_HIGH || !victim->crouched;
}

static bool can_be_grabbed(const Fighter *victim) {
    switch (victim->stance) {
    case STANCE_HURT:
    case STANCE_GUARDING:
    case STANCE_FALLEN:
        return false;
    default:
        return !fighter_airborne(victim) && !victim->ungrabbable_ticks;
    }
}

static bool breaks_a_wall(const Moment *moment, int seat, RpRect box) {
    Fight *fight = moment->fight;
    for (int i = 0; i < fight->spells.count; i++) {
        Spell *spell = &fight->spells.items[i];
        if (spell->seat != seat && spell_is_wall(fight, moment->tuning, spell) &&
            boxes_meet(box, spell_box(fight, moment->tuning, spell))) {
            spell_burst(moment, spell);
            return true;
        }
    }
    return false;
}

static Height height_of(const Moment *moment, const Fighter *fighter, const Move *move) {
    if (!fighter_airborne(fighter) || move->footing != FOOTING_EITHER) {
        return move->height;
    }
    /* A blow on the way up would be an overhead too quick to see. */
    return fighter->air_ticks >= moment->rules->hit.air_overhead_ticks ? HEIGHT_OVERHEAD
                                                                       : HEIGHT_MID;
}

static bool find_blow(const Moment *moment, int seat, Blow *blow) {
    Fighter *fighter = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    RpRect box = fighter_blow(moment->fight, moment->tuning, seat);
    if (box.width <= 0) {
        return false;
    }
    int32_t due = hits_due(move, fighter->ticks - move->startup, move->active);
    if (fighter->hits_made >= due) {
        return false;
    }
    RpRect body = fighter_body(moment->fight, moment->tuning, !seat);
    bool behind = (fighter_in(moment, !seat)->at.x - fighter->at.x) * (float)fighter->facing < 0;
    *blow = (Blow){seat,
                   fighter->move,
                   fighter->use,
                   behind ? -fighter->facing : fighter->facing,
                   boxes_middle(box, body),
                   height_of(moment, fighter, move),
                   move->element,
                   .close = true};
    if (move->kind == MOVE_GRAB) {
        return boxes_meet(box, body) && can_be_grabbed(fighter_in(moment, !seat));
    }
    bool stopped = breaks_a_wall(moment, seat, box);
    bool lands = !stopped && boxes_meet(box, body) && reaches(moment, blow, move);
    fighter->hits_made = stopped || lands ? due : fighter->hits_made;
    return lands;
}

static bool find_spell_blow(const Moment *moment, Spell *spell, Blow *blow) {
    const Fight *fight = moment->fight;
    const Move *move = spell_move(fight, moment->tuning, spell);
    if (!spell_is_live(fight, moment->tuning, spell) ||
        spell->hits_made >= hits_due(move, spell->age - move->spell.delay, move->spell.life)) {
        return false;
    }
    RpRect box = spell_box(fight, moment->tuning, spell);
    RpRect body = fighter_body(fight, moment->tuning, !spell->seat);
    float apart = fight->fighters[!spell->seat].at.x - fight->fighters[spell->seat].at.x;
    bool travels = move->spell.shape == SHAPE_BOLT || move->spell.shape == SHAPE_LOB || apart == 0;
    int away = apart < 0 ? -1 : 1;
    *blow = (Blow){spell->seat,
                   spell->move,
                   spell->use,
                   travels ? spell->facing : away,
                   boxes_middle(box, body),
                   move->height,
                   spell->element,
                   .close = fabsf(apart) < CLOSE_RANGE};
    if (!boxes_meet(box, body) || !reaches(moment, blow, move)) {
        return false;
    }
    spell_has_hit(moment, spell);
    return true;
}

static void settle_grabs(const Moment *moment, bool grabs[2]) {
    for (int seat = 0; seat < 2; seat++) {
        grabs[seat] = grabs[seat] && fighter_is(moment->fight, moment->tuning, seat, MOVE_GRAB) &&
                      fighter_in(moment, seat)->health > 0 &&
                      can_be_grabbed(fighter_in(moment, !seat));
    }
    if (grabs[0] && grabs[1]) {
        grapple_clash(moment);
    } else if (grabs[0] || grabs[1]) {
        grapple_begin(moment, grabs[1]);
    }
}

void contacts_step(const Moment *moment) {
    Fight *fight = moment->fight;
    Blow blows[2 + MOST_SPELLS];
    Blow close[2];
    bool strikes[2];
    bool grabs[2];
    int count = 0;
    for (int seat = 0; seat < 2; seat++) {
        bool found = find_blow(moment, seat, &close[seat]);
        grabs[seat] = found && move_in(moment, seat)->kind == MOVE_GRAB;
        strikes[seat] = found && !grabs[seat];
    }
    /* Equal hits trade, and a heavier one goes through a lighter. */
    for (int seat = 0; seat < 2; seat++) {
        if (strikes[seat] &&
            !(strikes[!seat] && move_in(moment, !seat)->weight > move_in(moment, seat)->weight)) {
            blows[count++] = close[seat];
        }
    }
    for (int i = 0; i < fight->spells.count; i++) {
        count += find_spell_blow(moment, &fight->spells.items[i], &blows[count]);
    }
    for (int i = 0; i < count; i++) {
        blow_land(moment, &blows[i]);
    }
    settle_grabs(moment, grabs);
}
