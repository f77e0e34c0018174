/* A fighter's stance from tick to tick: starting moves, running them, and becoming free again. */
#include "fight/moment.h"

enum { CHEER_AFTER_TICKS = 50, LEAST_FLIGHT_TICKS = 15 };

bool move_is_held(const Move *move) {
    return move->kind <= MOVE_FLY;
}

bool move_uses_weapon(const Move *move) {
    return move->wielded || move->tree == TREE_MAGIC || move->kind == MOVE_SPELL;
}

int32_t move_length(const Move *move) {
    return move->startup + move->active + move->recovery;
}

Phase move_phase(const Move *move, int32_t ticks) {
    if (ticks < move->startup) {
        return PHASE_STARTUP;
    }
    return move_is_held(move) || ticks < move->startup + move->active ? PHASE_ACTIVE
                                                                      : PHASE_RECOVERY;
}

const Move *fighter_move(const Fight *fight, const Tuning *tuning, int seat) {
    return move_of(tuning, &fight->loadouts[seat], fight->fighters[seat].move);
}

bool fighter_is(const Fight *fight, const Tuning *tuning, int seat, MoveKind kind) {
    const Fighter *fighter = &fight->fighters[seat];
    const Move *move = fighter_move(fight, tuning, seat);
    return fighter->stance == STANCE_MOVING && move->kind == kind && !fighter->dud &&
           move_phase(move, fighter->ticks) == PHASE_ACTIVE;
}

bool fighter_airborne(const Fighter *fighter) {
    return fighter->at.y < 0 || fighter->velocity.y < 0;
}

int fighter_forward(const Fight *fight, int seat) {
    const Fighter *fighter = &fight->fighters[seat];
    float apart = fight->fighters[!seat].at.x - fighter->at.x;
    if (apart == 0 || (fighter_airborne(fighter) && !fighter->flying)) {
        return fighter->facing;
    }
    return apart > 0 ? 1 : -1;
}

static int32_t falling_ticks(const Fighter *fighter, float gravity) {
    float speed = fighter->velocity.y;
    return rp_to_int((sqrtf(speed * speed - 2 * gravity * fighter->at.y) - speed) / gravity);
}

int32_t fighter_busy_ticks(const Fighter *fighter, const Tuning *tuning, const Loadout *loadout) {
    const HitRules *hit = &tuning->fight.hit;
    const Move *move = move_of(tuning, loadout, fighter->move);
    int32_t left = rp_max_int(fighter->length - fighter->ticks - 1, 0);
    switch (fighter->stance) {
    case STANCE_FREE:
        return 0;
    case STANCE_MOVING:
        return move_is_held(move) ? rp_max_int(move->startup - fighter->ticks, 0) : left;
    case STANCE_TUMBLING:
        return falling_ticks(fighter, tuning->fight.stage.gravity) + hit->fallen_ticks +
               hit->rising_ticks;
    case STANCE_FALLEN:
        return left + hit->rising_ticks;
    case STANCE_HOLDING:
    case STANCE_HELD:
    case STANCE_WON:
    case STANCE_BEATEN:
        return tuning->fight.grapple.choose_ticks;
    default:
        return left;
    }
}

void take_stance(Fighter *fighter, Stance stance, int32_t length) {
    bool keeps_move = stance == STANCE_GUARDING || stance == STANCE_HOLDING;
    fighter->stance = stance;
    fighter->ticks = 0;
    fighter->length = length;
    fighter->move = keeps_move ? fighter->move : NO_MOVE;
    fighter->crouched = fighter->crouched && (stance == STANCE_GUARDING || stance == STANCE_HURT);
    fighter->flying = fighter->flying && (stance == STANCE_FREE || stance == STANCE_MOVING);
    fighter->dud = false;
    fighter->stick.command.started = false;
}

static void assume(Fighter *fighter, const Move *move, int32_t id) {
    take_stance(fighter, STANCE_MOVING, move_is_held(move) ? 0 : move_length(move));
    fighter->move = id;
    fighter->crouched = move->posture != POSTURE_STANDING;
    fighter->hits_made = fighter->hits_borne = 0;
}

static void count_use(const Moment *moment, int seat, int change) {
    Fighter *fighter = fighter_in(moment, seat);
    int place = loadout_place_of(&moment->fight->loadouts[seat], fighter->move);
    if (place >= 0 && !fighter->dud) {
        fighter->uses[place] = (uint16_t)rp_clamp_int(fighter->uses[place] + change, 0, UINT16_MAX);
    }
}

bool start_move(const Moment *moment, int seat, int32_t id, int side) {
    Fighter *fighter = fighter_in(moment, seat);
    const Loadout *loadout = &moment->fight->loadouts[seat];
    const Move *move = move_of(moment->tuning, loadout, id);
    bool blocks = move->kind == MOVE_BLOCK || move->kind == MOVE_BLOCK_LOW;
    bool by_the_second = move->kind == MOVE_WALK || move->kind == MOVE_FLY;
    float ease = move->damage ? 1 : loadout_power(loadout, id);
    float stamina = by_the_second ? 0 : move->stamina / ease;
    float mana = (by_the_second ? move->mana * LEAST_FLIGHT_TICKS / TICK_RATE : move->mana) / ease;
    if (fighter->stamina < stamina || (blocks && fighter->stamina <= 0)) {
        start_heaving(moment, seat);
        return false;
    }
    assume(fighter, move, id);
    fighter->side = side;
    fighter->use++;
    fighter->dud = fighter->mana < mana;
    fighter->paid_stamina = stamina;
    fighter->paid_mana = fighter->dud || by_the_second ? 0 : mana;
    fighter->stamina -= fighter->paid_stamina;
    fighter->mana -= fighter->paid_mana;
    count_use(moment, seat, 1);
    note(moment, "move", seat, move->name);
    return true;
}

static void obey(const Moment *moment, int seat, int32_t id, int side) {
    Command *command = &fighter_in(moment, seat)->stick.command;
    command->waiting = false;
    command->started = start_move(moment, seat, id, side);
}

/* A press that does not complete the move under way is kept, as a command of its own. */
static void complete_chord(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    const Loadout *loadout = &moment->fight->loadouts[seat];
    const Move *shorter = move_in(moment, seat);
    Command *command = &fighter->stick.command;
    bool in_time = command->age <= moment->rules->command.chord_ticks &&
                   fighter->ticks <= shorter->startup && !fighter->hits_made;
    int32_t id = in_time ? command_resolve(moment, seat) : NO_MOVE;
    if (id != NO_MOVE && command_completes(move_of(moment->tuning, loadout, id), shorter)) {
        fighter->stamina = rp_min(fighter->stamina + fighter->paid_stamina, loadout->stamina);
        fighter->mana = rp_min(fighter->mana + fighter->paid_mana, loadout->mana);
        count_use(moment, seat, -1);
        obey(moment, seat, id, command->side);
    } else if (id == fighter->move) {
        command->waiting = false;
    }
}

int32_t known_of_kind(const Moment *moment, int seat, MoveKind kind) {
    const Loadout *loadout = &moment->fight->loadouts[seat];
    for (int place = 0, count = loadout_move_count(loadout); place < count; place++) {
        int32_t id = loadout_move_at(loadout, place);
        const Move *move = move_of(moment->tuning, loadout, id);
        if (move->kind == kind && (kind == MOVE_FLY || move->footing != FOOTING_AIR)) {
            return id;
        }
    }
    return NO_MOVE;
}

static int32_t held_move(const Moment *moment, int seat) {
    const Stick *stick = &fighter_in(moment, seat)->stick;
    bool down = stick->held & BIT(ACTION_DOWN);
    bool block = stick->held & BIT(ACTION_BLOCK);
    bool up = stick->held & BIT(ACTION_UP) ||
              (stick->command.waiting && stick->command.motions & BIT(MOTION_TAP_UP));
    const struct {
        bool wanted;
        MoveKind kind;
    } choices[] = {{block && down, MOVE_BLOCK_LOW},
                   {block, MOVE_BLOCK},
                   {up, MOVE_JUMP},
                   {down, MOVE_CROUCH},
                   {stick->side, MOVE_WALK}};
    int32_t id = NO_MOVE;
    for (int i = 0; i < RP_LENGTH(choices) && id == NO_MOVE; i++) {
        id = choices[i].wanted ? known_of_kind(moment, seat, choices[i].kind) : NO_MOVE;
    }
    return id;
}

static void keep_flying(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    int32_t id = known_of_kind(moment, seat, MOVE_FLY);
    if (fighter->move != id) {
        assume(fighter, move_of(moment->tuning, &moment->fight->loadouts[seat], id), id);
        fighter->ticks = move_in(moment, seat)->startup + 1;
    }
}

static void follow_what_is_held(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    if (fighter->flying) {
        keep_flying(moment, seat);
        return;
    }
    int32_t id = fighter_airborne(fighter) ? NO_MOVE : held_move(moment, seat);
    const Move *move = move_of(moment->tuning, &moment->fight->loadouts[seat], id);
    bool worn_down = is_blocking(moment, seat) && fighter->stamina <= 0;
    if (id == NO_MOVE && fighter->stance != STANCE_FREE) {
        take_stance(fighter, STANCE_FREE, 0);
    } else if (move && move->kind == MOVE_JUMP) {
        obey(moment, seat, id, 0);
    } else if (id != fighter->move || worn_down) {
        start_move(moment, seat, id, 0);
    }
    fighter->side = fighter->stick.side;
}

static void choose(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    const Command *command = &fighter->stick.command;
    fighter->facing = fighter_forward(moment->fight, seat);
    fighter->combo.running = false;
    int32_t id = command->waiting ? command_resolve(moment, seat) : NO_MOVE;
    if (id != NO_MOVE) {
        obey(moment, seat, id, command->side);
    } else {
        follow_what_is_held(moment, seat);
    }
}

static void switch_guard(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    bool low = fighter->stick.held & BIT(ACTION_DOWN);
    int32_t id = known_of_kind(moment, seat, low ? MOVE_BLOCK_LOW : MOVE_BLOCK);
    if (id != NO_MOVE) {
        fighter->move = id;
        fighter->crouched = low;
    }
}

static void end_stance(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    if (fighter->stance == STANCE_FALLEN) {
        take_stance(fighter, STANCE_RISING, moment->rules->hit.rising_ticks);
    } else if (fighter->stance == STANCE_GUARDING) {
        assume(fighter, move_in(moment, seat), fighter->move);
    } else {
        bool rose = fighter->stance == STANCE_RISING;
        fighter->ungrabbable_ticks =
            rose ? moment->rules->grapple.safe_ticks : fighter->ungrabbable_ticks;
        take_stance(fighter, STANCE_FREE, 0);
    }
}

static void leap(const Moment *moment, int seat, const Move *move) {
    Fighter *fighter = fighter_in(moment, seat);
    const KinRules *kin = kin_in(moment, seat);
    fighter->air_jumped = fighter_airborne(fighter);
    fighter->side = fighter->stick.side ? fighter->stick.side : fighter->side;
    fighter->velocity = rp_vec2(fighter->side * move->travel.x, move->travel.y * kin->leap);
    leave_mark(moment, MARK_JUMP, seat, fighter->at);
}

/* What a move does as it becomes active. */
static void release(const Moment *moment, int seat, const Move *move) {
    Fighter *fighter = fighter_in(moment, seat);
    if (fighter->dud) {
        note(moment, "whiff", seat, move->name);
        leave_mark(moment, MARK_WHIFF, seat, fighter->at)->element = move->element;
    } else if (move->kind == MOVE_JUMP) {
        leap(moment, seat, move);
    } else if (move->kind == MOVE_FLY) {
        fighter->flying = true;
        fighter->at.y = rp_min(fighter->at.y, 3 * move->travel.y);
    } else if (move->kind == MOVE_DASH) {
        fighter->air_dashed = fighter_airborne(fighter);
    } else if (move->kind == MOVE_VANISH) {
        leave_mark(moment, MARK_VANISH, seat, fighter->at);
    } else if (move->kind == MOVE_SPELL) {
        spell_cast(moment, seat);
    } else if (move->kind == MOVE_STRIKE && move->travel.y < 0) {
        fighter->velocity = rp_vec2(fighter->facing * move->travel.x, move->travel.y);
    }
}

static bool can_choose(const Moment *moment, int seat) {
    const Fighter *fighter = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    return fighter->stance == STANCE_FREE ||
           (fighter->stance == STANCE_MOVING && move_is_held(move) &&
            (!move->startup || fighter->ticks > move->startup));
}

static void await_verdict(const Moment *moment, int seat) {
    const Fight *fight = moment->fight;
    Fighter *fighter = fighter_in(moment, seat);
    if (fight->tick - fight->outcome_tick >= CHEER_AFTER_TICKS && !fighter_airborne(fighter)) {
        bool won = fight->outcome == OUTCOME_P1 + seat;
        take_stance(fighter, won ? STANCE_WON : STANCE_BEATEN, 0);
    }
}

void fighter_act(const Moment *moment, int seat) {
    Fighter *fighter = fighter_in(moment, seat);
    bool grappling = grapple_holder(moment->fight) >= 0;
    fighter->ticks += fighter->ticks < INT32_MAX;
    fighter->riposte_ticks -= fighter->riposte_ticks > 0;
    fighter->ungrabbable_ticks -= fighter->ungrabbable_ticks > 0;
    if (grappling) {
        return;
    }
    if (fighter->length && fighter->ticks >= fighter->length && fighter->health > 0) {
        end_stance(moment, seat);
    }
    if (fighter->stance == STANCE_GUARDING) {
        switch_guard(moment, seat);
    } else if (can_choose(moment, seat)) {
        choose(moment, seat);
    } else if (fighter->stance == STANCE_MOVING && fighter->stick.command.started) {
        complete_chord(moment, seat);
    }
    if (moment->fight->outcome && fighter->stance == STANCE_FREE) {
        await_verdict(moment, seat);
    }
    const Move *move = fighter->stance == STANCE_MOVING ? move_in(moment, seat) : NULL;
    if (move && fighter->ticks == move->startup) {
        release(moment, seat, move);
    }
}
