/* What a new pilot is told. */
#include "flight/flight.h"
#include "view/view.h"

#define HINT_SECONDS 5.0f
#define CONTROLS_SECONDS 4.0f

static const char *steering(RpCanvas *canvas, int seat) {
    const char *up = rp_prompt(canvas, seat, ACTION_UP);
    if (rp_device(canvas, seat) != RP_DEVICE_KEYBOARD) {
        return rp_device(canvas, seat) == RP_DEVICE_TOUCH ? "Drag" : "Stick";
    }
    if (rp_text_length(up) > 1) {
        return "←↑↓→";
    }
    return rp_format(canvas, "%s%s%s%s", up, rp_prompt(canvas, seat, ACTION_LEFT),
                     rp_prompt(canvas, seat, ACTION_DOWN), rp_prompt(canvas, seat, ACTION_RIGHT));
}

static void draw_controls(RpCanvas *canvas, int seat, float x) {
    bool has_room = x == MIDDLE;
    draw_prompt(canvas, steering(canvas, seat), "Move", rp_vec2(x, 48), WHITE);
    draw_prompt(canvas, rp_prompt(canvas, seat, ACTION_FIRE), has_room ? "Fire a round" : "Fire",
                rp_vec2(x, 59), WHITE);
    draw_prompt(canvas, rp_prompt(canvas, seat, ACTION_FOCUS),
                has_room ? "Hold to fly slowly" : "Focus", rp_vec2(x, 70), WHITE);
}

/* A wingman starts where the lead's second label would be, and so carries it. */
static void name_pips(const Flight *flight, RpCanvas *canvas) {
    RP_EACH (&flight->things, entity, ship, position, age) {
        RpVec2 at = drawn_at(canvas, &flight->things, entity);
        if (*age > 1 && ship->seat == LEAD) {
            draw_label(canvas, "Hull", rp_vec2(at.x - 12, at.y - 3), CYAN, RP_ALIGN_RIGHT);
        }
        if (*age > 1 && ship->seat == (flight->wingman_launched ? WINGMAN : LEAD)) {
            draw_label(canvas, "Ammo", rp_vec2(at.x + 15, at.y - 3), MINT, RP_ALIGN_LEFT);
        }
    }
}

/* The lead is shown too, since a wingman at the keyboard has just taken the arrows. */
static bool teach_wingman(const World *world, RpCanvas *canvas) {
    RP_EACH (&world->flight.things, entity, ship, age) {
        if (ship->seat == WINGMAN && *age < CONTROLS_SECONDS && !world->wingman_taught) {
            draw_label(canvas, "Lead", rp_vec2(33, 38), CYAN, RP_ALIGN_CENTER);
            draw_label(canvas, "Wingman", rp_vec2(95, 38), YELLOW, RP_ALIGN_CENTER);
            draw_controls(canvas, LEAD, 33);
            draw_controls(canvas, WINGMAN, 95);
            return true;
        }
    }
    return false;
}

static bool has_tried_empty_gun(const Things *things) {
    RP_EACH (things, entity, ship) {
        if (ship->since_dry < 2.5f && !ship->rounds) {
            return true;
        }
    }
    return false;
}

/* The first ship is taught in turn. Any pilot who pulls an empty trigger is reminded. */
void draw_hints(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    const Flight *flight = &world->flight;
    float seconds = flight_seconds(flight);
    int lesson = flight->ship == 1 ? rp_to_int(seconds / HINT_SECONDS) : -1;
    RpVec2 at = {MIDDLE, is_call_shown(flight) ? 106 : 120};
    if (!teach_wingman(world, canvas) && lesson == 0 && seconds < CONTROLS_SECONDS) {
        draw_controls(canvas, LEAD, MIDDLE);
    }
    if (lesson == 0) {
        name_pips(flight, canvas);
    }
    if (!flight->has_harvested && (lesson == 1 || has_tried_empty_gun(&flight->things))) {
        draw_label(canvas, story_line(tuning, PASSAGE_HINT_HARVEST, 0), at, MINT, RP_ALIGN_CENTER);
    } else if (lesson == 0) {
        draw_label(canvas, story_line(tuning, PASSAGE_HINT_DODGE, 0), at, YELLOW, RP_ALIGN_CENTER);
    } else if (lesson == 2) {
        draw_label(canvas, story_line(tuning, PASSAGE_HINT_GRAZE, 0), at, WHITE, RP_ALIGN_CENTER);
    }
}
