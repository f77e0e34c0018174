/* menu.h: the pause menu that every game gets.
 * It changes the host's settings and bindings itself, and leaves word of anything else that the
 * player chose. It is laid out in the window's pixels, so it is legible over any game. */
#pragma once

#include "host/host.h"

enum { RP_MAX_MENU_ROWS = RP_MAX_ACTIONS + 8 };

typedef enum RpMenuPage {
    RP_PAGE_MAIN,
    RP_PAGE_CONTROLS,
    RP_PAGE_QUESTION,
    RP_PAGE_ONLINE
} RpMenuPage;

typedef enum RpRowKind {
    RP_ROW_RESUME,
    RP_ROW_MUSIC,
    RP_ROW_EFFECTS,
    RP_ROW_LOOK_SPEED,
    RP_ROW_INVERT_LOOK,
    RP_ROW_FULLSCREEN,
    RP_ROW_SHAKE,
    RP_ROW_FLASHES,
    RP_ROW_CONTROLS,
    RP_ROW_VACATE,
    RP_ROW_ONLINE,
    RP_ROW_GAME,
    RP_ROW_QUIT,
    RP_ROW_DEVICE,
    RP_ROW_ACTION,
    RP_ROW_DEFAULTS,
    RP_ROW_BACK,
    RP_ROW_YES,
    RP_ROW_NETPLAY, /* on the online page, whose own code acts on it */
} RpRowKind;

typedef struct RpMenuRow {
    RpRowKind kind;
    int index; /* of the action, or of the game's entry */
    char label[64];
    char value[64];
    int level;   /* of a slider, or -1 */
    RpRect area; /* where it was last drawn, in the window's pixels */
    RpRect bar;  /* likewise, a slider's bar */
} RpMenuRow;

typedef struct RpMenu {
    RpHost *host;
    bool open;
    const char *title;
    RpMenuPage page;
    RpMenuRow rows[RP_MAX_MENU_ROWS];
    int row_count;
    int selected;
    int main_selected; /* where to come back to */
    int scroll;
    RpBindingSet set;
    bool listening;  /* for the control to bind to the selected action */
    bool by_pad;     /* the hints name the device that was used last */
    bool by_touch;   /* until it closes, so that typing a code does not move the rows */
    RpMenuRow asked; /* the row that the question is about */
    int chosen;      /* the game's entry, plus 1, that the next tick should get */
    char big[40];    /* the online page's: a room's code, */
    char note[1024]; /* what it says above its rows, */
    bool editing;    /* and whether it takes typing, */
    char entry[128]; /* into this */
} RpMenu;

void rp_menu_show(RpMenu *menu, const char *title, bool by_pad);
void rp_menu_hide(RpMenu *menu);
RpMenuRow *rp_menu_add_row(RpMenu *menu, RpRowKind kind, const char *label, const char *value);
void rp_menu_turn_to(RpMenu *menu, RpMenuPage page);
/* Takes what has been typed, while it is editing. */
void rp_menu_type(RpMenu *menu);
void rp_menu_press(RpMenu *menu, int control, RpVec2 pointer);
void rp_menu_point(RpMenu *menu, RpVec2 pointer);
/* Applies the host's settings, lists the rows again, and stores the settings if asked. */
void rp_menu_refresh(RpMenu *menu, bool store);
/* What a row asks before it acts, or NULL. */
const char *rp_menu_question(const RpMenu *menu, const RpMenuRow *row);
/* `finger_unit` is the pixels in two points while a finger is in use, and otherwise 0. */
void rp_menu_draw(RpMenu *menu, RpDrawList *list, float finger_unit);
