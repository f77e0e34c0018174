#include "host/seats.h"

#include <string.h>

#define DEAD_ZONE 0.2f
#define LOOK_DEGREES_PER_SECOND 200.0f

enum { DEVICES = RP_FIRST_PAD + RP_MAX_PADS, REMEMBERED_PRESSES = 2 };

static RpBindingSet set_of(int device) {
    return rp_min_int(device, RP_BINDING_PAD);
}

void rp_seats_open(RpSeats *seats, const RpCartridge *cartridge, const RpBindings *bindings,
                   int first_seat) {
    *seats =
        (RpSeats){cartridge, bindings, first_seat, cartridge->game.players, .look_scale = {1, 1}};
    rp_seats_vacate(seats);
    seats->devices[RP_FIRST_KEYBOARD].connected = true;
    seats->devices[RP_SECOND_KEYBOARD].connected = true;
}

void rp_seats_limit(RpSeats *seats, int first_seat, int end_seat) {
    seats->first_seat = first_seat;
    seats->end_seat = end_seat;
    rp_seats_vacate(seats);
}

static void release_device(RpSeatDevice *device) {
    memset(device->down, 0, sizeof device->down);
    memset(device->axes, 0, sizeof device->axes);
}

void rp_seats_release_all(RpSeats *seats) {
    seats->touched = 0;
    seats->touch_stick = rp_vec2(0, 0);
    for (int device = 0; device < DEVICES; device++) {
        release_device(&seats->devices[device]);
    }
}

void rp_seats_vacate(RpSeats *seats) {
    rp_seats_release_all(seats);
    memset(seats->seats, 0, sizeof seats->seats);
    for (int device = 0; device < DEVICES; device++) {
        seats->devices[device].seat = RP_NO_SEAT;
    }
}

int rp_seats_plug(RpSeats *seats, uint64_t identity) {
    int chosen = -1;
    int best = 0;
    for (int index = RP_FIRST_PAD; index < DEVICES; index++) {
        const RpSeatDevice *device = &seats->devices[index];
        int fit = device->seat == RP_NO_SEAT ? 2 : 1 + 2 * (device->identity == identity);
        if (!device->connected && fit > best) {
            best = fit;
            chosen = index;
        }
    }
    if (chosen >= 0) {
        int seat = best == 3 ? seats->devices[chosen].seat : RP_NO_SEAT;
        seats->devices[chosen] = (RpSeatDevice){seat, true, identity};
    }
    return chosen;
}

void rp_seats_unplug(RpSeats *seats, int device) {
    seats->devices[device].connected = false;
    release_device(&seats->devices[device]);
}

static bool has_device(const RpSeats *seats, int seat, bool connected) {
    for (int device = 0; device < DEVICES; device++) {
        if (seats->devices[device].seat == seat &&
            (!connected || seats->devices[device].connected)) {
            return true;
        }
    }
    return false;
}

bool rp_seats_taken(const RpSeats *seats, int seat) {
    return seat == 0 || has_device(seats, seat, false);
}

/* The first seat that is free or whose pad has gone. With none, it shares the first seat. */
static int seat_for(const RpSeats *seats, int device) {
    int players = seats->end_seat;
    bool second = device == RP_SECOND_KEYBOARD;
    for (int seat = rp_max_int(seats->first_seat, second); seat < players; seat++) {
        if (!has_device(seats, seat, true)) {
            return seat;
        }
    }
    return second || seats->first_seat >= players ? RP_NO_SEAT : seats->first_seat;
}

static int keyboard_for(const RpSeats *seats, int control) {
    bool first = rp_bindings_actions(seats->bindings, RP_BINDING_KEYS, control);
    bool second = rp_bindings_actions(seats->bindings, RP_BINDING_SECOND_KEYS, control);
    bool joined = seats->devices[RP_SECOND_KEYBOARD].seat != RP_NO_SEAT;
    return second && (joined || !first) ? RP_SECOND_KEYBOARD : RP_FIRST_KEYBOARD;
}

static uint32_t held_now(const RpSeats *seats, int seat) {
    uint32_t held = seats->devices[RP_FIRST_KEYBOARD].seat == seat ? seats->touched : 0;
    for (int index = 0; index < DEVICES; index++) {
        const RpSeatDevice *device = &seats->devices[index];
        for (int action = 0; device->seat == seat && action < RP_MAX_ACTIONS; action++) {
            const RpBinding *binding = &seats->bindings->actions[set_of(index)][action];
            for (int i = 0; i < RP_CONTROLS_PER_ACTION; i++) {
                held |= (uint32_t)device->down[binding->controls[i]] << action;
            }
        }
    }
    return held;
}

/* False if the press should go no further. The press that joins a later seat is spent on that, so
 * that it does not also confirm a menu; a knocked stick joins nothing but the first. */
static bool take_seat(RpSeats *seats, int device, int control) {
    int seat = seat_for(seats, device);
    bool is_first = seat == seats->first_seat;
    if (seat == RP_NO_SEAT || (control >= RP_PAD_STICK_LEFT && !is_first)) {
        return false;
    }
    seats->devices[device].seat = seat;
    seats->seats[seat].device = device;
    return is_first;
}

static void note_presses(RpSeats *seats, int device, uint32_t actions) {
    RpSeat *seat = &seats->seats[seats->devices[device].seat];
    uint32_t fresh = actions & ~held_now(seats, seats->devices[device].seat);
    for (int action = 0; action < RP_MAX_ACTIONS; action++) {
        seat->presses[action] += fresh >> action & 1 && seat->presses[action] < REMEMBERED_PRESSES;
    }
    seat->device = device;
}

void rp_seats_press(RpSeats *seats, int device, int control) {
    device = device == RP_FIRST_KEYBOARD ? keyboard_for(seats, control) : device;
    RpSeatDevice *pressed = &seats->devices[device];
    uint32_t actions = rp_bindings_actions(seats->bindings, set_of(device), control);
    if (!control || (!actions && device < RP_FIRST_PAD) ||
        (pressed->seat == RP_NO_SEAT && !take_seat(seats, device, control))) {
        return;
    }
    note_presses(seats, device, actions);
    pressed->down[control] = true;
}

void rp_seats_touch(RpSeats *seats, uint32_t actions, RpVec2 stick) {
    if (seats->devices[RP_FIRST_KEYBOARD].seat != RP_NO_SEAT ||
        ((actions || stick.x != 0 || stick.y != 0) &&
         take_seat(seats, RP_FIRST_KEYBOARD, RP_MOUSE_LEFT))) {
        note_presses(seats, RP_FIRST_KEYBOARD, actions);
        seats->touched = actions;
        seats->touch_stick = stick;
    }
}

void rp_seats_release(RpSeats *seats, int device, int control) {
    seats->devices[device].down[control] = false;
    if (device == RP_FIRST_KEYBOARD) {
        seats->devices[RP_SECOND_KEYBOARD].down[control] = false;
    }
}

void rp_seats_type(RpSeats *seats, const char *text) {
    size_t used = strlen(seats->typed);
    rp_text_set_(seats->typed + used, sizeof seats->typed - used, text);
}

/* A press that no tick has seen is shown for one tick even if it is over, after a tick of release
 * if the action was already held. */
static uint32_t sample_actions(RpSeat *seat, uint32_t held) {
    for (int action = 0; action < RP_MAX_ACTIONS; action++) {
        uint32_t bit = 1u << action;
        if (seat->presses[action]) {
            held = (held & ~bit) | (~seat->held & bit);
            seat->presses[action] -= !(seat->held & bit);
        }
    }
    seat->held = held;
    return held;
}

static RpVec2 stick_of(const RpSeats *seats, int seat, RpAxis x) {
    for (int index = RP_FIRST_PAD; index < DEVICES; index++) {
        const RpSeatDevice *pad = &seats->devices[index];
        RpVec2 stick = rp_vec2(pad->axes[x], pad->axes[x + 1]);
        float push = rp_min((rp_vec2_length(stick) - DEAD_ZONE) / (0.95f - DEAD_ZONE), 1);
        if (pad->seat == seat && push > 0) {
            return rp_vec2_scale(rp_vec2_normalize(stick), push);
        }
    }
    bool touches = x == RP_AXIS_LEFT_X && seats->devices[RP_FIRST_KEYBOARD].seat == seat;
    return touches ? seats->touch_stick : rp_vec2(0, 0);
}

static int16_t to_short(float value) {
    return (int16_t)rp_clamp_int(rp_round(value), INT16_MIN, INT16_MAX);
}

int rp_seats_keyboard_seat(const RpSeats *seats) {
    return rp_max_int(seats->devices[RP_FIRST_KEYBOARD].seat, seats->first_seat);
}

void rp_seats_turn(RpSeats *seats, RpVec2 degrees) {
    seats->turned.x += degrees.x * seats->look_scale.x;
    seats->turned.y += degrees.y * seats->look_scale.y;
}

RpVec2 rp_seats_look_ahead(const RpSeats *seats, int seat, float fraction) {
    RpVec2 stick = stick_of(seats, seat, RP_AXIS_RIGHT_X);
    float degrees = rp_vec2_length(stick) * LOOK_DEGREES_PER_SECOND * fraction /
                    (float)seats->cartridge->game.tick_rate;
    RpVec2 look = {stick.x * degrees * seats->look_scale.x,
                   -stick.y * degrees * seats->look_scale.y};
    return seat == rp_seats_keyboard_seat(seats) ? rp_vec2_add(look, seats->turned) : look;
}

void rp_seats_sample(RpSeats *seats, RpInputs *inputs) {
    for (int seat = seats->first_seat; seat < seats->end_seat; seat++) {
        RpVec2 stick = stick_of(seats, seat, RP_AXIS_LEFT_X);
        RpVec2 look = rp_vec2_scale(rp_seats_look_ahead(seats, seat, 1), RP_LOOK_UNITS_PER_DEGREE);
        RpInput *input = &inputs->seats[seat];
        *input = (RpInput){.held = sample_actions(&seats->seats[seat], held_now(seats, seat)),
                           .stick_x = (int8_t)rp_round(stick.x * RP_STICK_UNITS),
                           .stick_y = (int8_t)rp_round(stick.y * RP_STICK_UNITS),
                           .look_x = to_short(look.x),
                           .look_y = to_short(look.y),
                           .joined = rp_seats_taken(seats, seat)};
        if (seat == rp_seats_keyboard_seat(seats)) {
            seats->turned = rp_vec2(0, 0);
            input->pointer_x = to_short(floorf(seats->pointer.x));
            input->pointer_y = to_short(floorf(seats->pointer.y));
            rp_text_set(input->text, seats->typed);
            rp_text_set(seats->typed, seats->typed + strlen(input->text));
        }
    }
}

int rp_seats_control_for(const RpSeats *seats, int seat, int action) {
    int device = seats->seats[seat].device;
    bool empty = seat > seats->first_seat && !has_device(seats, seat, false);
    if (empty && (seats->devices[RP_FIRST_KEYBOARD].seat != RP_NO_SEAT ||
                  !has_device(seats, seats->first_seat, true))) {
        device = RP_SECOND_KEYBOARD;
    }
    const RpBinding *binding = &seats->bindings->actions[set_of(device)][action];
    for (int i = 0; i < RP_CONTROLS_PER_ACTION; i++) {
        if (device != RP_FIRST_KEYBOARD || keyboard_for(seats, binding->controls[i]) == device) {
            return binding->controls[i];
        }
    }
    return RP_CONTROL_NONE;
}
