/* The pause menu's "Play online" page. */
#include "host/online.h"

#include "core/source.h"

#include <stdio.h>
#include <string.h>

typedef enum Command { HOST, JOIN, WATCH, RELAY, DELAY, ACCEPT, START, COPY, LEAVE, BACK } Command;

enum { CODE_LETTERS = 5, SHOWN_LETTERS = 24 };

static RpMenuRow *add(RpMenu *menu, Command command, const char *label, const char *value) {
    RpMenuRow *row = rp_menu_add_row(menu, RP_ROW_NETPLAY, label, value);
    row->index = command;
    return row;
}

static const char *tail_of(const char *text, size_t letters) {
    size_t length = strlen(text);
    return text + (length > letters ? length - letters : 0);
}

static void add_delay(RpMenu *menu) {
    int delay = rp_online_delay(menu->host->online);
    RpMenuRow *row = add(menu, DELAY, "Input delay", NULL);
    snprintf(row->value, sizeof row->value, "‹ %d tick%s ›", delay, delay == 1 ? "" : "s");
}

static void add_copy(RpMenu *menu) {
    const RpOnline *online = menu->host->online;
    const RpBackend *platform = menu->host->platform;
    if (platform->share_room && online->link.entered) {
        add(menu, COPY, platform->is_page ? "Copy the link" : "Copy the code",
            online->copied ? "Copied" : NULL);
    }
}

static void list_lobby(RpMenu *menu) {
    const RpOnline *online = menu->host->online;
    const RpSession *session = &online->session;
    const RpLink *link = &online->link;
    RpNews news = online->has_session ? session->news : (RpNews){0};
    rp_text_set(menu->big, link->entered ? link->room : "");
    if (!link->udp && !link->entered) {
        snprintf(menu->note, sizeof menu->note, "Reaching %.200s…", link->relay);
    } else if (!news.wanted) {
        rp_text_set(menu->note, "Waiting for the host…");
    } else {
        snprintf(menu->note, sizeof menu->note, "%s%s%d of %d players are here.",
                 !link->hosts ? ""
                 : link->udp  ? rp_udp_name(link->udp)
                              : "Give your friends this code.",
                 link->hosts ? "\n" : "", news.gathered, news.wanted);
    }
    add_copy(menu);
    if (link->hosts && news.gathered > 1) {
        add(menu, START, "Start now", NULL);
    }
    add(menu, LEAVE, "Cancel", NULL);
}

static void list_entry(RpMenu *menu, const char *note, const char *verb) {
    RpMenuRow *row = add(menu, ACCEPT, NULL, verb);
    snprintf(row->label, sizeof row->label, "%s_", tail_of(menu->entry, SHOWN_LETTERS - 4));
    snprintf(menu->note, sizeof menu->note, "%s%s", note,
             menu->by_pad ? " Up and down pick a letter; right adds one." : "");
    add(menu, BACK, "Back", NULL);
}

void rp_online_list(RpMenu *menu) {
    const RpOnline *online = menu->host->online;
    const char *relay = rp_online_relay(online);
    menu->editing = online->view == RP_VIEW_CODE || online->view == RP_VIEW_RELAY;
    if (online->view == RP_VIEW_HOME) {
        add(menu, HOST, "Host a room", NULL);
        add(menu, JOIN, "Join a room", NULL);
        add(menu, WATCH, "Watch a room", NULL);
        add_delay(menu);
        add(menu, RELAY, "Relay",
            tail_of(strstr(relay, "//") ? strstr(relay, "//") + 2 : relay, SHOWN_LETTERS - 3));
        add(menu, BACK, "Back", NULL);
    } else if (online->view == RP_VIEW_CODE) {
        list_entry(menu, "Type the room's code.", online->spectates ? "Watch" : "Join");
    } else if (online->view == RP_VIEW_RELAY) {
        list_entry(menu, "Type the relay's URL, or nothing for the usual one.", "Keep");
    } else if (online->view == RP_VIEW_LOBBY) {
        list_lobby(menu);
    } else if (online->view == RP_VIEW_MATCH) {
        rp_text_set(menu->big, online->link.room);
        rp_text_set(menu->note, "The match goes on meanwhile.");
        add_copy(menu);
        add_delay(menu);
        add(menu, LEAVE, "Leave the match", NULL);
        add(menu, BACK, "Back", NULL);
    } else {
        rp_text_set(menu->note, online->result.text);
        add(menu, BACK, "OK", NULL);
    }
}

/* The page opens for a lobby and for a result, and shuts as a match begins. */
void rp_online_follow(RpMenu *menu) {
    RpOnline *online = menu->host->online;
    bool changed = online->view != online->shown_view;
    online->shown_view = online->view;
    if (changed && online->view == RP_VIEW_MATCH) {
        rp_menu_hide(menu);
    } else if (changed || online->view == RP_VIEW_LOBBY) {
        if (!menu->open) {
            rp_menu_show(menu, "Paused", menu->by_pad);
        }
        menu->page = RP_PAGE_ONLINE;
        menu->selected = changed ? 0 : menu->selected;
    }
    if (menu->open && menu->page == RP_PAGE_ONLINE) {
        rp_menu_refresh(menu, false);
    }
}

/* It has no vowels, so it spells nothing, and no two letters that look alike. */
static void invent_code(char *code) {
    static const char letters[] = "BCDFGHJKLMNPQRSTWXZ";
    uint16_t dice[CODE_LETTERS];
    rp_os_random(dice, sizeof dice);
    for (int i = 0; i < CODE_LETTERS; i++) {
        code[i] = letters[dice[i] % (sizeof letters - 1)];
    }
    code[CODE_LETTERS] = '\0';
}

static void enter(RpOnline *online, const char *code, RpRoomWish wish) {
    online->players =
        online->wanted_players ? online->wanted_players : online->host->cartridge.game.players;
    if (!rp_online_enter_room(online, code, wish, 0, &online->result)) {
        online->view = RP_VIEW_RESULT;
    }
}

static void accept(RpMenu *menu) {
    RpHost *host = menu->host;
    char *entry = rp_trim(menu->entry);
    if (host->online->view == RP_VIEW_RELAY) {
        snprintf(host->settings.relay, sizeof host->settings.relay, "%s%.100s",
                 !*entry || strstr(entry, "://") ? "" : "ws://", entry);
        host->options.relay = NULL;
        host->online->view = RP_VIEW_HOME;
        rp_menu_refresh(menu, true);
    } else if (*entry) {
        for (char *letter = entry; *letter; letter++) {
            *letter = (char)(*letter - (*letter >= 'a' && *letter <= 'z') * ('a' - 'A'));
        }
        enter(host->online, entry, RP_ROOM_JOIN);
    }
}

static void go_back(RpMenu *menu) {
    RpOnline *online = menu->host->online;
    if (online->view == RP_VIEW_LOBBY) {
        rp_online_leave(online);
    } else if (online->view == RP_VIEW_HOME || online->view == RP_VIEW_MATCH) {
        rp_menu_turn_to(menu, RP_PAGE_MAIN);
    } else {
        online->view = RP_VIEW_HOME;
    }
}

static void step_delay(RpMenu *menu, int direction) {
    RpOnline *online = menu->host->online;
    int delay = rp_online_delay(online);
    delay = direction ? rp_clamp_int(delay + direction, 0, RP_MAX_DELAY)
                      : (delay + 1) % (RP_MAX_DELAY + 1);
    online->delay = -1;
    menu->host->settings.extra_delay = delay - RP_USUAL_DELAY;
    rp_menu_refresh(menu, true);
}

void rp_online_choose(RpMenu *menu, const RpMenuRow *row, int direction) {
    RpOnline *online = menu->host->online;
    const RpBackend *platform = menu->host->platform;
    Command command = row ? (Command)row->index : BACK;
    if (command == DELAY) {
        step_delay(menu, direction);
    } else if (direction) {
        return;
    } else if (command <= WATCH) {
        online->spectates = command == WATCH;
        online->view = RP_VIEW_CODE;
        rp_text_set(menu->entry, "");
    }
    if (command == HOST) {
        invent_code(menu->entry);
        enter(online, menu->entry, RP_ROOM_CREATE);
    } else if (command == RELAY) {
        online->view = RP_VIEW_RELAY;
        rp_text_set(menu->entry, menu->host->settings.relay);
    } else if (command == ACCEPT) {
        accept(menu);
    } else if (command == START) {
        rp_session_start(&online->session);
    } else if (command == COPY) {
        platform->share_room(platform->self, online->link.room);
        online->copied = true;
    } else if (command == LEAVE) {
        rp_online_leave(online);
    } else if (command == BACK) {
        go_back(menu);
    }
    rp_online_follow(menu);
}
