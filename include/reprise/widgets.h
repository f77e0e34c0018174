/* widgets.h: buttons, sliders, lists, text fields and a dialog box, for every device.
 * `step` lists the widgets on each tick, at places of its own choosing, and gets their answers at
 * once. They are kept in the state, and one call in `draw` shows them, fitting text to the boxes.
 *
 * They obey the direction actions, `click`, and `confirm` (or else `a`). */
#pragma once

#include <reprise/dialog.h>
#include <reprise/input.h>
#include <reprise/text.h>

enum { RP_MAX_WIDGETS = 64 };

RP_ENUM(RpWidgetKind, RP_WIDGET_BUTTON, RP_WIDGET_SLIDER, RP_WIDGET_LIST, RP_WIDGET_ROW,
        RP_WIDGET_FIELD);

RP_STRUCT(RpWidget, (RpWidgetKind, kind), (RpRect, rect), (RP_TEXT(160), text),
          (float, share), /* a slider's value, or how far a list has scrolled, from 0 to 1 */
          (float, shown), /* the share of a list's items that fit */
          (bool, lit));

/* All zeroes has the first widget in focus. */
RP_STRUCT(RpUi, (RP_LIST(RpWidget, RP_MAX_WIDGETS), widgets), (int32_t, seat), (int32_t, focus),
          (bool, engaged), /* a field is being edited, or a slider dragged */
          (int32_t, first_row), (RpVec2, pointer), (bool, pointed), (RpVec2, push),
          (int32_t, push_ticks), (int32_t, last_tick));

/* Call it on each tick, before the widgets. They are told apart by their order. */
void rp_ui_begin(RpTick *tick, RpUi *ui, int seat);

/* True on the tick that it is pressed. */
bool rp_button(RpTick *tick, RpUi *ui, RpRect rect, const char *label);

typedef struct RpSliderDesc {
    float *value;
    float low;
    float high; /* default: 1 */
    float step; /* default: a tenth of the range */
} RpSliderDesc;

/* It keeps the value in range, and is true when that changes:
 * rp_slider(tick, ui, rect, "Speed", &world->speed, .high = 5, .step = 1) */
#define rp_slider(tick, ui, rect, label, ...) \
    rp_slider_(tick, ui, rect, label, &(RpSliderDesc){.high = 1, .value = __VA_ARGS__})

/* Rows of `row_height` that scroll. It keeps `selected` in range, and is true when that is chosen.
 */
bool rp_list_box(RpTick *tick, RpUi *ui, RpRect rect, float row_height, const char *const *items,
                 int count, int32_t *selected);

/* Edits a text member once it is pressed, and is true when the player has finished. Without a
 * keyboard, up and down change the last letter, right adds one and left removes one. */
#define rp_text_field(tick, ui, rect, field) rp_text_field_(tick, ui, rect, field, sizeof(field))

typedef struct RpStyle {
    RpFont font;
    float scale;   /* of the text, which shrinks further where it would not fit; default: 1 */
    bool overlay;  /* draws at the window's resolution */
    RpColor panel; /* each has a default that suits a dark screen */
    RpColor edge;
    RpColor text;
    RpColor accent;
} RpStyle;

/* Shows the widgets of the last tick. A NULL style is the default one. */
void rp_ui_draw(RpCanvas *canvas, const RpUi *ui, const RpStyle *style);

/* Shows an RpDialog a page at a time, typed out, with its choices above. */
RP_STRUCT(RpDialogBox, (RpRect, rect), (int32_t, speaker), (RP_TEXT(96), name),
          (RP_TEXT(1024), page),
          (int32_t, next_page), /* where in the line it starts, in bytes; 0 after the last */
          (float, typed),       /* code points shown */
          (RpTalk, talk), (int32_t, row), (int32_t, selected), (RpUi, choices));

typedef struct RpDialogBoxDesc {
    RpRect rect;
    int seat;
    float letters_per_second; /* default: 50 */
    int page_letters;         /* a longer line is split between words; default: 200, at most 250 */
    float choice_height;      /* default: 16 */
    RpSound voice;            /* played as letters appear, at a pitch of each speaker's own */
} RpDialogBoxDesc;

/* Call it on each tick. It is true while it has the player's attention, and on the tick it closes:
 * if (!rp_dialog_box(tick, &world->box, &world->dialog, rect)) { walk(); } */
#define rp_dialog_box(tick, box, dialog, ...) \
    rp_dialog_box_(tick, box, dialog, &(RpDialogBoxDesc){.rect = __VA_ARGS__})

/* Shows it, if it is open. The portrait may be 0; `box->speaker` says whose it should be. */
void rp_dialog_box_draw(RpCanvas *canvas, const RpDialogBox *box, RpSprite portrait,
                        const RpStyle *style);

bool rp_slider_(RpTick *tick, RpUi *ui, RpRect rect, const char *label, const RpSliderDesc *desc);
bool rp_text_field_(RpTick *tick, RpUi *ui, RpRect rect, char *text, size_t capacity);
bool rp_dialog_box_(RpTick *tick, RpDialogBox *box, RpDialog *dialog, const RpDialogBoxDesc *desc);
