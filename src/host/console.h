/* console.h: a run with a person in front of it: real time, devices and the pause menu.
 * A windowed platform passes its events here, and calls rp_console_frame for each refresh. */
#pragma once

#include "host/netplay.h"
#include "host/pacer.h"
#include "host/touch.h"

typedef struct RpConsole {
    RpHost *host;
    RpMenu menu;
    RpPacer pacer;
    double stretch; /* seconds that the game's clock has gained on the real one */
    RpTouch touch;
    RpVec2 pointer; /* in the window's pixels */
    bool hidden;    /* minimised */
    bool tilted[RP_FIRST_PAD + RP_MAX_PADS][RP_CONTROL_COUNT - RP_PAD_LEFT_TRIGGER];
} RpConsole;

void rp_console_open(RpConsole *console, RpHost *host);

/* `device` is RP_FIRST_KEYBOARD for keys and the mouse, and what rp_seats_plug gave for a pad. */
void rp_console_control(RpConsole *console, int device, int control, bool down);
/* A key that is held down repeats, in the menu alone. */
void rp_console_repeat(RpConsole *console, int control);
/* Sticks go from -1 to 1, and triggers from 0. */
void rp_console_axis(RpConsole *console, int device, RpAxis axis, float value);
void rp_console_point(RpConsole *console, RpVec2 pointer);
/* While it is, the platform hides the mouse, and reports its movement here and not as a point. */
bool rp_console_captures_mouse(const RpConsole *console);
void rp_console_move_mouse(RpConsole *console, RpVec2 counts);
/* touch.c. `id` tells fingers apart, and `at` is in the window's pixels. */
void rp_console_touch(RpConsole *console, int64_t id, RpFingerPhase phase, RpVec2 at);
void rp_console_unplug(RpConsole *console, int device);
void rp_console_lose_focus(RpConsole *console);
/* Whether anything can be clicked, so that a still mouse should stay in sight. */
bool rp_console_needs_pointer(const RpConsole *console);
/* Whether the game or the menu would act on a key or a mouse button. */
bool rp_console_wants(const RpConsole *console, int control);

/* While it is, nothing moves, so the platform should sleep until an event comes. */
bool rp_console_resting(const RpConsole *console);
bool rp_console_wants_typing(const RpConsole *console);
/* Runs the ticks that are due at this time. */
void rp_console_step(RpConsole *console, double seconds);
/* Unless it is hidden. */
void rp_console_draw(RpConsole *console, int width, int height);
/* Steps, and draws. */
void rp_console_frame(RpConsole *console, double seconds, int width, int height);
