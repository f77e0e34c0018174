/* From held actions to a move: motions, chords and the input buffer. */
#include "fight/moment.h"

enum {
    SIDES = BIT(ACTION_LEFT) | BIT(ACTION_RIGHT),
    ATTACKS = BIT(ACTION_LIGHT) | BIT(ACTION_MEDIUM) | BIT(ACTION_HEAVY) | BIT(ACTION_GRAB),
    /* These count for as long as they are held. The others count when they are pressed. */
    MODIFIERS = BIT(ACTION_MAGIC) | BIT(ACTION_BLOCK),
    DOUBLE_TAPS = BIT(MOTION_DOUBLE_TAP) | BIT(MOTION_DOWN_DOUBLE_TAP),
};

static const uint32_t button_bits[RP_COUNT(Button)] = {
    [BUTTON_LIGHT] = BIT(ACTION_LIGHT), [BUTTON_MEDIUM] = BIT(ACTION_MEDIUM),
    [BUTTON_HEAVY] = BIT(ACTION_HEAVY), [BUTTON_GRAB] = BIT(ACTION_GRAB),
    [BUTTON_BLOCK] = BIT(ACTION_BLOCK),
};

static uint32_t without_opposites(uint32_t held) {
    held &= BIT(FIGHT_ACTIONS) - 1;
    held &= (held & SIDES) == SIDES ? ~(uint32_t)SIDES : ~0u;
    return held & BIT(ACTION_UP) ? held & ~BIT(ACTION_DOWN) : held;
}

/* An attack uses it up. */
static uint32_t with_priming(Stick *stick, const CommandRules *rules, uint32_t held) {
    stick->primed_until =
        held & BIT(ACTION_PRIME) ? stick->now + 1 + rules->prime_ticks : stick->primed_until;
    bool primed = stick->now < stick->primed_until;
    stick->primed_until = held & ~stick->held & ATTACKS ? 0 : stick->primed_until;
    return held | (uint32_t)primed << ACTION_MAGIC;
}

static void follow_directions(Stick *stick, const CommandRules *rules) {
    bool down = stick->held & BIT(ACTION_DOWN);
    if (stick->pressed & SIDES) {
        stick->second_tap = !stick->second_tap && stick->tap_side == stick->side &&
                            stick->tap_low == down &&
                            stick->now - stick->tap_at <= rules->double_tap_ticks;
        stick->tap_side = stick->side;
        stick->tap_low = down;
        stick->tap_at = stick->now;
    }
    if (down && !stick->side) {
        stick->down_at = stick->now;
    } else if (!down && stick->side && stick->side == stick->diagonal_side) {
        stick->qcf_side = stick->side;
        stick->qcf_from = stick->down_at;
    }
    stick->diagonal_side = down ? stick->side : 0;
}

static uint32_t motions_now(const Stick *stick, const CommandRules *rules, int forward) {
    bool down = stick->held & BIT(ACTION_DOWN);
    bool ahead = !down && stick->side == forward;
    bool doubled = stick->pressed & SIDES && stick->second_tap;
    bool is[RP_COUNT(Motion)] = {
        [MOTION_NONE] = true,
        [MOTION_SIDEWAYS] = stick->side,
        [MOTION_FORWARD] = ahead,
        [MOTION_BACK] = !down && stick->side == -forward,
        [MOTION_UP] = stick->held & BIT(ACTION_UP),
        [MOTION_DOWN] = down,
        [MOTION_TAP_UP] = stick->pressed & BIT(ACTION_UP),
        [MOTION_TAP_FORWARD] =
            !down && stick->tap_side == forward && stick->now - stick->tap_at <= rules->chord_ticks,
        [MOTION_DOUBLE_TAP] = doubled && !down,
        [MOTION_DOWN_DOUBLE_TAP] = doubled && down,
        [MOTION_QCF] =
            stick->qcf_side == forward && stick->now - stick->qcf_from <= rules->qcf_ticks,
    };
    uint32_t motions = 0;
    for (int motion = 0; motion < RP_COUNT(Motion); motion++) {
        motions |= (uint32_t)is[motion] << motion;
    }
    return motions;
}

void stick_read(Stick *stick, const CommandRules *rules, uint32_t held, int forward, bool frozen) {
    Command *command = &stick->command;
    held = without_opposites(with_priming(stick, rules, held));
    stick->now++;
    stick->pressed = held & ~stick->held;
    stick->held = held;
    stick->side = (int)(held >> ACTION_RIGHT & 1) - (int)(held >> ACTION_LEFT & 1);
    follow_directions(stick, rules);

    command->age = rp_min_int(command->age + 1, rules->chord_ticks + 1);
    command->waited += command->waiting && !frozen;
    command->waiting = command->waiting && command->waited <= rules->buffer_ticks;

    uint32_t motions = motions_now(stick, rules, forward);
    bool triggered = stick->pressed & (ATTACKS | MODIFIERS | BIT(ACTION_UP)) ||
                     motions & DOUBLE_TAPS || (stick->pressed & SIDES && held & BIT(ACTION_BLOCK));
    if (triggered && command->age > rules->chord_ticks) {
        *command = (Command){0};
    }
    if (triggered) {
        /* A chord's time runs from the first press that means something by itself. */
        command->age = command->started || command->buttons & ATTACKS ? command->age : 0;
        command->waited = 0;
        command->waiting = true;
        command->side = stick->side ? stick->side : command->side;
    }
    if (command->age <= rules->chord_ticks) {
        command->buttons |= (stick->pressed & ATTACKS) | (held & MODIFIERS);
        command->motions |= motions;
    }
}

/* More terms always win. Between equals, buttons beat motions, and a circle beats a direction. */
static int input_length(const Move *move) {
    int buttons = move->magic + (move->button != BUTTON_NONE);
    int terms = buttons + (move->motion != MOTION_NONE);
    return (move->from.count ? 64 : 0) + terms * 8 + buttons * 2 + (move->motion == MOTION_QCF);
}

bool command_completes(const Move *longer, const Move *shorter) {
    if (input_length(longer) <= input_length(shorter)) {
        return false;
    }
    if (shorter->button != BUTTON_NONE) {
        return longer->button == shorter->button;
    }
    return shorter->magic ? longer->magic
                          : shorter->kind == MOVE_JUMP && longer->motion == MOTION_UP;
}

bool move_follows(const Move *move, int32_t earlier) {
    for (int i = 0; i < move->from.count; i++) {
        if (move->from.items[i] == earlier) {
            return true;
        }
    }
    return false;
}

bool move_fits(const Move *move, const Loadout *loadout, bool airborne) {
    Weapon weapon = loadout->outfit.weapon;
    Hands hands = weapon == WEAPON_BOW ? HANDS_BOW : weapon ? HANDS_ARMED : HANDS_EMPTY;
    return move->footing != (airborne ? FOOTING_GROUND : FOOTING_AIR) &&
           (move->hands == HANDS_ANY || move->hands == hands);
}

static bool is_spelt(const Move *move, const Command *command) {
    uint32_t own = button_bits[move->button];
    uint32_t needed = own | (move->magic ? BIT(ACTION_MAGIC) : 0);
    bool uses_the_press = !(command->buttons & ATTACKS) || own & ATTACKS;
    return command->motions & BIT(move->motion) && (command->buttons & needed) == needed &&
           uses_the_press;
}

/* Walking, crouching, blocking and a jump from the floor go by what is held, not by commands. */
static bool is_open(const Move *move, const Fighter *fighter) {
    bool airborne = fighter_airborne(fighter);
    switch (move->kind) {
    case MOVE_WALK:
    case MOVE_CROUCH:
    case MOVE_BLOCK:
    case MOVE_BLOCK_LOW:
    case MOVE_HOLD:
    case MOVE_FINISH:
        return false;
    case MOVE_JUMP:
        return airborne && !fighter->air_jumped && !fighter->flying;
    case MOVE_DASH:
        return !airborne || !fighter->air_dashed;
    case MOVE_FLY:
        return !fighter->flying;
    default:
        return !move->from.count || (fighter->riposte_ticks && move_follows(move, fighter->parry));
    }
}

int32_t command_resolve(const Moment *moment, int seat) {
    const Fighter *fighter = fighter_in(moment, seat);
    const Loadout *loadout = &moment->fight->loadouts[seat];
    int32_t best = NO_MOVE;
    int best_length = 0;
    for (int place = 0, count = loadout_move_count(loadout); place < count; place++) {
        int32_t id = loadout_move_at(loadout, place);
        const Move *move = move_of(moment->tuning, loadout, id);
        if (is_spelt(move, &fighter->stick.command) && is_open(move, fighter) &&
            move_fits(move, loadout, fighter_airborne(fighter)) &&
            input_length(move) >= best_length) {
            best = id;
            best_length = input_length(move);
        }
    }
    return best;
}
