/* controls.h: every key and button, by number and by name.
 * A key's number is its USB usage code, which is its position, whatever is printed on it. */
#pragma once

#include "core/fields.h"

enum {
    RP_CONTROL_NONE,
    RP_KEY_A = 4,
    RP_KEY_D = 7,
    RP_KEY_E,
    RP_KEY_Q = 20,
    RP_KEY_S = 22,
    RP_KEY_W = 26,
    RP_KEY_ENTER = 40,
    RP_KEY_ESCAPE,
    RP_KEY_BACKSPACE,
    RP_KEY_TAB,
    RP_KEY_SPACE,
    RP_KEY_F1 = 58,
    RP_KEY_F11 = 68,
    RP_KEY_RIGHT = 79,
    RP_KEY_LEFT,
    RP_KEY_DOWN,
    RP_KEY_UP,
    RP_KEY_PAD_ENTER = 88,

    RP_MOUSE_LEFT = 256,
    RP_MOUSE_MIDDLE,
    RP_MOUSE_RIGHT,
    RP_MOUSE_BACK,
    RP_MOUSE_FORWARD,
    RP_MOUSE_WHEEL_UP,
    RP_MOUSE_WHEEL_DOWN,

    RP_PAD_SOUTH,
    RP_PAD_EAST,
    RP_PAD_WEST,
    RP_PAD_NORTH,
    RP_PAD_BACK,
    RP_PAD_GUIDE,
    RP_PAD_START,
    RP_PAD_LEFT_STICK,
    RP_PAD_RIGHT_STICK,
    RP_PAD_LEFT_SHOULDER,
    RP_PAD_RIGHT_SHOULDER,
    RP_PAD_UP,
    RP_PAD_DOWN,
    RP_PAD_LEFT,
    RP_PAD_RIGHT,
    RP_PAD_LEFT_TRIGGER,
    RP_PAD_RIGHT_TRIGGER,
    RP_PAD_STICK_LEFT, /* the left stick, pushed past half way; in the order of RpDirection */
    RP_PAD_STICK_RIGHT,
    RP_PAD_STICK_UP,
    RP_PAD_STICK_DOWN,
    RP_CONTROL_COUNT,
};

/* As bindings spell it; empty if it has no name. */
RpName rp_control_name(int control);
/* As a player reads it. */
RpName rp_control_label(int control);

static inline bool rp_is_pad_control(int control) {
    return control >= RP_PAD_SOUTH;
}

/* Letters, digits and signs, on the keypad too, and the keys that change or erase them. */
static inline bool rp_is_typing_key(int control) {
    bool works_menus = control == RP_KEY_ENTER || control == RP_KEY_PAD_ENTER ||
                       control == RP_KEY_TAB || (control >= RP_KEY_F1 && control <= RP_KEY_UP);
    return control < RP_MOUSE_LEFT && !works_menus;
}

/* These work the pause menu and full screen, and cannot be bound. */
static inline bool rp_is_reserved_control(int control) {
    return control == RP_KEY_ESCAPE || control == RP_KEY_F11 || control == RP_PAD_START ||
           control == RP_PAD_GUIDE;
}
