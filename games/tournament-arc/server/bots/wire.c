#include "server/bots/wire.h"

#include "net/endpoint.h"
#include "net/frames.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <uv.h>

enum { SPARE_DESCRIPTORS = 64 };

typedef struct Address {
    RpEndpoint endpoint;
    RpEndpointText host;
    bool secure;
} Address;

struct Dialer {
    uv_loop_t loop;
    struct lws_context *context;
    Address address;
    RpBytes leaving;
};

static int write_next(Wire *wire, struct lws *socket) {
    RpBytes *leaving = &((Dialer *)lws_context_user(lws_get_context(socket)))->leaving;
    rp_bytes_cut(leaving, 0);
    rp_bytes_grow(leaving, LWS_PRE);
    if (!rp_mailbox_take(&wire->outgoing, leaving)) {
        return 0;
    }
    if (rp_mailbox_size(&wire->outgoing)) {
        lws_callback_on_writable(socket);
    }
    uint8_t *frame = leaving->data + LWS_PRE;
    size_t size = leaving->size - LWS_PRE;
    bool binary = rp_frame_is_binary(frame, size);
    return lws_write(socket, frame, size, binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT) < 0 ? -1 : 0;
}

static int on_event(struct lws *socket, enum lws_callback_reasons event, void *user, void *data,
                    size_t size) {
    (void)user;
    Wire *wire = socket ? lws_get_opaque_user_data(socket) : NULL;
    if (!wire) {
        return 0;
    }
    if (event == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        wire->state = WIRE_OPEN;
    } else if (event == LWS_CALLBACK_CLIENT_WRITEABLE) {
        return write_next(wire, socket);
    } else if (event == LWS_CALLBACK_CLIENT_RECEIVE) {
        rp_bytes_add(&wire->arriving, data, size);
        if (lws_is_final_fragment(socket)) {
            rp_mailbox_put(&wire->incoming, wire->arriving.data, wire->arriving.size);
            rp_bytes_cut(&wire->arriving, 0);
        }
        if (!wire->arriving.size && wire->on_message) {
            wire->on_message(wire);
        }
        return wire->arriving.size > RP_MAX_FRAME_BYTES ? -1 : 0;
    } else if (event == LWS_CALLBACK_CLIENT_CONNECTION_ERROR ||
               event == LWS_CALLBACK_CLIENT_CLOSED || event == LWS_CALLBACK_WSI_DESTROY) {
        lws_set_opaque_user_data(socket, NULL);
        wire->socket = NULL;
        wire->state = WIRE_CLOSED;
    }
    return 0;
}

static bool read_url(Address *address, const char *url, RpError *error) {
    const char *start = strstr(url, "://");
    size_t scheme = start ? (size_t)(start - url) : 0;
    address->secure = strncmp(url, "wss:", 4) == 0 || strncmp(url, "https:", 6) == 0;
    if (!address->secure && strncmp(url, "ws://", scheme + 3) != 0 &&
        strncmp(url, "http://", scheme + 3) != 0) {
        start = NULL;
    }
    if (!start) {
        return rp_fail(error, "'%.200s' is not a server's URL; write one like ws://127.0.0.1:7460",
                       url);
    }
    char *place = rp_duplicate(start + 3);
    place[strcspn(place, "/")] = '\0';
    bool fine =
        rp_endpoint_read(&address->endpoint, place, NULL, address->secure ? "443" : "80", error);
    address->host = rp_endpoint_text(&address->endpoint);
    free(place);
    return fine;
}

void wire_dial(Wire *wire, Dialer *dialer, const char *url) {
    RpError ignored;
    Address address = dialer->address;
    wire_close(wire);
    if (url && !read_url(&address, url, &ignored)) {
        return;
    }
    wire->state = WIRE_DIALLING;
    struct lws *socket = lws_client_connect_via_info(
        &(struct lws_client_connect_info){.context = dialer->context,
                                          .address = address.endpoint.host,
                                          .port = (int)strtol(address.endpoint.port, NULL, 10),
                                          .ssl_connection = address.secure ? LCCSCF_USE_SSL : 0,
                                          .path = "/",
                                          .host = address.host.text,
                                          .alpn = "http/1.1",
                                          .opaque_user_data = wire});
    wire->state = socket ? wire->state : WIRE_CLOSED;
    wire->socket = wire->state == WIRE_CLOSED ? NULL : socket;
}

void wire_send(Wire *wire, const uint8_t *frame, size_t size) {
    if (wire->state == WIRE_OPEN) {
        bool is_clear = !rp_mailbox_size(&wire->outgoing);
        rp_mailbox_put(&wire->outgoing, frame, size);
        /* As the server does, and for the same reason. A socket that fails is closed when read. */
        if (is_clear && !lws_partial_buffered(wire->socket)) {
            write_next(wire, wire->socket);
        } else {
            lws_callback_on_writable(wire->socket);
        }
    }
}

void wire_stop_reading(Wire *wire) {
    lws_rx_flow_control(wire->socket, 0);
}

void wire_close(Wire *wire) {
    if (wire->socket) {
        lws_set_opaque_user_data(wire->socket, NULL);
        lws_set_timeout(wire->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
    rp_mailbox_free(&wire->incoming);
    rp_mailbox_free(&wire->outgoing);
    rp_bytes_free(&wire->arriving);
    *wire = (Wire){.on_message = wire->on_message};
}

static bool claim_descriptors(int most, RpError *error) {
    struct rlimit limit = {0};
    rlim_t wanted = 2 * (rlim_t)most + SPARE_DESCRIPTORS;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_cur < wanted ? wanted : limit.rlim_cur;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           rp_fail(error, "%d players need more descriptors; raise ulimit -n to %ld", most,
                   (long)wanted);
}

Dialer *dialer_new(const char *url, int most, RpError *error) {
    static const struct lws_protocols protocols[] = {
        {.name = "reprise", .callback = on_event, .rx_buffer_size = 8 << 10}, {0}};
    Dialer *dialer = rp_allocate(sizeof *dialer);
    uv_loop_init(&dialer->loop);
    bool fine = read_url(&dialer->address, url, error) && claim_descriptors(most, error);
    lws_set_log_level(0, NULL);
    struct lws_context_creation_info info = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   (dialer->address.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = (void *[]){&dialer->loop},
        .pcontext = &dialer->context,
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .gid = -1,
        .uid = -1,
        .user = dialer};
    dialer->context = fine ? lws_create_context(&info) : NULL;
    if (fine && !dialer->context) {
        fine = rp_fail(error, "libwebsockets cannot run on libuv; install its plug-in for that");
    }
    if (!fine) {
        dialer_free(dialer);
    }
    return fine ? dialer : NULL;
}

struct uv_loop_s *dialer_loop(Dialer *dialer) {
    return &dialer->loop;
}

void dialer_pump(Dialer *dialer) {
    uv_run(&dialer->loop, UV_RUN_NOWAIT);
}

void dialer_free(Dialer *dialer) {
    for (int i = 0; i < 2 && dialer->context; i++) {
        lws_context_destroy(dialer->context);
        uv_run(&dialer->loop, UV_RUN_DEFAULT);
    }
    uv_loop_close(&dialer->loop);
    rp_bytes_free(&dialer->leaving);
    free(dialer);
}
