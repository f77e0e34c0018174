#include "host/console.h"

#include <string.h>

/* An axis counts as a button past the first, until it falls below the second. */
#define TILT_ON 0.5f
#define TILT_OFF 0.35f
#define DEGREES_PER_MOUSE_COUNT 0.1f

/* A bot, a script or a replay may have every seat. */
static bool has_player(const RpHost *host) {
    return host->first_human_seat < host->cartridge.game.players;
}

static void draw_controls(void *self, RpDrawList *list) {
    RpConsole *console = self;
    if (console->host->is_online) {
        console->host->netplay->draw(console->host, list);
    }
    if (console->menu.open) {
        float unit = rp_touch_usual_unit(&console->touch);
        console->menu.by_touch |= console->host->seats.by_touch;
        rp_menu_draw(&console->menu, list, console->menu.by_touch ? unit : 0);
    } else if (console->host->seats.by_touch && has_player(console->host)) {
        rp_touch_draw(&console->touch, console->host, list);
    }
}

void rp_console_open(RpConsole *console, RpHost *host) {
    *console = (RpConsole){host, {host}, {host->cartridge.game.tick_rate}};
    host->screen.draw_controls = draw_controls;
    host->screen.controls = console;
    rp_menu_refresh(&console->menu, false);
    if (host->settings.fullscreen && host->platform->set_fullscreen) {
        host->platform->set_fullscreen(host->platform->self, true);
    }
}

static void toggle_fullscreen(RpConsole *console) {
    RpHost *host = console->host;
    host->settings.fullscreen = !host->settings.fullscreen;
    if (host->platform->set_fullscreen) {
        host->platform->set_fullscreen(host->platform->self, host->settings.fullscreen);
    }
    rp_menu_refresh(&console->menu, true);
}

/* The game never sees a press that the menu took, and sees every release. */
void rp_console_control(RpConsole *console, int device, int control, bool down) {
    RpHost *host = console->host;
    if (control <= RP_CONTROL_NONE || control >= RP_CONTROL_COUNT) {
        return;
    }
    if (!down) {
        rp_seats_release(&host->seats, device, control);
        return;
    }
    host->seats.by_touch = false;
    if (control == RP_KEY_F11) {
        toggle_fullscreen(console);
    } else if (console->menu.open) {
        rp_menu_press(&console->menu, control, console->pointer);
    } else if (control == RP_KEY_ESCAPE || control == RP_PAD_START) {
        rp_menu_show(&console->menu, "Paused", control == RP_PAD_START);
    } else if (!host->wants_typing || !rp_is_typing_key(control)) {
        rp_seats_press(&host->seats, device, control);
    }
    rp_host_update_prompts(host);
}

void rp_console_repeat(RpConsole *console, int control) {
    const RpMenu *menu = &console->menu;
    bool slides = (control == RP_KEY_LEFT || control == RP_KEY_RIGHT) &&
                  menu->rows[menu->selected].level >= 0;
    if (menu->open && !menu->listening &&
        (slides || control == RP_KEY_UP || control == RP_KEY_DOWN)) {
        rp_menu_press(&console->menu, control, console->pointer);
    }
}

static void tilt(RpConsole *console, int device, int control, float amount) {
    bool *tilted = &console->tilted[device][control - RP_PAD_LEFT_TRIGGER];
    if (*tilted != (amount > (*tilted ? TILT_OFF : TILT_ON))) {
        *tilted = !*tilted;
        rp_console_control(console, device, control, *tilted);
    }
}

void rp_console_axis(RpConsole *console, int device, RpAxis axis, float value) {
    console->host->seats.devices[device].axes[axis] = value;
    if (axis >= RP_AXIS_LEFT_TRIGGER) {
        tilt(console, device, RP_PAD_LEFT_TRIGGER + (int)axis - RP_AXIS_LEFT_TRIGGER, value);
    } else if (axis <= RP_AXIS_LEFT_Y) {
        tilt(console, device, RP_PAD_STICK_LEFT + 2 * (int)axis, -value);
        tilt(console, device, RP_PAD_STICK_RIGHT + 2 * (int)axis, value);
    }
}

void rp_console_point(RpConsole *console, RpVec2 pointer) {
    const RpScreen *screen = &console->host->screen;
    RpTransform placement =
        rp_fit(screen->list.screen, rp_vec2((float)screen->width, (float)screen->height));
    console->pointer = pointer;
    console->host->seats.pointer =
        rp_vec2_scale(rp_vec2_sub(pointer, placement.offset), 1 / placement.scale);
    if (console->menu.open) {
        rp_menu_point(&console->menu, pointer);
    }
}

bool rp_console_captures_mouse(const RpConsole *console) {
    const RpHost *host = console->host;
    return host->wants_mouse && !console->menu.open && !console->hidden && has_player(host);
}

void rp_console_move_mouse(RpConsole *console, RpVec2 counts) {
    if (rp_console_captures_mouse(console)) {
        rp_seats_turn(&console->host->seats,
                      rp_vec2_scale(rp_vec2(counts.x, -counts.y), DEGREES_PER_MOUSE_COUNT));
    }
}

/* A run that a script, a bot or a tick count drives has nobody there to resume it. */
static void pause_for_player(RpConsole *console, const char *title, bool by_pad) {
    const RpHost *host = console->host;
    if (!console->menu.open && !host->first_human_seat && !host->options.has_ticks &&
        !rp_host_is_live(host)) {
        rp_menu_show(&console->menu, title, by_pad);
    }
}

void rp_console_unplug(RpConsole *console, int device) {
    RpSeats *seats = &console->host->seats;
    int seat = seats->devices[device].seat;
    rp_seats_unplug(seats, device);
    memset(console->tilted[device], 0, sizeof console->tilted[device]);
    if (seat != RP_NO_SEAT && seats->seats[seat].device == device) {
        pause_for_player(console, "Gamepad disconnected", true);
    }
}

void rp_console_lose_focus(RpConsole *console) {
    rp_seats_release_all(&console->host->seats);
    memset(console->tilted, 0, sizeof console->tilted);
    rp_host_save_on_leaving(console->host);
    memset(console->touch.fingers, 0, sizeof console->touch.fingers);
    pause_for_player(console, "Paused", false);
}

bool rp_console_needs_pointer(const RpConsole *console) {
    return console->menu.open ||
           rp_bindings_actions(&console->host->bindings, RP_BINDING_KEYS, RP_MOUSE_LEFT);
}

bool rp_console_wants(const RpConsole *console, int control) {
    const RpBindings *bindings = &console->host->bindings;
    return console->menu.listening || rp_is_reserved_control(control) ||
           rp_bindings_actions(bindings, RP_BINDING_KEYS, control) ||
           rp_bindings_actions(bindings, RP_BINDING_SECOND_KEYS, control);
}

bool rp_console_resting(const RpConsole *console) {
    return (console->menu.open || console->hidden) && !rp_host_is_live(console->host);
}

bool rp_console_wants_typing(const RpConsole *console) {
    return console->menu.open ? console->menu.editing : console->host->wants_typing;
}

void rp_console_step(RpConsole *console, double seconds) {
    RpHost *host = console->host;
    if (host->is_online) {
        host->netplay->receive(host);
    }
    bool resting = rp_console_resting(console);
    if (host->speaker) {
        rp_host_lock_audio(host, true);
        host->speaker->mixer.paused = resting;
        rp_host_lock_audio(host, false);
    }
    if (resting) {
        rp_pacer_resume(&console->pacer);
    }
    double elapsed = seconds + console->stretch - console->pacer.last_seconds;
    if (!resting && !console->hidden) {
        rp_renderer_note_interval(&host->screen.renderer, host->screen.list.window, elapsed);
    }
    console->stretch += resting ? 0 : fmin(elapsed, 0.1) * (host->clock_rate - 1);
    for (int due = resting ? 0 : rp_pacer_advance(&console->pacer, seconds + console->stretch);
         due && !host->stopped; due--) {
        rp_host_tick(host, console->menu.chosen);
        console->menu.chosen = 0;
    }
    if (host->is_online) {
        host->netplay->send(host);
    }
    if (console->menu.editing) {
        rp_menu_type(&console->menu);
    }
    if (host->netplay && !host->stopped) {
        host->netplay->follow(&console->menu);
    }
}

void rp_console_draw(RpConsole *console, int width, int height) {
    RpHost *host = console->host;
    bool resting = rp_console_resting(console);
    host->screen.width = rp_max_int(width, 1);
    host->screen.height = rp_max_int(height, 1);
    host->screen.fraction = host->stopped ? 0 : (float)console->pacer.fraction;
    for (int seat = host->first_human_seat; seat < host->cartridge.game.players; seat++) {
        host->screen.prompts.looks[seat] =
            rp_seats_look_ahead(&host->seats, seat, resting ? 0 : host->screen.fraction);
    }
    const RpBackend *platform = host->platform;
    RpError error;
    if (!console->hidden && !host->exit &&
        !rp_screen_draw(&host->screen, host->shown, NULL, &error) &&
        !(platform->has_lost_graphics && platform->has_lost_graphics(platform->self))) {
        rp_host_fail(host, RP_EXIT_CHECK_FAILED, &error);
    }
}

void rp_console_frame(RpConsole *console, double seconds, int width, int height) {
    rp_console_step(console, seconds);
    rp_console_draw(console, width, height);
}
