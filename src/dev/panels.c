/* Lays the tools out round the game: a panel at its side, the timeline under it, and any error over
 * it. */
#include "dev/dev.h"

enum {
    LEAST_WIDTH = 600,
    LEAST_HEIGHT = 340,
    SIDE_WIDTH = 200,
    FOOT_HEIGHT = 50,
    BUTTON_HEIGHT = 13
};

RpRect rp_dev_room(const RpDev *dev, RpVec2 window) {
    float scale = rp_max(floorf(rp_min(window.x / LEAST_WIDTH, window.y / LEAST_HEIGHT)), 1);
    scale = dev->hidden ? 0 : scale;
    return rp_rect(0, 0, rp_max(window.x - SIDE_WIDTH * scale, 1),
                   rp_max(window.y - FOOT_HEIGHT * scale, 1));
}

static void draw_side(RpDev *dev, RpRect area) {
    static const char *const tabs[RP_TAB_COUNT] = {"State", "Tuning", "Graphs"};
    static void (*const pages[RP_TAB_COUNT])(RpDev *, RpRect) = {rp_draw_inspector, rp_draw_sliders,
                                                                 rp_draw_graphs};
    RpToolUi *ui = &dev->ui;
    rp_box(&ui->canvas, area, RP_THEME_PANEL);
    rp_box(&ui->canvas, rp_rect(area.x, area.y, 1, area.height), RP_THEME_EDGE);
    for (int tab = 0; tab < RP_TAB_COUNT; tab++) {
        RpRect rect = rp_rect(area.x + 4 + (float)tab * 65, 3, 63, BUTTON_HEIGHT);
        if (rp_tool_button(ui, tabs[tab], rect, (int)dev->tab == tab, "F4 goes to the next tab.")) {
            dev->tab = (RpTab)tab;
        }
    }
    float bottom = area.height - BUTTON_HEIGHT - 3;
    if (rp_tool_button(ui, "Hitboxes", rp_rect(area.x + 4, bottom, 95, BUTTON_HEIGHT),
                       dev->shows_hitboxes,
                       "F2: the state's boxes, circles and places, and the sprites' slices.")) {
        dev->request.command = RP_DO_HITBOXES;
    }
    if (rp_tool_button(ui, "Free camera", rp_rect(area.x + 101, bottom, 96, BUTTON_HEIGHT),
                       dev->camera.free, "F3: look about without touching the game.")) {
        dev->request.command = RP_DO_CAMERA;
    }
    if (rp_dev_state(dev).value) {
        pages[dev->tab](dev, rp_rect(area.x + 2, 20, area.width - 2, bottom - 23));
    }
}

/* Returns where the next one may start. The title may be NULL. */
static float draw_message(RpCanvas *canvas, float top, float width, const char *title,
                          const char *text) {
    float wrap = rp_max(width - 26, 60);
    float heading = title ? rp_text_size(canvas, title, .wrap = wrap).y + 7 : 0;
    RpRect box =
        rp_rect(6, top, wrap + 14, heading + rp_text_size(canvas, text, .wrap = wrap).y + 14);
    rp_box(canvas, box, RP_THEME_PANEL);
    rp_box(canvas, box, title ? RP_UI_BAD : RP_THEME_EDGE, .thickness = 1);
    if (title) {
        rp_text(canvas, title, rp_vec2(13, top + 6), RP_UI_BAD, .wrap = wrap);
    }
    rp_text(canvas, text, rp_vec2(13, top + 6 + heading), RP_WHITE, .wrap = wrap);
    return top + box.height + 4;
}

static void draw_messages(RpDev *dev, float width) {
    RpCanvas *canvas = &dev->ui.canvas;
    const char *title = "That edit is not in the game. The last good version is still running.";
    const char *text = rp_reloader_problem(&dev->reloader);
    if (!text && dev->reel.failure.text[0]) {
        title = "The next tick fails. The game waits here for an edit.";
        text = dev->reel.failure.text;
    } else if (!text && dev->draw_failure.text[0]) {
        title = "Drawing fails.";
        text = dev->draw_failure.text;
    }
    float top = text ? draw_message(canvas, 6, width, title, text) : 6;
    if (dev->shows_notice) {
        draw_message(canvas, top, width, NULL, dev->host->screen.notice);
    }
}

void rp_dev_draw(RpDev *dev, RpDrawList *list) {
    RpToolUi *ui = &dev->ui;
    ui->canvas = rp_window_canvas(list, rp_vec2(LEAST_WIDTH, LEAST_HEIGHT));
    ui->scale = list->pen.overlay_target.scale;
    ui->hint = NULL;
    float width = dev->camera.room.width / ui->scale;
    float height = dev->camera.room.height / ui->scale;
    rp_draw_marks(dev, list);
    if (!dev->hidden) {
        draw_side(dev, rp_rect(width, 0, SIDE_WIDTH, height));
        rp_draw_transport(dev, rp_rect(0, height, ui->canvas.width, FOOT_HEIGHT));
    }
    if (dev->hidden || dev->tab != RP_TAB_TUNING) {
        dev->sliders.held.command = RP_DO_NOTHING;
    }
    draw_messages(dev, width);
    ui->pressed = dev->picks = false;
    ui->wheel = 0;
}
