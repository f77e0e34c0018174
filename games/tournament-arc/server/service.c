/* The world is opened by the first message, so the modes that need no server never touch it. */
#include "server/service.h"

#include "host/os.h"
#include "server/hub.h"

#include <stdio.h>
#include <time.h>

/* A Monday in 2026, at which the clock of a world in memory starts. */
enum { FIRST_SECOND = 1767571200 };

typedef struct Embedded {
    RpExchange *exchange;
    Hub *hub;
    Guest *guest;
    bool hung_up;
} Embedded;

static int64_t clock_of(const RpExchange *exchange) {
    return exchange->folder ? (int64_t)time(NULL) : FIRST_SECOND + exchange->tick / TICK_RATE;
}

static void deliver(void *context, void *line, const RpType *type, const void *notice) {
    (void)line;
    rp_service_send_(((Embedded *)context)->exchange, type, notice);
}

static void hang_up(void *context, void *line) {
    (void)line;
    ((Embedded *)context)->hung_up = true;
}

static void print_line(void *context, const char *line) {
    (void)context;
    fprintf(stderr, "tournament-arc: %s\n", line);
}

static void open_world(Embedded *embedded) {
    RpExchange *exchange = embedded->exchange;
    RpBytes path = {0};
    HubDesc desc = {.cartridge = exchange->cartridge,
                    .rules = exchange->cartridge,
                    .limits = usual_hub_limits,
                    .open = true,
                    .threaded = exchange->folder,
                    .secret = exchange->seed,
                    .now = clock_of(exchange),
                    .context = embedded,
                    .deliver = deliver,
                    .hang_up = hang_up,
                    .log = print_line};
    if (exchange->folder) {
        rp_bytes_print(&path, "%s/world.db", exchange->folder);
        desc.database = rp_bytes_text(&path);
    }
    RpError error;
    bool has_folder = !exchange->folder || rp_os_make_folder(exchange->folder, &error);
    embedded->hub = has_folder ? hub_open(&desc, &error) : NULL;
    if (!embedded->hub) {
        RpDisconnected refusal = {false};
        rp_text_set(refusal.text, error.text);
        print_line(NULL, error.text);
        rp_service_send(exchange, RpDisconnected, &refusal);
    }
    rp_bytes_free(&path);
}

static void close_world(Embedded *embedded) {
    RpError error;
    if (embedded->hub && !hub_close(embedded->hub, &error)) {
        print_line(NULL, error.text);
    }
    *embedded = (Embedded){embedded->exchange};
}

static void disconnect(Embedded *embedded) {
    if (embedded->guest) {
        hub_disconnect(embedded->hub, embedded->guest);
    }
    embedded->guest = NULL;
    embedded->hung_up = false;
}

static void connect_afresh(Embedded *embedded) {
    disconnect(embedded);
    if (!embedded->hub) {
        open_world(embedded);
    }
    if (embedded->hub) {
        RpGreeting greeting = hub_greeting(embedded->exchange->cartridge, true);
        embedded->guest = hub_connect(embedded->hub, embedded, (Address){0});
        rp_service_send(embedded->exchange, RpGreeting, &greeting);
    }
}

static void hear_command(Embedded *embedded, int index) {
    AnyCommand command;
    if (!embedded->guest) {
        connect_afresh(embedded);
    }
    for (int type = 0; embedded->guest && type < command_count; type++) {
        if (rp_service_receive_(embedded->exchange, index, command_types[type], &command)) {
            hub_hear(embedded->hub, embedded->guest, command_types[type], &command);
            return;
        }
    }
}

/* A stored world closes when its player leaves, so that the time away counts against nobody. */
static void hear_all(Embedded *embedded, RpExchange *exchange) {
    embedded->exchange = exchange;
    for (int i = 0; i < exchange->message_count; i++) {
        RpConnect request;
        if (!rp_service_receive(exchange, i, RpConnect, &request)) {
            hear_command(embedded, i);
        } else if (request.wanted) {
            connect_afresh(embedded);
        } else if (exchange->folder) {
            close_world(embedded);
        } else {
            disconnect(embedded);
        }
    }
}

static const char *exchange_messages(RpExchange *exchange) {
    Embedded *embedded = exchange->memory;
    hear_all(embedded, exchange);
    if (embedded->hub) {
        hub_tick(embedded->hub, clock_of(exchange));
    }
    if (embedded->hung_up) {
        connect_afresh(embedded);
    }
    return NULL;
}

static void close_service(RpExchange *exchange) {
    hear_all(exchange->memory, exchange);
    close_world(exchange->memory);
}

const RpService arc_service = {sizeof(Embedded), NULL, exchange_messages, close_service};
