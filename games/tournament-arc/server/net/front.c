#include "server/net/front.h"

#include "host/os.h"
#include "net/frames.h"
#include "relay/site.h"
#include "server/net/metrics.h"
#include "server/store/drivers.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
#include <uv.h>

enum { MOST_TICKS_BEHIND = 10, ENTER_SECONDS = 10, PING_SECONDS = 5, DEAD_SECONDS = 15 };

typedef struct Line {
    Connection *connection;
    Guest *guest;
    RpMailbox outgoing;
    RpBytes arriving;
    bool closing;
} Line;

struct Front {
    FrontDesc desc;
    Porch *porch;
    Hub *hub;
    Traffic traffic;
    RpBytes frame;
    uv_async_t nudge; /* from the workers */
    uv_check_t turn;  /* after each round of reading */
    uv_timer_t ticker;
    double next_tick;
};

static void hang_up(void *context, void *to) {
    (void)context;
    Line *line = to;
    line->closing = true;
    porch_wake(line->connection);
}

static void deliver(void *context, void *to, const RpType *type, const void *notice) {
    Front *front = context;
    Line *line = to;
    if (line->closing) {
        return;
    }
    rp_bytes_cut(&front->frame, 0);
    rp_frame_write(front->desc.hub.rules, type, notice, &front->frame);
    rp_mailbox_put(&line->outgoing, front->frame.data, front->frame.size);
    front->traffic.bytes_out += (int64_t)front->frame.size;
    if (rp_mailbox_size(&line->outgoing) > (size_t)front->desc.hub.limits.backlog_bytes) {
        rp_mailbox_free(&line->outgoing);
        line->closing = true;
        front->traffic.slow_clients++;
    }
    porch_wake(line->connection);
}

static void print_line(void *context, const char *line) {
    (void)context;
    fprintf(stderr, "tournament-arc-server: %s\n", line);
}

static void wake(void *context) {
    uv_async_send(&((Front *)context)->nudge);
}

static Caller connect_line(void *context, Connection *connection, Origin origin) {
    Front *front = context;
    Line *line = rp_allocate(sizeof *line);
    Address address;
    memcpy(address.bytes, origin.bytes, sizeof address.bytes);
    line->connection = connection;
    line->guest = hub_connect(front->hub, line, address);
    RpGreeting greeting = hub_greeting(front->desc.hub.cartridge, false);
    deliver(front, line, RP_TYPE(RpGreeting), &greeting);
    return (Caller){line, &line->outgoing, &line->closing};
}

static void receive(void *context, void *client, const uint8_t *data, size_t size, bool binary,
                    bool last) {
    (void)binary;
    Front *front = context;
    Line *line = client;
    front->traffic.bytes_in += (int64_t)size;
    if (line->arriving.size + size > MOST_COMMAND_BYTES) {
        deliver(front, line, RP_TYPE(RpRefusal),
                &(RpRefusal){RP_DENIAL_MALFORMED, "A command is at most 4 KiB long."});
        hang_up(front, line);
    }
    if (line->closing) {
        return;
    }
    rp_bytes_add(&line->arriving, data, size);
    if (last) {
        hub_hear_frame(front->hub, line->guest,
                       (RpReader){line->arriving.data, line->arriving.size});
        rp_bytes_cut(&line->arriving, 0);
    }
}

static void disconnect(void *context, void *client) {
    Front *front = context;
    Line *line = client;
    if (front->hub) {
        hub_disconnect(front->hub, line->guest);
    }
    rp_mailbox_free(&line->outgoing);
    rp_bytes_free(&line->arriving);
    free(line);
}

static bool is_text(const uint8_t *message, size_t size) {
    return !rp_frame_is_binary(message, size);
}

static bool is_same_site(const char *origin, const char *host) {
    const char *scheme_end = strstr(origin, "://");
    const char *site = scheme_end ? scheme_end + 3 : "";
    size_t length = strlen(site);
    bool is_default_port = strncasecmp(site, host, length) == 0 &&
                           strcmp(host + length, origin[4] == 's' ? ":443" : ":80") == 0;
    return length > 0 && (strcasecmp(site, host) == 0 || is_default_port);
}

/* Only a browser must send an origin, and only a browser is at risk from another site's page. */
static bool admit(void *context, const char *origin, const char *host) {
    const Front *front = context;
    bool listed = false;
    for (int i = 0; i < MOST_ORIGINS && front->desc.origins[i]; i++) {
        listed |= strcasecmp(front->desc.origins[i], origin) == 0;
    }
    return !*origin || listed || is_same_site(origin, host) || hub_has_peer_at(front->hub, origin);
}

static bool answer_request(void *context, struct lws *request, const char *path) {
    static const char plain[] = "text/plain; charset=utf-8";
    Front *front = context;
    HubStatus status = hub_status(front->hub);
    if (strcmp(path, "/healthz") == 0) {
        site_reply(request, status.trouble ? 503 : 200, plain,
                   status.trouble ? "cannot store\n" : "ok\n");
    } else if (strcmp(path, "/metrics") == 0) {
        rp_bytes_cut(&front->frame, 0);
        metrics_write(&front->frame, &status, &front->traffic);
        site_reply(request, 200, "text/plain; version=0.0.4", rp_bytes_text(&front->frame));
    } else if (!front->desc.folder) {
        site_reply(request, 404, plain,
                   "This Tournament Arc server has no browser client. Build one with `make web`, "
                   "and start the server again.\n");
    } else {
        return false;
    }
    return true;
}

static void on_nudge(uv_async_t *nudge) {
    hub_poll(((Front *)nudge->data)->hub);
}

static void on_turn(uv_check_t *turn) {
    hub_poll(((Front *)turn->data)->hub);
}

void front_tick(Front *front, int64_t now) {
    double start = rp_os_seconds();
    hub_tick(front->hub, now);
    front->traffic.ticks++;
    front->traffic.tick_seconds += rp_os_seconds() - start;
}

/* One tick a turn, so that what players sent during a stall is read before it is missed. */
static void on_ticker(uv_timer_t *ticker) {
    Front *front = ticker->data;
    double behind = (rp_os_seconds() - front->next_tick) * TICK_RATE;
    if (behind > MOST_TICKS_BEHIND) {
        front->traffic.late_ticks += (int64_t)behind;
        front->next_tick = rp_os_seconds();
    }
    front_tick(front, time(NULL));
    front->next_tick += 1.0 / TICK_RATE;
    double wait_ms = (front->next_tick - rp_os_seconds()) * 1000;
    uv_update_time(ticker->loop);
    uv_timer_start(ticker, on_ticker, wait_ms > 1 ? (uint64_t)wait_ms : 1, 0);
    if (front->traffic.ticks % TICK_RATE == 0 && hub_status(front->hub).fenced) {
        uv_stop(ticker->loop);
    }
}

void front_run(Front *front) {
    front->next_tick = rp_os_seconds();
    uv_timer_start(&front->ticker, on_ticker, 0, 0);
    porch_run(front->porch);
}

void front_pump(Front *front) {
    uv_run(porch_loop(front->porch), UV_RUN_NOWAIT);
}

HubStatus front_status(const Front *front) {
    return hub_status(front->hub);
}

bool front_close(Front *front, RpError *error) {
    bool stored = !front->hub || hub_close(front->hub, error);
    front->hub = NULL;
    uv_close((uv_handle_t *)&front->nudge, NULL);
    uv_close((uv_handle_t *)&front->turn, NULL);
    uv_close((uv_handle_t *)&front->ticker, NULL);
    porch_close(front->porch);
    rp_bytes_free(&front->frame);
    free(front);
    return stored;
}

static Porch *open_porch(Front *front, FrontDesc *desc, RpError *error) {
    PorchDesc porch = {desc->listen,
                       desc->folder,
                       desc->certificate,
                       desc->key,
                       desc->hub.limits.players,
                       desc->hub.limits.players_per_address,
                       ENTER_SECONDS,
                       PING_SECONDS,
                       DEAD_SECONDS,
                       MOST_COMMAND_BYTES,
                       "server.players",
                       front,
                       connect_line,
                       receive,
                       disconnect,
                       is_text,
                       admit,
                       answer_request};
    Porch *opened = porch_open(&porch, error);
    desc->listen = porch.listen;
    return opened;
}

Front *front_open(FrontDesc *desc, RpError *error) {
    Front *front = rp_allocate(sizeof *front);
    front->porch = open_porch(front, desc, error);
    if (!front->porch) {
        free(front);
        return NULL;
    }
    front->desc = *desc;
    uv_async_init(porch_loop(front->porch), &front->nudge, on_nudge);
    uv_check_init(porch_loop(front->porch), &front->turn);
    uv_timer_init(porch_loop(front->porch), &front->ticker);
    front->nudge.data = front->turn.data = front->ticker.data = front;
    HubDesc *hub = &front->desc.hub;
    hub->context = front;
    hub->deliver = deliver;
    hub->hang_up = hang_up;
    hub->wake = wake;
    hub->log = print_line;
    hub->open_database = database_open;
    if (!*hub->url) {
        snprintf(hub->url, sizeof hub->url, "ws%s://%.240s", desc->certificate ? "s" : "",
                 rp_endpoint_text(&desc->listen).text);
    }
    front->hub = hub_open(hub, error);
    if (!front->hub) {
        front_close(front, error);
        return NULL;
    }
    uv_check_start(&front->turn, on_turn);
    return front;
}
