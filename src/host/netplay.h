/* netplay.h: the host's online play, as the rest of the host calls it.
 * RP_GAME names this table only for a game of several players, so no other links any of it. */
#pragma once

#include "host/menu.h"

typedef struct RpNetplay {
    /* Goes online at once if the flags say so, and then the run begins only when the match does. */
    bool (*open)(RpHost *host, RpError *error);
    void (*close)(RpHost *host);

    /* While the host is online: these two go round each frame's ticks. */
    void (*receive)(RpHost *host);
    void (*send)(RpHost *host);
    void (*tick)(RpHost *host, int menu_entry);
    void (*run_headless)(RpHost *host);
    void (*draw)(RpHost *host, RpDrawList *list);
    /* Appends to the summary line. */
    void (*summarise)(const RpHost *host, RpBytes *line);

    /* The pause menu's page. `row` is NULL for going back. */
    void (*follow)(RpMenu *menu);
    void (*list)(RpMenu *menu);
    void (*choose)(RpMenu *menu, const RpMenuRow *row, int direction);
} RpNetplay;
