#include "maps/easel.h"

#include "support/gl.h"

RP_STRUCT(Easel, (int32_t, unused));

static void (*current)(RpCanvas *canvas);
static RpSimulation *simulation;

static void step(Easel *easel, RpTick *tick) {
    easel->unused = tick->number;
}

static void draw(const Easel *easel, RpCanvas *canvas) {
    (void)easel;
    current(canvas);
}

RP_PROGRAM_(easel_program, Easel, .id = "easel", .width = EASEL_WIDTH, .height = EASEL_HEIGHT,
            .step = step, .draw = draw);

static void close_screen(void *screen) {
    rp_screen_close(screen);
}

RpScreen *open_easel(const char *folder) {
    static const RpSettings settings;
    RpScreen *screen = scratch(sizeof *screen);
    RpError error;
    simulation = start_game(&easel_program, bake(folder));
    at_test_end(close_screen, screen);
    expect(rp_screen_open(screen, simulation->cartridge, &settings, offscreen_gl(), &error), "%s",
           error.text);
    return screen;
}

Picture paint(RpScreen *screen, void (*painter)(RpCanvas *canvas), RpError *error) {
    Picture picture = {EASEL_WIDTH, EASEL_HEIGHT, scratch((size_t)EASEL_WIDTH * EASEL_HEIGHT * 4)};
    current = painter;
    RpImage image = {picture.width, picture.height, picture.rgba};
    return rp_screen_draw(screen, simulation, &image, error) ? picture : (Picture){0};
}
