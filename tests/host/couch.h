/* couch.h: the fixture game in this process, with a test in the player's place. */
#pragma once

#include "support/gl.h"

#include "host/console.h"

enum { KEYS = RP_FIRST_KEYBOARD, KEY_Q = 20, KEY_Z = 29, ACTION_FIRE = 4 };

extern RpHost host;
extern RpConsole console;
extern bool is_fullscreen;

/* Starts the game, or quits it and starts it again. */
void launch(void);
void launch_in(const char *scene);
/* In a window of 640 by 400. */
void run_frames(int count);
void tap(int device, int control);
const RpMenuRow *select_row(const char *label);
void choose(const char *label);
double state_number(const char *path);
