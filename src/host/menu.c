#include "host/netplay.h"

#include <reprise/overlap.h>

#include <stdio.h>
#include <string.h>

typedef enum Command { NOTHING, GO_LEFT, GO_RIGHT, GO_UP, GO_DOWN, CONFIRM, CANCEL, CLOSE } Command;

enum { MIDDLE_STEP = RP_VOLUME_STEPS / 2 };

static int look_steps(const RpSettings *settings) {
    return rp_clamp_int(settings->look_speed, -MIDDLE_STEP, MIDDLE_STEP);
}

RpMenuRow *rp_menu_add_row(RpMenu *menu, RpRowKind kind, const char *label, const char *value) {
    RpMenuRow *row = &menu->rows[menu->row_count++];
    *row = (RpMenuRow){kind, .level = -1, .area = row->area, .bar = row->bar};
    rp_text_set(row->label, label);
    rp_text_set(row->value, value);
    return row;
}

static void list_main(RpMenu *menu) {
    const RpHost *host = menu->host;
    const RpSettings *settings = &host->settings;
    rp_menu_add_row(menu, RP_ROW_RESUME, "Resume", NULL);
    if (host->netplay && (host->is_online || !host->first_human_seat)) {
        rp_menu_add_row(menu, RP_ROW_ONLINE, host->is_online ? "Online match" : "Play online",
                        NULL);
    }
    rp_menu_add_row(menu, RP_ROW_MUSIC, "Music", NULL)->level = settings->music_volume;
    rp_menu_add_row(menu, RP_ROW_EFFECTS, "Sounds", NULL)->level = settings->effects_volume;
    if (host->has_wanted_mouse) {
        rp_menu_add_row(menu, RP_ROW_LOOK_SPEED, "Look speed", NULL)->level =
            MIDDLE_STEP + look_steps(settings);
        rp_menu_add_row(menu, RP_ROW_INVERT_LOOK, "Invert look",
                        settings->invert_look ? "On" : "Off");
    }
    if (host->platform->set_fullscreen) {
        rp_menu_add_row(menu, RP_ROW_FULLSCREEN, "Full screen",
                        settings->fullscreen ? "On" : "Off");
    }
    rp_menu_add_row(menu, RP_ROW_SHAKE, "Screen shake",
                    settings->reduce_shake ? "Reduced" : "Full");
    rp_menu_add_row(menu, RP_ROW_FLASHES, "Flashes", settings->reduce_flashes ? "Reduced" : "Full");
    rp_menu_add_row(menu, RP_ROW_CONTROLS, "Controls", NULL);
    if (host->first_human_seat + 1 < host->seats.end_seat &&
        rp_seats_taken(&host->seats, host->first_human_seat + 1)) {
        rp_menu_add_row(menu, RP_ROW_VACATE, "Back to one player", NULL);
    }
    for (int i = 0; i < host->cartridge.menu_count && !host->options.replay && !host->is_guest;
         i++) {
        rp_menu_add_row(menu, RP_ROW_GAME, host->cartridge.game.menu[i].label, NULL)->index = i;
    }
    if (!host->platform->is_page) {
        rp_menu_add_row(menu, RP_ROW_QUIT, "Quit", NULL);
    }
}

static void list_action(RpMenu *menu, int action) {
    const RpHost *host = menu->host;
    const RpBinding *binding = &host->bindings.actions[menu->set][action];
    RpName label = rp_action_label(&host->cartridge.game.actions[action]);
    RpMenuRow *row = rp_menu_add_row(menu, RP_ROW_ACTION, label.text, "none");
    row->index = action;
    for (int i = 0, used = 0; i < 3 && binding->controls[i]; i++) {
        used += snprintf(row->value + used, sizeof row->value - (size_t)used, "%s%.16s",
                         i ? ", " : "", rp_host_label(host, binding->controls[i]).text);
    }
}

static void list_controls(RpMenu *menu) {
    static const char *const sets[] = {"Keyboard", "Keyboard, player 2", "Gamepad"};
    rp_menu_add_row(menu, RP_ROW_DEVICE, "Device", sets[menu->set]);
    for (int action = 0; action < menu->host->cartridge.action_count; action++) {
        list_action(menu, action);
    }
    rp_menu_add_row(menu, RP_ROW_DEFAULTS, "Restore defaults", NULL);
    rp_menu_add_row(menu, RP_ROW_BACK, "Back", NULL);
}

void rp_menu_refresh(RpMenu *menu, bool store) {
    RpHost *host = menu->host;
    RpError notice;
    menu->row_count = 0;
    menu->editing = false;
    *menu->big = *menu->note = '\0';
    if (menu->page == RP_PAGE_MAIN) {
        list_main(menu);
    } else if (menu->page == RP_PAGE_CONTROLS) {
        list_controls(menu);
    } else if (menu->page == RP_PAGE_ONLINE) {
        host->netplay->list(menu);
    } else {
        rp_menu_add_row(menu, RP_ROW_BACK, "No", NULL);
        rp_menu_add_row(menu, RP_ROW_YES, "Yes", NULL);
    }
    menu->selected = rp_clamp_int(menu->selected, 0, menu->row_count - 1);
    /* Every three steps double it. */
    float speed = rp_exp((float)look_steps(&host->settings) * 0.231f);
    host->seats.look_scale = rp_vec2(speed, host->settings.invert_look ? -speed : speed);
    if (host->speaker) {
        rp_host_lock_audio(host, true);
        rp_speaker_set_volumes(host->speaker, &host->settings);
        rp_host_lock_audio(host, false);
    }
    if (store && !rp_keeper_store(&host->settings_keeper, &host->settings, &notice)) {
        rp_host_notify(host, notice.text);
    }
}

static void blip(const RpMenu *menu, RpBus like, float pitch) {
    if (menu->host->speaker) {
        rp_host_lock_audio(menu->host, true);
        rp_speaker_blip(menu->host->speaker, like, pitch);
        rp_host_lock_audio(menu->host, false);
    }
}

void rp_menu_turn_to(RpMenu *menu, RpMenuPage page) {
    menu->main_selected = menu->page == RP_PAGE_MAIN ? menu->selected : menu->main_selected;
    menu->selected = page == RP_PAGE_MAIN ? menu->main_selected : 0;
    menu->page = page;
    menu->scroll = 0;
    menu->set = menu->by_pad ? RP_BINDING_PAD : RP_BINDING_KEYS;
}

void rp_menu_show(RpMenu *menu, const char *title, bool by_pad) {
    title = rp_host_is_live(menu->host) ? "Menu" : title;
    *menu = (RpMenu){menu->host, true, title, .by_pad = by_pad, .chosen = menu->chosen};
    rp_menu_refresh(menu, false);
    blip(menu, RP_BUS_EFFECTS, 0.75f);
}

void rp_menu_hide(RpMenu *menu) {
    menu->open = menu->editing = false;
}

static void set_slider(RpSettings *settings, RpRowKind kind, int level) {
    level = rp_clamp_int(level, 0, RP_VOLUME_STEPS);
    if (kind == RP_ROW_LOOK_SPEED) {
        settings->look_speed = level - MIDDLE_STEP;
    } else {
        *(kind == RP_ROW_MUSIC ? &settings->music_volume : &settings->effects_volume) = level;
    }
}

static void step_device(RpMenu *menu, int direction) {
    int sets = RP_COUNT(RpBindingSet);
    do {
        menu->set = (menu->set + sets + (direction ? direction : 1)) % sets;
    } while (menu->set == RP_BINDING_SECOND_KEYS && menu->host->cartridge.game.players == 1);
}

/* Left and right do this, and so does confirming, with a direction of 0. True for a setting. */
static bool adjust(RpMenu *menu, RpRowKind kind, int direction) {
    RpSettings *settings = &menu->host->settings;
    const RpBackend *platform = menu->host->platform;
    if (kind >= RP_ROW_MUSIC && kind <= RP_ROW_LOOK_SPEED) {
        int level = rp_clamp_int(menu->rows[menu->selected].level, 0, RP_VOLUME_STEPS);
        set_slider(settings, kind,
                   direction ? level + direction : (level + 1) % (RP_VOLUME_STEPS + 1));
    } else if (kind == RP_ROW_INVERT_LOOK) {
        settings->invert_look = !settings->invert_look;
    } else if (kind == RP_ROW_FULLSCREEN) {
        settings->fullscreen = !settings->fullscreen;
        platform->set_fullscreen(platform->self, settings->fullscreen);
    } else if (kind == RP_ROW_SHAKE) {
        settings->reduce_shake = !settings->reduce_shake;
    } else if (kind == RP_ROW_FLASHES) {
        settings->reduce_flashes = !settings->reduce_flashes;
    } else if (kind == RP_ROW_NETPLAY) {
        menu->host->netplay->choose(menu, &menu->rows[menu->selected], direction);
    } else if (kind == RP_ROW_DEVICE) {
        step_device(menu, direction);
    }
    return kind >= RP_ROW_MUSIC && kind <= RP_ROW_FLASHES;
}

const char *rp_menu_question(const RpMenu *menu, const RpMenuRow *row) {
    if (row->kind == RP_ROW_GAME) {
        return menu->host->cartridge.game.menu[row->index].question;
    }
    return row->kind == RP_ROW_QUIT && !menu->host->is_guest && *menu->host->quit_question
               ? menu->host->quit_question
               : NULL;
}

/* True if a setting changed. */
static bool confirm(RpMenu *menu, const RpMenuRow *row) {
    RpHost *host = menu->host;
    if (rp_menu_question(menu, row)) {
        menu->asked = *row;
        rp_menu_turn_to(menu, RP_PAGE_QUESTION);
        return false;
    }
    row = row->kind == RP_ROW_YES ? &menu->asked : row;
    if (row->kind == RP_ROW_GAME) {
        menu->chosen = row->index + 1;
        rp_menu_hide(menu);
    } else if (row->kind == RP_ROW_CONTROLS || row->kind == RP_ROW_BACK) {
        rp_menu_turn_to(menu, row->kind == RP_ROW_BACK ? RP_PAGE_MAIN : RP_PAGE_CONTROLS);
    } else if (row->kind == RP_ROW_ONLINE) {
        rp_menu_turn_to(menu, RP_PAGE_ONLINE);
    } else if (row->kind == RP_ROW_RESUME) {
        rp_menu_hide(menu);
    } else if (row->kind == RP_ROW_VACATE) {
        rp_seats_vacate(&host->seats);
        rp_menu_hide(menu);
    } else if (row->kind == RP_ROW_DEFAULTS) {
        memset(&host->settings.bindings, 0, sizeof host->settings.bindings);
        rp_bindings_load(&host->bindings, &host->cartridge, &host->settings);
        return true;
    }
    host->stopped |= row->kind == RP_ROW_QUIT;
    menu->listening = row->kind == RP_ROW_ACTION;
    return adjust(menu, row->kind, 0);
}

/* The fixed controls always work, so that no binding can lock a player out. The game's own
 * directions work too. */
static Command command_of(const RpMenu *menu, int control) {
    static const uint16_t fixed[][5] = {
        [GO_LEFT] = {RP_KEY_LEFT, RP_KEY_A, RP_PAD_LEFT, RP_PAD_STICK_LEFT},
        [GO_RIGHT] = {RP_KEY_RIGHT, RP_KEY_D, RP_PAD_RIGHT, RP_PAD_STICK_RIGHT},
        [GO_UP] = {RP_KEY_UP, RP_KEY_W, RP_PAD_UP, RP_PAD_STICK_UP, RP_MOUSE_WHEEL_UP},
        [GO_DOWN] = {RP_KEY_DOWN, RP_KEY_S, RP_PAD_DOWN, RP_PAD_STICK_DOWN, RP_MOUSE_WHEEL_DOWN},
        [CONFIRM] = {RP_KEY_ENTER, RP_KEY_PAD_ENTER, RP_KEY_SPACE, RP_PAD_SOUTH},
        [CANCEL] = {RP_KEY_ESCAPE, RP_KEY_BACKSPACE, RP_PAD_EAST, RP_MOUSE_RIGHT},
        [CLOSE] = {RP_PAD_START},
    };
    for (int command = GO_LEFT; command <= CLOSE; command++) {
        for (int i = 0; i < RP_LENGTH(fixed[0]); i++) {
            if (fixed[command][i] == control) {
                return (Command)command;
            }
        }
    }
    const RpHost *host = menu->host;
    uint32_t actions = rp_bindings_actions(&host->bindings, RP_BINDING_KEYS, control);
    for (int direction = 0; direction < RP_DIRECTION_COUNT; direction++) {
        if (actions & host->cartridge.directions[direction]) {
            return (Command)(GO_LEFT + direction);
        }
    }
    /* The first action after the directions is the one that confirms in most games. */
    uint32_t rest = UINT32_MAX;
    for (int direction = 0; direction < RP_DIRECTION_COUNT; direction++) {
        rest &= ~host->cartridge.directions[direction];
    }
    return actions & rest & (0 - rest) && control < RP_MOUSE_LEFT ? CONFIRM : NOTHING;
}

/* True if it bound something. A control of another device cancels, as the pause controls do. */
static bool listen(RpMenu *menu, int control) {
    RpHost *host = menu->host;
    menu->listening = false;
    if (rp_is_reserved_control(control) || !rp_control_name(control).text[0] ||
        rp_is_pad_control(control) != (menu->set == RP_BINDING_PAD)) {
        return false;
    }
    rp_bindings_rebind(&host->bindings, menu->set, menu->rows[menu->selected].index, control);
    rp_bindings_store(&host->bindings, &host->cartridge, &host->settings);
    return true;
}

static bool click(RpMenu *menu, RpVec2 pointer) {
    rp_menu_point(menu, pointer);
    const RpMenuRow *row = &menu->rows[menu->selected];
    RpSettings *settings = &menu->host->settings;
    if (!rp_overlap_point_rect(pointer, row->area)) {
        return false;
    }
    if (row->level < 0) {
        return confirm(menu, row);
    }
    float steps = ceilf((pointer.x - row->bar.x) / row->bar.width * RP_VOLUME_STEPS);
    if (steps > -2) {
        set_slider(settings, row->kind, rp_to_int(steps));
    }
    return true;
}

static bool obey(RpMenu *menu, Command command) {
    const RpMenuRow *row = &menu->rows[menu->selected];
    if (command == GO_UP || command == GO_DOWN) {
        menu->selected += command == GO_UP ? menu->row_count - 1 : 1;
        menu->selected %= menu->row_count;
    } else if (command >= CANCEL && menu->page == RP_PAGE_ONLINE) {
        menu->host->netplay->choose(menu, NULL, 0);
    } else if (command == CANCEL && menu->page != RP_PAGE_MAIN) {
        rp_menu_turn_to(menu, RP_PAGE_MAIN);
    } else if (command == CANCEL || command == CLOSE) {
        rp_menu_hide(menu);
    } else {
        return command == CONFIRM ? confirm(menu, row)
                                  : adjust(menu, row->kind, command == GO_LEFT ? -1 : 1);
    }
    return false;
}

/* A pad has no letters, so it spins the last one. */
static void spell(RpMenu *menu, Command command) {
    static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.:/";
    const int count = sizeof wheel - 1;
    size_t length = strlen(menu->entry);
    if (command == GO_LEFT || command == GO_RIGHT || !length) {
        rp_seats_type(&menu->host->seats, command == GO_LEFT ? "\b" : "A");
    } else {
        const char *at = strchr(wheel, menu->entry[length - 1]);
        menu->entry[length - 1] =
            wheel[((at ? at - wheel : 0) + (command == GO_UP ? count - 1 : 1)) % count];
    }
}

void rp_menu_type(RpMenu *menu) {
    char *typed = menu->host->seats.typed;
    size_t length = strlen(menu->entry);
    for (const char *letter = typed; *letter; letter++) {
        if (*letter == '\b') {
            length -= length > 0;
        } else if (*letter > ' ' && *letter <= '~' && length < sizeof menu->entry - 1) {
            menu->entry[length++] = *letter;
        }
    }
    menu->entry[length] = *typed = '\0';
}

void rp_menu_press(RpMenu *menu, int control, RpVec2 pointer) {
    Command command = command_of(menu, control);
    bool types = control < RP_KEY_ENTER || control == RP_KEY_BACKSPACE || control == RP_KEY_SPACE;
    bool changed = false;
    menu->by_pad = rp_is_pad_control(control);
    if (menu->editing) {
        rp_menu_type(menu);
    }
    if (menu->listening) {
        changed = listen(menu, control);
    } else if (control == RP_MOUSE_LEFT) {
        changed = click(menu, pointer);
    } else if (menu->editing && menu->by_pad && command >= GO_LEFT && command <= GO_DOWN) {
        spell(menu, command);
    } else if (command != NOTHING && !(menu->editing && types)) {
        changed = obey(menu, command);
    } else {
        return;
    }
    rp_menu_refresh(menu, changed);
    bool music = changed && menu->rows[menu->selected].kind == RP_ROW_MUSIC;
    blip(menu, music ? RP_BUS_MUSIC : RP_BUS_EFFECTS, changed || command == CONFIRM ? 1.5f : 1);
}

void rp_menu_point(RpMenu *menu, RpVec2 pointer) {
    for (int i = 0; i < menu->row_count && !menu->listening; i++) {
        if (rp_overlap_point_rect(pointer, menu->rows[i].area)) {
            menu->selected = i;
        }
    }
}
