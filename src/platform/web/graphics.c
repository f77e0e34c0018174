/* The WebGL 2 context, and coming back from its loss. */
#include "platform/web/web.h"

#include <emscripten/html5_webgl.h>
#include <string.h>

#define DECLARE(result, name, parameters) result gl##name parameters;
RP_GL_FUNCTIONS(DECLARE)

static void get_integer(uint32_t name, int *value) {
    *value = rp_page_gl_number(name);
}

static const char *get_string(uint32_t name) {
    static char text[128];
    memset(text, 0, sizeof text);
    rp_page_gl_text(name, text, sizeof text);
    return text;
}

/* Emscripten's own two bring a kilobyte of script, for questions that the renderer never asks. */
#define glGetIntegerv get_integer
#define glGetString get_string

/* Emscripten's own lookup would link all of WebGL. */
static RpGlFunction load(const char *wanted) {
#define ENTRY(result, name, parameters) {"gl" #name, (RpGlFunction)gl##name},
    static const struct {
        const char *name;
        RpGlFunction function;
    } entries[] = {RP_GL_FUNCTIONS(ENTRY)};
    for (int i = 0; i < RP_LENGTH(entries); i++) {
        if (strcmp(entries[i].name, wanted) == 0) {
            return entries[i].function;
        }
    }
    return NULL;
}

static const RpGlContext webgl = {load, .embedded = true};

bool rp_web_open_graphics(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error) {
    RpWeb *web = self;
    (void)hidden;
    web->context = (intptr_t)emscripten_webgl_create_context(
        "#game",
        &(EmscriptenWebGLContextAttributes){.majorVersion = 2, .premultipliedAlpha = true});
    if (web->context <= 0) {
        return rp_fail(error,
                       "%s needs WebGL 2, which this browser lacks or has turned off. Turn on "
                       "graphics acceleration in its settings, or use a current Firefox, Chrome, "
                       "Edge or Safari.",
                       game->title);
    }
    emscripten_webgl_make_context_current(web->context);
    *context = webgl;
    return true;
}

bool rp_web_has_lost_graphics(void *self) {
    return emscripten_is_webgl_context_lost(((RpWeb *)self)->context);
}

EMSCRIPTEN_KEEPALIVE void rp_web_lose_graphics(void) {
    rp_web.console.hidden = true;
    rp_console_lose_focus(&rp_web.console);
}

/* Everything that the renderer keeps on the card comes from the pack, so it only opens again. */
EMSCRIPTEN_KEEPALIVE void rp_web_regain_graphics(void) {
    RpScreen *screen = &rp_web.host.screen;
    RpError error;
    if (rp_renderer_open(&screen->renderer, webgl, &screen->list, &error)) {
        rp_web.console.hidden = false;
    } else if (!rp_web_has_lost_graphics(&rp_web)) {
        rp_host_fail(&rp_web.host, RP_EXIT_BAD_INPUT, &error);
    }
}
