#include "host/remote.h"

#include "host/login.h"
#include "host/os.h"
#include "host/pacer.h"
#include "host/sockets.h"
#include "net/delay_line.h"
#include "net/frames.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_RETRY_SECONDS 0.25
#define LONGEST_RETRY_SECONDS 4.0
#define CONNECT_SECONDS 15.0
/* When there is another server to try. */
#define CHOOSY_CONNECT_SECONDS 4.0
/* Nobody is there to give up on a server that a headless run cannot reach. */
#define HEADLESS_PATIENCE_SECONDS 60.0

enum { MOST_UNSENT_BYTES = 256 << 10, MOST_AT_ONCE = 512, MOST_SERVERS = 24 };

struct RpRemote {
    const RpCartridge *cartridge;
    const char *url; /* the one in use, among `servers`; or NULL if there is none */
    char servers[MOST_SERVERS][RP_SERVER_URL_BYTES]; /* the first is that of --server */
    int server_count;
    RpRedeem pass;      /* if it has a ticket, the answer to the next greeting */
    bool is_redirected; /* and not yet welcomed */
    double promise;     /* the longest silence, or 0 */
    double heard_at;
    bool headless;
    RpSocket *socket;
    bool wanted;
    bool has_been_open; /* on this socket */
    bool has_ever_been_open;
    bool is_retrying;
    double retry_at;
    double retry_seconds;
    double lost_at;
    double tick_at;
    RpDisconnected news; /* for the game, if it has any text */
    RpDelayLine outward;
    RpDelayLine inward;
    RpBytes frame;
};

RpRemote *rp_remote_open(const RpCartridge *cartridge, const RpServiceDesc *desc, RpError *error) {
    RpClimate climate = {0};
    if (desc->net_sim && !rp_climate_parse(&climate, desc->net_sim, error)) {
        rp_fail_within(error, "--net-sim: ");
        return NULL;
    }
    if (desc->server && strlen(desc->server) >= RP_SERVER_URL_BYTES) {
        rp_fail(error, "--server: the URL is over %d bytes; use a shorter one",
                RP_SERVER_URL_BYTES - 1);
        return NULL;
    }
    if (desc->server && !rp_socket_check(desc->server, error)) {
        rp_fail_within(error, "--server: ");
        return NULL;
    }
    RpRemote *remote = rp_allocate(sizeof *remote);
    *remote = (RpRemote){cartridge, .headless = desc->headless, .outward = {climate, rp_rng(1)},
                         .inward = {climate, rp_rng(2)}};
    if (desc->server) {
        rp_text_set(remote->servers[0], desc->server);
        remote->url = remote->servers[remote->server_count++];
    }
    return remote;
}

static void hang_up(RpRemote *remote) {
    if (remote->socket) {
        rp_socket_close(remote->socket);
    }
    remote->socket = NULL;
    remote->has_been_open = remote->is_redirected = false;
    remote->promise = 0;
    rp_delay_line_empty(&remote->outward);
    rp_delay_line_empty(&remote->inward);
}

static void lose(RpRemote *remote, bool retrying, const char *cause) {
    double now = rp_os_seconds();
    hang_up(remote);
    if (remote->url) {
        ptrdiff_t index = (remote->url - remote->servers[0]) / RP_SERVER_URL_BYTES;
        remote->url = remote->servers[(index + 1) % remote->server_count];
    }
    remote->lost_at = remote->is_retrying ? remote->lost_at : now;
    remote->wanted = remote->is_retrying = remote->news.retrying = retrying;
    remote->retry_seconds =
        fmin(fmax(remote->retry_seconds * 2, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS);
    remote->retry_at = now + remote->retry_seconds;
    rp_text_set(remote->news.text, cause);
}

static void want(RpRemote *remote, bool wanted) {
    remote->wanted = wanted;
    remote->is_retrying = false;
    remote->retry_at = remote->retry_seconds = 0;
}

/* What was sent just before hanging up, such as a log-out, still goes. */
static bool flush(RpRemote *remote, double now) {
    while (remote->has_been_open && rp_delay_line_take(&remote->outward, now, &remote->frame)) {
        if (!rp_socket_send(remote->socket, remote->frame.data, remote->frame.size)) {
            return false;
        }
    }
    return rp_mailbox_size(&remote->outward.held) < MOST_UNSENT_BYTES;
}

void rp_remote_send(RpRemote *remote, RpMessage message) {
    RpConnect connect;
    RpError unused;
    if (strcmp(message.type, "RpConnect") == 0) {
        rp_message_read(remote->cartridge, message, RP_TYPE(RpConnect), &connect, &unused);
        flush(remote, INFINITY);
        hang_up(remote);
        want(remote, connect.wanted);
        if (connect.wanted && !remote->url) {
            lose(remote, false, "This build has no server of its own; start it with --server URL");
        }
        return;
    }
    if (remote->url && !remote->wanted && !remote->has_ever_been_open) {
        want(remote, true);
    }
    rp_bytes_cut(&remote->frame, 0);
    if (remote->wanted && !remote->is_retrying && !remote->is_redirected &&
        rp_frame_from_message(message, &remote->frame)) {
        rp_delay_line_put(&remote->outward, rp_os_seconds(), remote->frame.data,
                          remote->frame.size);
    }
}

/* Its matches would not run alike at both ends. */
static bool is_another_version(const RpRemote *remote, RpReader row, RpError *cause) {
    RpMessage message;
    RpGreeting greeting;
    char own[sizeof greeting.data];
    if (!rp_message_find(row, 0, RP_TYPE(RpGreeting), &message) ||
        !rp_message_read(remote->cartridge, message, RP_TYPE(RpGreeting), &greeting, cause)) {
        return false;
    }
    snprintf(own, sizeof own, "%016" PRIx64, remote->cartridge->data_hash);
    if (strcmp(greeting.game, remote->cartridge->game.id) != 0) {
        return !rp_fail(cause, "That server is for another game; check its address");
    }
    return *greeting.data && strcmp(greeting.data, own) != 0 &&
           !rp_fail(cause, "The server has another version of the game, or other tuning. Reload "
                           "the page or update the game, and leave out any --set");
}

/* NULL for one that it must not use: a token that came by TLS is never sent without. */
static const char *remember_server(RpRemote *remote, const char *url) {
    RpError unused;
    bool is_weaker = strncmp(remote->servers[0], "wss:", 4) == 0 && strncmp(url, "wss:", 4) != 0;
    if (is_weaker || !rp_socket_check(url, &unused)) {
        return NULL;
    }
    int index = 0;
    while (index < remote->server_count && strcmp(remote->servers[index], url) != 0) {
        index++;
    }
    remote->server_count += index == remote->server_count && index < MOST_SERVERS;
    index = rp_min_int(index, MOST_SERVERS - 1);
    rp_text_set(remote->servers[index], url);
    return remote->servers[index];
}

static void redirect(RpRemote *remote, const RpRedirect *order, RpBytes *inward) {
    RpError unused;
    const char *url = remember_server(remote, order->url);
    if (*order->ticket && !url) {
        lose(remote, false, "The server named another that is not safe to use; tell its operator");
    } else if (*order->ticket) {
        hang_up(remote);
        want(remote, true);
        remote->url = url;
        remote->is_redirected = true;
        rp_text_set(remote->pass.ticket, order->ticket);
        rp_message_write(remote->cartridge, RP_TYPE(RpRedirect), &(RpRedirect){0}, inward, &unused);
    }
}

#define IS(Type, value)                  \
    (strcmp(message.type, #Type) == 0 && \
     rp_message_read(remote->cartridge, message, RP_TYPE(Type), value, &unused))

/* Takes the message at `start` back out of `inward` if it is for the host. */
static void intercept(RpRemote *remote, double now, RpBytes *inward, size_t start) {
    RpReader row = {inward->data + start, inward->size - start};
    RpMessage message;
    RpError unused;
    RpRedirect order;
    RpPulse pulse;
    RpRefusal refusal;
    rp_message_next(&row, &message);
    remote->is_redirected &= strcmp(message.type, "RpWelcome") != 0;
    if (IS(RpRedirect, &order)) {
        rp_bytes_cut(inward, start);
        redirect(remote, &order, inward);
    } else if (IS(RpPulse, &pulse)) {
        rp_bytes_cut(inward, start);
        remote->promise = rp_max_int(pulse.seconds, 0);
    } else if (remote->is_redirected && IS(RpRefusal, &refusal)) {
        rp_bytes_cut(inward, start);
        lose(remote, true, *refusal.text ? refusal.text : "The next server refused the ticket");
    } else if (remote->is_redirected && strcmp(message.type, "RpGreeting") == 0) {
        rp_bytes_cut(inward, start);
        rp_bytes_cut(&remote->frame, 0);
        rp_frame_write(remote->cartridge, RP_TYPE(RpRedeem), &remote->pass, &remote->frame);
        rp_delay_line_put(&remote->outward, fmin(now, rp_os_seconds()), remote->frame.data,
                          remote->frame.size);
    }
}

static void deliver(RpRemote *remote, double now, RpBytes *inward) {
    RpError cause;
    while (rp_delay_line_take(&remote->inward, now, &remote->frame)) {
        size_t start = inward->size;
        if (!rp_frame_to_message((RpReader){remote->frame.data, remote->frame.size}, inward,
                                 &cause)) {
            rp_fail_within(&cause, "The server is not for this game: ");
            lose(remote, false, cause.text);
        } else if (is_another_version(
                       remote, (RpReader){inward->data + start, inward->size - start}, &cause)) {
            rp_bytes_cut(inward, start);
            lose(remote, false, cause.text);
        } else {
            intercept(remote, now, inward, start);
        }
    }
}

static void run_socket(RpRemote *remote, RpBytes *inward) {
    double now = rp_os_seconds();
    RpError cause = {"the server does not answer"};
    RpSocketState state = rp_socket_poll(remote->socket, &cause);
    bool has_more = true;
    if (state == RP_SOCKET_OPEN && !remote->has_been_open) {
        remote->has_been_open = remote->has_ever_been_open = true;
        remote->is_retrying = false;
    }
    for (int i = 0; i < MOST_AT_ONCE && has_more; i++) {
        has_more = rp_socket_receive(remote->socket, &remote->frame);
        if (has_more) {
            remote->heard_at = now;
            rp_delay_line_put(&remote->inward, now, remote->frame.data, remote->frame.size);
        }
    }
    /* A server that hangs up at once, again and again, is tried ever less often. */
    remote->retry_seconds *= !remote->has_been_open || now < remote->retry_at + CONNECT_SECONDS;
    double patience = remote->server_count > 1 ? CHOOSY_CONNECT_SECONDS : CONNECT_SECONDS;
    bool stuck = remote->promise > 0 ? now > remote->heard_at + remote->promise
                                     : (!remote->has_been_open || remote->is_redirected) &&
                                           now > remote->retry_at + patience;
    bool ended = (state == RP_SOCKET_CLOSED && !has_more) || stuck ||
                 (state != RP_SOCKET_CLOSED && !flush(remote, now));
    deliver(remote, ended ? INFINITY : now, inward);
    if (ended && remote->socket) {
        rp_fail_within(&cause, remote->has_been_open ? "Lost the server: " : "No server: ");
        lose(remote, true, cause.text);
    }
}

bool rp_remote_poll(RpRemote *remote, RpBytes *inward, RpError *error) {
    if (remote->wanted && !remote->socket && rp_os_seconds() >= remote->retry_at) {
        remote->retry_at = rp_os_seconds();
        remote->socket = rp_socket_open(remote->url, error);
        if (!remote->socket) {
            lose(remote, false, error->text);
        }
    }
    if (remote->socket) {
        run_socket(remote, inward);
    }
    if (!*remote->news.text) {
        return true;
    }
    bool hopeless = !remote->news.retrying || !remote->has_ever_been_open ||
                    rp_os_seconds() > remote->lost_at + HEADLESS_PATIENCE_SECONDS;
    bool stops = remote->headless && remote->url && hopeless;
    rp_message_write(remote->cartridge, RP_TYPE(RpDisconnected), &remote->news, inward, error);
    rp_fail(error, "%s", remote->news.text);
    remote->news = (RpDisconnected){0};
    return !stops;
}

bool rp_remote_is_wanted(const RpRemote *remote) {
    return remote->wanted;
}

bool rp_remote_await_tick(RpRemote *remote, double clock_rate) {
    if (!remote->headless || !remote->url) {
        return false;
    }
    double now = rp_os_seconds();
    double length = 1 / (remote->cartridge->game.tick_rate * clock_rate);
    remote->tick_at =
        remote->tick_at ? fmax(remote->tick_at + length, now - RP_LONGEST_FRAME_SECONDS) : now;
    rp_os_sleep(fmax(remote->tick_at - now, 0));
    return true;
}

void rp_remote_close(RpRemote *remote) {
    if (remote) {
        flush(remote, INFINITY);
        hang_up(remote);
        rp_bytes_free(&remote->frame);
        free(remote);
    }
}
