/* tools.h: the developer tools, as a platform calls them.
 * They stand between the platform and the console: they see each event first, and run the frame. */
#pragma once

#include "host/console.h"

/* The window that they ask for. */
enum { RP_TOOLS_WIDTH = 1360, RP_TOOLS_HEIGHT = 760 };

typedef struct RpDev RpDev;

typedef struct RpToolWishes {
    bool typing;
    bool mouse; /* free and in sight, whatever the game asks */
} RpToolWishes;

typedef struct RpTools {
    RpDev *(*open)(RpConsole *console);
    /* After the host has closed, since it may be running code and assets that the tools own. */
    void (*close)(RpDev *dev);
    /* Both return true if the game should not see it. */
    bool (*control)(RpDev *dev, int control, bool down, bool repeated);
    bool (*type)(RpDev *dev, const char *text);
    /* The console's pointer has moved. */
    void (*point)(RpDev *dev);
    /* The game goes on, since its author has most likely gone to an editor. */
    void (*lose_focus)(RpDev *dev);
    /* `stirred` says that there were events. False if the last frame still stands. */
    bool (*frame)(RpDev *dev, bool stirred, int width, int height);
    RpToolWishes (*wishes)(const RpDev *dev);
} RpTools;

/* An export defines it as NULL, and so links none of this folder. */
extern const RpTools *const rp_tools;
