#include "platform/sdl/sdl.h"

#include <png.h>
#include <string.h>

#ifdef RP_KEEP_DRIVERS_LOADED
/* Unloading a driver drops the only pointers to its caches, which the leak check then reports with
 * no name that could be suppressed. */
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

static RpGlFunction load(const char *name) {
    return SDL_GL_GetProcAddress(name);
}

/* Drivers that open a window which nobody can see. They count only if the user asked for them. */
static bool is_blind(const char *driver) {
    return !SDL_GetHint(SDL_HINT_VIDEO_DRIVER) &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
            strcmp(driver, "evdev") == 0);
}

/* The game's usual size, or the largest whole scale that the desktop has room for. */
static float window_scale(const RpGame *game) {
    SDL_DisplayID display = SDL_GetPrimaryDisplay();
    SDL_Rect room;
    float density = rp_max(SDL_GetDisplayContentScale(display), 1);
    float scale = floorf((float)rp_default_scale(game) * density);
    if (SDL_GetDisplayUsableBounds(display, &room)) {
        scale = rp_min(scale, floorf(rp_min((float)room.w / (float)game->width,
                                            (float)(room.h - 40) / (float)game->height)));
    }
    return rp_max(scale, 1);
}

static bool open_window(RpSdl *sdl, const RpGame *game, bool embedded) {
    int scale = (int)window_scale(game);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    sdl->window = SDL_CreateWindow(game->title, game->width * scale, game->height * scale,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN |
                                       SDL_WINDOW_HIGH_PIXEL_DENSITY);
    sdl->context = sdl->window ? SDL_GL_CreateContext(sdl->window) : NULL;
    if (sdl->window && !sdl->context) {
        SDL_DestroyWindow(sdl->window);
        sdl->window = NULL;
    }
    return sdl->context;
}

static bool open_context(RpSdl *sdl, const RpGame *game, RpGlContext *context) {
    const char *wanted = SDL_getenv("REPRISE_GL");
    bool embedded = wanted && strcmp(wanted, "es") == 0;
    if (!open_window(sdl, game, embedded)) {
        embedded = !embedded;
        open_window(sdl, game, embedded);
    }
    *context = (RpGlContext){load, embedded};
    return sdl->context;
}

bool rp_sdl_open_graphics(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error) {
    RpSdl *sdl = self;
    SDL_SetAppMetadata(game->title, NULL, game->id);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (hidden) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        if (SDL_Init(SDL_INIT_VIDEO) && open_context(sdl, game, context)) {
            return true;
        }
        /* With no EGL, a window that is never shown does as well. */
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    }
    if (!hidden && (!SDL_Init(SDL_INIT_VIDEO) || is_blind(SDL_GetCurrentVideoDriver()))) {
        return rp_fail(error, "there is no display to open a window on; run it from a desktop, or "
                              "with --headless");
    }
    if (!SDL_Init(SDL_INIT_VIDEO) || !open_context(sdl, game, context)) {
        return rp_fail(error,
                       "there is no OpenGL 3.3 or ES 3.0 (%s); install a graphics driver, such as "
                       "Mesa",
                       SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);
    SDL_SetWindowMinimumSize(sdl->window, 200, 128);
    return true;
}

void rp_sdl_make_room(RpSdl *sdl) {
    SDL_DisplayID display = SDL_GetPrimaryDisplay();
    SDL_Rect room;
    float density = rp_max(SDL_GetDisplayContentScale(display), 1);
    if (SDL_GetDisplayUsableBounds(display, &room)) {
        SDL_SetWindowSize(sdl->window, rp_min_int((int)(RP_TOOLS_WIDTH * density), room.w),
                          rp_min_int((int)(RP_TOOLS_HEIGHT * density), room.h));
        SDL_SetWindowPosition(sdl->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

bool rp_sdl_encode_png(const RpImage *image, RpBytes *png, RpError *error) {
    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)image->width,
                        .height = (png_uint_32)image->height,
                        .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    size_t start = png->size;
    bool encoded = png_image_write_to_memory(&header, rp_bytes_grow(png, size), &size, 0,
                                             image->rgba, 0, NULL);
    rp_bytes_cut(png, start + (encoded ? size : 0));
    return encoded || rp_fail(error, "the screenshot could not be encoded: %s", header.message);
}
