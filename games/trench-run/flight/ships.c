#include "flight/flight.h"

#define LONG_AGO 100.0f
#define BANK_PER_SECOND 10.0f
#define LOW_HULL_BEEP_SECONDS 1.5f

void launch_ship(Flight *flight, RpTick *tick, int seat, int hull, int rounds) {
    const Tuning *tuning = tick->tuning;
    RpVec2 at = rp_vec2_advance(tuning->ship.start, tuning->ship.wingman_offset, (float)seat);
    at = rp_rect_clamp(tuning->run.field, at);
    Ship ship = {seat, rounds, .since_shot = LONG_AGO, .since_dry = LONG_AGO};
    /* A wingman may join in the thick of it. */
    ship.shield_seconds = flight->ticks > 1 ? tuning->ship.shield_seconds : 0;
    rp_spawn(&flight->things, (ship, ship), (position, at), (velocity, {0}), (age, 0),
             (hull, {hull, LONG_AGO}), (harvest, {RP_NO_ENTITY}));
    rp_play(tick, SOUND_BOOST, .volume = seat == LEAD ? 1 : 0.5f);
}

/* There is one wingman's ship for each run. Leaving parks it, as it is, for whoever joins next. */
void seat_wingman(Flight *flight, RpTick *tick) {
    if (rp_joined(tick, WINGMAN) && flight->wingman_hull) {
        launch_ship(flight, tick, WINGMAN, flight->wingman_hull, flight->wingman_rounds);
        flight->wingman_launched = true;
        flight->wingman_hull = 0;
    }
    RP_EACH (&flight->things, entity, ship, hull) {
        if (!rp_joined(tick, ship->seat)) {
            flight->wingman_hull = hull->points;
            flight->wingman_rounds = ship->rounds;
            rp_destroy(&flight->things, entity);
        }
    }
}

/* A finger or the mouse, held down anywhere, moves the ship as it moves, at up to the ship's speed.
 * The answer is a push of the stick. */
static RpVec2 follow_drag(Ship *ship, RpTick *tick, float stride) {
    const ShipTuning *tuning = &((const Tuning *)tick->tuning)->ship;
    RpVec2 finger = rp_pointer(tick, ship->seat);
    bool held = rp_held(tick, ship->seat, ACTION_CLICK);
    if (held && ship->dragged) {
        float gain = ship->focused ? tuning->focus_drag_gain : tuning->drag_gain;
        ship->owed = rp_vec2_advance(ship->owed, rp_vec2_sub(finger, ship->finger), gain);
    }
    ship->dragged = held;
    ship->finger = finger;
    RpVec2 way = rp_vec2_normalize(ship->owed);
    float length = rp_min(rp_vec2_length(ship->owed), tuning->drag_slack);
    ship->owed = rp_vec2_scale(way, rp_max(length - stride, 0));
    return rp_vec2_scale(way, length < stride ? length / stride : 1);
}

void steer_ships(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    RP_EACH (&flight->things, entity, ship, position, velocity, hull) {
        RpVec2 stick = rp_stick(tick, ship->seat);
        ship->focused = rp_held(tick, ship->seat, ACTION_FOCUS);
        float speed = ship->focused ? tuning->ship.focus_speed : tuning->ship.speed;
        RpVec2 drag = follow_drag(ship, tick, speed * tick->seconds);
        stick = rp_vec2_length(stick) > 0 ? stick : drag;
        RpVec2 goal = rp_vec2_advance(*position, stick, speed * tick->seconds);
        /* The velocity is cut short at the field's edge, so `draw` never runs the ship past it. */
        goal = rp_rect_clamp(tuning->run.field, goal);
        *velocity = rp_vec2_scale(rp_vec2_sub(goal, *position), 1 / tick->seconds);
        ship->bank = rp_approach(ship->bank, stick.x, BANK_PER_SECOND * tick->seconds);
        ship->shield_seconds = rp_max(ship->shield_seconds - tick->seconds, 0);
        if (hull->points == 1 && tuning->ship.hull > 1 &&
            rp_pattern(tick, "x", 1 / LOW_HULL_BEEP_SECONDS)) {
            rp_play(tick, SOUND_LOW_HULL);
        }
    }
}

static void shoot(Flight *flight, RpTick *tick, Ship *ship, RpVec2 from) {
    const ShotTuning *shot = &((const Tuning *)tick->tuning)->shot;
    ship->rounds--;
    ship->since_shot = 0;
    rp_spawn(&flight->things, (shot, ship->seat), (position, from), (velocity, {0, -shot->speed}),
             (radius, shot->radius));
    rp_camera_shake(tick, &flight->camera, 0.9f, 0.1f);
    rp_play(tick, SOUND_SHOT, .pan = pan_at(from));
    rp_event(tick, "fire", .seat = ship->seat);
}

/* Holding `fire` repeats only from a press made in flight, so confirming a menu wastes nothing. */
void fire_ships(Flight *flight, RpTick *tick) {
    const ShotTuning *shot = &((const Tuning *)tick->tuning)->shot;
    RP_EACH (&flight->things, entity, ship, position) {
        bool pressed = rp_pressed(tick, ship->seat, ACTION_FIRE);
        ship->repeating = pressed || (ship->repeating && rp_held(tick, ship->seat, ACTION_FIRE));
        ship->since_shot += tick->seconds;
        ship->since_dry += tick->seconds;
        if (pressed && !ship->rounds) {
            ship->since_dry = 0;
            rp_play(tick, SOUND_DRY, .pan = pan_at(*position));
        }
        ship->repeating &= ship->rounds > 0;
        if (ship->repeating &&
            ship->since_shot >= (pressed ? shot->tap_seconds : shot->repeat_seconds)) {
            shoot(flight, tick, ship, *position);
        }
    }
}

/* Through the gate: first to its middle, then away up the screen. */
void fly_ships_out(Flight *flight, RpTick *tick) {
    float thrust = rp_max(flight->since_outcome - 0.35f, 0);
    RP_EACH (&flight->things, entity, ship, position, velocity) {
        float lane = SCREEN / 2.0f + (flight->wingman_launched ? (float)ship->seat * 14 - 7 : 0);
        *velocity = rp_vec2((lane - position->x) * 6, -260 * thrust * thrust - 12);
        ship->bank = rp_approach(ship->bank, velocity->x / 60, BANK_PER_SECOND * tick->seconds);
        ship->focused = false;
        ship->shield_seconds = 0;
    }
}

bool give_round(Flight *flight, RpTick *tick, RpEntity to) {
    Ship *ship = rp_get(&flight->things, to, ship);
    if (ship->rounds >= ((const Tuning *)tick->tuning)->ship.most_rounds) {
        return false;
    }
    ship->rounds++;
    show_effect(flight, EFFECT_ROUND, *rp_get(&flight->things, to, position));
    return true;
}

RpVec2 nearest_ship(const Flight *flight, const Tuning *tuning, RpVec2 from) {
    RpVec2 nearest = tuning->ship.start;
    float least = INFINITY;
    RP_EACH (&flight->things, entity, ship, position) {
        if (rp_vec2_distance(from, *position) < least) {
            least = rp_vec2_distance(from, *position);
            nearest = *position;
        }
    }
    return nearest;
}
