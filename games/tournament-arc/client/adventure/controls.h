/* controls.h: a page's controls. They are laid out from the state alone, so `step`, `draw` and a
 * bot all see the same ones. */
#pragma once

#include "client/adventure/adventure.h"

enum { MOST_CONTROLS = 112, CELL = 24, ROW = 19 };

typedef struct Layout {
    Control controls[MOST_CONTROLS];
    int count;
    int first;         /* has the focus until the player moves it */
    Deed back;         /* what cancel does */
    Deed next_tab;     /* what magic does */
    bool pointer_only; /* the directions and confirm have other work */
    bool typing;
} Layout;

/* `canvas`, `layout` and `focus` are there only for drawing, and `focus` is never NULL. */
typedef struct View {
    const Adventure *adventure;
    const Hero *hero;
    const Tuning *tuning;
    const Country *country;
    RpCanvas *canvas;
    const Layout *layout;
    const Control *focus;
} View;

Control *add_control(Layout *layout, ControlStyle style, RpRect rect, Deed deed, const char *label);
Control *add_button(Layout *layout, RpRect rect, Deed deed, const char *label);
/* `item` may be NULL, for an empty one. */
Control *add_cell(Layout *layout, RpVec2 corner, int columns, int place, const Item *item,
                  Deed deed);
/* Along the top, from the left. */
void add_tabs(Layout *layout, const char *const *labels, int count, Deed first, int current);
void add_close(Layout *layout);
/* Beside Close, and after it: cancel then goes only this far back. */
void add_back(Layout *layout, Deed deed);
/* A button that turns through `count` things, `each` at a time. Returns the first to show. */
int add_leaves(Layout *layout, RpRect rect, int leaf, int count, int each);

/* Rows down a rectangle, a leaf at a time. Add every row, and then end it. */
typedef struct Column {
    Layout *layout;
    RpRect rect; /* with room at its foot for the button that turns the leaf */
    int leaf;
    int start;
    int count;
    Control spare; /* stands in for a row on a later leaf */
} Column;

Column begin_column(const View *view, Layout *layout, RpRect rect);
/* `item` may be NULL. */
Control *add_row(Column *column, Deed deed, const char *label, const Item *item);
void end_column(Column *column);
/* Buttons that move one of the desk's dials, either side of a gap for its value. */
void add_stepper(const View *view, Layout *layout, RpVec2 middle, int dial, int32_t least,
                 int32_t most);

void lay_out_question(const Question *question, Layout *layout);
int focus_in(const Layout *layout, int focus);
/* The control that a direction leads to, or `from`. */
int control_toward(const Layout *layout, int from, RpVec2 way);
/* Returns the control chosen on this tick, or NULL. */
const Control *step_controls(Adventure *adventure, RpTick *tick, const Layout *layout,
                             int32_t *focus);

/* The large one, if the title fits. */
RpFont title_font(RpCanvas *canvas, const char *title);
void draw_controls(const View *view);
void draw_question(const View *view);
/* `at` is its middle. */
void draw_item_icon(const View *view, ItemRow kind, RpVec2 at, float fade);
/* A coin and a number, from the left. */
void draw_gold(RpCanvas *canvas, RpVec2 at, int32_t gold, RpColor color);
/* Draws the key for an action, if the device has one, and returns its width. */
float draw_key(const View *view, int action, RpVec2 at);
