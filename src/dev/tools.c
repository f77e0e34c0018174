/* The tools' frame, and who gets each key and click: they or the game. */
#include "dev/dev.h"

#include "host/online.h"

#include <reprise/overlap.h>
#include <reprise/state.h>

#include <stdlib.h>
#include <string.h>

/* A paused game is drawn this many times after anything happens, and then left as it is. */
enum { LINGER_FRAMES = 3 };
#define LONGEST_FRAME_SECONDS 0.1

static void draw_over_game(void *self, RpDrawList *list) {
    RpDev *dev = self;
    const RpHost *host = dev->host;
    rp_graphs_add(dev, RP_GAUGE_ROLLBACK,
                  host->is_online ? host->online->session.timeline.depth : 0);
    /* The next edit may mend it, so a frame that fails does not end the run. */
    rp_text_set(dev->draw_failure.text, list->failed ? list->failure.text : "");
    list->failed = false;
    double start = rp_os_seconds();
    rp_dev_draw(dev, list);
    dev->own_seconds = rp_os_seconds() - start;
    dev->draw_console(dev->console, list);
}

static RpDev *open_tools(RpConsole *console) {
    RpHost *host = console->host;
    RpDev *dev = rp_allocate(sizeof *dev);
    dev->console = console;
    dev->host = host;
    dev->draw_console = host->screen.draw_controls;
    dev->ui.scale = 1;
    host->screen.draw_controls = draw_over_game;
    host->screen.controls = dev;
    rp_free_camera_open(&dev->camera, &host->screen.list);
    rp_reloader_open(&dev->reloader, host);
    dev->was_shared = rp_host_is_live(host);
    if (!dev->was_shared && !host->exit) {
        rp_reel_open(&dev->reel, host);
        if (host->options.replay) {
            rp_reel_take_replay(&dev->reel);
        }
    }
    dev->last_seconds = rp_os_seconds();
    dev->frames_owed = LINGER_FRAMES;
    return dev;
}

static void close_tools(RpDev *dev) {
    rp_reloader_close(&dev->reloader);
    rp_reel_close(&dev->reel);
    rp_bytes_free(&dev->camera.slices);
    rp_bytes_free(&dev->inspector.opened);
    free(dev);
}

static bool is_playing(const RpDev *dev) {
    return dev->was_shared || dev->reel.motion == RP_MOTION_LIVE;
}

static void point(RpDev *dev) {
    const RpDrawList *list = &dev->host->screen.list;
    RpVec2 pointer = rp_vec2_scale(dev->console->pointer, 1 / dev->ui.scale);
    float scale = rp_max(list->placement.scale, 0.01f);
    if (dev->turning) {
        rp_free_camera_drag(
            &dev->camera, list->screen,
            rp_vec2_scale(rp_vec2_sub(pointer, dev->ui.pointer), dev->ui.scale / scale));
    }
    dev->ui.pointer = pointer;
    dev->host->seats.pointer =
        rp_vec2_scale(rp_vec2_sub(dev->console->pointer, list->placement.offset), 1 / scale);
}

static RpToolWishes wishes(const RpDev *dev) {
    return (RpToolWishes){dev->ui.editing[0], !is_playing(dev) || dev->camera.free};
}

static bool take_press(RpDev *dev, int control) {
    RpToolUi *ui = &dev->ui;
    if (!wishes(dev).mouse && rp_console_captures_mouse(dev->console)) {
        return false;
    }
    bool over_game = rp_overlap_point_rect(dev->console->pointer, dev->camera.room);
    int wheel = (control == RP_MOUSE_WHEEL_UP) - (control == RP_MOUSE_WHEEL_DOWN);
    if (control == RP_MOUSE_LEFT) {
        ui->pressed = ui->down = true;
        ui->pressed_at = ui->pointer;
        ui->editing[0] = '\0';
        dev->picks = over_game && !dev->hidden &&
                     (wishes(dev).mouse || !rp_console_wants(dev->console, control));
    } else if (over_game && dev->camera.free) {
        dev->turning |= !wheel;
        rp_free_camera_zoom(&dev->camera, dev->host->seats.pointer, wheel);
    } else {
        ui->wheel += wheel;
    }
    return !over_game || wishes(dev).mouse;
}

static void take_entry_key(RpDev *dev, int control) {
    RpToolUi *ui = &dev->ui;
    if (control == RP_KEY_ENTER || control == RP_KEY_PAD_ENTER) {
        RpRequest request = {dev->tab == RP_TAB_TUNING ? RP_DO_STORE_TUNING : RP_DO_EDIT};
        rp_text_set(request.name, ui->editing);
        rp_text_set(request.value, ui->entry);
        if (!ui->untouched) {
            rp_dev_carry_out(dev, &request);
        }
    } else if (control != RP_KEY_ESCAPE) {
        return;
    }
    ui->editing[0] = '\0';
}

static bool take_control(RpDev *dev, int control, bool down, bool repeated) {
    if (!down) {
        dev->ui.down &= control != RP_MOUSE_LEFT;
        dev->turning &= control != RP_MOUSE_RIGHT && control != RP_MOUSE_MIDDLE;
        return rp_free_camera_key(&dev->camera, control, false);
    }
    if (dev->console->menu.open || control == RP_KEY_F11) {
        return false;
    }
    if (control >= RP_MOUSE_LEFT) {
        return take_press(dev, control);
    }
    if (dev->ui.editing[0]) {
        take_entry_key(dev, control);
        return true;
    }
    if (control >= RP_KEY_F1 && control < RP_KEY_F11) {
        RpCommand command = (RpCommand)(RP_DO_HIDE + control - RP_KEY_F1);
        if (!repeated || command == RP_DO_BACK || command == RP_DO_STEP) {
            rp_dev_carry_out(dev, &(RpRequest){command});
        }
        return true;
    }
    return rp_free_camera_key(&dev->camera, control, true);
}

static bool type(RpDev *dev, const char *text) {
    if (dev->ui.editing[0]) {
        rp_tool_type(&dev->ui, text);
    }
    return dev->ui.editing[0];
}

static void lose_focus(RpDev *dev) {
    rp_seats_release_all(&dev->host->seats);
    memset(dev->camera.keys, 0, sizeof dev->camera.keys);
    dev->turning = dev->ui.down = false;
}

/* Returns how many ticks it ran. */
static int step_alone(RpDev *dev, double elapsed) {
    RpConsole *console = dev->console;
    RpHost *host = dev->host;
    RpReel *reel = &dev->reel;
    bool resting = rp_console_resting(console) || reel->motion == RP_MOTION_PAUSED;
    int ticks = 0;
    if (host->speaker) {
        rp_host_lock_audio(host, true);
        host->speaker->mixer.paused = resting;
        rp_host_lock_audio(host, false);
    }
    if (resting) {
        console->pacer.fraction = 0;
    } else {
        dev->game_seconds += elapsed * host->clock_rate * ldexp(1, rp_min_int(dev->speed_steps, 0));
        ticks = rp_pacer_advance(&console->pacer, dev->game_seconds)
                << rp_max_int(dev->speed_steps, 0);
    }
    for (int i = 0; i < ticks && !host->stopped; i++) {
        rp_reel_advance(reel, console->menu.chosen);
        console->menu.chosen = 0;
    }
    if (console->menu.editing) {
        rp_menu_type(&console->menu);
    }
    if (host->netplay && !host->stopped) {
        host->netplay->follow(&console->menu);
    }
    return ticks;
}

static void step(RpDev *dev, double elapsed) {
    RpHost *host = dev->host;
    double start = rp_os_seconds();
    int32_t ticks = host->shown->clock.tick;
    /* The two clocks differ, and the pacer starts afresh when it changes hands. */
    if (rp_host_is_live(host) != dev->was_shared) {
        dev->was_shared = !dev->was_shared;
        rp_pacer_resume(&dev->console->pacer);
        if (!dev->was_shared) {
            rp_reel_open(&dev->reel, host);
        }
    }
    if (dev->was_shared) {
        rp_console_step(dev->console, start);
        ticks = host->shown->clock.tick - ticks;
    } else {
        ticks = step_alone(dev, elapsed);
    }
    if (ticks > 0) {
        rp_graphs_add(dev, RP_GAUGE_STEP, (rp_os_seconds() - start) * 1000 / ticks);
    }
}

static void draw(RpDev *dev, int width, int height) {
    RpScreen *screen = &dev->host->screen;
    RpStatePart state = rp_dev_state(dev);
    double start = rp_os_seconds();
    dev->camera.room = rp_dev_room(dev, rp_vec2((float)width, (float)height));
    float notice_seconds = screen->notice_seconds;
    dev->shows_notice = notice_seconds > 0;
    screen->notice_seconds = 0;
    rp_console_draw(dev->console, width, height);
    screen->notice_seconds = notice_seconds;
    rp_graphs_add(dev, RP_GAUGE_DRAW, fmax(rp_os_seconds() - start - dev->own_seconds, 0) * 1000);
    rp_graphs_add(dev, RP_GAUGE_DRAW_CALLS, screen->renderer.draw_calls);
    if (state.value) {
        void *snapshot = rp_allocate(state.type->size);
        rp_graphs_add(dev, RP_GAUGE_STATE,
                      (double)rp_snapshot_save(state.type, state.value, snapshot) / 1000);
        free(snapshot);
    }
}

static bool frame(RpDev *dev, bool stirred, int width, int height) {
    RpScreen *screen = &dev->host->screen;
    double now = rp_os_seconds();
    double elapsed = fmin(now - dev->last_seconds, LONGEST_FRAME_SECONDS);
    float notice_seconds = screen->notice_seconds;
    dev->last_seconds = now;
    step(dev, elapsed);
    if (!dev->was_shared && !rp_host_is_live(dev->host) && !dev->sliders.held.command) {
        stirred |= rp_reloader_poll(&dev->reloader, &dev->reel);
    }
    /* The host counts a notice down by ticks, which may be stopped or hurried. */
    screen->notice_seconds = screen->notice_seconds > notice_seconds
                                 ? screen->notice_seconds
                                 : notice_seconds - (float)elapsed;
    bool moves = dev->was_shared ||
                 (dev->reel.motion != RP_MOTION_PAUSED && !rp_console_resting(dev->console));
    if (stirred || moves || notice_seconds > 0 || dev->ui.down ||
        memchr(dev->camera.keys, true, sizeof dev->camera.keys)) {
        dev->frames_owed = LINGER_FRAMES;
    }
    if (!dev->frames_owed) {
        return false;
    }
    dev->frames_owed--;
    rp_free_camera_fly(&dev->camera, screen->list.screen, (float)elapsed);
    draw(dev, width, height);
    if (dev->request.command) {
        rp_dev_carry_out(dev, &dev->request);
        dev->request.command = RP_DO_NOTHING;
        dev->frames_owed = LINGER_FRAMES;
    }
    return true;
}

const RpTools *const rp_tools =
    &(const RpTools){open_tools, close_tools, take_control, type, point, lose_focus, frame, wishes};
