/* The host's side of a service, with a game that answers each number with the same number. */
#include "host/service.h"
#include "support/rig.h"

RP_STRUCT(Number, (int32_t, value), (float, weight));

typedef struct Post {
    int32_t to_send; /* at the next exchange */
    int32_t sent;
    int32_t returned;
    float weight;
    int32_t *returned_at_close;
} Post;

static void echo(Number *last, RpTick *tick) {
    for (int i = 0; i < rp_message_count(tick); i++) {
        if (rp_receive(tick, i, Number, last)) {
            rp_send(tick, Number, last);
        }
    }
}

static const char *trade(RpExchange *exchange) {
    Post *post = exchange->memory;
    for (int i = 0; i < exchange->message_count; i++) {
        Number number;
        assert_true(rp_service_receive(exchange, i, Number, &number));
        assert_int_equal(number.value, ++post->returned);
    }
    for (; post->to_send > 0; post->to_send--) {
        rp_service_send(exchange, Number, &(Number){++post->sent, post->weight});
    }
    return post->to_send ? "the post is on strike" : NULL;
}

static void close_post(RpExchange *exchange) {
    Post *post = exchange->memory;
    trade(exchange);
    if (post->returned_at_close) {
        *post->returned_at_close = post->returned;
    }
}

static const RpService post_office = {sizeof(Post), .exchange = trade, .close = close_post};
RP_PROGRAM_(echo_game, Number, .id = "echo", .step = echo, .service = RP_SERVICE(post_office));

typedef struct Pair {
    RpSimulation *game;
    RpServiceRun run;
    Post *post;
} Pair;

static void close_pair(void *thing) {
    Pair *pair = thing;
    rp_service_close(&pair->run, pair->game);
}

static Pair *open_pair(void) {
    Pair *pair = scratch(sizeof *pair);
    RpError error;
    pair->game = start_game(&echo_game, NULL);
    assert_true(rp_service_open(&pair->run, pair->game->cartridge, &(RpServiceDesc){1}, &error));
    pair->post = pair->run.exchange.memory;
    return at_test_end(close_pair, pair);
}

/* Returns why the exchange failed, or "". */
static const char *run_tick(Pair *pair) {
    RpInputs inputs = {0};
    RpError error;
    if (!rp_service_exchange(&pair->run, pair->game, &inputs, &error)) {
        return format("%s", error.text);
    }
    assert_true(rp_simulation_step(pair->game, &inputs));
    assert_int_equal(pair->run.exchange.tick, pair->game->clock.tick);
    return "";
}

TEST(a_burst_from_a_service_is_spread_over_ticks_and_the_last_ticks_messages_reach_close) {
    Pair *pair = open_pair();
    int32_t *returned = scratch(sizeof *returned);
    *pair->post = (Post){600, .returned_at_close = returned};
    for (int tick = 1; tick <= 3; tick++) {
        assert_string_equal(run_tick(pair), "");
        assert_int_equal(((Number *)pair->game->state)->value, rp_min_int(256 * tick, 600));
    }
    close_pair(pair);
    assert_int_equal(*returned, 600);
}

TEST(a_service_that_fails_floods_or_sends_nonsense_stops_the_run) {
    static const struct {
        Post post;
        const char *error;
    } cases[] = {{{-1}, "the service: the post is on strike"},
                 {{1, .weight = INFINITY}, "Number.weight is not a finite number"},
                 {{600000}, "more than 16 MiB"}};
    for (int i = 0; i < RP_LENGTH(cases); i++) {
        Pair *pair = open_pair();
        *pair->post = cases[i].post;
        assert_contains(run_tick(pair), cases[i].error);
    }
}
