/* The WebSocket client, against a relay and against a server that the test plays itself. */
#include "sockets/calls.h"

#include <sys/socket.h>
#include <unistd.h>

static void release_member(void *member) {
    hang_up(member);
}

typedef struct Call {
    Member *client;
    Wire *server;
    const char *request;
} Call;

static void keep_connecting(void *client) {
    assert_int_equal(state_of(client), RP_SOCKET_CONNECTING);
}

static Call take_call(const char *path) {
    int port = 0;
    Wire *listener = reserve_port(&port);
    Call call = {at_test_end(release_member, scratch(sizeof *call.client))};
    call.client->socket =
        rp_socket_open(format("ws://127.0.0.1:%d%s", port, path), &call.client->error);
    call.server = accept_call(listener, keep_connecting, call.client, &call.request);
    return call;
}

static Call open_call(void) {
    Call call = take_call("");
    upgrade_call(call.server, call.request);
    WAIT_UNTIL(state_of(call.client) == RP_SOCKET_OPEN);
    return call;
}

TEST(a_bad_url_is_refused_at_once) {
    const char *const cases[][2] = {{"http://localhost", "ws:// or wss://"},
                                    {"localhost:7460", "ws:// or wss://"},
                                    {"ws://", "ADDRESS:PORT"},
                                    {"ws://me@localhost", "ADDRESS:PORT"},
                                    {"ws://localhost:70000/", "65535"},
                                    {"ws://localhost/a\r\nb", "no spaces"},
                                    {format("ws://localhost/%01010d", 0), "1024 bytes"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        RpError error;
        assert_null(rp_socket_open(cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
}

TEST(the_request_has_the_urls_path_and_asks_for_no_subprotocol) {
    const char *request = take_call("/a/b?c=d#e").request;
    assert_contains(request, "GET /a/b?c=d HTTP/1.1\r\n");
    assert_contains(request, "Host: 127.0.0.1:");
    assert_null(strcasestr(request, "Sec-WebSocket-Protocol"));
    assert_contains(take_call("?c=d").request, "GET /?c=d HTTP/1.1\r\n");
    const char *longest = format("/%01000d", 0);
    assert_contains(take_call(longest).request, format("GET %s HTTP/1.1\r\n", longest));
}

TEST(a_connection_that_fails_says_why) {
    int port = 0;
    reserve_port(&port);
    Member *member = dial(format("ws://localhost:%d", port));
    assert_int_equal(state_of(member), RP_SOCKET_CLOSED);
    assert_contains(member->error.text, format("cannot connect to localhost:%d", port));
    assert_contains(member->error.text, "its server is running");
    say(member, RP_RELAY_PACKET, 0, "lost", 4);
    assert_contains(dial("ws://a..b")->error.text, "cannot find 'a..b'");

    const char *answers[] = {"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n",
                             "HTTP/1.1 302 Found\r\nlocation: /elsewhere\r\n\r\n", "\1\2\3\r\n\r\n",
                             ""};
    for (int i = 0; i < RP_LENGTH(answers); i++) {
        Call call = take_call("");
        wire_write(call.server, answers[i], strlen(answers[i]));
        wire_close(call.server);
        WAIT_UNTIL(state_of(call.client) == RP_SOCKET_CLOSED);
        assert_contains(call.client->error.text, "check the URL");
    }
}

TEST(it_can_be_closed_while_it_is_still_connecting) {
    Call call = take_call("");
    hang_up(call.client);
    assert_int_equal(wire_drain(call.server), 0);
    rp_socket_close(rp_socket_open("ws://localhost:1", &call.client->error));
}

TEST(a_proxy_in_the_environment_is_not_used) {
    int port = 0;
    reserve_port(&port);
    set_environment("http_proxy", format("127.0.0.1:%d", port));
    assert_contains(take_call("/direct").request, "GET /direct ");
}

TEST(fragments_are_joined_up_to_64_kib_and_what_came_outlasts_the_connection) {
    Call call = open_call();
    uint8_t data[RP_MAX_SOCKET_BYTES];
    rp_os_random(data, sizeof data);
    serve_frame(call.server, FRAME_BINARY, data, 5);
    serve_frame(call.server, FRAME_MORE | FRAME_LAST, data + 5, sizeof data - 5);
    state_of(call.client);
    serve_frame(call.server, FRAME_BINARY, data, sizeof data - 1);
    serve_frame(call.server, FRAME_MORE | FRAME_LAST, data, 2);
    WAIT_UNTIL(state_of(call.client) == RP_SOCKET_CLOSED);
    assert_contains(call.client->error.text, "too large");
    take(call.client);
    assert_int_equal(call.client->message.size, sizeof data);
    assert_memory_equal(call.client->message.data, data, sizeof data);
    assert_false(rp_socket_receive(call.client->socket, &call.client->message));
}

TEST(a_message_that_is_cut_off_never_comes_out) {
    Call call = open_call();
    wire_write(call.server, (uint8_t[]){FRAME_BINARY | FRAME_LAST, 100, 1, 2, 3}, 5);
    wire_close(call.server);
    WAIT_UNTIL(state_of(call.client) == RP_SOCKET_CLOSED);
    assert_false(rp_socket_receive(call.client->socket, &call.client->message));
}

TEST(a_server_that_does_not_read_loses_messages_and_blocks_nothing) {
    enum { COUNT = 4096, FRAME_BYTES = RP_MAX_RELAY_BYTES + 8 };
    Call call = open_call();
    uint8_t *data = scratch(FRAME_BYTES);
    for (int i = 0; i < COUNT; i++) {
        rp_socket_send(call.client->socket, data, RP_MAX_RELAY_BYTES);
    }
    size_t total = 0;
    for (int quiet = 0; quiet < 50; quiet++) {
        assert_int_equal(state_of(call.client), RP_SOCKET_OPEN);
        for (ssize_t size = 0;
             (size = recv(call.server->descriptor, data, FRAME_BYTES, MSG_DONTWAIT)) > 0;
             quiet = 0) {
            total += (size_t)size;
        }
        nap();
    }
    assert_in_range(total / FRAME_BYTES, 16, COUNT / 2);
}

TEST(an_owner_who_takes_nothing_holds_the_server_back_and_loses_nothing) {
    enum { SIZE = 1000, FRAME_BYTES = SIZE + 4 };
    Call call = open_call();
    uint8_t frame[FRAME_BYTES] = {FRAME_BINARY | FRAME_LAST, 126, SIZE >> 8, SIZE & 255};
    size_t sent = 0;
    for (ssize_t size = 0; size >= 0; sent += size > 0 ? (size_t)size : 0) {
        expect(sent < 64 << 20, "the client reads without limit");
        state_of(call.client);
        size_t at = sent % FRAME_BYTES;
        size = send(call.server->descriptor, frame + at, FRAME_BYTES - at, MSG_DONTWAIT);
    }
    for (size_t i = 0; i < sent / FRAME_BYTES; i++) {
        take(call.client);
        assert_int_equal(call.client->message.size, SIZE);
    }
}

TEST(a_certificate_must_be_trusted_and_be_for_the_name) {
    Certificate certificate = make_certificate("DNS:localhost");
    Relay relay = RELAY("--certificate", certificate.path, "--key", certificate.key);
    const char *named = format("wss://localhost:%d", relay.port);
    const char *trusted[] = {NULL, make_certificate("DNS:localhost").path, certificate.path};
    for (int i = 0; i < RP_LENGTH(trusted); i++) {
        set_environment("SSL_CERT_FILE", trusted[i]);
        Member *member = dial(trusted[i] == certificate.path ? relay.url : named);
        assert_int_equal(state_of(member), RP_SOCKET_CLOSED);
        assert_contains(member->error.text, "its certificate must be");
    }
    assert_int_equal(state_of(dial(named)), RP_SOCKET_OPEN);
    relay_stop(relay);
}
