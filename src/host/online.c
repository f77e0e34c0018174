/* Going online, each frame's traffic, and coming back. */
#include "host/online.h"

#include "core/number.h"
#include "core/source.h"
#include "host/pacer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Programs that a script starts together may find the relay or the room not there yet. */
#define FLAG_PATIENCE_SECONDS 5.0
#define HEADLESS_FRAME_SECONDS 0.002

const char *rp_online_relay(const RpOnline *online) {
    const RpHost *host = online->host;
    const char *const choices[] = {host->options.relay, host->settings.relay, rp_built_in_relay,
                                   host->platform->usual_relay};
    for (int i = 0; i < RP_LENGTH(choices); i++) {
        if (choices[i] && *choices[i]) {
            return choices[i];
        }
    }
    return "ws://127.0.0.1:7460";
}

int rp_online_delay(const RpOnline *online) {
    int steps = rp_clamp_int(online->host->settings.extra_delay, -RP_USUAL_DELAY,
                             RP_MAX_DELAY - RP_USUAL_DELAY);
    return online->delay >= 0 ? online->delay : RP_USUAL_DELAY + steps;
}

static void prepare(RpOnline *online) {
    rp_link_close(&online->link);
    online->link.outward.climate = online->link.inward.climate = online->climate;
    rp_os_random(&online->link.outward.rng, sizeof(RpRng));
    rp_os_random(&online->link.inward.rng, sizeof(RpRng));
    online->waits = online->deepest = 0;
    online->waiting_since = 0;
    online->copied = false;
}

static bool go_online(RpOnline *online, bool linked) {
    rp_host_save_on_leaving(online->host);
    online->host->is_online = linked;
    online->view = linked ? RP_VIEW_LOBBY : online->view;
    return linked;
}

bool rp_online_enter_room(RpOnline *online, const char *room, RpRoomWish wish, double patience,
                          RpError *error) {
    RpKeptTicket kept = rp_online_ticket(online, true);
    bool hosted = kept.ticket.match && rp_names_match(kept.room, room) && !online->spectates;
    prepare(online);
    return go_online(online, rp_link_open_room(&online->link, rp_online_relay(online), room,
                                               hosted ? RP_ROOM_RECLAIM : wish, patience, error));
}

static bool read_number(const char *flag, const char *text, int low, int high, int *number,
                        RpError *error) {
    int64_t value = *number;
    bool fine = !text || rp_parse_integer(text, low, high, &value, error) ||
                rp_fail_within(error, "%s: ", flag);
    *number = (int)value;
    return fine;
}

static bool read_flags(RpOnline *online, RpError *error) {
    const RpHost *host = online->host;
    const RpOptions *options = &host->options;
    return read_number("--players", options->players, 2, host->cartridge.game.players,
                       &online->wanted_players, error) &&
           read_number("--input-delay", options->input_delay, 0, RP_MAX_DELAY, &online->delay,
                       error) &&
           read_number("--prediction", options->prediction, 1, RP_MAX_PREDICTION,
                       &online->prediction, error) &&
           (!options->net_sim || rp_climate_parse(&online->climate, options->net_sim, error) ||
            rp_fail_within(error, "--net-sim: ")) &&
           (!rp_options_go_online(options) || host->first_human_seat <= !options->spectate ||
            rp_fail(error, "online, a program plays one seat, and a spectator none; give it fewer "
                           "bots or scripted players"));
}

static void tell_where(const RpOnline *online) {
    const char *name = online->host->name;
    const char *where = rp_udp_name(online->link.udp);
    const char *port = strrchr(where, ':');
    fprintf(stderr, "%s: hosting at udp://%s; join with --join %s\n", name, where, where);
    if (strncmp(where, "127.", 4) == 0 || strncmp(where, "[::1]", 5) == 0) {
        fprintf(stderr,
                "%s: only this machine can join. To let others in, use --host 0.0.0.0%s, and open "
                "that UDP port\n",
                name, port);
    } else {
        fprintf(stderr,
                "%s: others give this machine's own address; a router must forward UDP port %s\n",
                name, port + 1);
    }
}

static bool open_online(RpHost *host, RpError *error) {
    const RpOptions *options = &host->options;
    RpOnline *online = host->online = rp_allocate(sizeof *online);
    *online = (RpOnline){host, .delay = -1, .spectates = options->spectate};
    if (!read_flags(online, error)) {
        return false;
    }
    online->players = online->wanted_players ? online->wanted_players : 2;
    if (options->room) {
        /* A shared link names a room to join, and one that has closed must not open again. */
        bool joins = options->spectate || (host->platform->is_page && !options->players);
        return rp_online_enter_room(online, options->room, joins ? RP_ROOM_JOIN : RP_ROOM_EITHER,
                                    FLAG_PATIENCE_SECONDS, error);
    }
    if (rp_os_has_files && (options->host || options->join)) {
        prepare(online);
        if (!go_online(online, rp_link_open_udp(&online->link,
                                                options->host ? options->host : options->join,
                                                options->host, error))) {
            return rp_fail_within(error, "%s: ", options->host ? "--host" : "--join");
        }
        if (options->host) {
            tell_where(online);
        }
    }
    return true;
}

static void close_online(RpHost *host) {
    RpOnline *online = host->online;
    if (online) {
        rp_online_end_session(online);
        rp_link_close(&online->link);
        rp_bytes_free(&online->packet);
        rp_bytes_free(&online->summary);
        free(online);
    }
    host->online = NULL;
}

static void note_summary(RpOnline *online) {
    const RpSession *session = &online->session;
    int64_t dropped = session->dropped + (online->link.udp ? rp_udp_dropped(online->link.udp) : 0);
    rp_bytes_cut(&online->summary, 0);
    rp_bytes_print(&online->summary,
                   ",\"online\":{\"player\":%d,\"rollback\":%d,\"waits\":%" PRId64
                   ",\"dropped\":%" PRId64 "}",
                   session->seat == RP_WATCHER ? 0 : session->seat + 1, online->deepest,
                   online->waits, dropped);
}

static void summarise(const RpHost *host, RpBytes *line) {
    rp_bytes_add(line, host->online->summary.data, host->online->summary.size);
}

/* A player is told why, and is back in a game of their own. Any other run stops. */
static void go_offline(RpOnline *online, RpEnding ending, const char *reason) {
    static const RpExit exits[] = {[RP_ENDING_LOST] = RP_EXIT_CHECK_FAILED,
                                   [RP_ENDING_REFUSED] = RP_EXIT_BAD_INPUT,
                                   [RP_ENDING_DESYNC] = RP_EXIT_CHECK_FAILED};
    RpHost *host = online->host;
    const RpOptions *options = &host->options;
    bool has_begun = online->has_session && online->session.timeline.confirmed;
    bool stops = online->stopping || options->headless || options->has_ticks ||
                 options->bot_count || options->inputs ||
                 (ending == RP_ENDING_DESYNC && host->platform->is_page);
    rp_text_set(online->result.text, reason);
    if (has_begun) {
        note_summary(online);
    }
    rp_online_end_session(online);
    rp_link_close(&online->link);
    host->is_online = false;
    host->clock_rate = 1;
    host->stopped = stops;
    online->view = *online->result.text ? RP_VIEW_RESULT : RP_VIEW_HOME;
    if (host->platform->show_room) {
        host->platform->show_room(host->platform->self, "", "");
    }
    if (stops && exits[ending]) {
        rp_host_fail(host, exits[ending], &online->result);
    } else if (*online->result.text) {
        fprintf(stderr, "%s: %s\n", host->name, online->result.text);
    }
    if (!stops && (has_begun || host->is_guest || !host->started)) {
        rp_host_play_alone(host, ending == RP_ENDING_DESYNC);
    }
}

void rp_online_leave(RpOnline *online) {
    if (online->has_session) {
        rp_session_leave(&online->session);
    } else {
        go_offline(online, RP_ENDING_LEFT, "");
    }
}

/* The run goes on after it has stopped, until the others have all that they need of us. */
static void put_off_stopping(RpOnline *online) {
    RpHost *host = online->host;
    if (host->stopped) {
        host->stop_seconds = online->stopping ? host->stop_seconds : rp_os_seconds();
        host->stopped = false;
        online->stopping = true;
        rp_online_leave(online);
    }
}

static void open_session(RpOnline *online) {
    const RpHost *host = online->host;
    const RpLink *link = &online->link;
    if (!link->udp) {
        fprintf(stderr, "%s: %s room %s at %s\n", host->name, link->hosts ? "hosting" : "joining",
                link->room, link->relay);
    }
    if (!link->hosts &&
        (host->options.has_seed || host->options.scene || host->options.override_count)) {
        fprintf(stderr, "%s: the host's seed, scene and tuning take the place of this program's\n",
                host->name);
    }
    if (host->platform->show_room) {
        host->platform->show_room(host->platform->self, link->relay, link->room);
    }
    rp_online_start_session(online);
}

static void receive(RpHost *host) {
    RpOnline *online = host->online;
    RpSession *session = &online->session;
    put_off_stopping(online);
    if (!host->is_online) {
        return;
    }
    rp_link_poll(&online->link);
    if (online->link.state == RP_LINK_FAILED) {
        go_offline(online, RP_ENDING_REFUSED, online->link.failure.text);
    } else if (online->link.state == RP_LINK_READY && !online->has_session) {
        open_session(online);
    }
    if (online->has_session) {
        for (int address = 0; rp_link_receive(&online->link, &address, &online->packet);) {
            rp_session_receive(session, address, online->packet.data, online->packet.size,
                               rp_os_seconds());
        }
        session->desc.delay = rp_online_delay(online);
        rp_session_update(session, rp_os_seconds());
        host->clock_rate = rp_session_rate(session);
    }
}

static void tick(RpHost *host, int menu_entry) {
    RpOnline *online = host->online;
    online->menu_entry = menu_entry ? menu_entry : online->menu_entry;
    if (!online->has_session || online->session.phase != RP_PHASE_PLAYING ||
        rp_session_advance(&online->session)) {
        online->waiting_since = 0;
    } else {
        online->waiting_since = online->waiting_since > 0 ? online->waiting_since : rp_os_seconds();
        online->waits++;
    }
}

static void send(RpHost *host) {
    RpOnline *online = host->online;
    RpSession *session = &online->session;
    put_off_stopping(online);
    if (!online->has_session) {
        return;
    }
    rp_online_keep_ticket(online);
    rp_session_flush(session);
    rp_link_poll(&online->link);
    rp_online_play_sounds(online);
    online->deepest = rp_max_int(online->deepest, session->timeline.depth);
    if (*session->notice.text) {
        rp_host_notify(host, session->notice.text);
        *session->notice.text = '\0';
    }
    /* What --net-sim still holds back is lost with the link, so that waits too. */
    if (session->phase == RP_PHASE_ENDED && !online->link.outward.held.size) {
        go_offline(online, session->ending, session->reason.text);
    }
}

static void run_headless(RpHost *host) {
    double last = rp_os_seconds();
    double due = 0;
    while (host->is_online) {
        double now = rp_os_seconds();
        due += fmin(now - last, RP_LONGEST_FRAME_SECONDS) * host->clock_rate *
               host->cartridge.game.tick_rate;
        last = now;
        host->stopped |= rp_os_interrupted();
        receive(host);
        for (int ticks = (int)due; ticks && host->is_online; ticks--) {
            tick(host, 0);
        }
        due -= floor(due);
        if (host->is_online) {
            send(host);
        }
        rp_os_sleep(HEADLESS_FRAME_SECONDS);
    }
}

const RpNetplay rp_netplay_ = {open_online,
                               close_online,
                               receive,
                               send,
                               tick,
                               run_headless,
                               rp_online_draw,
                               summarise,
                               rp_online_follow,
                               rp_online_list,
                               rp_online_choose};
