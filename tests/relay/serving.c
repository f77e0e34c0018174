/* The relay as a command: its flags, its signals, its files and its TLS. */
#include "relay/clients.h"

#include <unistd.h>

static const char *make_site(void) {
    write_text(temp_path("secret.txt"), "SECRET");
    write_text(temp_path("site-private/secret.txt"), "SECRET");
    write_text(temp_path("site/.git/config"), "SECRET");
    write_text(temp_path("site/index.html"), "the front page");
    write_text(temp_path("site/my game/index.html"), "the game's page");
    write_text(temp_path("site/bare/note.txt"), "no index here");
    assert_int_equal(symlink("../secret.txt", temp_path("site/out.txt")), 0);
    assert_int_equal(symlink("../site-private", temp_path("site/beside")), 0);
    assert_int_equal(symlink("my game/index.html", temp_path("site/in.html")), 0);
    return temp_path("site");
}

static const char *ask(Wire *wire, const char *method, const char *path) {
    const char *request = format("%s %s HTTP/1.1\r\nHost: localhost\r\n\r\n", method, path);
    wire_write(wire, request, strlen(request));
    return wire_read_head(wire);
}

static File fetch(Relay relay, const char *path, const char *type) {
    Wire *wire = wire_connect(relay, "127.0.0.1");
    const char *head = ask(wire, "GET", path);
    assert_contains(head, "HTTP/1.1 200");
    assert_contains(head, format("content-type: %s", type));
    size_t size = strtoul(strstr(head, "content-length:") + 15, NULL, 10);
    File body = {scratch(size + 1), size};
    assert_true(wire_read(wire, body.data, size));
    assert_contains(head, "connection: close");
    assert_int_equal(wire_drain(wire), 0);
    return body;
}

TEST(a_web_build_is_served_whole_with_its_types_beside_the_rooms) {
    Relay relay = RELAY("--serve", make_site());
    assert_string_equal(
        read_text(relay.process->out_path),
        format("ws://127.0.0.1:%d\nhttp://127.0.0.1:%d/\n", relay.port, relay.port));
    const struct {
        const char *name;
        const char *type;
        size_t size;
    } files[] = {{"game.wasm", "application/wasm", 3 << 20},
                 {"empty.js", "text/javascript", 0},
                 {"assets.pack", "application/octet-stream", 70001},
                 {"icon.png", "image/png", 1}};
    for (int i = 0; i < RP_LENGTH(files); i++) {
        char *data = scratch(files[i].size + 1);
        rp_os_random(data, files[i].size);
        write_file(temp_path(format("site/%s", files[i].name)), data, files[i].size);
        File body = fetch(relay, format("/%s?v=1.html", files[i].name), files[i].type);
        assert_int_equal(body.size, files[i].size);
        assert_memory_equal(body.data, data, body.size);
    }
    Wire *wire = wire_connect(relay, "127.0.0.1");
    assert_contains(ask(wire, "HEAD", "/game.wasm"), "content-length: 3145728\r\n");
    assert_int_equal(wire_drain(wire), 0);
    assert_string_equal(fetch(relay, "/?room=den", "text/html").data, "the front page");
    assert_string_equal(fetch(relay, "/in.html", "text/html").data, "the game's page");
    assert_contains(
        ask(wire_connect(relay, "127.0.0.1"), "GET", "/my%20game?room=den&relay=ws%3A%2F%2Fa"),
        "location: ./my%20game/?room=den&relay=ws%3A%2F%2Fa\r\n");
    assert_string_equal(fetch(relay, "/my%20game/", "text/html").data, "the game's page");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    converse(host, enter(relay, RP_ROOM_JOIN, "den"));
    relay_stop(relay);
}

TEST(nothing_hidden_or_outside_the_folder_is_served) {
    Relay relay = RELAY("--serve", make_site());
    const char *paths[] = {"/../secret.txt",
                           "/%2e%2e/secret.txt",
                           "/bare/..%2f..%2fsecret.txt",
                           "../secret.txt",
                           "-private/secret.txt",
                           "/out.txt",
                           "/beside/secret.txt",
                           "/.git/config",
                           "/%2egit/config",
                           "/bare/",
                           "/index.html/",
                           "/missing",
                           temp_path("secret.txt"),
                           format("/%09000d", 0)};
    for (int i = 0; i < RP_LENGTH(paths); i++) {
        const char *head = ask(wire_connect(relay, "127.0.0.1"), "GET", paths[i]);
        expect(!*head || strstr(head, " 404") || strstr(head, " 403"), "%s: %s", paths[i], head);
    }
    assert_contains(ask(wire_connect(relay, "127.0.0.1"), "POST", "/"), " 405");
    relay_stop(relay);
}

TEST(with_a_certificate_rooms_and_files_go_over_tls) {
    Certificate certificate = make_certificate("DNS:localhost,IP:127.0.0.1");
    Relay relay =
        RELAY("--certificate", certificate.path, "--key", certificate.key, "--serve", make_site());
    assert_contains(read_text(relay.process->out_path),
                    format("wss://127.0.0.1:%d\nhttps://127.0.0.1:", relay.port));
    set_environment("SSL_CERT_FILE", certificate.path);
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    Member *guest =
        enter((Relay){.url = format("wss://localhost:%d/a/b", relay.port)}, RP_ROOM_JOIN, "den");
    converse(host, guest);
    uint8_t data[RP_MAX_RELAY_BYTES - 3];
    rp_os_random(data, sizeof data);
    for (size_t i = 0; i < 12; i++) {
        say(host, RP_RELAY_PACKET, 1, data, sizeof data >> i);
    }
    for (size_t i = 0; i < 12; i++) {
        state_of(host);
        hear(guest, RP_RELAY_PACKET, 0, data, sizeof data >> i);
    }
    assert_int_equal(state_of(dial(format("ws://127.0.0.1:%d", relay.port))), RP_SOCKET_CLOSED);
    Result page = RUN("sh", "-c",
                      "printf 'GET / HTTP/1.1\\r\\nConnection: close\\r\\n\\r\\n' | "
                      "openssl s_client -quiet -verify_return_error -alpn h2,http/1.1 -connect $0",
                      format("127.0.0.1:%d", relay.port));
    assert_contains(page.out, "the front page");
    relay_stop(relay);
}

TEST(it_listens_on_ipv6) {
    if (!has_ipv6()) {
        skip();
    }
    Relay relay = RELAY("--listen", "[::1]:0", "--clients-per-address", "2");
    assert_contains(relay.url, "ws://[::1]:");
    Member *host = enter(relay, RP_ROOM_CREATE, "den");
    converse(host, enter(relay, RP_ROOM_JOIN, "den"));
    hear_refusal(knock(relay, RP_ROOM_JOIN, "den"), RP_ROOM_LIMITED, "from this address");
    relay_stop(relay);
}

TEST(it_stops_on_a_signal_and_can_have_its_port_back_at_once) {
    const int signals[][2] = {{SIGINT, 0}, {SIGKILL, 128 + SIGKILL}, {SIGTERM, 0}};
    int port = 0;
    for (int i = 0; i < RP_LENGTH(signals); i++) {
        Relay relay = RELAY("--listen", format("%d", port));
        assert_contains(relay.url, "ws://127.0.0.1:");
        port = relay.port;
        wire_connect(relay, "127.0.0.1");
        Member *host = enter(relay, RP_ROOM_CREATE, "den");
        assert_exit(process_stop(relay.process, signals[i][0]), signals[i][1]);
        WAIT_UNTIL(state_of(host) == RP_SOCKET_CLOSED);
    }
}

TEST(bad_usage_exits_2_and_names_the_cause) {
    Relay busy = RELAY(NULL);
    Certificate one = make_certificate("DNS:one");
    Certificate other = make_certificate("DNS:other");
    const char *text = write_text(temp_path("text.pem"), "not a certificate");
    const char *const cases[][5] = {
        {"another port", "--listen", format("127.0.0.1:%d", busy.port)},
        {"ADDRESS:PORT", "--listen", "localhost"},
        {"65535", "--listen", "127.0.0.1:65536"},
        {"needs a value", "--listen"},
        {"does not take '--port'", "--port", "1"},
        {"No such file", "--serve", temp_path("missing")},
        {"not a folder", "--serve", text},
        {"--max-rooms", "--max-rooms", "0"},
        {"--idle-seconds", "--idle-seconds", "soon"},
        {"both --certificate", "--certificate", one.path},
        {"cannot read", "--certificate", one.path, "--key", temp_path("missing")},
        {"PEM", "--certificate", text, "--key", one.key},
        {"its own key", "--certificate", one.path, "--key", other.key},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *const *words = cases[i];
        Result result =
            RUN(PROGRAM_TOOL, "relay", "--listen", "0", words[1], words[2], words[3], words[4]);
        assert_exit(result, 2);
        assert_contains(result.err, words[0]);
        assert_string_equal(result.out, "");
    }
}
