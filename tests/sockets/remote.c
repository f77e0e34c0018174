/* --server: a game's messages, password and token, against a server that the test plays. */
#include "host/login.h"
#include "host/service.h"
#include "sockets/calls.h"
#include "support/rig.h"

#include <inttypes.h>

enum { CONNECT, HANG_UP, LOG_IN, RESUME, LOG_OUT, CHAT, PLAY, ERASE };

RP_STRUCT(Chat, (int32_t, number), (RP_TEXT(32), line));
RP_STRUCT(Lobby, (int32_t, password_length), (int32_t, greetings), (RpWelcome, welcome),
          (int32_t, refusals), (int32_t, losses), (RpDisconnected, loss), (Chat, heard));

static void step(Lobby *lobby, RpTick *tick) {
    for (int i = 0; i < rp_message_count(tick); i++) {
        RpGreeting greeting;
        RpRefusal refusal;
        Chat chat;
        lobby->greetings += rp_receive(tick, i, RpGreeting, &greeting);
        lobby->refusals += rp_receive(tick, i, RpRefusal, &refusal);
        lobby->losses += rp_receive(tick, i, RpDisconnected, &lobby->loss);
        rp_receive(tick, i, RpWelcome, &lobby->welcome);
        if (rp_receive(tick, i, Chat, &chat) && chat.number == lobby->heard.number + 1) {
            lobby->heard = chat;
        }
    }
    lobby->password_length *= !rp_pressed(tick, 0, ERASE);
    rp_type_secret(tick, 0, &lobby->password_length);
    if (rp_pressed(tick, 0, CONNECT) || rp_pressed(tick, 0, HANG_UP)) {
        rp_send(tick, RpConnect, &(RpConnect){rp_pressed(tick, 0, CONNECT)});
    } else if (rp_pressed(tick, 0, LOG_IN)) {
        rp_send(tick, RpLogIn, &(RpLogIn){"Mei"});
    } else if (rp_pressed(tick, 0, RESUME)) {
        rp_send(tick, RpResume, &(RpResume){""});
    } else if (rp_pressed(tick, 0, LOG_OUT)) {
        rp_send(tick, RpLogOut, &(RpLogOut){false});
    } else if (rp_pressed(tick, 0, CHAT)) {
        rp_send(tick, Chat, &(Chat){1, "Tea?"});
    } else if (rp_pressed(tick, 0, PLAY)) {
        rp_send(tick, RpMatchPlay, &(RpMatchPlay){7});
    }
}

RP_PROGRAM_(lobby_game, Lobby, .id = "lobby", .step = step, .service = RP_REMOTE);

typedef struct Visit {
    RpSimulation *game;
    const Lobby *lobby;
    RpServiceRun run;
    RpBytes *recorded; /* every input that the game was given */
    const char *failure;
    Wire *listener;
    Wire *server;
} Visit;

static void end_visit(void *thing) {
    Visit *visit = thing;
    rp_service_close(&visit->run, visit->game);
}

static void run_tick(Visit *visit, uint32_t held, const char *typed) {
    RpInputs inputs = {{{held}}};
    RpError error;
    rp_text_set(inputs.seats[0].text, typed);
    if (!rp_service_exchange(&visit->run, visit->game, &inputs, &error)) {
        visit->failure = format("%s", error.text);
    }
    rp_bytes_add(visit->recorded, inputs.seats[0].text, strlen(inputs.seats[0].text));
    rp_bytes_add(visit->recorded, inputs.messages, inputs.messages_size);
    assert_true(rp_simulation_step(visit->game, &inputs));
}

static void pump(void *visit) {
    run_tick(visit, 0, "");
}

static void press(Visit *visit, int action) {
    run_tick(visit, 1u << action, "");
    pump(visit);
}

#define PLAY_UNTIL(visit, condition) WAIT_UNTIL((pump(visit), condition))

static Visit *open_visit(RpServiceDesc desc) {
    Visit *visit = scratch(sizeof *visit);
    RpError error;
    *visit = (Visit){start_game(&lobby_game, NULL), .recorded = new_bytes()};
    visit->lobby = visit->game->state;
    expect(rp_service_open(&visit->run, visit->game->cartridge, &desc, &error), "%s", error.text);
    pump(visit);
    return at_test_end(end_visit, visit);
}

static void tell(Visit *visit, const char *json) {
    serve_frame(visit->server, FRAME_TEXT | FRAME_LAST, json, strlen(json));
}

static void answer_call(Visit *visit) {
    const char *request = NULL;
    visit->server = accept_call(visit->listener, pump, visit, &request);
    upgrade_call(visit->server, request);
}

static void greet(Visit *visit) {
    int greetings = visit->lobby->greetings;
    answer_call(visit);
    tell(visit, format("{\"RpGreeting\":{\"game\":\"lobby\",\"data\":\"%016" PRIx64 "\"}}",
                       visit->game->cartridge->data_hash));
    PLAY_UNTIL(visit, visit->lobby->greetings > greetings);
}

typedef struct Venue {
    Wire *listener;
    const char *url;
} Venue;

static Venue open_venue(void) {
    int port = 0;
    Wire *listener = reserve_port(&port);
    return (Venue){listener, format("ws://127.0.0.1:%d", port)};
}

static Visit *call_at(Venue venue, RpServiceDesc desc) {
    desc.server = venue.url;
    Visit *visit = open_visit(desc);
    visit->listener = venue.listener;
    press(visit, CONNECT);
    return visit;
}

static Visit *visit_at(Venue venue, const char *folder) {
    Visit *visit = call_at(venue, (RpServiceDesc){.save_folder = folder});
    greet(visit);
    return visit;
}

static const char *heard_after(Visit *visit, int action) {
    int bits = 0;
    press(visit, action);
    PLAY_UNTIL(visit, has_arrived(visit->server));
    File frame = take_frame(visit->server, &bits);
    assert_int_equal(bits, FRAME_LAST | (action == PLAY ? FRAME_BINARY : FRAME_TEXT));
    return frame.data;
}

static bool was_recorded(const Visit *visit, const char *text) {
    return memmem(visit->recorded->data, visit->recorded->size, text, strlen(text));
}

static void welcome(Visit *visit) {
    tell(visit, "{\"RpWelcome\":{\"name\":\"Mei\",\"token\":\"jade-tally\"}}");
    PLAY_UNTIL(visit, *visit->lobby->welcome.name);
}

TEST(messages_cross_as_json_and_a_matchs_as_binary) {
    Visit *visit = visit_at(open_venue(), NULL);
    assert_string_equal(heard_after(visit, CHAT), "{\"Chat\":{\"number\":1,\"line\":\"Tea?\"}}");
    assert_memory_equal(heard_after(visit, PLAY), "\1\7\0\0\0", 5);
    tell(visit, "{\"Chat\":{\"line\":\"Oolong \\u2665\",\"number\":1}}");
    PLAY_UNTIL(visit, visit->lobby->heard.number);
    assert_string_equal(visit->lobby->heard.line, "Oolong ♥");
}

TEST(the_server_gets_the_password_and_the_game_only_its_length) {
    Visit *visit = visit_at(open_venue(), NULL);
    run_tick(visit, 0, "forgotten");
    press(visit, ERASE);
    run_tick(visit, 0, "plum *wïnx\b");
    run_tick(visit, 0, "e");
    assert_int_equal(visit->lobby->password_length, 10);
    assert_contains(heard_after(visit, LOG_IN), "\"password\":\"plum *wïne\"");
    assert_true(was_recorded(visit, "*****") && !was_recorded(visit, "plum"));
    for (int i = 0; i < 20; i++) {
        run_tick(visit, 0, "ééééééé");
    }
    assert_int_equal(visit->lobby->password_length, 10 + (127 - 11) / 2);
}

TEST(a_token_is_kept_from_the_game_and_given_back_to_its_own_server_alone) {
    const char *folder = temp_folder();
    Venue venue = open_venue();
    Visit *visit = visit_at(venue, folder);
    welcome(visit);
    assert_true(was_recorded(visit, "Mei") && !was_recorded(visit, "jade-tally"));
    end_visit(visit);

    Visit *elsewhere = visit_at(open_venue(), folder);
    press(elsewhere, RESUME);
    assert_int_equal(elsewhere->lobby->refusals, 1);
    assert_contains(heard_after(elsewhere, CHAT), "Tea?");

    visit = visit_at(venue, folder);
    assert_contains(heard_after(visit, RESUME), "\"token\":\"jade-tally\"");
}

TEST(a_token_is_forgotten_on_logging_out_or_when_it_has_expired) {
    for (int expires = 0; expires < 2; expires++) {
        const char *folder = temp_folder();
        Venue venue = open_venue();
        Visit *visit = visit_at(venue, folder);
        welcome(visit);
        if (expires) {
            tell(visit, "{\"RpRefusal\":{\"reason\":\"expired\"}}");
            PLAY_UNTIL(visit, visit->lobby->refusals);
        } else {
            assert_contains(heard_after(visit, LOG_OUT), "RpLogOut");
        }
        end_visit(visit);
        visit = visit_at(venue, folder);
        press(visit, RESUME);
        assert_int_equal(visit->lobby->refusals, 1);
    }
}

TEST(tokens_of_version_1_still_open) {
    const char *folder = temp_folder();
    File kept = read_file(SOURCE_FOLDER "/tests/data/version_1_tokens.sav");
    write_file(format("%s/tokens.sav", folder), kept.data, kept.size);
    Visit *visit = open_visit((RpServiceDesc){.server = "ws://127.0.0.1:9", .save_folder = folder});
    assert_string_equal(visit->run.login->own.token, "jade-tally");
}

TEST(a_lost_connection_is_told_after_its_last_words_and_made_again) {
    Visit *visit = visit_at(open_venue(), NULL);
    welcome(visit);
    tell(visit, "{\"Chat\":{\"number\":1}}");
    wire_close(visit->server);
    PLAY_UNTIL(visit, visit->lobby->losses);
    assert_true(visit->lobby->loss.retrying && visit->lobby->heard.number == 1);
    assert_true(visit->run.is_connected);
    press(visit, CHAT);
    greet(visit);
    assert_contains(heard_after(visit, RESUME), "jade-tally");
    press(visit, HANG_UP);
    wire_drain(visit->server);
    assert_false(visit->run.is_connected);
}

TEST(a_server_of_another_game_or_version_is_left_and_the_game_is_told_why) {
    static const char *const cases[][2] = {
        {"{\"RpGreeting\":{\"game\":\"chess\"}}", "another game"},
        {"{\"RpGreeting\":{\"game\":\"lobby\",\"data\":\"0123456789abcdef\"}}", "another version"},
        {"<html>", "not for this game"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Visit *visit = call_at(open_venue(), (RpServiceDesc){0});
        answer_call(visit);
        tell(visit, cases[i][0]);
        PLAY_UNTIL(visit, visit->lobby->losses);
        assert_contains(visit->lobby->loss.text, cases[i][1]);
        assert_true(!visit->lobby->loss.retrying && !visit->lobby->greetings);
    }
}

TEST(a_bad_link_delays_messages_and_neither_loses_nor_reorders_them) {
    Visit *visit = call_at(open_venue(), (RpServiceDesc){.net_sim = "rtt=60,jitter=25,loss=30"});
    greet(visit);
    double start = seconds_now();
    for (int number = 1; number <= 600; number++) {
        tell(visit, format("{\"Chat\":{\"number\":%d}}", number));
    }
    PLAY_UNTIL(visit, visit->lobby->heard.number == 600);
    assert_true(seconds_now() - start > 0.06);
}

TEST(with_no_server_a_player_is_told_and_a_headless_run_stops) {
    Visit *visit = open_visit((RpServiceDesc){0});
    press(visit, CONNECT);
    assert_contains(visit->lobby->loss.text, "--server URL");
    visit = call_at(open_venue(), (RpServiceDesc){0});
    PLAY_UNTIL(visit, visit->lobby->losses == 2);
    assert_true(visit->lobby->loss.retrying && !visit->failure);
    visit = call_at(open_venue(), (RpServiceDesc){.headless = true});
    PLAY_UNTIL(visit, visit->failure);
    assert_contains(visit->failure, "cannot connect to 127.0.0.1");
}

TEST(a_bad_server_flag_is_refused) {
    static const char *const cases[][3] = {
        {PROGRAM_FIXTURE, "ws://127.0.0.1:9", "talks to no server"},
        {PROGRAM_ARENA, "http://127.0.0.1:9", "ws:// or wss://"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Result result = RUN(cases[i][0], "--headless", "--ticks", "1", "--server", cases[i][1]);
        assert_exit(result, 2);
        assert_contains(result.err, cases[i][2]);
    }
}
