/* screen.h: one frame as a player sees it: the game, the host's own screens, and any notice. */
#pragma once

#include "core/simulation.h"
#include "host/renderer.h"
#include "host/settings.h"

typedef struct RpScreen {
    bool open;
    RpDrawList list;
    RpRenderer renderer;
    RpPrompts prompts;
    const RpSettings *settings;
    float fraction;
    int width; /* of the window, or of a headless screenshot */
    int height;
    void (*draw_controls)(void *controls, RpDrawList *list); /* may be NULL */
    void *controls;
    char notice[1024];
    float notice_seconds;
    int64_t frames;
    int most_draw_calls;
} RpScreen;

bool rp_screen_open(RpScreen *screen, const RpCartridge *cartridge, const RpSettings *settings,
                    RpGlContext context, RpError *error);
/* To the window, or at the image's size into `image`. */
bool rp_screen_draw(RpScreen *screen, const RpSimulation *simulation, RpImage *image,
                    RpError *error);
/* Runs the game's draw functions and shows nothing. The screen need not be open. */
bool rp_screen_rehearse(RpScreen *screen, const RpSimulation *simulation, RpError *error);
void rp_screen_close(RpScreen *screen);
