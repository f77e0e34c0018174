/* touch.h: the controls that a touch screen gets: a stick for the direction actions, a button for
 * each other action, and a pause button. A finger anywhere else is the pointer, or turns the look
 * while the game has the mouse. They are laid out in the window, over the game and its borders. */
#pragma once

#include "host/menu.h"

enum { RP_MAX_FINGERS = 10 };

typedef enum RpFingerPhase {
    RP_FINGER_DOWN,
    RP_FINGER_MOVE,
    RP_FINGER_UP,
    RP_FINGER_CANCEL, /* the system took it, so it chooses nothing */
} RpFingerPhase;

typedef enum RpGrip {
    RP_GRIP_NONE,
    RP_GRIP_STICK,
    RP_GRIP_BUTTON,
    RP_GRIP_PAUSE,
    RP_GRIP_POINTER,
    RP_GRIP_LOOK,
    RP_GRIP_MENU,
} RpGrip;

/* Positions are in the window's pixels. */
typedef struct RpFinger {
    RpGrip grip;
    int64_t id;
    int action;    /* of its button */
    RpVec2 origin; /* the stick's centre */
    RpVec2 at;
    float travel;
} RpFinger;

typedef struct RpTouch {
    float density; /* the window's pixels to each of the system's points; default: 1 */
    RpFinger fingers[RP_MAX_FINGERS];
} RpTouch;

typedef struct RpDisc {
    RpVec2 center;
    float radius; /* 0 if there is none */
} RpDisc;

typedef struct RpTouchLayout {
    float unit; /* the window's pixels to each of the controls' own */
    RpDisc stick;
    RpDisc pause;
    RpDisc buttons[RP_MAX_ACTIONS]; /* by action */
} RpTouchLayout;

/* touch_view.c */
/* The pixels in two points. */
float rp_touch_usual_unit(const RpTouch *touch);
RpTouchLayout rp_touch_layout(const RpTouch *touch, const RpHost *host);
void rp_touch_draw(const RpTouch *touch, const RpHost *host, RpDrawList *list);
