#include "relay/porch.h"

#include "host/os.h"
#include "relay/listener.h"
#include "relay/site.h"

#include <errno.h>
#include <libwebsockets.h>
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
    SPARE_CONNECTIONS = 16,
    SPARE_DESCRIPTORS = 32,
    ACCEPTS_AT_ONCE = 64,
};

struct Connection {
    Porch *porch;
    struct lws *socket; /* NULL once it is closing */
    Origin origin;
    Caller caller;   /* once it is a WebSocket */
    double deadline; /* or 0, while the server keeps its time */
    Connection *next;
};

struct Porch {
    PorchDesc desc;
    char *root;
    int listener;
    int most_connections;
    Connection *connections;
    RpBytes leaving;
    uv_loop_t loop;
    uv_poll_t door;
    uv_timer_t sweeper;
    uv_signal_t signals[2];
    struct lws_context *context;
    struct lws_vhost *host;
    struct lws_protocols protocols[2];
    lws_retry_bo_t pings;
};

/* Besides the clients there are downloads, and those who are being told that there is no room. */
static int connections_for(int clients) {
    return 2 * clients + SPARE_CONNECTIONS;
}

void porch_wake(Connection *connection) {
    if (connection->socket) {
        lws_callback_on_writable(connection->socket);
    }
}

static int write_next(Porch *porch, const Caller *caller, struct lws *socket) {
    rp_bytes_cut(&porch->leaving, 0);
    rp_bytes_grow(&porch->leaving, LWS_PRE);
    if (!rp_mailbox_take(caller->outgoing, &porch->leaving)) {
        if (*caller->closing) {
            lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        }
        return *caller->closing ? -1 : 0;
    }
    if (*caller->closing || rp_mailbox_size(caller->outgoing)) {
        lws_callback_on_writable(socket);
    }
    uint8_t *message = porch->leaving.data + LWS_PRE;
    size_t size = porch->leaving.size - LWS_PRE;
    bool is_text = porch->desc.is_text && porch->desc.is_text(message, size);
    return lws_write(socket, message, size, is_text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY) < 0 ? -1
                                                                                             : 0;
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
        connection->caller = desc->connect(desc->context, connection, connection->origin);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        if (connection->caller.client) {
            desc->receive(desc->context, connection->caller.client, data, size,
                          lws_frame_is_binary(socket), lws_is_final_fragment(socket));
        }
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return connection->caller.client ? write_next(porch, &connection->caller, socket) : -1;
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

static void on_sweep(uv_timer_t *sweeper) {
    Porch *porch = sweeper->data;
    double now = rp_os_seconds();
    if (porch->desc.sweep) {
        porch->desc.sweep(porch->desc.context);
    }
    for (Connection *one = porch->connections, *next = NULL; one; one = next) {
        next = one->next;
        struct lws *socket = one->socket;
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
    /* Pings keep a proxy's connection open, and find a client that has vanished. */
    porch->pings = (lws_retry_bo_t){.secs_since_valid_ping = (uint16_t)desc->ping_seconds,
                                    .secs_since_valid_hangup = (uint16_t)desc->dead_seconds};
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
        .retry_and_idle_policy = &porch->pings,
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
        stop_library(porch);
        uv_run(&porch->loop, UV_RUN_NOWAIT);
        uv_loop_close(&porch->loop);
        close(porch->listener);
    }
    rp_bytes_free(&porch->leaving);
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
        porch->door.data = porch->sweeper.data = porch;
        uv_timer_start(&porch->sweeper, on_sweep, 0, SWEEP_MS);
    }
    if (porch->listener < 0 || !start_library(porch, desc, error)) {
        porch_close(porch);
        return NULL;
    }
    return porch;
}
