/* platform.h: the picture and the sound device, as a platform lends them to the host.
 * Any function may be NULL: the headless platform has none. */
#pragma once

#include "core/bytes.h"
#include "core/cartridge.h"

typedef void (*RpGlFunction)(void);

typedef struct RpGlContext {
    RpGlFunction (*load)(const char *name);
    bool embedded; /* OpenGL ES 3.0 or WebGL 2, and not OpenGL 3.3 */
} RpGlContext;

typedef struct RpImage {
    int width;
    int height;
    uint8_t *rgba; /* rows from the top */
} RpImage;

typedef struct RpBackend {
    void *self;
    /* Makes a GL context current: a window's, or with `hidden` one that needs no display. */
    bool (*open_graphics)(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error);
    bool (*encode_png)(const RpImage *image, RpBytes *png, RpError *error);
    void (*set_fullscreen)(void *self, bool on);
    /* What is printed on a key or a button here, or NULL for its usual name. */
    const char *(*control_label)(void *self, int control);
    /* Holds the audio thread off the mixer. */
    void (*lock_audio)(void *self, bool locked);
    /* Whether the system has taken the GL context away, so that a failed frame is no fault. */
    bool (*has_lost_graphics)(void *self);
    /* Where the player is online, or "" for nowhere. A page puts it in its address. */
    void (*show_room)(void *self, const char *relay, const char *room);
    /* Puts what a friend needs on the clipboard. */
    void (*share_room)(void *self, const char *room);
    const char *usual_relay;
    const char *usual_server;
    bool is_page; /* a player leaves by closing it, so the menu has no Quit */
} RpBackend;

/* The size that a game's window opens at, and that its headless screenshots have. */
static inline int rp_default_scale(const RpGame *game) {
    return rp_max_int(rp_min_int(1440 / game->width, 810 / game->height), 1);
}
