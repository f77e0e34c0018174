#include "host/couch.h"

RpHost host;
RpConsole console;
bool is_fullscreen;
static double now;

static bool lend_graphics(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error) {
    (void)self;
    (void)game;
    (void)hidden;
    (void)error;
    *context = offscreen_gl();
    return true;
}

static void set_fullscreen(void *self, bool on) {
    (void)self;
    is_fullscreen = on;
}

static void quit_game(void *unused) {
    (void)unused;
    if (host.platform) {
        rp_host_close(&host);
    }
    memset(&host, 0, sizeof host);
}

void launch_in(const char *scene) {
    static const RpBackend platform = {NULL, lend_graphics, .set_fullscreen = set_fullscreen};
    quit_game(NULL);
    is_fullscreen = false;
    assert_true(rp_host_open(&host, &platform, &rp_program, rp_pack_bytes, rp_pack_size, 3,
                             ARGUMENTS("fixture", "--scene", scene)));
    at_test_end(quit_game, NULL);
    rp_console_open(&console, &host);
}

void launch(void) {
    launch_in("field");
}

void run_frames(int count) {
    while (count--) {
        rp_console_frame(&console, now += 1.0 / 60, 640, 400);
    }
}

void tap(int device, int control) {
    rp_console_control(&console, device, control, true);
    rp_console_control(&console, device, control, false);
}

const RpMenuRow *select_row(const char *label) {
    for (int i = 0; strcmp(console.menu.rows[console.menu.selected].label, label) != 0; i++) {
        expect(i < RP_MAX_MENU_ROWS, "the menu has no %s", label);
        tap(KEYS, RP_KEY_DOWN);
    }
    return &console.menu.rows[console.menu.selected];
}

void choose(const char *label) {
    select_row(label);
    tap(KEYS, RP_KEY_ENTER);
}

double state_number(const char *path) {
    return number_at(
        parse_json(json_text(&host.cartridge, rp_program.state, host.simulation.state)), path);
}
