/* Grapples. At each stage the holder picks a button in secret, and the victim has one guess. */
#include "fight/moment.h"

int grapple_holder(const Fight *fight) {
    if (fight->fighters[1].stance == STANCE_HELD) {
        return 0;
    }
    return fight->fighters[0].stance == STANCE_HELD ? 1 : -1;
}

static RpVec2 between(const Moment *moment, int holder) {
    const Fighter *both = moment->fight->fighters;
    float height = moment->fight->grapple.floored ? 16 : kin_in(moment, !holder)->size.y * 0.6f;
    return rp_vec2((both[0].at.x + both[1].at.x) / 2, -height);
}

void grapple_begin(const Moment *moment, int seat) {
    Fighter *holder = fighter_in(moment, seat);
    Fighter *victim = fighter_in(moment, !seat);
    moment->fight->grapple = (Grapple){.previous = NO_MOVE};
    take_stance(holder, STANCE_HOLDING, moment->rules->grapple.choose_ticks);
    take_stance(victim, STANCE_HELD, 0);
    victim->facing = -holder->facing;
    holder->velocity = victim->velocity = rp_vec2(0, 0);
    holder->slide = victim->slide = 0;
    note(moment, "grabbed", seat, move_in(moment, seat)->name);
    leave_mark(moment, MARK_GRAB, seat, between(moment, seat));
}

static void break_apart(const Moment *moment, int escaper, Stance other) {
    const GrappleRules *rules = &moment->rules->grapple;
    for (int seat = 0; seat < 2; seat++) {
        Fighter *fighter = fighter_in(moment, seat);
        take_stance(fighter, seat == escaper ? STANCE_ESCAPING : other, rules->escape_ticks);
        fighter->slide = -(float)fighter->facing * rules->escape_push;
        fighter->combo.running = false;
    }
    leave_mark(moment, MARK_ESCAPE, escaper, between(moment, !escaper));
}

void grapple_clash(const Moment *moment) {
    moment->fight->grapple = (Grapple){.previous = NO_MOVE};
    break_apart(moment, 0, STANCE_ESCAPING);
    note(moment, "escape", 0, NULL);
    note(moment, "escape", 1, NULL);
}

void grapple_release(const Moment *moment) {
    const GrappleRules *rules = &moment->rules->grapple;
    int seat = grapple_holder(moment->fight);
    Fighter *holder = fighter_in(moment, seat);
    Fighter *victim = fighter_in(moment, !seat);
    if (moment->fight->grapple.floored) {
        take_stance(victim, STANCE_FALLEN, moment->rules->hit.fallen_ticks);
    } else {
        take_stance(victim, STANCE_ESCAPING, rules->escape_ticks);
    }
    if (holder->stance != STANCE_HEAVING) {
        take_stance(holder, STANCE_ESCAPING, rules->escape_ticks);
    }
    holder->slide = -(float)holder->facing * rules->escape_push;
}

static Button button_pressed(const Fighter *fighter) {
    for (Button button = BUTTON_LIGHT; button <= BUTTON_HEAVY; button++) {
        if (fighter->stick.pressed & BIT(ACTION_LIGHT + button - BUTTON_LIGHT)) {
            return button;
        }
    }
    return BUTTON_NONE;
}

/* The holder may choose while the stage before is still playing. The window waits for its end. */
void grapple_listen(const Moment *moment) {
    Grapple *grapple = &moment->fight->grapple;
    int seat = grapple_holder(moment->fight);
    if (seat < 0 || move_in(moment, seat)->kind == MOVE_FINISH) {
        return;
    }
    Fighter *holder = fighter_in(moment, seat);
    Fighter *victim = fighter_in(moment, !seat);
    if (!grapple->choice && button_pressed(holder)) {
        grapple->choice = button_pressed(holder);
        grapple->window = moment->rules->grapple.window_ticks + 1;
    }
    if (!grapple->guess && (grapple->choice || holder->stance == STANCE_HOLDING)) {
        grapple->guess = button_pressed(victim);
    }
    holder->stick.command.waiting = victim->stick.command.waiting = false;
}

int32_t grapple_next(const Tuning *tuning, const Loadout *loadout, int32_t stage, Button button) {
    int32_t found = NO_MOVE;
    for (int place = 0; place < loadout_move_count(loadout); place++) {
        int32_t id = loadout_move_at(loadout, place);
        const Move *move = move_of(tuning, loadout, id);
        if (move->kind < MOVE_HOLD || (move->button != button && move->button != BUTTON_ANY)) {
            continue;
        }
        if (move_follows(move, stage)) {
            return id;
        }
        found = move->from.count ? found : id;
    }
    return found;
}

static void close_window(const Moment *moment, int seat) {
    Grapple *grapple = &moment->fight->grapple;
    int32_t stage = fighter_in(moment, seat)->move;
    int32_t next =
        grapple_next(moment->tuning, &moment->fight->loadouts[seat], stage, grapple->choice);
    bool escapes = grapple->guess == grapple->choice;
    *grapple = (Grapple){.previous = stage, .floored = grapple->floored};
    if (escapes) {
        note(moment, "escape", !seat, move_in(moment, seat)->name);
        break_apart(moment, !seat, STANCE_STAGGERED);
    } else if (next == NO_MOVE || !start_move(moment, seat, next, 0)) {
        grapple_release(moment);
    }
}

static void strike(const Moment *moment, int seat, const Move *move) {
    Fighter *holder = fighter_in(moment, seat);
    Fighter *victim = fighter_in(moment, !seat);
    Grapple *grapple = &moment->fight->grapple;
    grapple->floored = grapple->floored || move->impact == IMPACT_KNOCKDOWN;
    holder->hits_made++;
    blow_wound(moment, &(Blow){seat, holder->move, holder->use, holder->facing,
                               between(moment, seat), .element = move->element});
    /* A finish with push-back is a blow that lets go. */
    if (move->push > 0) {
        bool floored = grapple->floored;
        take_stance(victim, floored ? STANCE_FALLEN : STANCE_HURT,
                    floored ? moment->rules->hit.fallen_ticks : 1 + move->stun);
        victim->slide = (float)holder->facing * move->push / 2;
        holder->slide = -victim->slide;
    }
}

static void play_stage(const Moment *moment, int seat) {
    Fighter *holder = fighter_in(moment, seat);
    const Move *move = move_in(moment, seat);
    if (move_phase(move, holder->ticks) == PHASE_ACTIVE &&
        holder->hits_made < hits_due(move, holder->ticks - move->startup, move->active)) {
        strike(moment, seat, move);
    } else if (holder->ticks >= holder->length && move->kind == MOVE_HOLD) {
        take_stance(holder, STANCE_HOLDING, moment->rules->grapple.choose_ticks);
    } else if (holder->ticks >= holder->length) {
        grapple_release(moment);
    }
}

void grapple_step(const Moment *moment) {
    Grapple *grapple = &moment->fight->grapple;
    int seat = grapple_holder(moment->fight);
    if (seat < 0) {
        return;
    }
    const Fighter *holder = fighter_in(moment, seat);
    if (holder->stance == STANCE_MOVING) {
        play_stage(moment, seat);
    } else if (grapple->choice && --grapple->window <= 0) {
        close_window(moment, seat);
    } else if (!grapple->choice && holder->ticks >= holder->length) {
        grapple_release(moment);
    }
}
