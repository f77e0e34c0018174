/* What fingers do. */
#include "host/console.h"

/* Shares of the stick's radius, and of its push. */
#define DEAD_ZONE 0.15f
#define FULL_PUSH 0.7f
#define HOLDS_DIRECTION 0.4f
/* A thumb that cannot feel a button's edge lands outside it. */
#define REACH 1.35f
#define DEGREES_PER_UNIT 0.5f
#define TAP_UNITS 5.0f

static float radii_from(RpDisc disc, RpVec2 at) {
    return disc.radius > 0 ? rp_vec2_length(rp_vec2_sub(at, disc.center)) / disc.radius : INFINITY;
}

/* The nearest in reach, or -1. */
static int button_at(const RpTouchLayout *layout, RpVec2 at) {
    int nearest = -1;
    float least = REACH;
    for (int action = 0; action < RP_MAX_ACTIONS; action++) {
        if (radii_from(layout->buttons[action], at) < least) {
            least = radii_from(layout->buttons[action], at);
            nearest = action;
        }
    }
    return nearest;
}

/* Any number of fingers can hold buttons, and one each other thing. The pointer goes to the newest,
 * so that one thumb can tap while the other is still down. */
static void settle_claim(RpTouch *touch, RpFinger *landed) {
    for (RpFinger *other = touch->fingers; other < touch->fingers + RP_MAX_FINGERS; other++) {
        if (other != landed && other->grip == landed->grip && other->grip != RP_GRIP_BUTTON) {
            (other->grip == RP_GRIP_POINTER ? other : landed)->grip = RP_GRIP_NONE;
        }
    }
}

/* Where a tap would mean nothing else, the stick comes to the thumb and pause reaches further. */
static RpFinger land(const RpConsole *console, const RpTouchLayout *layout, RpVec2 at) {
    const RpHost *host = console->host;
    uint32_t clicks = rp_bindings_actions(&host->bindings, RP_BINDING_KEYS, RP_MOUSE_LEFT);
    bool looks = rp_console_captures_mouse(console);
    bool points = !looks && clicks & ~host->hidden_touches;
    bool on_left = !points && layout->stick.radius > 0 && at.x < 0.4f * (float)host->screen.width;
    bool on_stick = radii_from(layout->stick, at) < REACH;
    RpFinger finger = {looks ? RP_GRIP_LOOK : RP_GRIP_POINTER, .action = button_at(layout, at),
                       .origin = on_stick ? layout->stick.center : at, .at = at};
    if (console->menu.open) {
        finger.grip = RP_GRIP_MENU;
    } else if (radii_from(layout->pause, at) < (points ? REACH : 2)) {
        finger.grip = RP_GRIP_PAUSE;
    } else if (finger.action >= 0) {
        return (RpFinger){RP_GRIP_BUTTON, .action = finger.action, .at = at};
    } else if (on_stick || on_left) {
        finger.grip = RP_GRIP_STICK;
    }
    return finger;
}

static RpVec2 push_of(const RpFinger *finger, float radius) {
    RpVec2 offset = rp_vec2_scale(rp_vec2_sub(finger->at, finger->origin), 1 / radius);
    float push = rp_clamp((rp_vec2_length(offset) - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE), 0, 1);
    return rp_vec2_scale(rp_vec2_normalize(offset), push);
}

static void report_held(RpConsole *console, const RpTouchLayout *layout) {
    RpHost *host = console->host;
    RpVec2 stick = {0};
    uint32_t held = 0;
    for (int i = 0; i < RP_MAX_FINGERS; i++) {
        const RpFinger *finger = &console->touch.fingers[i];
        bool steers = finger->grip == RP_GRIP_STICK && layout->stick.radius > 0;
        stick = steers ? push_of(finger, layout->stick.radius) : stick;
        held |= finger->grip == RP_GRIP_BUTTON ? 1u << finger->action : 0;
    }
    const float pushes[RP_DIRECTION_COUNT] = {-stick.x, stick.x, -stick.y, stick.y};
    for (int direction = 0; direction < RP_DIRECTION_COUNT; direction++) {
        held |= pushes[direction] > HOLDS_DIRECTION ? host->cartridge.directions[direction] : 0;
    }
    rp_seats_touch(&host->seats, held, stick);
}

static void move(RpConsole *console, const RpTouchLayout *layout, RpFinger *finger, RpVec2 at) {
    RpVec2 units = rp_vec2_scale(rp_vec2_sub(at, finger->at), 1 / layout->unit);
    finger->at = at;
    finger->travel += rp_vec2_length(units);
    if (finger->grip == RP_GRIP_BUTTON && button_at(layout, at) >= 0) {
        finger->action = button_at(layout, at);
    } else if (finger->grip == RP_GRIP_LOOK && rp_console_captures_mouse(console)) {
        rp_seats_turn(&console->host->seats,
                      rp_vec2_scale(rp_vec2(units.x, -units.y), DEGREES_PER_UNIT));
    } else if (finger->grip == RP_GRIP_POINTER || finger->grip == RP_GRIP_MENU) {
        rp_console_point(console, at);
    }
}

/* The menu acts as a finger lifts, which is when a browser allows full screen. */
static void lift(RpConsole *console, RpFinger *finger, bool chooses) {
    RpSeats *seats = &console->host->seats;
    RpMenu *menu = &console->menu;
    if (chooses && finger->grip == RP_GRIP_MENU && menu->open) {
        rp_menu_press(menu, menu->listening ? RP_KEY_ESCAPE : RP_MOUSE_LEFT, finger->at);
    } else if (chooses && finger->grip == RP_GRIP_PAUSE && !menu->open) {
        rp_menu_show(menu, "Paused", false);
    } else if (chooses && finger->grip == RP_GRIP_LOOK && finger->travel < TAP_UNITS) {
        rp_seats_press(seats, RP_FIRST_KEYBOARD, RP_MOUSE_LEFT);
    }
    if (finger->grip == RP_GRIP_LOOK || finger->grip == RP_GRIP_POINTER) {
        rp_seats_release(seats, RP_FIRST_KEYBOARD, RP_MOUSE_LEFT);
    }
    finger->grip = RP_GRIP_NONE;
}

static RpFinger *find_finger(RpTouch *touch, int64_t id, bool is_new) {
    for (RpFinger *finger = touch->fingers; finger < touch->fingers + RP_MAX_FINGERS; finger++) {
        if (is_new ? !finger->grip : finger->grip && finger->id == id) {
            return finger;
        }
    }
    return NULL;
}

void rp_console_touch(RpConsole *console, int64_t id, RpFingerPhase phase, RpVec2 at) {
    RpHost *host = console->host;
    RpTouchLayout layout = rp_touch_layout(&console->touch, host);
    RpFinger *finger = find_finger(&console->touch, id, phase == RP_FINGER_DOWN);
    if (!finger) {
        return;
    }
    if (phase == RP_FINGER_DOWN) {
        *finger = land(console, &layout, at);
        finger->id = id;
        settle_claim(&console->touch, finger);
    }
    if (phase != RP_FINGER_CANCEL) {
        move(console, &layout, finger, at);
    }
    if (phase == RP_FINGER_DOWN && finger->grip == RP_GRIP_POINTER) {
        /* It is a fresh click even if an older finger had the pointer. */
        rp_seats_release(&host->seats, RP_FIRST_KEYBOARD, RP_MOUSE_LEFT);
        rp_seats_press(&host->seats, RP_FIRST_KEYBOARD, RP_MOUSE_LEFT);
    } else if (phase >= RP_FINGER_UP) {
        lift(console, finger, phase == RP_FINGER_UP);
    }
    host->seats.by_touch = true;
    report_held(console, &layout);
    rp_host_update_prompts(host);
}
