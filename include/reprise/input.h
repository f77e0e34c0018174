/* input.h: what each player did this tick.
 * A game names its actions in RP_GAME, and asks about them by index. Seats count from 0. Keys,
 * pads, bots, scripts and replays all arrive as the same RpInput, so a game cannot tell them apart.
 */
#pragma once

#include <reprise/draw.h>
#include <reprise/tick.h>

enum { RP_MAX_PLAYERS = 4, RP_MAX_ACTIONS = 32 };

/* The actions of a game that names none: left, right, up, down, a, b, x, y and click. */
enum {
    RP_BUTTON_LEFT,
    RP_BUTTON_RIGHT,
    RP_BUTTON_UP,
    RP_BUTTON_DOWN,
    RP_BUTTON_A,
    RP_BUTTON_B,
    RP_BUTTON_X,
    RP_BUTTON_Y,
    RP_BUTTON_CLICK,
};

enum { RP_STICK_UNITS = 127, RP_LOOK_UNITS_PER_DEGREE = 100 };

/* Whole numbers only, so that it is the same after a trip through a file or a network. */
RP_STRUCT(RpInput, (uint32_t, held),                  /* a bit for each action */
          (int8_t, stick_x), (int8_t, stick_y),       /* right and down */
          (int16_t, look_x), (int16_t, look_y),       /* right and up, during this tick */
          (int16_t, pointer_x), (int16_t, pointer_y), /* in the game's pixels */
          (uint8_t, menu),                            /* the pause-menu entry chosen, plus 1 */
          (bool, joined),                             /* someone has this seat */
          (RP_TEXT(16), text));                       /* typed during this tick */

/* Whether the action is down on this tick. */
bool rp_held(const RpTick *tick, int seat, int action);
/* Whether it went down on this tick. */
bool rp_pressed(const RpTick *tick, int seat, int action);
/* Whether it came up on this tick. */
bool rp_released(const RpTick *tick, int seat, int action);

/* The stick, right and down, no longer than 1. At rest it follows the actions named left, right,
 * up (or forward) and down (or back). */
RpVec2 rp_stick(const RpTick *tick, int seat);
/* Degrees turned during this tick, right and up. */
RpVec2 rp_look(const RpTick *tick, int seat);
/* For as long as a game asks on every tick, the mouse is hidden and turns rp_look, as a dragged
 * finger does. The pause menu frees it. */
void rp_capture_mouse(RpTick *tick);
/* For as long as a game asks on every tick, a touch screen has no button for the action, and a
 * finger there is the pointer. With all the directions hidden, so is the stick. With `click`
 * hidden, the stick comes to a thumb anywhere on the left, and only the rest can be tapped. */
void rp_hide_touch(RpTick *tick, int action);
/* The mouse or a finger, in the game's pixels. */
RpVec2 rp_pointer(const RpTick *tick, int seat);
/* UTF-8 typed during this tick, with '\b' for Backspace. The host takes typing for as long as a
 * game asks on every tick. */
const char *rp_typed(RpTick *tick, int seat);

/* Whether someone has the seat. Seat 0 is always taken. */
bool rp_joined(const RpTick *tick, int seat);

/* The rest differs between machines, so only `draw` can ask. */

typedef enum RpDevice { RP_DEVICE_KEYBOARD, RP_DEVICE_GAMEPAD, RP_DEVICE_TOUCH } RpDevice;

/* False for a seat that is played on another machine. */
bool rp_is_local(const RpCanvas *canvas, int seat);
/* What a seat's player last used. */
RpDevice rp_device(const RpCanvas *canvas, int seat);
/* The key or button for an action on that device, as the player has bound it: "Z", "Space", "A".
 * For an empty seat, it is what a newcomer would press. */
const char *rp_prompt(const RpCanvas *canvas, int seat, int action);
/* The key or button that opens the pause menu. */
const char *rp_pause_prompt(const RpCanvas *canvas);
/* Degrees turned since the last tick, right and up. Added to a camera's angles, they keep looking
 * smooth on a display that is faster than the tick. */
RpVec2 rp_look_ahead(const RpCanvas *canvas, int seat);
