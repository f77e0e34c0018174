/* The WebSocket client. Each has a libwebsockets context of its own, which runs only inside the
 * calls here. Opening a secure one reads the system's certificates, which takes a moment. */
#include "host/sockets.h"
#include "net/endpoint.h"
#include "net/mailbox.h"
#include "platform/network/lookup.h"

#include <libwebsockets.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    QUEUE_BYTES = 256 << 10, /* each way */
    MAX_URL_BYTES = 1024,
    CONNECT_SECONDS = 10, /* for each of a name's addresses */
    MOST_ROUNDS = 4096,   /* of the library's loop in one call */
};

struct RpSocket {
    RpSocketState state;
    RpError reason;
    bool secure;
    RpEndpoint endpoint;
    RpEndpointText name;
    char path[MAX_URL_BYTES + 2];

    RpLookup *lookup;
    int tried;
    struct lws_context *context;
    struct lws *connection;
    bool stirred; /* the last round did something, so another may too */

    RpMailbox incoming;
    RpMailbox outgoing;
    RpBytes arriving;
    RpBytes leaving;
};

static bool read_url(RpSocket *socket, const char *url, RpError *error) {
    socket->secure = strncasecmp(url, "wss://", 6) == 0;
    if (!socket->secure && strncasecmp(url, "ws://", 5) != 0) {
        return rp_fail(error, "it must begin with ws:// or wss://");
    }
    for (size_t i = 0; url[i]; i++) {
        if ((unsigned char)url[i] <= ' ' || i == MAX_URL_BYTES) {
            return rp_fail(error, "it must have no spaces, and at most %d bytes", MAX_URL_BYTES);
        }
    }
    const char *start = strstr(url, "//") + 2;
    const char *path = start + strcspn(start, "/?#");
    char authority[MAX_URL_BYTES + 1];
    snprintf(authority, sizeof authority, "%.*s", (int)(path - start), start);
    path += *path == '/';
    snprintf(socket->path, sizeof socket->path, "/%.*s", (int)strcspn(path, "#"), path);
    if (!rp_endpoint_read(&socket->endpoint, authority, NULL, socket->secure ? "443" : "80",
                          error)) {
        return false;
    }
    socket->name = rp_endpoint_text(&socket->endpoint);
    return true;
}

static void end(RpSocket *socket, const char *how) {
    if (socket->state != RP_SOCKET_CLOSED) {
        rp_fail(&socket->reason, "the connection to %s %s", socket->name.text, how);
        socket->state = RP_SOCKET_CLOSED;
    }
}

static void note_failure(RpSocket *socket, const char *cause) {
    bool distrusted = strstr(cause, "cert") || strstr(cause, "SSL");
    rp_fail(&socket->reason, "cannot connect to %s (%.200s); %s", socket->name.text, cause,
            distrusted ? "it must speak TLS, and its certificate must be for that name and be "
                         "trusted by this system or by the file that SSL_CERT_FILE names"
                       : "check the URL, and that its server is running");
}

static int take_fragment(RpSocket *socket, struct lws *connection, const void *data, size_t size) {
    if (size > RP_MAX_SOCKET_BYTES - socket->arriving.size) {
        end(socket, "brought a message that is too large; check the URL");
        return -1;
    }
    rp_bytes_add(&socket->arriving, data, size);
    if (lws_is_final_fragment(connection)) {
        rp_mailbox_put(&socket->incoming, socket->arriving.data, socket->arriving.size);
        rp_bytes_cut(&socket->arriving, 0);
    }
    return 0;
}

static int write_next(RpSocket *socket, struct lws *connection) {
    rp_bytes_cut(&socket->leaving, 0);
    rp_bytes_grow(&socket->leaving, LWS_PRE);
    if (!rp_mailbox_take(&socket->outgoing, &socket->leaving)) {
        return 0;
    }
    if (rp_mailbox_size(&socket->outgoing)) {
        lws_callback_on_writable(connection);
    }
    size_t size = socket->leaving.size - LWS_PRE;
    uint8_t *data = socket->leaving.data + LWS_PRE;
    bool is_text = size && *data == '{';
    return lws_write(connection, data, size, is_text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY) < 0 ? -1
                                                                                              : 0;
}

static int on_event(struct lws *connection, enum lws_callback_reasons event, void *user, void *data,
                    size_t size) {
    (void)user;
    RpSocket *socket = connection ? lws_get_opaque_user_data(connection) : NULL;
    if (!socket) {
        return 0;
    }
    socket->stirred = true;
    switch (event) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        setsockopt(lws_get_socket_fd(connection), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        socket->state = RP_SOCKET_OPEN;
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return take_fragment(socket, connection, data, size);
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_next(socket, connection);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        note_failure(socket, data ? data : "no answer");
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        socket->connection = NULL;
        if (socket->state == RP_SOCKET_OPEN) {
            end(socket, "was closed");
        }
        return 0;
    default:
        return 0;
    }
}

/* Only the first secure context starts TLS for the process. If another did, libwebsockets would
 * lose track of the certificates and handshakes of those that are open. */
static struct lws_context *make_context(bool secure) {
    static const struct lws_protocols protocols[] = {
        {.name = "reprise", .callback = on_event, .rx_buffer_size = RP_MAX_SOCKET_BYTES}, {0}};
    lws_set_log_level(0, NULL);
    static bool has_started_tls;
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   (secure && !has_started_tls ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .gid = -1,
        .uid = -1,
        .fd_limit_per_thread = 16,
        .timeout_secs = CONNECT_SECONDS,
        .pt_serv_buf_size = 2 * RP_MAX_SOCKET_BYTES,
        .http_proxy_address = "", /* or it would send even loopback through $http_proxy */
    };
    struct lws_context *context = lws_create_context(&info);
    has_started_tls |= secure && context;
    info.options |= secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0;
    if (context && !lws_create_vhost(context, &info)) {
        lws_context_destroy(context);
        return NULL;
    }
    return context;
}

bool rp_socket_check(const char *url, RpError *error) {
    return read_url(&(RpSocket){0}, url, error) ||
           rp_fail_within(error, "'%.200s' is not a WebSocket URL: ", url);
}

RpSocket *rp_socket_open(const char *url, RpError *error) {
    if (!rp_socket_check(url, error)) {
        return NULL;
    }
    RpSocket *socket = rp_allocate(sizeof *socket);
    read_url(socket, url, error);
    socket->lookup = rp_lookup_start(socket->endpoint.host);
    socket->context = make_context(socket->secure);
    if (!socket->context) {
        end(socket, "cannot be made, because libwebsockets does not start; install it again");
    }
    return socket;
}

static void try_next_address(RpSocket *socket) {
    /* A link that dies without a word is noticed by a ping that has no answer. */
    static const lws_retry_bo_t patience = {.secs_since_valid_ping = 10,
                                            .secs_since_valid_hangup = 25};
    const RpLookup *lookup = socket->lookup;
    if (!lookup->count) {
        rp_fail(&socket->reason, "cannot find '%s': %s; check the URL", lookup->name,
                lookup->failure);
    }
    if (socket->tried == lookup->count) {
        socket->state = RP_SOCKET_CLOSED;
        return;
    }
    note_failure(socket, "no answer");
    socket->connection = lws_client_connect_via_info(&(struct lws_client_connect_info){
        .context = socket->context,
        .address = lookup->addresses[socket->tried++],
        .port = (int)strtol(socket->endpoint.port, NULL, 10),
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (socket->secure ? LCCSCF_USE_SSL : 0),
        .host = socket->name.text,
        .path = socket->path,
        .alpn = "http/1.1",
        .local_protocol_name = "reprise",
        .opaque_user_data = socket,
        .retry_and_idle_policy = &patience,
    });
}

/* While the owner takes nothing, the rest waits in the kernel and at the other end. */
static void run(RpSocket *socket) {
    socket->stirred = true;
    for (int i = 0; i < MOST_ROUNDS && socket->stirred && socket->connection &&
                    rp_mailbox_size(&socket->incoming) < QUEUE_BYTES;
         i++) {
        socket->stirred = false;
        lws_service(socket->context, -1); /* only a negative timeout keeps it from waiting */
    }
}

RpSocketState rp_socket_poll(RpSocket *socket, RpError *error) {
    if (socket->state == RP_SOCKET_CONNECTING && !socket->connection && socket->lookup->done) {
        try_next_address(socket);
    }
    run(socket);
    if (socket->state == RP_SOCKET_CLOSED) {
        *error = socket->reason;
    }
    return socket->state;
}

bool rp_socket_send(RpSocket *socket, const uint8_t *data, size_t size) {
    if (socket->state != RP_SOCKET_OPEN || size > RP_MAX_SOCKET_BYTES ||
        rp_mailbox_size(&socket->outgoing) >= QUEUE_BYTES) {
        return false;
    }
    rp_mailbox_put(&socket->outgoing, data, size);
    lws_callback_on_writable(socket->connection);
    run(socket);
    return true;
}

bool rp_socket_receive(RpSocket *socket, RpBytes *message) {
    if (!rp_mailbox_size(&socket->incoming)) {
        return false;
    }
    rp_bytes_cut(message, 0);
    return rp_mailbox_take(&socket->incoming, message);
}

void rp_socket_close(RpSocket *socket) {
    if (!socket) {
        return;
    }
    if (socket->context) {
        lws_context_destroy(socket->context);
    }
    rp_lookup_release(socket->lookup);
    rp_mailbox_free(&socket->incoming);
    rp_mailbox_free(&socket->outgoing);
    rp_bytes_free(&socket->arriving);
    rp_bytes_free(&socket->leaving);
    free(socket);
}
