/* The strip under the game: the buttons that move time, the timeline, and a line of help. */
#include "dev/dev.h"

enum { GAP = 2, GROUP_GAP = 8, BUTTON_HEIGHT = 13 };

static const struct {
    RpCommand command;
    const char *label;
    float width;
    bool ends_group;
    const char *hint;
} buttons[] = {
    {RP_DO_PLAY, "Pause", 40, false,
     "F5: pause, or play on from here. Playing on forgets what came after."},
    {RP_DO_REVIEW, "Watch", 40, false, "Play the recorded input from here."},
    {RP_DO_BACK, "<", 16, false, "F6: one tick back."},
    {RP_DO_STEP, ">", 16, true, "F7: one tick on."},
    {RP_DO_SLOWER, "-", 16, false, "Half the speed."},
    {RP_DO_NOTHING, "", 28},
    {RP_DO_FASTER, "+", 16, true, "Twice the speed."},
    {RP_DO_MARK_FROM, "From", 34, false, "F8: start the stretch here."},
    {RP_DO_MARK_TO, "To", 22, false, "F9: end the stretch here."},
    {RP_DO_LOOP, "Loop", 34, true, "F10: loop the stretch. Each edit plays its input again."},
    {RP_DO_GIF, "Save GIF", 54, false, "Write the stretch as a GIF, in the current folder."},
    {RP_DO_REPLAY, "Save replay", 68, true,
     "Write the stretch as a replay, in the current folder."},
};

static float draw_buttons(RpDev *dev, RpVec2 at) {
    RpToolUi *ui = &dev->ui;
    RpMotion motion = dev->reel.motion;
    int steps = dev->speed_steps;
    for (int i = 0; i < RP_LENGTH(buttons); i++) {
        RpCommand command = buttons[i].command;
        RpRect rect = rp_rect(at.x, at.y, buttons[i].width, BUTTON_HEIGHT);
        bool offers_play = command == RP_DO_PLAY && motion == RP_MOTION_PAUSED;
        bool lit = offers_play || (command == RP_DO_REVIEW && motion == RP_MOTION_REVIEW) ||
                   (command == RP_DO_LOOP && motion == RP_MOTION_LOOP);
        if (!command) {
            const char *speed = steps < 0 ? rp_format(&ui->canvas, "1/%d", 1 << -steps)
                                          : rp_format(&ui->canvas, "%dx", 1 << steps);
            rp_tool_label(ui, speed, rect, steps ? RP_THEME_ACCENT : RP_THEME_TEXT,
                          RP_ALIGN_CENTER);
        } else if (rp_tool_button(ui, offers_play ? "Play" : buttons[i].label, rect, lit,
                                  buttons[i].hint)) {
            dev->request.command = command;
        }
        at.x += rect.width + (buttons[i].ends_group ? GROUP_GAP : GAP);
    }
    return at.x;
}

static float place_of(const RpHistory *history, RpRect bar, int32_t tick) {
    float share =
        (float)(tick - history->first) / (float)rp_max_int(history->last - history->first, 1);
    return floorf(bar.x + share * (bar.width - 1));
}

static void draw_timeline(RpDev *dev, RpRect bar) {
    RpToolUi *ui = &dev->ui;
    RpCanvas *canvas = &ui->canvas;
    const RpReel *reel = &dev->reel;
    const RpHistory *history = &reel->history;
    float now = place_of(history, bar, rp_reel_now(reel));
    rp_box(canvas, rp_rect(bar.x, bar.y + 3, bar.width, 7), RP_THEME_BAR);
    rp_box(canvas, rp_rect(bar.x, bar.y + 3, now - bar.x, 7), RP_THEME_EDGE);
    if (reel->to > reel->from || reel->from > history->first) {
        float from = place_of(history, bar, reel->from);
        float to = rp_max(place_of(history, bar, reel->to), from);
        rp_box(canvas, rp_rect(from, bar.y + 3, to - from + 1, 7), RP_UI_COOL, .fade = 0.25f);
    }
    for (int i = 1; i < RP_ITEM_COUNT(RpKeyframe, &history->keyframes); i++) {
        const RpKeyframe *keyframe = &RP_ITEMS(RpKeyframe, &history->keyframes)[i];
        if (keyframe->starts_segment) {
            rp_box(canvas, rp_rect(place_of(history, bar, keyframe->tick), bar.y + 1, 1, 11),
                   RP_UI_GOOD);
        }
    }
    rp_box(canvas, rp_rect(now - 1, bar.y, 3, bar.height), RP_THEME_ACCENT);
    RpRect reach = rp_rect(bar.x - 5, bar.y, bar.width + 10, bar.height);
    if (rp_tool_hovers(ui, reach)) {
        ui->hint =
            "Drag through the run. Blue is the stretch; each green line is a reload or an edit.";
    }
    if (rp_tool_dragged(ui, reach)) {
        float share = rp_clamp((ui->pointer.x - bar.x) / (bar.width - 1), 0, 1);
        dev->request = (RpRequest){
            RP_DO_SEEK, history->first + rp_round(share * (float)(history->last - history->first))};
    }
}

static const char *usual_hint(const RpDev *dev) {
    if (dev->camera.free) {
        return dev->camera.is_3d ? "W A S D fly, Q and E sink and rise, the right button turns."
                                 : "W A S D or the right button pan, and the wheel zooms.";
    }
    if (dev->was_shared) {
        return "Others share this game, so the tools only look. F1 hides them.";
    }
    return dev->reel.motion == RP_MOTION_PAUSED
               ? "Click a thing in the game to inspect it. F5 plays on from here."
               : "F5 pauses and frees the mouse. F1 hides the tools.";
}

static const char *reload_status(const RpWatcher *watcher) {
    if (watcher->program) {
        return watcher->job == RP_JOB_BAKE ? "Baking…" : "Building…";
    }
    if (!watcher->sites[RP_SITE_TOOL]) {
        return "No sources to watch";
    }
    return watcher->sites[RP_SITE_MODULE] ? "Watching code and assets" : "Watching assets";
}

void rp_draw_transport(RpDev *dev, RpRect area) {
    RpToolUi *ui = &dev->ui;
    RpCanvas *canvas = &ui->canvas;
    const RpWatcher *watcher = &dev->reloader.watcher;
    int tick = dev->host->shown->clock.tick;
    int seconds = tick / dev->host->cartridge.game.tick_rate;
    float left = 5;
    rp_box(canvas, area, RP_THEME_PANEL);
    rp_box(canvas, rp_rect(area.x, area.y, area.width, 1), RP_THEME_EDGE);
    if (!dev->was_shared) {
        left = draw_buttons(dev, rp_vec2(left, area.y + 4));
        draw_timeline(dev, rp_rect(5, area.y + 21, area.width - 10, 13));
    }
    rp_tool_label(ui, rp_format(canvas, "%d:%02d   tick %d", seconds / 60, seconds % 60, tick),
                  rp_rect(left, area.y + 4, area.width - left - 5, BUTTON_HEIGHT), RP_THEME_TEXT,
                  RP_ALIGN_RIGHT);
    /* Online, the link's figures have the bottom corner. */
    RpRect line = rp_rect(5, area.y + (dev->was_shared ? 20 : 37), area.width - 10, RP_UI_ROW);
    if (!dev->was_shared) {
        line.width -=
            8 + rp_tool_label(ui, reload_status(watcher), line,
                              watcher->program ? RP_THEME_ACCENT : RP_UI_GOOD, RP_ALIGN_RIGHT);
    }
    rp_tool_label(ui, ui->hint ? ui->hint : usual_hint(dev), line, RP_THEME_DIM, RP_ALIGN_LEFT);
}
