/* The training hall: a dummy, and what is measured against it. */
#include "assets.h"
#include "client/modes/scenes.h"

enum { SIDES = 1 << ACTION_LEFT | 1 << ACTION_RIGHT, LONGEST_PRESS_TICKS = 99 };

static void reset(State *state, const Tuning *tuning) {
    Fight *fight = &state->contest.fight;
    fight_start(fight, tuning, &fight->loadouts[0], &fight->loadouts[1]);
    fight->timed = false;
    state->training.idle_ticks = state->training.tape_at = 0;
}

void training_enter(State *state, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Loadout loadouts[2];
    chosen_loadouts(state, tuning, MODE_TRAINING, loadouts);
    contest_start(&state->contest, tick, &state->rng,
                  &(ContestDesc){loadouts, .backdrop = BACKDROP_DOJO, .at_once = true});
    state->training = (Training){
        .dummy = tuning->training.dummy, .boxes = tuning->training.boxes, .last_move = NO_MOVE};
    reset(state, tuning);
}

/* The same actions, for one who faces the other way if `facing` is left. */
static uint32_t turned(uint32_t held, int facing) {
    bool one_side = (held & SIDES) && (held & SIDES) != SIDES;
    return facing < 0 && one_side ? held ^ SIDES : held;
}

/* It guards only while there is something to guard against, so that it gets its breath back. */
static uint32_t guard(const Fight *fight, const Tuning *tuning) {
    const Move *move = fighter_move(fight, tuning, 0);
    bool attacks = move && move->kind >= MOVE_FEINT;
    if (!attacks && fight->spells.count) {
        move = spell_move(fight, tuning, &fight->spells.items[0]);
    } else if (!attacks) {
        return 0;
    }
    return 1u << ACTION_BLOCK | (uint32_t)(move->height == HEIGHT_LOW) << ACTION_DOWN;
}

static uint32_t dummy_holds(Training *training, const Fight *fight, const Tuning *tuning) {
    switch (training->dummy) {
    case DUMMY_CROUCH:
        return 1u << ACTION_DOWN;
    case DUMMY_JUMP:
        return fighter_airborne(&fight->fighters[1]) || fight->fighters[1].stamina < 20
                   ? 0
                   : 1u << ACTION_UP;
    case DUMMY_BLOCK:
        return guard(fight, tuning);
    case DUMMY_REPLAY:
        training->tape_at = training->tape_at < training->tape.count ? training->tape_at : 0;
        return turned(training->tape.items[training->tape_at++], fight->fighters[1].facing);
    default:
        return 0;
    }
}

static void note_history(Training *training, uint32_t held) {
    Press *last = &training->history.items[rp_max_int(training->history.count - 1, 0)];
    if (training->history.count && last->held == held) {
        last->ticks += last->ticks < LONGEST_PRESS_TICKS;
        return;
    }
    if (training->history.count == MOST_HISTORY) {
        rp_list_remove(&training->history, 0);
    }
    *rp_list_add(&training->history) = (Press){held, 1};
}

static void measure(Training *training, const Fight *fight, const Tuning *tuning) {
    const Move *move = fighter_move(fight, tuning, 0);
    if (move && !move_is_held(move)) {
        training->last_move = fight->fighters[0].move;
    }
    for (int i = 0; i < fight->marks.count; i++) {
        const Mark *mark = &fight->marks.items[i];
        if (mark->tick == fight->tick && mark->kind <= MARK_PARRY &&
            fight->fighters[1].stance != STANCE_HELD && fight->fighters[0].stance != STANCE_HELD) {
            training->touched = true;
            training->advantage =
                fighter_busy_ticks(&fight->fighters[1], tuning, &fight->loadouts[1]) -
                fighter_busy_ticks(&fight->fighters[0], tuning, &fight->loadouts[0]);
        }
    }
}

/* Idle is when the player holds nothing and has finished moving, and nobody is being hit. */
static void refill_when_idle(State *state, RpTick *tick, bool holds) {
    const Tuning *tuning = tick->tuning;
    Fight *fight = &state->contest.fight;
    Training *training = &state->training;
    bool busy = holds || fight->fighters[0].stance == STANCE_MOVING || fight->hit_stop;
    training->idle_ticks = busy && !fight->outcome ? 0 : training->idle_ticks + 1;
    if (training->idle_ticks < rp_ticks(tick, tuning->training.refill_seconds)) {
        return;
    }
    training->idle_ticks = 0;
    if (fight->outcome) {
        reset(state, tuning);
    }
    for (int seat = 0; seat < 2; seat++) {
        fight->fighters[seat].health = fight->loadouts[seat].health;
        fight->fighters[seat].mana = fight->loadouts[seat].mana;
        fight->fighters[seat].stamina = fight->loadouts[seat].stamina;
    }
}

static void practise(State *state, RpTick *tick) {
    Training *training = &state->training;
    Fight *fight = &state->contest.fight;
    uint32_t own = fight_held(tick, 0);
    uint32_t held[2] = {own, fight_held(tick, 1)};
    bool holds = held[0] || held[1];
    if (training->page == TRAINING_RECORDING) {
        *rp_list_add(&training->tape) = (uint16_t)turned(own, fight->fighters[1].facing);
        held[0] = 0;
        held[1] = own;
    } else if (!held[1]) {
        held[1] = dummy_holds(training, fight, tick->tuning);
    }
    note_history(training, own | (own >> ACTION_PRIME) << ACTION_MAGIC);
    fight_step(fight, tick, held);
    measure(training, fight, tick->tuning);
    refill_when_idle(state, tick, holds);
}

static void choose_option(State *state, RpTick *tick, int option, int way) {
    Training *training = &state->training;
    if (option == OPTION_DUMMY) {
        training->dummy = (training->dummy + way + RP_COUNT(Dummy)) % RP_COUNT(Dummy);
    } else if (option == OPTION_BOXES) {
        training->boxes = !training->boxes;
    } else if (option == OPTION_MOVES) {
        training->page = TRAINING_MOVES;
    } else if (option == OPTION_FIGHTERS || option == OPTION_TITLE) {
        rp_scene_go(tick, option == OPTION_TITLE ? SCENE_TITLE : SCENE_SELECT);
    } else if (option == OPTION_RECORD) {
        training->page = TRAINING_RECORDING;
        while (training->tape.count) {
            rp_list_remove(&training->tape, training->tape.count - 1);
        }
    } else {
        training->page = TRAINING_PLAYING;
    }
    if (option == OPTION_RESET) {
        reset(state, tick->tuning);
    }
}

static void browse_options(State *state, RpTick *tick) {
    int chosen = menu_step(&state->menu, tick, 0, TRAINING_FIRST_OPTION, OPTION_COUNT);
    int way = pressed_sideways(tick, 0);
    if (chosen != NOTHING_CHOSEN) {
        bool back = clicked_sideways(tick, 0, menu_row(TRAINING_FIRST_OPTION, chosen)) < 0;
        choose_option(state, tick, chosen, back ? -1 : 1);
    } else if (way && (state->menu.row == OPTION_DUMMY || state->menu.row == OPTION_BOXES)) {
        rp_play(tick, SOUND_MENU_MOVE);
        choose_option(state, tick, state->menu.row, way);
    } else if (cancelled(tick, 0)) {
        state->training.page = TRAINING_PLAYING;
    }
}

void training_step(State *state, RpTick *tick) {
    Training *training = &state->training;

    bool playing = training->page <= TRAINING_RECORDING;
    bool toggles = rp_pressed(tick, 0, ACTION_MENU) ||
                   (playing && clicked_near(tick, 0, TRAINING_MENU_BUTTON));
    if (training->page == TRAINING_RECORDING &&
        (toggles || training->tape.count == MOST_TAPE_TICKS)) {
        training->page = TRAINING_PLAYING;
        training->dummy = DUMMY_REPLAY;
        training->tape_at = 0;
    } else if (toggles) {
        training->page = playing ? TRAINING_OPTIONS : TRAINING_PLAYING;
        state->menu.row = OPTION_RESUME;
        rp_play(tick, playing ? SOUND_MENU_CHOOSE : SOUND_MENU_BACK);
    } else if (playing) {
        practise(state, tick);
        bring_stick_to_thumb(tick);
    } else if (training->page == TRAINING_OPTIONS) {
        browse_options(state, tick);
        hide_touch_controls(tick);
        /* The button that closes the menu is not also a blow. */
        Stick *stick = &state->contest.fight.fighters[training->page == TRAINING_RECORDING].stick;
        stick->held = fight_held(tick, 0);
    } else if (!move_list_step(&training->moves, tick, &state->contest.fight.loadouts[0])) {
        training->page = TRAINING_OPTIONS;
    }
}
