/* What a blow does to the one it meets: a parry, a block or a wound. */
#include "fight/moment.h"

enum { KNOCKOUT_STOP_TICKS = 30 };

static const Move *move_of_blow(const Moment *moment, const Blow *blow) {
    return move_of(moment->tuning, &moment->fight->loadouts[blow->seat], blow->move);
}

static float full_damage(const Moment *moment, const Blow *blow) {
    const Loadout *loadout = &moment->fight->loadouts[blow->seat];
    const KinRules *kin = kin_in(moment, blow->seat);
    const Move *move = move_of_blow(moment, blow);
    bool magical =
        move->tree == TREE_MAGIC || (move->kind == MOVE_SPELL && move->hands != HANDS_BOW);
    float power = magical ? kin->spells : move->kind >= MOVE_GRAB ? kin->grapples : kin->strikes;
    power *= loadout->power * (move_uses_weapon(move) ? loadout->weapon_power : 1);
    power *= loadout_power(loadout, blow->move);
    return (float)move->damage * power * (1 - moment->fight->loadouts[!blow->seat].armour);
}

static Opening opening_for(const Moment *moment, const Blow *blow) {
    const Fighter *victim = fighter_in(moment, !blow->seat);
    const Move *move = move_in(moment, !blow->seat);
    if (is_blocking(moment, !blow->seat) && victim->stamina > 0) {
        return blow->height == HEIGHT_LOW ? OPENING_LOW : OPENING_OVERHEAD;
    }
    if (victim->stance != STANCE_MOVING || move->kind < MOVE_DODGE) {
        return OPENING_NONE;
    }
    return move_phase(move, victim->ticks) == PHASE_RECOVERY ? OPENING_PUNISH : OPENING_COUNTER;
}

static void show(const Moment *moment, const Blow *blow, MarkKind kind, int32_t damage) {
    const Move *move = move_of_blow(moment, blow);
    Mark *mark = leave_mark(moment, kind, blow->seat, blow->at);
    mark->facing = blow->direction;
    mark->weight = move->weight;
    mark->element = blow->element;
    mark->damage = damage;
    mark->move = blow->move;
    mark->opening = kind == MARK_HIT ? opening_for(moment, blow) : OPENING_NONE;
    int32_t stop = moment->rules->hit.stop[move->weight] / (move->hits > 1 ? 2 : 1);
    moment->fight->hit_stop = rp_max_int(moment->fight->hit_stop, stop);
}

static int32_t take_health(const Moment *moment, const Blow *blow, float amount) {
    Fighter *victim = fighter_in(moment, !blow->seat);
    int32_t damage = rp_clamp_int(rp_round(amount), amount > 0, INT32_MAX);
    damage = rp_min_int(damage, victim->health);
    victim->health -= damage;
    victim->blows_taken++;
    victim->hurt_height = blow->height;
    victim->hurt_element = blow->element;
    fighter_in(moment, blow->seat)->blows_dealt++;
    if (!victim->health) {
        moment->fight->hit_stop = KNOCKOUT_STOP_TICKS;
    }
    return damage;
}

/* What the stage's end keeps the victim from, the attacker takes instead. */
static void push_back(const Moment *moment, const Blow *blow, float distance) {
    Fighter *victim = fighter_in(moment, !blow->seat);
    float direction = (float)blow->direction;
    float room = stage_edge(moment, !blow->seat) - victim->at.x * direction;
    victim->slide = direction * distance;
    if (blow->close && distance > room) {
        fighter_in(moment, blow->seat)->slide = -direction * (distance - room);
    }
}

void knock_over(const Moment *moment, int seat, RpVec2 velocity, int direction) {
    Fighter *victim = fighter_in(moment, seat);
    take_stance(victim, STANCE_TUMBLING, 0);
    victim->velocity = rp_vec2(velocity.x * (float)direction, velocity.y);
    victim->facing = -direction;
    victim->slide = 0;
}

static void parry(const Moment *moment, const Blow *blow) {
    Fighter *victim = fighter_in(moment, !blow->seat);
    Fighter *attacker = fighter_in(moment, blow->seat);
    const Move *move = move_of_blow(moment, blow);
    victim->parry = victim->move;
    victim->riposte_ticks = moment->rules->hit.riposte_ticks;
    if (move->kind == MOVE_STRIKE) {
        take_stance(attacker, STANCE_STAGGERED, moment->rules->hit.stagger_ticks);
        attacker->velocity.x = 0;
    }
    /* The parry ends on the next tick, and still meets whatever else comes on this one. */
    victim->length = victim->ticks + 1;
    note(moment, "parried", !blow->seat, move->name);
    show(moment, blow, MARK_PARRY, 0);
}

static bool is_blocked(const Moment *moment, const Blow *blow) {
    const Fighter *victim = fighter_in(moment, !blow->seat);
    if (!is_blocking(moment, !blow->seat) || victim->stamina <= 0) {
        return false;
    }
    bool low = move_in(moment, !blow->seat)->kind == MOVE_BLOCK_LOW;
    return blow->height != (low ? HEIGHT_OVERHEAD : HEIGHT_LOW);
}

static void block(const Moment *moment, const Blow *blow) {
    const HitRules *rules = &moment->rules->hit;
    const Move *move = move_of_blow(moment, blow);
    Fighter *victim = fighter_in(moment, !blow->seat);
    const Loadout *loadout = &moment->fight->loadouts[!blow->seat];
    float through = (1 - loadout->guard) / loadout_power(loadout, victim->move);
    int32_t damage = take_health(moment, blow, full_damage(moment, blow) * rules->chip * through);
    victim->stamina = rp_max(victim->stamina - rules->drain[move->weight] * through, 0);
    take_stance(victim, STANCE_GUARDING, 1 + rp_round((float)move->stun * rules->block_stun));
    victim->facing = -blow->direction;
    push_back(moment, blow, move->push);
    note(moment, "blocked", !blow->seat, move->name);
    show(moment, blow, MARK_BLOCK, damage);
}

static bool has_armour(const Moment *moment, int seat) {
    const Fighter *fighter = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    return fighter->stance == STANCE_MOVING && fighter->hits_borne < move->armour &&
           move_phase(move, fighter->ticks) != PHASE_RECOVERY;
}

void blow_wound(const Moment *moment, const Blow *blow) {
    const ComboRules *rules = &moment->rules->combo;
    Fighter *victim = fighter_in(moment, !blow->seat);
    Combo *combo = &victim->combo;
    bool armoured = has_armour(moment, !blow->seat);
    if (!combo->running) {
        *combo = (Combo){.running = !armoured, .health_before = victim->health};
    }
    float share = rp_max(1 - rules->damage_step * (float)combo->hits, rules->least_damage);
    float softened = charms_soften(moment, blow, full_damage(moment, blow) * share);
    int32_t damage = take_health(moment, blow, softened);
    combo->hits++;
    combo->moves += combo->last_use != blow->use;
    combo->last_use = blow->use;
    combo->last_tick = moment->fight->tick;
    combo->damage += damage;
    note(moment, "hit", blow->seat, move_of_blow(moment, blow)->name);
    show(moment, blow, armoured ? MARK_ARMOUR : MARK_HIT, damage);
    charms_strike(moment, blow, move_of_blow(moment, blow), damage);
}

static void reel(const Moment *moment, const Blow *blow, bool new_move) {
    const HitRules *hit = &moment->rules->hit;
    const ComboRules *rules = &moment->rules->combo;
    const Move *move = move_of_blow(moment, blow);
    int seat = !blow->seat;
    Fighter *victim = fighter_in(moment, seat);
    Combo *combo = &victim->combo;
    int32_t earlier = combo->moves - 1;
    combo->skewered = combo->skewered || move->impact == IMPACT_SKEWER;
    if (victim->stance == STANCE_FALLEN) {
        victim->ticks = 0;
    } else if (move->impact >= IMPACT_KNOCKDOWN || combo->moves >= rules->most_moves) {
        combo->spent = true;
        knock_over(moment, seat, hit->topple, blow->direction);
    } else if (fighter_airborne(victim)) {
        combo->juggles += new_move;
        knock_over(moment, seat, hit->juggle, blow->direction);
    } else if (move->impact == IMPACT_LAUNCH) {
        knock_over(moment, seat, hit->launch, blow->direction);
    } else {
        int32_t stun = rp_round((float)move->stun * (1 - kin_in(moment, seat)->poise));
        take_stance(victim, STANCE_HURT, 1 + rp_max_int(stun - rules->stun_step * earlier, 1));
        victim->facing = -blow->direction;
        push_back(moment, blow, move->push * (1 + rules->push_step * (float)earlier));
    }
}

void blow_land(const Moment *moment, const Blow *blow) {
    Fighter *victim = fighter_in(moment, !blow->seat);
    if (fighter_is(moment->fight, moment->tuning, !blow->seat, MOVE_PARRY)) {
        parry(moment, blow);
    } else if (is_blocked(moment, blow)) {
        block(moment, blow);
    } else if (has_armour(moment, !blow->seat)) {
        blow_wound(moment, blow);
        victim->hits_borne++;
    } else {
        bool new_move = !victim->combo.running || victim->combo.last_use != blow->use;
        blow_wound(moment, blow);
        reel(moment, blow, new_move);
    }
}
