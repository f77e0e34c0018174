/* panels.h: the frames, lists and hints that every menu is made of. */
#pragma once

#include "client/actions.h"
#include "client/arena/colours.h"

enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270, MENU_LAYER = 100, NOTHING_CHOSEN = -1 };
enum { FINGER_SLACK = 7 }; /* pixels by which a tap may miss */

/* All zeroes has the first row in focus. */
RP_STRUCT(Menu, (int32_t, row), (RpVec2, pointer), (int32_t, held_ticks));

/* -1, 0 or 1, on a press. */
int pressed_sideways(const RpTick *tick, int seat);
int pressed_vertically(const RpTick *tick, int seat);
bool clicked_on(const RpTick *tick, int seat, RpRect rect);
/* For a button that stands alone, which a finger may miss a little. */
bool clicked_near(const RpTick *tick, int seat, RpRect rect);
/* For a choice with an arrow at each end: -1 for a click on its left third, and else 1 or 0. */
int clicked_sideways(const RpTick *tick, int seat, RpRect rect);

RpRect menu_row(RpRect first, int row);
/* Rows stand one below another, from `first`. Returns the one chosen on this tick. */
int menu_step(Menu *menu, RpTick *tick, int seat, RpRect first, int count);
void menu_draw(RpCanvas *canvas, const Menu *menu, RpRect first, const char *const *labels,
               int count);
/* The band behind the row in focus. */
void draw_focus(RpCanvas *canvas, RpRect row);

void draw_panel(RpCanvas *canvas, RpRect rect);
/* Dims all that is drawn so far, and puts what follows above it. */
void draw_veil(RpCanvas *canvas, float amount);
void draw_heading(RpCanvas *canvas, const char *text, RpVec2 top_middle);
void draw_meter(RpCanvas *canvas, RpRect rect, float share, RpColor color);

typedef struct Hint {
    int action;
    const char *label;
} Hint;

/* "[J] Light  [K] Medium", about a point, in the seat's own controls. It ends at a NULL label. */
void draw_hints(RpCanvas *canvas, int seat, RpVec2 top_middle, const Hint *hints, float fade);
#define HINTS(...) ((const Hint[]){__VA_ARGS__, {0}})
/* A hint for player 1, or on a touch screen a button. Its caller looks for the tap. */
void draw_shortcut_button(RpCanvas *canvas, RpRect rect, int action, const char *label);
/* For a screen that is worked by taps. Call it on every tick. */
void hide_touch_controls(RpTick *tick);
/* For a fight, in which a thumb has no time to look for the stick. Likewise. */
void bring_stick_to_thumb(RpTick *tick);
