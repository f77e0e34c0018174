/* The limits on a game, its frames, its flags and its messages. */
#include "limits/limits.h"

#include "draw/space.h"
#include "host/bindings.h"
#include "host/link.h"
#include "host/options.h"
#include "host/remote.h"
#include "net/frames.h"
#include "net/wire.h"

#include <reprise/routes.h>

RP_STRUCT(World, (RpScenes, scenes), (RpUi, ui));
RP_STRUCT(Letter, (RP_TEXT(17000), text));
RP_PROGRAM_(plain, World, .id = "plain");

static const char *verdict_on(const RpPack *pack, const RpGame *game) {
    return game_error(&(RpProgram){game, RP_TYPE(World)}, pack, NULL);
}

static void choose(void *world, RpTick *tick) {
    (void)world, (void)tick;
}

static void play(const void *world, RpBot *bot) {
    (void)world, (void)bot;
}

TEST(a_games_numbers_and_names_reach_their_limits) {
    cap_at(128);
    const RpPack *pack = bake(temp_folder());
    for (int past = 0; past < 2; past++) {
        const char *name = repeated("a", 31 + past);
        const struct {
            RpGame game;
            const char *refusal;
        } cases[] = {{{"a", .width = 4096 + past}, "1 to 4096"},
                     {{"a", .height = 4096 + past}, "1 to 4096"},
                     {{"a", .tick_rate = 1000 + past}, "1 to 1000"},
                     {{"a", .players = 4 + past}, "1 to 4"},
                     {{name}, "1 to 31"},
                     {{"a", .actions = {{name}}}, "1 to 31"},
                     {{"a", .scenes = {{name}}}, "1 to 31"},
                     {{"a", .bots = {{name, play}}}, "1 to 31"},
                     {{"a", .menu = {{name, "A", NULL, choose}}}, "1 to 31"}};
        for (int i = 0; i < RP_LENGTH(cases); i++) {
            assert_contains(verdict_on(pack, &cases[i].game),
                            past ? cases[i].refusal : "it opened");
        }
    }
}

TEST(an_action_takes_six_controls) {
    RpCartridge *cartridge = open_game(&plain, NULL, NULL);
    RpError error;
    cartridge->game.actions[0].keys = "A B C D E F";
    assert_true(rp_bindings_defaults(&(RpBindings){0}, cartridge, &error));
    cartridge->game.actions[0].keys = "A B C D E F G";
    assert_false(rp_bindings_defaults(&(RpBindings){0}, cartridge, &error));
    assert_contains(error.text, "6 controls");
}

TEST(a_ui_takes_64_widgets_and_cuts_a_label_after_159_bytes) {
    RpSimulation *game = start_game(&plain, NULL);
    RpUi *ui = &((World *)game->state)->ui;
    RpTick tick = {1, .simulation_ = game};
    rp_ui_begin(&tick, ui, 0);
    for (int i = 0; i < 64; i++) {
        rp_button(&tick, ui, rp_rect(0, 0, 1, 1), repeated("a", 159 + i));
        assert_int_equal(strlen(ui->widgets.items[i].text), 159);
    }
    assert_false(game->failed);
    rp_button(&tick, ui, rp_rect(0, 0, 1, 1), "a");
    assert_contains(game->failure.text, "up to 64 widgets");
}

TEST(a_frame_formats_256_kib) {
    RpCanvas *canvas = open_canvas(open_game(&plain, NULL, NULL));
    assert_int_equal(strlen(rp_format(canvas, "%*d", (256 << 10) - 1, 1)), (256 << 10) - 1);
    assert_true(rp_draw_finish(canvas->list_));
    rp_draw_begin(canvas->list_, 1, 1);
    assert_string_equal(rp_format(canvas, "%*d", 256 << 10, 1), "");
    assert_contains(canvas->list_->failure.text, "256 KiB");
}

TEST(set_may_be_given_256_times) {
    const char *arguments[1 + 2 * 257] = {"game"};
    RpOptions options;
    RpError error;
    for (int i = 1; i < RP_LENGTH(arguments); i++) {
        arguments[i] = i % 2 ? "--set" : "a=1";
    }
    assert_true(rp_options_parse(&options, 1 + 2 * 256, arguments, &error));
    assert_int_equal(options.override_count, 256);
    assert_false(rp_options_parse(&options, 1 + 2 * 257, arguments, &error));
    assert_contains(error.text, "256 times");
}

/* Its object, its field's kind and name, and the text's length and end take 12 bytes. */
TEST(a_message_holds_16_kib) {
    Letter *letter = scratch(sizeof *letter);
    RpBytes *row = new_bytes();
    RpMessage message;
    RpError error;
    memset(letter->text, 'a', 16384 - 12);
    assert_true(rp_message_write(NULL, RP_TYPE(Letter), letter, row, &error));
    assert_true(rp_message_next(&(RpReader){row->data, row->size}, &message));
    assert_int_equal(message.value.size, 16384);
    letter->text[16384 - 12] = 'a';
    assert_false(rp_message_write(NULL, RP_TYPE(Letter), letter, row, &error));
    assert_contains(error.text, "16385 bytes");
}

static const char *verdict_on_frame(const char *text) {
    RpError error;
    RpReader frame = {(const uint8_t *)text, strlen(text)};
    return rp_frame_to_message(frame, new_bytes(), &error) ? "taken" : format("%s", error.text);
}

TEST(a_servers_frame_holds_64_kib_and_its_message_16) {
    const char *letter = "{\"Letter\":{\"text\":\"";
    assert_contains(verdict_on_frame(format("%-65536s", "{\"Letter\":{}}")), "taken");
    assert_contains(verdict_on_frame(format("%-65537s", "{\"Letter\":{}}")), "over 65536 bytes");
    assert_contains(verdict_on_frame(format("%s%*d\"}}", letter, 16384 - 12, 1)), "taken");
    assert_contains(verdict_on_frame(format("%s%*d\"}}", letter, 16384 - 11, 1)), "16384 bytes");
}

/* No URL here is connected to: a server's is only kept, and the relay's is of the wrong kind. */
TEST(a_servers_url_and_a_rooms_code_reach_their_limits) {
    const RpCartridge *cartridge = open_game(&plain, NULL, NULL);
    for (int past = 0; past < 2; past++) {
        RpError error = {""};
        RpServiceDesc desc = {.server = format("ws://localhost/%s", repeated("a", 240 + past))};
        RpRemote *remote = rp_remote_open(cartridge, &desc, &error);
        assert_int_equal(remote == NULL, past);
        if (remote) {
            rp_remote_close(remote);
        }
        assert_int_equal(strstr(error.text, "over 255 bytes") != NULL, past);
        assert_false(rp_link_open_room(scratch(sizeof(RpLink)), "none", repeated("a", 32 + past), 0,
                                       0, &error));
        assert_int_equal(strstr(error.text, "up to 32 letters") != NULL, past);
    }
}

TEST(a_packet_may_be_1200_bytes) {
    RpBytes *bytes = new_bytes();
    RpPacket packet = {RP_PACKET_STREAM, .bytes = {scratch(1200), 1000}};
    rp_packet_write(&packet, bytes);
    packet.bytes.size += 1200 - bytes->size;
    for (size_t size = 1200; size <= 1201; size++, packet.bytes.size++) {
        rp_packet_write(&packet, bytes);
        assert_int_equal(bytes->size, size);
        assert_int_equal(rp_packet_read(&(RpPacket){0}, bytes->data, size), size == 1200);
    }
}

TEST(a_light_counts_within_64_metres_of_the_eye_and_32_up_or_down) {
    static const RpVec3 edges[] = {{64, 0, 0}, {0, 32, 0}, {0, -32, 0}, {0, 0, 64}};
    RpCanvas *canvas = open_canvas(open_game(&plain, NULL, NULL));
    RpEye eye = {0};
    rp_space(canvas, eye);
    for (int i = 0; i < RP_LENGTH(edges); i++) {
        rp_light(canvas, rp_vec3_scale(edges[i], 0.999f), 100, RP_WHITE, 1);
        assert_int_equal(rp_space_stage(canvas->list_)->lamp_count, i + 1);
        rp_light(canvas, edges[i], 100, RP_WHITE, 1);
        assert_int_equal(rp_space_stage(canvas->list_)->lamp_count, i + 1);
    }
}

static int cost_at(const void *middles, int x, int y) {
    return x == 1 && y < 2 ? ((const int *)middles)[y] : 1;
}

/* Two cells of the second column have these costs. */
static RpRoute route_to(RpCell to, RpCell high, int upper, int lower) {
    RpRouteDesc desc = {.to = to, .high = high, .cost = cost_at, .context = (int[]){upper, lower}};
    desc.scratch_size = RP_ROUTE_SCRATCH((high.x + 1) * (high.y + 1));
    desc.scratch = scratch(desc.scratch_size);
    return rp_route(&desc);
}

TEST(a_route_crosses_1024_cells_each_way) {
    cap_at(128);
    assert_int_equal(route_to(rp_cell(1023, 1023), rp_cell(1023, 1023), 1, 1).length, 2 * 1023);
    assert_contains(route_to(rp_cell(0, 0), rp_cell(1024, 0), 1, 1).error, "RP_ROUTE_MAX_SIDE");
    assert_contains(route_to(rp_cell(0, 0), rp_cell(0, 1024), 1, 1).error, "RP_ROUTE_MAX_SIDE");
}

/* The way round, through the lower cell, is two steps longer. */
TEST(a_cell_costs_250_at_most) {
    assert_int_equal(route_to(rp_cell(2, 0), rp_cell(2, 1), 250, 247).length, 4);
    assert_int_equal(route_to(rp_cell(2, 0), rp_cell(2, 1), 252, 249).length, 2);
}
