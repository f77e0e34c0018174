/* ui.h: the few widgets that the tools are made of, laid out and worked as they are drawn.
 * They are in the window's pixels, scaled by a whole number, so they look the same over any game.
 */
#pragma once

#include "draw/list.h"
#include "host/theme.h"

enum { RP_UI_ROW = 11, RP_UI_PATH_BYTES = 256 };

#define RP_UI_GOOD RP_RGB(0x7fe0a8)
#define RP_UI_BAD RP_RGB(0xff6b78)
#define RP_UI_COOL RP_RGB(0x6bb8ff)

typedef struct RpToolUi {
    RpCanvas canvas; /* for this frame */
    float scale;     /* from the canvas to the window */
    RpVec2 pointer;
    RpVec2 pressed_at;
    bool pressed; /* since the last frame */
    bool down;
    int wheel;        /* steps since the last frame, upward */
    const char *hint; /* of what is under the pointer */

    char editing[RP_UI_PATH_BYTES]; /* the name of the value being typed, or "" */
    char entry[RP_UI_PATH_BYTES];
    bool untouched; /* the first key replaces all of it */
} RpToolUi;

bool rp_tool_hovers(const RpToolUi *ui, RpRect rect);
bool rp_tool_clicked(const RpToolUi *ui, RpRect rect);
/* From the press until the frame after the release. */
bool rp_tool_dragged(const RpToolUi *ui, RpRect rect);

/* One line in a box, cut short if it must be. Returns its width. */
float rp_tool_label(RpToolUi *ui, const char *text, RpRect box, RpColor color, RpAlign align);
bool rp_tool_button(RpToolUi *ui, const char *label, RpRect rect, bool lit, const char *hint);
/* Shows a value that a click opens for typing. Returns the width that it took. */
float rp_tool_field(RpToolUi *ui, const char *name, const char *value, RpRect box);
void rp_tool_type(RpToolUi *ui, const char *text);
/* Moves the first row that shows by the wheel and the bar, and draws the bar. */
void rp_tool_scroll(RpToolUi *ui, RpRect area, int rows, int shown, int *first);
