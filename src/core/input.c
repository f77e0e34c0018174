#include "core/input.h"
#include "core/simulation.h"

static bool has_seat(const RpTick *tick, int seat) {
    return seat >= 0 && seat < tick->simulation_->cartridge->game.players;
}

const RpInput *rp_seat_input(const RpTick *tick, int seat) {
    static const RpInput nobody = {0};
    return has_seat(tick, seat) ? &tick->simulation_->inputs.seats[seat] : &nobody;
}

static uint32_t action_bit(const RpTick *tick, int action) {
    int count = tick->simulation_->cartridge->action_count;
    if (action < 0 || action >= count) {
        rp_fail(rp_misuse(tick), "there is no action %d; RP_GAME has %d", action, count);
        return 0;
    }
    return 1u << action;
}

void rp_hide_touch(RpTick *tick, int action) {
    rp_add_effect(tick, (RpEffect){RP_EFFECT_HIDE_TOUCH, (int32_t)action_bit(tick, action)});
}

static bool was_held(const RpTick *tick, int seat, int action) {
    return has_seat(tick, seat) && tick->simulation_->clock.held[seat] & action_bit(tick, action);
}

bool rp_held(const RpTick *tick, int seat, int action) {
    return rp_seat_input(tick, seat)->held & action_bit(tick, action);
}

bool rp_pressed(const RpTick *tick, int seat, int action) {
    return rp_held(tick, seat, action) && !was_held(tick, seat, action);
}

bool rp_released(const RpTick *tick, int seat, int action) {
    return !rp_held(tick, seat, action) && was_held(tick, seat, action);
}

RpVec2 rp_stick(const RpTick *tick, int seat) {
    const RpInput *input = rp_seat_input(tick, seat);
    const uint32_t *directions = tick->simulation_->cartridge->directions;
    RpVec2 stick = {(float)input->stick_x / RP_STICK_UNITS, (float)input->stick_y / RP_STICK_UNITS};
    if (!input->stick_x && !input->stick_y) {
        stick.x =
            (float)(!!(input->held & directions[RP_RIGHT]) - !!(input->held & directions[RP_LEFT]));
        stick.y =
            (float)(!!(input->held & directions[RP_DOWN]) - !!(input->held & directions[RP_UP]));
    }
    return rp_vec2_dot(stick, stick) > 1 ? rp_vec2_normalize(stick) : stick;
}

void rp_tilt_directions(const RpCartridge *cartridge, RpInput *input) {
    const int pushes[] = {[RP_LEFT] = -input->stick_x,
                          [RP_RIGHT] = input->stick_x,
                          [RP_UP] = -input->stick_y,
                          [RP_DOWN] = input->stick_y};
    for (int way = 0; way < RP_DIRECTION_COUNT; way++) {
        input->held |= 2 * pushes[way] > RP_STICK_UNITS ? cartridge->directions[way] : 0;
    }
}

RpVec2 rp_look(const RpTick *tick, int seat) {
    const RpInput *input = rp_seat_input(tick, seat);
    return rp_vec2((float)input->look_x / RP_LOOK_UNITS_PER_DEGREE,
                   (float)input->look_y / RP_LOOK_UNITS_PER_DEGREE);
}

RpVec2 rp_pointer(const RpTick *tick, int seat) {
    const RpInput *input = rp_seat_input(tick, seat);
    return rp_vec2(input->pointer_x, input->pointer_y);
}

bool rp_joined(const RpTick *tick, int seat) {
    return rp_seat_input(tick, seat)->joined;
}
