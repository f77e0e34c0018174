/* What the page calls for each thing that a player does. Positions are in the canvas's pixels. */
#include "platform/web/web.h"

#include "core/utf8.h"

static void add_character(RpBytes *text, uint32_t code) {
    rp_bytes_cut(text, 0);
    rp_utf8_add(text, code);
}

/* The layout's letter, if the engine's font has it. */
const char *rp_web_control_label(void *self, int control) {
    static RpBytes label;
    uint32_t code = rp_page_key_character(control);
    (void)self;
    if (code <= ' ' || code >= 0xff) {
        return NULL;
    }
    add_character(&label, code);
    return rp_bytes_text(&label);
}

EMSCRIPTEN_KEEPALIVE void rp_web_relabel(void) {
    rp_host_update_prompts(&rp_web.host);
}

/* True if the browser should do nothing more with it. */
EMSCRIPTEN_KEEPALIVE bool rp_web_control(int device, int control, bool down, bool repeat) {
    bool wanted = rp_console_wants(&rp_web.console, control);
    if (repeat) {
        rp_console_repeat(&rp_web.console, control);
    } else {
        rp_console_control(&rp_web.console, device, control, down);
    }
    return wanted;
}

EMSCRIPTEN_KEEPALIVE void rp_web_type(uint32_t code) {
    static RpBytes text;
    add_character(&text, code);
    rp_seats_type(&rp_web.host.seats, rp_bytes_text(&text));
}

EMSCRIPTEN_KEEPALIVE void rp_web_point(float x, float y) {
    rp_console_point(&rp_web.console, rp_vec2(x, y));
}

EMSCRIPTEN_KEEPALIVE void rp_web_move_mouse(float x, float y) {
    rp_console_move_mouse(&rp_web.console, rp_vec2(x, y));
}

EMSCRIPTEN_KEEPALIVE void rp_web_touch(int id, RpFingerPhase phase, float x, float y) {
    rp_console_touch(&rp_web.console, id, phase, rp_vec2(x, y));
}

/* A phone shows its controls before the first touch. */
EMSCRIPTEN_KEEPALIVE void rp_web_expect_touch(void) {
    rp_web.host.seats.by_touch = true;
    rp_host_update_prompts(&rp_web.host);
}

EMSCRIPTEN_KEEPALIVE int rp_web_plug(uint32_t identity) {
    return rp_seats_plug(&rp_web.host.seats, identity);
}

EMSCRIPTEN_KEEPALIVE void rp_web_unplug(int device) {
    rp_console_unplug(&rp_web.console, device);
}

EMSCRIPTEN_KEEPALIVE void rp_web_axis(int device, RpAxis axis, float value) {
    rp_console_axis(&rp_web.console, device, axis, value);
}

EMSCRIPTEN_KEEPALIVE void rp_web_lose_focus(void) {
    rp_console_lose_focus(&rp_web.console);
}

/* The browser has the last word on full screen. */
EMSCRIPTEN_KEEPALIVE void rp_web_fills_screen(bool on) {
    rp_web.host.settings.fullscreen = on;
    rp_menu_refresh(&rp_web.console.menu, false);
}
