/* sdl.h: the desktop platform: a window, devices and sound, on SDL3.
 * A headless run that asks for no picture never starts SDL. */
#pragma once

#include "dev/tools.h"

#include <SDL3/SDL.h>

typedef struct RpSdlPad {
    SDL_Gamepad *gamepad;
    SDL_JoystickID id;
} RpSdlPad;

typedef struct RpSdl {
    RpBackend platform;
    RpHost host;
    RpConsole console;
    RpDev *dev; /* NULL without --dev */
    SDL_Window *window;
    SDL_GLContext context;
    SDL_AudioStream *audio;
    RpSdlPad pads[RP_FIRST_PAD + RP_MAX_PADS]; /* by device */
    int last_pad;
    bool resting; /* as of the last frame, which is still on screen */
    double next_frame_seconds;
    double pointer_seconds; /* when the mouse last moved */
    bool has_told_of_mouse; /* that it cannot be captured */
} RpSdl;

/* As rp_host_open, with a window unless the flags say --headless. It must start zeroed. */
bool rp_sdl_open(RpSdl *sdl, int argument_count, const char *const *arguments);
/* Takes events, runs the ticks that are due, draws, and waits for the next frame. */
void rp_sdl_frame(RpSdl *sdl);
int rp_sdl_close(RpSdl *sdl);

/* Its parts. */
bool rp_sdl_open_graphics(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error);
bool rp_sdl_encode_png(const RpImage *image, RpBytes *png, RpError *error);
/* Makes the window large enough for the developer tools and the game beside them. */
void rp_sdl_make_room(RpSdl *sdl);
void rp_sdl_take_event(RpSdl *sdl, const SDL_Event *event);
const char *rp_sdl_control_label(void *self, int control);
void rp_sdl_open_audio(RpSdl *sdl);
void rp_sdl_lock_audio(void *self, bool locked);
