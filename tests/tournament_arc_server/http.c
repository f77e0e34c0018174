/* The server's port: HTTP, origins, TLS, and clients that misbehave. */
#include "relay/clients.h"
#include "tournament_arc_server/program.h"

static Relay port_of(Served server) {
    return (Relay){server.process, server.url, server.port};
}

static const char *fetch(Served server, const char *path) {
    Wire *wire = wire_connect(port_of(server), "127.0.0.1");
    const char *request = format("GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", path);
    wire_write(wire, request, strlen(request));
    const char *head = wire_read_head(wire);
    size_t size = strtoul(strstr(head, "content-length:") + 15, NULL, 10);
    char *body = scratch(size + 1);
    assert_true(wire_read(wire, body, size));
    return format("%s%s", head, body);
}

static const char *converse_in_text(Wire *wire, const char *text) {
    wire_frame(wire, FRAME_TEXT | FRAME_LAST, text, strlen(text));
    return wire_take(wire).data;
}

static Wire *greeted(Served server) {
    Wire *wire = wire_upgrade(port_of(server), "127.0.0.1");
    assert_contains(wire_take(wire).data,
                    "{\"RpGreeting\":{\"game\":\"tournament-arc\",\"protocol\":1,");
    return wire;
}

TEST(it_serves_the_client_its_health_its_metrics_and_the_protocol_on_one_port) {
    write_text(temp_path("site/index.html"), "the game's page");
    Served server = SERVE(temp_path("world.db"), 0, "--serve", temp_path("site"));
    assert_contains(fetch(server, "/"), "the game's page");
    assert_contains(fetch(server, "/../world.db"), " 404");
    assert_contains(fetch(server, "/healthz"), "200 OK");
    Wire *wire = greeted(server);
    assert_contains(
        converse_in_text(wire, "{\"RpRegister\":{\"name\":\"Ada\",\"password\":\"long enough\"}}"),
        "{\"RpWelcome\":{\"name\":\"Ada\"");
    assert_string_equal(wire_take(wire).data, "{\"NoHero\":{\"fallen\":\"\"}}");
    assert_contains(
        converse_in_text(wire, "{\"Create\":{\"serial\":1,\"name\":\"Ada\",\"class\":\"thief\"}}"),
        "\"kind\":\"pocket_knife\"");
    const char *metrics = fetch(server, "/metrics");
    assert_contains(metrics, "# TYPE arc_players gauge\narc_players 1\n");
    assert_contains(metrics, "# TYPE arc_logins_total counter\narc_logins_total 1\n");
    const char *manual = read_text(SOURCE_FOLDER "/docs/arc-server.md");
    for (const char *at = metrics; (at = strstr(at, "# HELP ")); at++) {
        assert_contains(manual, format("`%.*s`", (int)strcspn(at + 7, " "), at + 7));
    }
    assert_exit(process_stop(server.process, SIGTERM), 0);
    assert_int_equal(audit_cleanly(temp_path("world.db")), 1);
}

TEST(a_page_may_connect_only_from_the_servers_own_site_or_a_listed_one) {
    static const struct {
        const char *origin;
        bool admitted;
    } pages[] = {{"http://game.test:81", true}, {"https://friend.test", true},
                 {"http://game.test", false},   {"http://game.test:81.evil.test", false},
                 {"https://evil.test", false},  {"null", false}};
    Served server = SERVE(temp_path("world.db"), 0, "--origin", "https://friend.test");
    for (int i = 0; i < RP_LENGTH(pages); i++) {
        Wire *wire = wire_connect(port_of(server), "127.0.0.1");
        const char *request =
            format("GET / HTTP/1.1\r\nHost: game.test:81\r\nOrigin: %s\r\nUpgrade: websocket\r\n"
                   "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                   "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n",
                   pages[i].origin);
        wire_write(wire, request, strlen(request));
        expect(!strstr(wire_read_head(wire), " 101 ") == !pages[i].admitted, "%s", pages[i].origin);
    }
}

TEST(with_a_certificate_it_speaks_tls) {
    Certificate certificate = make_certificate("DNS:localhost");
    Served server = SERVE(temp_path("world.db"), 0, "--certificate", certificate.path, "--key",
                          certificate.key, "--load-test");
    assert_contains(server.url, "wss://");
    set_environment("SSL_CERT_FILE", certificate.path);
    Result result =
        RUN(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", format("wss://localhost:%d", server.port),
            "--players", "2", "--seconds", "0");
    assert_exit(result, 0);
    assert_contains(result.out, "{\"connected\":2,\"fights\":0,\"trades\":0,\"p99_ms\":");
}

TEST(an_oversized_command_and_a_client_that_never_reads_are_cut_off) {
    Served server =
        SERVE(temp_path("world.db"), 0, "--load-test", "--set", "server.backlog_bytes=20000");
    Wire *wordy = greeted(server);
    assert_contains(converse_in_text(wordy, format("%5000s", "{}")), "at most 4 KiB");
    Wire *deaf = greeted(server);
    for (int round = 0; !strstr(fetch(server, "/metrics"), "arc_slow_clients_total 1\n"); round++) {
        assert_true(round < 300);
        for (int i = 0; i < 1000; i++) {
            wire_frame(deaf, FRAME_TEXT | FRAME_LAST, "?", 1);
        }
    }
    assert_contains(converse_in_text(greeted(server), "{"), "malformed");
}

TEST(bad_usage_is_refused_with_its_cause) {
    const char *path = temp_path("world.db");
    const char *text = write_text(temp_path("notes.txt"), format("%2000s", "not a database"));
    const struct {
        const char *arguments[8];
        const char *words;
    } cases[] = {
        {{"--listen", "0"}, "--db FILE is missing"},
        {{"--db", path, "--lissen", "0"}, "--listen"},
        {{"--db", path, "--listen", "0.0.0.0:0", "--load-test"}, "loopback"},
        {{"--db", path, "--key", "k.pem"}, "both"},
        {{"--db", path, "--set", "world.clash.second=1"}, "world.clash.seconds"},
        {{"--db", text, "--listen", "0"}, "not a database"},
        {{"--db", "postgresql://localhost/arc", "--listen", "0"}, "PostgreSQL"},
        {{"audit", "--db", path}, "does not exist"},
        {{"audit", "--db", text}, "not a database"},
        {{"adit", "--db", path}, "audit"},
        {{"backup", "--db", path}, "-o FILE"},
        {{"ban", "--db", path}, "ban NAME"},
    };
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        const char *arguments[10] = {PROGRAM_TOURNAMENT_ARC_SERVER};
        memcpy(arguments + 1, cases[i].arguments, sizeof cases[i].arguments);
        Result result = process_finish(process_start(arguments));
        assert_exit(result, 2);
        assert_contains(result.err, cases[i].words);
    }
    assert_false(file_exists(path));
    assert_int_equal(read_file(text).size, 2000);
    SERVE(path, 0, NULL);
    assert_contains(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "--db", path, "--listen", "0").err,
                    "in use");
    assert_contains(RUN(PROGRAM_TOURNAMENT_ARC_BOTS, "--server", "127.0.0.1:1").err, "ws://");
    assert_contains(RUN(PROGRAM_TOURNAMENT_ARC_BOTS, "--version").out, "tournament-arc-bots 0.");
    assert_contains(RUN(PROGRAM_TOURNAMENT_ARC_SERVER, "--help").out, "start-tournament");
}

/* Three pings take longer than a silent client is given. */
TEST(a_client_that_only_answers_pings_is_kept) {
    enum { FRAME_PONG = 10 };
    Wire *wire = greeted(SERVE(temp_path("world.db"), 0, NULL));
    assert_contains(converse_in_text(
                        wire, "{\"RpRegister\":{\"name\":\"Ada\",\"password\":\"correct horse\"}}"),
                    "RpWelcome");
    for (int pings = 0; pings < 4;) {
        File frame = wire_take(wire);
        if (*frame.data != '{') {
            pings++;
            assert_true(wire_frame(wire, FRAME_PONG | FRAME_LAST, frame.data, frame.size));
        }
    }
}
