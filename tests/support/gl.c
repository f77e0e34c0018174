#include "support/gl.h"

#include "platform/sdl/sdl.h"

static RpSdl sdl;

static void close_gl(void) {
    SDL_GL_DestroyContext(sdl.context);
    SDL_Quit();
}

RpGlContext offscreen_gl(void) {
    static RpGlContext context;
    RpError error;
    if (!context.load) {
        const RpGame game = {"test", "test", 640, 400};
        expect(rp_sdl_open_graphics(&sdl, &game, true, &context, &error), "%s", error.text);
        atexit(close_gl);
    }
    return context;
}
