#include "dev/desk.h"

RpHost host;
RpDev *dev;
static RpConsole console;
static double clock_seconds = 1;

double __wrap_rp_os_seconds(void) {
    return clock_seconds;
}

static bool lend_context(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                         RpError *error) {
    (void)self, (void)game, (void)hidden, (void)error;
    *context = offscreen_gl();
    return true;
}

static void close_desk(void *unused) {
    (void)unused;
    rp_speaker_close(host.speaker);
    host.speaker = NULL;
    rp_host_close(&host);
    if (dev) {
        rp_tools->close(dev);
    }
    memset(&host, 0, sizeof host);
    dev = NULL;
}

void open_desk(const RpProgram *program, const RpPack *pack, const char *const *arguments) {
    static const RpBackend platform = {NULL, lend_context};
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    at_test_end(close_desk, NULL);
    assert_true(rp_host_open(&host, &platform, program, pack, pack->size, count, arguments));
    rp_console_open(&console, &host);
    dev = rp_tools->open(&console);
}

void advance(int ticks) {
    while (ticks--) {
        rp_reel_advance(&dev->reel, 0);
    }
}

static void ignore_frame(void *self, RpDrawList *list) {
    (void)self;
    rp_bytes_cut(&list->quads, 0);
}

void frames(int count) {
    void (*draw_tools)(void *, RpDrawList *) = host.screen.draw_controls;
    while (count--) {
        host.screen.draw_controls = count ? ignore_frame : draw_tools;
        clock_seconds += 1.0 / 60;
        rp_tools->frame(dev, true, count ? 1 : RP_TOOLS_WIDTH, count ? 1 : RP_TOOLS_HEIGHT);
    }
}

void command(RpCommand command) {
    rp_dev_carry_out(dev, &(RpRequest){command});
}

void mark_stretch(int32_t from, int32_t to) {
    rp_dev_carry_out(dev, &(RpRequest){RP_DO_SEEK, from});
    command(RP_DO_MARK_FROM);
    rp_dev_carry_out(dev, &(RpRequest){RP_DO_SEEK, to});
    command(RP_DO_MARK_TO);
}

void edit(const char *path, const char *value) {
    RpRequest request = {RP_DO_EDIT};
    rp_text_set(request.name, path);
    rp_text_set(request.value, value);
    rp_dev_carry_out(dev, &request);
}

void key(int control, bool down) {
    if (!rp_tools->control(dev, control, down, false)) {
        rp_console_control(&console, RP_FIRST_KEYBOARD, control, down);
    }
}

void function_key(int number) {
    key(RP_KEY_F1 + number - 1, true);
    key(RP_KEY_F1 + number - 1, false);
    frames(1);
}

void point_at(float x, float y) {
    rp_console_point(&console, rp_vec2(x, y));
    rp_tools->point(dev);
}

void click(float x, float y) {
    point_at(x, y);
    key(RP_MOUSE_LEFT, true);
    key(RP_MOUSE_LEFT, false);
    frames(1);
}

void enter(const char *text) {
    assert_true(rp_tools->type(dev, text));
    key(RP_KEY_ENTER, true);
    key(RP_KEY_ENTER, false);
}

int32_t now(void) {
    return rp_reel_now(&dev->reel);
}

uint64_t hash(void) {
    return rp_simulation_hash(&host.simulation);
}

const char *shown(const char *path) {
    RpStatePart part;
    RpBytes *text = new_bytes();
    expect(rp_part_find(rp_dev_state(dev), path, &part), "the state has no %s", path);
    rp_part_print(&host.cartridge, part, text);
    return rp_bytes_text(text);
}

Picture look(void) {
    RpImage image = {RP_TOOLS_WIDTH, RP_TOOLS_HEIGHT,
                     scratch((size_t)RP_TOOLS_WIDTH * RP_TOOLS_HEIGHT * 4)};
    RpError error;
    expect(rp_screen_draw(&host.screen, host.shown, &image, &error), "%s", error.text);
    return (Picture){image.width, image.height, image.rgba};
}
