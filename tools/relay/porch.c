#include "relay/porch.h"

#include "host/os.h"
#include "relay/listener.h"
#include "relay/site.h"

#include <errno.h>
#include <libwebsockets.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

enum {
    SWEEP_MS = 200,
    FAREWELL_SECONDS = 5,   /* for a refused client to take the reason */
    DOWNLOAD_SECONDS = 120, /* for one file */
    STALL_SECONDS = 1,      /* of the server's own, which is not a client's silence */
    SPARE_CONNECTIONS = 16,
    SPARE_DESCRIPTORS = 32,
    ACCEPTS_AT_ONCE = 64,
    WRITES_AT_ONCE = 16,
};

struct Connection {
    Porch *porch;
    struct lws *socket; /* NULL once it is closing */
    Origin origin;
    Caller caller;   /* once it is a WebSocket */
    double deadline; /* or 0, while the server keeps its time */
    double heard_at;
    double pinged_at;
    bool owes_ping;
    bool has_spoken; /* since its socket was last writeable */
    bool is_queued;  /* among the porch's `woken` */
    bool is_waiting; /* for its socket to take more */
    Connection *next;
};

struct Porch {
    PorchDesc desc;
    char *root;
    int listener;
    int most_connections;
    Connection *connections;
    RpBytes leaving;
    RpBytes woken; /* of Connection *, or NULL for one that has gone */
    uv_prepare_t flusher;
    double now; /* at the last sweep */
    uv_loop_t loop;
    uv_poll_t door;
    uv_timer_t sweeper;
    uv_signal_t signals[2];
    struct lws_context *context;
    struct lws_vhost *host;
    struct lws_protocols protocols[2];
    lws_retry_bo_t no_pings;
};

/* Besides the clients there are downloads, and those who are being told that there is no room. */
static int connections_for(int clients) {
    return 2 * clients + SPARE_CONNECTIONS;
}

void porch_wake(Connection *connection) {
    if (connection->socket && !connection->is_queued && !connection->is_waiting) {
        connection->is_queued = true;
        *RP_NEW_ITEM(Connection *, &connection->porch->woken) = connection;
    }
}

static bool has_more(const Connection *connection) {
    return connection->owes_ping || rp_mailbox_size(connection->caller.outgoing);
}

static bool write_next(Connection *connection) {
    Porch *porch = connection->porch;
    bool pings = connection->owes_ping;
    connection->owes_ping = false;
    rp_bytes_cut(&porch->leaving, 0);
    rp_bytes_grow(&porch->leaving, LWS_PRE);
    if (pings) {
        /* libwebsockets does not report an empty pong, so a ping must have something to echo. */
        rp_bytes_add(&porch->leaving, "?", 1);
    } else {
        rp_mailbox_take(connection->caller.outgoing, &porch->leaving);
    }
    uint8_t *message = porch->leaving.data + LWS_PRE;
    size_t size = porch->leaving.size - LWS_PRE;
    bool is_text = !pings && porch->desc.is_text && porch->desc.is_text(message, size);
    return lws_write(connection->socket, message, size,
                     pings     ? LWS_WRITE_PING
                     : is_text ? LWS_WRITE_TEXT
                               : LWS_WRITE_BINARY) >= 0;
}

static void await_writeable(Connection *connection) {
    connection->is_waiting = true;
    lws_callback_on_writable(connection->socket);
}

/* To close a socket with bytes unread would reset it, and the client would lose its last message.
 */
static int on_writeable(Connection *connection) {
    bool may_say_more = connection->has_spoken;
    connection->is_waiting = connection->has_spoken = false;
    if (has_more(connection) || may_say_more) {
        porch_wake(connection);
        return !has_more(connection) || write_next(connection) ? 0 : -1;
    }
    if (*connection->caller.closing) {
        lws_close_reason(connection->socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
    }
    return *connection->caller.closing ? -1 : 0;
}

/* Asking whether a socket is writeable costs four system calls, and it nearly always is. So this
 * writes first. What a socket does not take, libwebsockets keeps, and only then is it waited for.
 */
static void on_flush(uv_prepare_t *flusher) {
    Porch *porch = flusher->data;
    for (int i = 0; i < RP_ITEM_COUNT(Connection *, &porch->woken); i++) {
        Connection *one = RP_ITEMS(Connection *, &porch->woken)[i];
        if (!one || !one->socket || !one->caller.client) {
            continue;
        }
        bool fine = true;
        for (int n = 0;
             fine && n < WRITES_AT_ONCE && has_more(one) && !lws_partial_buffered(one->socket);
             n++) {
            fine = write_next(one);
        }
        one->is_queued = false;
        if (!fine) {
            one->deadline = porch->now;
        } else if (has_more(one) || *one->caller.closing) {
            await_writeable(one);
        }
    }
    rp_bytes_cut(&porch->woken, 0);
}

static bool may_upgrade(const Porch *porch, struct lws *socket, const char *protocol) {
    char origin[256] = "";
    char host[256] = "";
    if (strcasecmp(protocol, "websocket") != 0) {
        return false;
    }
    return !porch->desc.admit ||
           (lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN) >= 0 &&
            lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST) >= 0 &&
            porch->desc.admit(porch->desc.context, origin, host));
}

static void hang_up(Connection *connection) {
    const PorchDesc *desc = &connection->porch->desc;
    connection->socket = NULL;
    if (connection->caller.client) {
        desc->disconnect(desc->context, connection->caller.client);
        connection->caller = (Caller){0};
    }
}

static void forget(Connection *connection) {
    hang_up(connection);
    RpBytes *woken = &connection->porch->woken;
    for (int i = 0; connection->is_queued && i < RP_ITEM_COUNT(Connection *, woken); i++) {
        Connection **item = &RP_ITEMS(Connection *, woken)[i];
        *item = *item == connection ? NULL : *item;
    }
    Connection **link = &connection->porch->connections;
    while (*link != connection) {
        link = &(*link)->next;
    }
    *link = connection->next;
    free(connection);
}

static int on_event(struct lws *socket, enum lws_callback_reasons event, void *user, void *data,
                    size_t size) {
    Connection *connection = socket ? lws_get_opaque_user_data(socket) : NULL;
    if (!connection) {
        return 0;
    }
    Porch *porch = connection->porch;
    const PorchDesc *desc = &porch->desc;
    switch (event) {
    case LWS_CALLBACK_HTTP:
        connection->deadline = rp_os_seconds() + DOWNLOAD_SECONDS;
        return desc->answer && desc->answer(desc->context, socket, data)
                   ? -1
                   : site_answer(porch->root, socket, data);
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return may_upgrade(porch, socket, data) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED:
        connection->deadline = 0;
        connection->heard_at = porch->now;
        connection->caller = desc->connect(desc->context, connection, connection->origin);
        return 0;
    case LWS_CALLBACK_RECEIVE_PONG:
        connection->heard_at = porch->now;
        return 0;
    case LWS_CALLBACK_RECEIVE:
        connection->heard_at = porch->now;
        connection->has_spoken = true;
        if (connection->caller.client) {
            desc->receive(desc->context, connection->caller.client, data, size,
                          lws_frame_is_binary(socket), lws_is_final_fragment(socket));
        }
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return connection->caller.client ? on_writeable(connection) : -1;
    case LWS_CALLBACK_CLOSED:
        hang_up(connection);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(socket, NULL);
        forget(connection);
        return 0;
    default:
        return lws_callback_http_dummy(socket, event, user, data, size);
    }
}

static bool has_room_for(const Porch *porch, Origin origin) {
    int all = 0;
    int neighbours = 0;
    for (const Connection *one = porch->connections; one; one = one->next) {
        all++;
        neighbours += memcmp(&one->origin, &origin, sizeof origin) == 0;
    }
    return all < porch->most_connections &&
           neighbours < connections_for(porch->desc.clients_per_address);
}

/* libwebsockets reads nothing before the loop's next turn, and closes what it cannot adopt. */
static void adopt(Porch *porch, int descriptor, Origin origin) {
    struct lws *socket = lws_adopt_socket_vhost(porch->host, descriptor);
    if (!socket) {
        return;
    }
    Connection *connection = rp_allocate(sizeof *connection);
    *connection = (Connection){.porch = porch, .socket = socket, .origin = origin};
    connection->deadline = rp_os_seconds() + porch->desc.enter_seconds;
    connection->next = porch->connections;
    porch->connections = connection;
    lws_set_opaque_user_data(socket, connection);
}

static void on_knock(uv_poll_t *door, int status, int events) {
    (void)status, (void)events;
    Porch *porch = door->data;
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Origin origin;
        int descriptor = listener_accept(porch->listener, &origin);
        if (descriptor < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) {
                uv_poll_stop(door); /* until the next sweep, or it would spin */
            }
            return;
        }
        if (has_room_for(porch, origin)) {
            adopt(porch, descriptor, origin);
        } else {
            close(descriptor);
        }
    }
}

/* Pings keep a proxy's connection open, and find a client that has vanished. libwebsockets' own
 * would cost a walk along a list of every connection, each time. */
static void check_pulse(Connection *connection, double now) {
    const PorchDesc *desc = &connection->porch->desc;
    if (now > connection->heard_at + desc->dead_seconds) {
        connection->deadline = connection->heard_at;
    } else if (now > fmax(connection->heard_at, connection->pinged_at) + desc->ping_seconds) {
        connection->pinged_at = now;
        connection->owes_ping = true;
        porch_wake(connection);
    }
}

static void on_sweep(uv_timer_t *sweeper) {
    Porch *porch = sweeper->data;
    double now = rp_os_seconds();
    double stall = now - porch->now > STALL_SECONDS ? now - porch->now : 0;
    porch->now = now;
    if (porch->desc.sweep) {
        porch->desc.sweep(porch->desc.context);
    }
    for (Connection *one = porch->connections, *next = NULL; one; one = next) {
        next = one->next;
        struct lws *socket = one->socket;
        one->heard_at += stall;
        if (one->caller.client) {
            check_pulse(one, now);
        }
        if (one->caller.client && *one->caller.closing && one->deadline == 0) {
            one->deadline = now + FAREWELL_SECONDS;
        }
        if (socket && one->deadline > 0 && now > one->deadline) {
            hang_up(one);
            lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        }
    }
    uv_poll_start(&porch->door, UV_READABLE, on_knock);
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

/* A download takes two descriptors. libwebsockets sizes its tables by the limit as it starts. */
static void claim_descriptors(Porch *porch) {
    porch->most_connections = connections_for(porch->desc.clients);
    rlim_t wanted = 2 * (rlim_t)porch->most_connections + SPARE_DESCRIPTORS;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) {
        porch->most_connections = ((int)limit.rlim_cur - SPARE_DESCRIPTORS) / 2;
        fprintf(stderr,
                "warning: there are descriptors for only %d connections; raise "
                "ulimit -n to %ld, or lower %s\n",
                porch->most_connections, (long)wanted, porch->desc.limit_name);
    }
}

static bool start_library(Porch *porch, const PorchDesc *desc, RpError *error) {
    porch->protocols[0] = (struct lws_protocols){.name = "reprise",
                                                 .callback = on_event,
                                                 .rx_buffer_size = desc->fragment_bytes,
                                                 .tx_packet_size = 32 << 10};
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   (desc->certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = (void *[]){&porch->loop},
        .pcontext = &porch->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = porch->protocols,
        .gid = -1,
        .uid = -1,
        .pt_serv_buf_size = 32 << 10,
        .max_http_header_data = 8 << 10,
        .retry_and_idle_policy = &porch->no_pings,
        .ssl_cert_filepath = desc->certificate,
        .ssl_private_key_filepath = desc->key,
        .alpn = "http/1.1",
    };
    lws_set_log_level(0, NULL);
    porch->context = lws_create_context(&info);
    if (!porch->context) {
        return rp_fail(error, "libwebsockets cannot run on libuv; install its plug-in for that "
                              "(on Debian, libwebsockets-evlib-uv)");
    }
    porch->host = lws_create_vhost(porch->context, &info);
    if (!porch->host && desc->certificate) {
        return rp_fail(error,
                       "cannot use %s with %s; give a certificate and its own key, in PEM "
                       "form and with no passphrase",
                       desc->certificate, desc->key);
    }
    return porch->host || rp_fail(error, "libwebsockets does not start; install it again");
}

void porch_run(Porch *porch) {
    const char *secure = porch->desc.certificate ? "s" : "";
    for (int i = 0; i < RP_LENGTH(porch->signals); i++) {
        uv_signal_init(&porch->loop, &porch->signals[i]);
        uv_signal_start(&porch->signals[i], on_signal, i ? SIGTERM : SIGINT);
    }
    printf("ws%s://%s\n", secure, rp_endpoint_text(&porch->desc.listen).text);
    if (porch->root) {
        printf("http%s://%s/\n", secure, rp_endpoint_text(&porch->desc.listen).text);
    }
    fflush(stdout);
    uv_run(&porch->loop, UV_RUN_DEFAULT);
    for (int i = 0; i < RP_LENGTH(porch->signals); i++) {
        uv_close((uv_handle_t *)&porch->signals[i], NULL);
    }
}

/* On a loop that is not its own, libwebsockets is destroyed twice: its handles close in between. */
static void stop_library(Porch *porch) {
    for (Connection *one = porch->connections; one; one = one->next) {
        one->socket = NULL;
    }
    for (int i = 0; i < 2 && porch->context; i++) {
        lws_context_destroy(porch->context);
        uv_run(&porch->loop, UV_RUN_DEFAULT);
    }
    for (Connection *one = porch->connections, *next = NULL; one; one = next) {
        next = one->next;
        forget(one);
    }
}

static bool is_readable(const char *path, RpError *error) {
    return !path || access(path, R_OK) == 0 ||
           rp_fail(error, "cannot read %s: %s; check the path", path, strerror(errno));
}

struct uv_loop_s *porch_loop(Porch *porch) {
    return &porch->loop;
}

void porch_close(Porch *porch) {
    if (porch->listener >= 0) {
        uv_close((uv_handle_t *)&porch->door, NULL);
        uv_close((uv_handle_t *)&porch->sweeper, NULL);
        uv_close((uv_handle_t *)&porch->flusher, NULL);
        stop_library(porch);
        uv_run(&porch->loop, UV_RUN_NOWAIT);
        uv_loop_close(&porch->loop);
        close(porch->listener);
    }
    rp_bytes_free(&porch->leaving);
    rp_bytes_free(&porch->woken);
    free(porch->root);
    free(porch);
}

Porch *porch_open(PorchDesc *desc, RpError *error) {
    Porch *porch = rp_allocate(sizeof *porch);
    bool fine = is_readable(desc->certificate, error) && is_readable(desc->key, error) &&
                (!desc->folder || (porch->root = site_open(desc->folder, error)));
    porch->listener = fine ? listener_open(&desc->listen, error) : -1;
    porch->desc = *desc;
    if (porch->listener >= 0) {
        claim_descriptors(porch);
        uv_loop_init(&porch->loop);
        uv_poll_init_socket(&porch->loop, &porch->door, porch->listener);
        uv_timer_init(&porch->loop, &porch->sweeper);
        uv_prepare_init(&porch->loop, &porch->flusher);
        porch->door.data = porch->sweeper.data = porch->flusher.data = porch;
        porch->now = rp_os_seconds();
        uv_prepare_start(&porch->flusher, on_flush);
        uv_timer_start(&porch->sweeper, on_sweep, 0, SWEEP_MS);
    }
    if (porch->listener < 0 || !start_library(porch, desc, error)) {
        porch_close(porch);
        return NULL;
    }
    return porch;
}
