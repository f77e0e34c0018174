#include "host/screen.h"

#include "draw/frame.h"
#include "host/theme.h"

static void open_list(RpScreen *screen, const RpCartridge *cartridge) {
    rp_draw_open(&screen->list, cartridge);
    screen->list.prompts = &screen->prompts;
}

bool rp_screen_open(RpScreen *screen, const RpCartridge *cartridge, const RpSettings *settings,
                    RpGlContext context, RpError *error) {
    open_list(screen, cartridge);
    screen->settings = settings;
    screen->width = cartridge->game.width * rp_default_scale(&cartridge->game);
    screen->height = cartridge->game.height * rp_default_scale(&cartridge->game);
    screen->open = rp_renderer_open(&screen->renderer, context, &screen->list, error);
    return screen->open;
}

static void draw_notice(RpDrawList *list, const char *text) {
    RpCanvas canvas = rp_window_canvas(list, rp_vec2(320, 300));
    float wrap = rp_min(canvas.width - 24, 360);
    RpVec2 size = rp_text_size(&canvas, text, .wrap = wrap);
    RpVec2 at = rp_snap_point(rp_vec2((canvas.width - size.x) / 2, 12));
    rp_theme_panel(&canvas, rp_rect(at.x - 7, at.y - 7, size.x + 14, size.y + 15));
    rp_text(&canvas, text, at, RP_THEME_TEXT, .wrap = wrap);
}

static bool finish(RpDrawList *list, const RpSimulation *simulation, RpError *error) {
    return rp_draw_finish(list) || rp_fail(error, "drawing tick %d: %.900s",
                                           (int)simulation->clock.tick, list->failure.text);
}

bool rp_screen_rehearse(RpScreen *screen, const RpSimulation *simulation, RpError *error) {
    const RpGame *game = &simulation->cartridge->game;
    if (!screen->list.pack) {
        open_list(screen, simulation->cartridge);
    }
    rp_draw_begin(&screen->list, game->width, game->height);
    rp_draw_game(&screen->list, simulation, (RpCanvas){0});
    return finish(&screen->list, simulation, error);
}

bool rp_screen_draw(RpScreen *screen, const RpSimulation *simulation, RpImage *image,
                    RpError *error) {
    RpDrawList *list = &screen->list;
    rp_draw_begin(list, image ? image->width : screen->width,
                  image ? image->height : screen->height);
    if (simulation->state) {
        rp_draw_game(list, simulation,
                     (RpCanvas){.fraction = screen->fraction,
                                .reduce_shake = screen->settings->reduce_shake,
                                .reduce_flashes = screen->settings->reduce_flashes});
    }
    if (screen->draw_controls) {
        screen->draw_controls(screen->controls, list);
    }
    if (screen->notice_seconds > 0) {
        draw_notice(list, screen->notice);
    }
    if (!finish(list, simulation, error)) {
        return false;
    }
    bool drawn = rp_renderer_submit(&screen->renderer, list, image, error);
    screen->frames++;
    screen->most_draw_calls = rp_max_int(screen->most_draw_calls, screen->renderer.draw_calls);
    return drawn;
}

void rp_screen_close(RpScreen *screen) {
    rp_draw_close(&screen->list);
}
