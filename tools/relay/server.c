#include "relay/server.h"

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

typedef struct Connection {
    struct Server *server;
    struct lws *socket; /* NULL once it is closing */
    Origin origin;
    Client *client;  /* once it is a WebSocket */
    double deadline; /* or 0, while the rooms keep its time */
    struct Connection *next;
} Connection;

typedef struct Server {
    Rooms rooms;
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
} Server;

/* Besides the clients there are downloads, and those who are being told that there is no room. */
static int connections_for(int clients) {
    return 2 * clients + SPARE_CONNECTIONS;
}

static void wake(Client *client) {
    Connection *connection = client->owner;
    if (client->refused) {
        connection->deadline = rp_os_seconds() + FAREWELL_SECONDS;
    }
    if (connection->socket) {
        lws_callback_on_writable(connection->socket);
    }
}

static int write_next(Server *server, Client *client, struct lws *socket) {
    rp_bytes_cut(&server->leaving, 0);
    rp_bytes_grow(&server->leaving, LWS_PRE);
    if (!rp_mailbox_take(&client->outgoing, &server->leaving)) {
        if (client->refused) {
            lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        }
        return client->refused ? -1 : 0;
    }
    if (client->refused || rp_mailbox_size(&client->outgoing)) {
        lws_callback_on_writable(socket);
    }
    size_t size = server->leaving.size - LWS_PRE;
    return lws_write(socket, server->leaving.data + LWS_PRE, size, LWS_WRITE_BINARY) < 0 ? -1 : 0;
}

static void take_fragment(Rooms *rooms, Client *client, struct lws *socket, const void *data,
                          size_t size) {
    if (lws_frame_is_binary(socket)) {
        rooms_receive(rooms, client, data, size, lws_is_final_fragment(socket), rp_os_seconds());
    } else {
        rooms_refuse(rooms, client, RP_ROOM_MALFORMED, "the relay takes only binary messages");
    }
}

static void hang_up(Connection *connection) {
    connection->socket = NULL;
    if (connection->client) {
        rooms_disconnect(&connection->server->rooms, connection->client);
        connection->client = NULL;
    }
}

static void forget(Connection *connection) {
    hang_up(connection);
    Connection **link = &connection->server->connections;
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
    Server *server = connection->server;
    switch (event) {
    case LWS_CALLBACK_HTTP:
        connection->deadline = rp_os_seconds() + DOWNLOAD_SECONDS;
        return site_answer(server->root, socket, data);
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return strcasecmp(data, "websocket") == 0 ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED:
        connection->deadline = 0;
        connection->client =
            rooms_connect(&server->rooms, connection->origin, connection, rp_os_seconds());
        return 0;
    case LWS_CALLBACK_RECEIVE:
        if (connection->client) {
            take_fragment(&server->rooms, connection->client, socket, data, size);
        }
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return connection->client ? write_next(server, connection->client, socket) : -1;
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

static bool has_room_for(const Server *server, Origin origin) {
    int all = 0;
    int neighbours = 0;
    for (const Connection *one = server->connections; one; one = one->next) {
        all++;
        neighbours += memcmp(&one->origin, &origin, sizeof origin) == 0;
    }
    return all < server->most_connections &&
           neighbours < connections_for(server->rooms.limits.clients_per_address);
}

/* libwebsockets reads nothing before the loop's next turn, and closes what it cannot adopt. */
static void adopt(Server *server, int descriptor, Origin origin) {
    struct lws *socket = lws_adopt_socket_vhost(server->host, descriptor);
    if (!socket) {
        return;
    }
    Connection *connection = rp_allocate(sizeof *connection);
    *connection = (Connection){.server = server, .socket = socket, .origin = origin};
    connection->deadline = rp_os_seconds() + server->rooms.limits.enter_seconds;
    connection->next = server->connections;
    server->connections = connection;
    lws_set_opaque_user_data(socket, connection);
}

static void on_knock(uv_poll_t *door, int status, int events) {
    (void)status, (void)events;
    Server *server = door->data;
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Origin origin;
        int descriptor = listener_accept(server->listener, &origin);
        if (descriptor < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED) {
                uv_poll_stop(door); /* until the next sweep, or it would spin */
            }
            return;
        }
        if (has_room_for(server, origin)) {
            adopt(server, descriptor, origin);
        } else {
            close(descriptor);
        }
    }
}

static void on_sweep(uv_timer_t *sweeper) {
    Server *server = sweeper->data;
    double now = rp_os_seconds();
    rooms_expire(&server->rooms, now);
    for (Connection *one = server->connections, *next = NULL; one; one = next) {
        next = one->next;
        struct lws *socket = one->socket;
        if (socket && one->deadline > 0 && now > one->deadline) {
            hang_up(one);
            lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        }
    }
    uv_poll_start(&server->door, UV_READABLE, on_knock);
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

/* A download takes two descriptors. libwebsockets sizes its tables by the limit as it starts. */
static void claim_descriptors(Server *server) {
    server->most_connections = connections_for(server->rooms.limits.clients);
    rlim_t wanted = 2 * (rlim_t)server->most_connections + SPARE_DESCRIPTORS;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) {
        server->most_connections = ((int)limit.rlim_cur - SPARE_DESCRIPTORS) / 2;
        fprintf(stderr,
                "reprise: warning: there are descriptors for only %d connections; raise "
                "ulimit -n to %ld, or lower --max-clients\n",
                server->most_connections, (long)wanted);
    }
}

static bool start_library(Server *server, const ServerDesc *desc, RpError *error) {
    static const struct lws_protocols protocols[] = {
        {.name = "reprise", .callback = on_event, .rx_buffer_size = RP_MAX_RELAY_BYTES}, {0}};
    /* Pings keep a proxy's connection open, and find a client that has vanished. */
    static const lws_retry_bo_t pings = {.secs_since_valid_ping = 30,
                                         .secs_since_valid_hangup = 150};
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   (desc->certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = (void *[]){&server->loop},
        .pcontext = &server->context,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .gid = -1,
        .uid = -1,
        .pt_serv_buf_size = 2 * RP_MAX_RELAY_BYTES,
        .max_http_header_data = 8 << 10,
        .retry_and_idle_policy = &pings,
        .ssl_cert_filepath = desc->certificate,
        .ssl_private_key_filepath = desc->key,
        .alpn = "http/1.1",
    };
    lws_set_log_level(0, NULL);
    server->context = lws_create_context(&info);
    if (!server->context) {
        return rp_fail(error, "libwebsockets cannot run on libuv; install its plug-in for that "
                              "(on Debian, libwebsockets-evlib-uv)");
    }
    server->host = lws_create_vhost(server->context, &info);
    if (!server->host && desc->certificate) {
        return rp_fail(error,
                       "cannot use %s with %s; give a certificate and its own key, in PEM "
                       "form and with no passphrase",
                       desc->certificate, desc->key);
    }
    return server->host || rp_fail(error, "libwebsockets does not start; install it again");
}

static void announce(const ServerDesc *desc, const RpEndpoint *bound) {
    const char *secure = desc->certificate ? "s" : "";
    printf("ws%s://%s\n", secure, rp_endpoint_text(bound).text);
    if (desc->folder) {
        printf("http%s://%s/\n", secure, rp_endpoint_text(bound).text);
    }
    fflush(stdout);
}

static void serve(Server *server, const ServerDesc *desc, const RpEndpoint *bound) {
    uv_poll_init_socket(&server->loop, &server->door, server->listener);
    uv_timer_init(&server->loop, &server->sweeper);
    server->door.data = server->sweeper.data = server;
    uv_timer_start(&server->sweeper, on_sweep, 0, SWEEP_MS);
    for (int i = 0; i < RP_LENGTH(server->signals); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        uv_signal_start(&server->signals[i], on_signal, i ? SIGTERM : SIGINT);
    }
    announce(desc, bound);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_close((uv_handle_t *)&server->door, NULL);
    uv_close((uv_handle_t *)&server->sweeper, NULL);
    for (int i = 0; i < RP_LENGTH(server->signals); i++) {
        uv_close((uv_handle_t *)&server->signals[i], NULL);
    }
}

/* On a loop that is not its own, libwebsockets is destroyed twice: its handles close in between. */
static void stop_library(Server *server) {
    for (Connection *one = server->connections; one; one = one->next) {
        one->socket = NULL;
    }
    for (int i = 0; i < 2 && server->context; i++) {
        lws_context_destroy(server->context);
        uv_run(&server->loop, UV_RUN_DEFAULT);
    }
    for (Connection *one = server->connections, *next = NULL; one; one = next) {
        next = one->next;
        forget(one);
    }
}

static bool is_readable(const char *path, RpError *error) {
    return !path || access(path, R_OK) == 0 ||
           rp_fail(error, "cannot read %s: %s; check the path", path, strerror(errno));
}

bool run_relay(const ServerDesc *desc, RpError *error) {
    Server server = {.rooms = {desc->limits, wake}};
    if (!is_readable(desc->certificate, error) || !is_readable(desc->key, error)) {
        return false;
    }
    server.root = desc->folder ? site_open(desc->folder, error) : NULL;
    if (desc->folder && !server.root) {
        return false;
    }
    RpEndpoint bound = desc->listen;
    server.listener = listener_open(&bound, error);
    bool fine = server.listener >= 0;
    if (fine) {
        claim_descriptors(&server);
        uv_loop_init(&server.loop);
        fine = start_library(&server, desc, error);
        if (fine) {
            serve(&server, desc, &bound);
        }
        stop_library(&server);
        uv_loop_close(&server.loop);
        close(server.listener);
    }
    rooms_free(&server.rooms);
    rp_bytes_free(&server.leaving);
    free(server.root);
    return fine;
}
