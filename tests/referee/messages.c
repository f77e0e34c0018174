/* Messages between a tick and its bytes, and in a replay. */
#include "core/messages.h"
#include "core/replay.h"
#include "support/rig.h"

RP_ENUM(Drink, DRINK_TEA, DRINK_WINE);
RP_ROW(Dish, dishes);
RP_STRUCT(Menu, (RP_LIST(int32_t, 4), dishes));
RP_STRUCT(Order, (Drink, drink), (Dish, dish), (float, tip), (RP_TEXT(8), name));
RP_STRUCT(Ledger, (uint32_t, entries, 6000));
RP_STRUCT(Inn, (RP_LIST(Order, 4), orders), (int32_t, arrived));

static void take_orders(Inn *inn, RpTick *tick) {
    inn->arrived = rp_message_count(tick);
    for (int i = -1; i <= inn->arrived; i++) {
        Order order;
        if (rp_receive(tick, i, Order, &order)) {
            *rp_list_add(&inn->orders) = order;
        }
    }
}

RP_PROGRAM_(inn_game, Inn, .id = "inn", .step = take_orders, .tuning = RP_TYPE(Menu));

static RpSimulation *open_inn(void) {
    return start_game(&inn_game, bake(ASSETS("tuning.ini", "dishes = 5, 6\n")));
}

/* Writes a value under the name Order, as another version of the game might. */
static void add_as_order(RpBytes *row, const RpType *type, const void *value) {
    RpType renamed = *type;
    RpError error;
    renamed.name = "Order";
    expect(rp_message_write(NULL, &renamed, value, row, &error), "%s", error.text);
}

static const Inn *deliver(RpSimulation *game, const RpBytes *row) {
    assert_true(rp_simulation_step(game, &(RpInputs){.messages = row->data, row->size}));
    return game->state;
}

RP_STRUCT(LooseOrder, (bool, novelty), (int32_t, dish), (int32_t, drink));

TEST(messages_arrive_in_order_by_the_names_of_their_types_and_fields) {
    RpSimulation *game = open_inn();
    RpBytes *row = new_bytes();
    RpError error;
    assert_true(rp_message_write(game->cartridge, RP_TYPE(Order), &(Order){1, 0, 2.5f, "Mei"}, row,
                                 &error));
    assert_true(rp_message_write(game->cartridge, RP_TYPE(Menu), &(Menu){0}, row, &error));
    add_as_order(row, RP_TYPE(LooseOrder), &(LooseOrder){true, 1, 0});
    const Inn *inn = deliver(game, row);
    assert_int_equal(inn->arrived, 3);
    assert_int_equal(inn->orders.count, 2);
    assert_int_equal(inn->orders.items[0].drink, DRINK_WINE);
    assert_string_equal(inn->orders.items[0].name, "Mei");
    assert_int_equal(inn->orders.items[1].dish, 1);
    assert_string_equal(inn->orders.items[1].name, "");
    assert_int_equal(deliver(game, new_bytes())->arrived, 0);
}

TEST(a_message_that_names_what_does_not_exist_is_dropped_with_the_reason) {
    static const struct {
        LooseOrder order;
        const char *reason;
    } cases[] = {{{.drink = 2}, "Order.drink is 2, which is no Drink"},
                 {{.drink = -1}, "Order.drink is -1"},
                 {{.dish = 2}, "Order.dish is 2, which is no Dish"}};
    RpSimulation *game = open_inn();
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        RpBytes *row = new_bytes();
        add_as_order(row, RP_TYPE(LooseOrder), &cases[i].order);
        assert_int_equal(deliver(game, row)->orders.count, 0);
        assert_contains(rp_bytes_text(&game->effects.text), cases[i].reason);
    }
}

TEST(no_damage_to_a_message_gives_an_unsound_value) {
    RpSimulation *game = open_inn();
    RpBytes *row = new_bytes();
    add_as_order(row, RP_TYPE(Order), &(Order){1, 0, 1.5f, "Mei"});
    Inn *inn = game->state;
    int dropped = 0;
    for (size_t bit = 0; bit < row->size * 8; bit++) {
        *inn = (Inn){0};
        row->data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        dropped += !deliver(game, row)->orders.count;
        row->data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_in_range(inn->orders.items[0].drink, DRINK_TEA, DRINK_WINE);
        assert_in_range(inn->orders.items[0].dish, 0, 1);
        assert_true(isfinite(inn->orders.items[0].tip));
        assert_null(strchr(inn->orders.items[0].name, 'M' ^ 0x80));
    }
    assert_true(dropped > 100);
}

static const char *send_error(const RpType *type, const void *value) {
    RpSimulation *game = open_inn();
    rp_send_(&(RpTick){.simulation_ = game}, type, value);
    assert_int_equal(rp_effect_count(&game->effects), !game->failed);
    return game->failed ? game->failure.text : "(it was sent)";
}

TEST(a_message_that_could_not_be_received_is_refused_when_it_is_sent) {
    Ledger *ledger = scratch(sizeof *ledger);
    assert_string_equal(send_error(RP_TYPE(Ledger), ledger), "(it was sent)");
    memset(ledger, 0xff, sizeof *ledger);
    assert_contains(send_error(RP_TYPE(Ledger), ledger), "a message holds 16384");
    assert_contains(send_error(RP_TYPE(Order), &(Order){.tip = NAN}), "Order.tip is NaN");
    assert_contains(send_error(RP_TYPE(Order), &(Order){.name = "\xff"}),
                    "Order.name is not UTF-8");
    assert_contains(send_error(RP_TYPE(Drink), &(Drink){0}), "must be an RP_STRUCT");
}

static void close_recorder(void *recorder) {
    rp_recorder_close(recorder);
}

/* Five ticks, of which the second and third get the row. */
static const RpBytes *record(const RpBytes *row) {
    const RpCartridge *cartridge = open_inn()->cartridge;
    RpRecorder *recorder = at_test_end(close_recorder, scratch(sizeof *recorder));
    rp_recorder_open(recorder, cartridge, (RpStart){0}, NULL, 0);
    for (int tick = 1; tick <= 5; tick++) {
        rp_recorder_add_inputs(
            recorder, &(RpInputs){.messages = row->data, tick == 2 || tick == 3 ? row->size : 0});
    }
    return &recorder->bytes;
}

TEST(a_replay_gives_messages_to_their_own_tick_alone_and_refuses_malformed_ones) {
    RpBytes *row = new_bytes();
    add_as_order(row, RP_TYPE(Order), &(Order){0});
    RpReplay replay;
    RpError error;
    assert_true(rp_replay_open(&replay, record(row), &error));
    for (int tick = 1; tick <= 5; tick++) {
        RpInputs inputs;
        assert_true(rp_replay_next(&replay, &inputs));
        assert_int_equal(inputs.messages_size, tick == 2 || tick == 3 ? row->size : 0);
        assert_memory_equal(inputs.messages, row->data, inputs.messages_size);
    }
    rp_bytes_cut(row, row->size - 1);
    assert_false(rp_replay_open(&replay, record(row), &error));
    assert_contains(error.text, "damaged");
}
