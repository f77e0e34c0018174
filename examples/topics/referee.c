/* Messages and a refereed match: a tug of war against a monster that a linked server plays. */
#include <reprise/reprise.h>

#include "assets.h"

enum { WINNING_LEAD = 8 };

/* What both ends share: the match's rules, and two messages. */
RP_STRUCT(Tug, (int32_t, lead));
RP_STRUCT(Challenge, (uint32_t, match));
RP_STRUCT(Accepted, (uint32_t, match));

static void step_tug(Tug *tug, RpTick *tick) {
    tug->lead += rp_pressed(tick, 0, RP_BUTTON_A) - rp_pressed(tick, 1, RP_BUTTON_A);
    if (tug->lead == WINNING_LEAD || tug->lead == -WINNING_LEAD) {
        rp_event(tick, "ending", tug->lead > 0 ? "You win" : "The monster wins");
    }
}

RP_MATCH_RULES(tug_rules, Tug, 2, step_tug);

/* The server, which lives outside the state. */
typedef struct Server {
    RpReferee *referee;
    RpNewsCursor cursor;
} Server;

static void pull(const void *tug, RpBot *bot) {
    (void)tug;
    rp_bot_hold(bot, rp_random_chance(&bot->rng, 0.07f) ? RP_BUTTON_A : -1);
}

static void close_server(RpExchange *exchange) {
    rp_referee_free(((Server *)exchange->memory)->referee);
}

static const char *serve(RpExchange *exchange) {
    Server *server = exchange->memory;
    for (int i = 0; i < exchange->message_count; i++) {
        Challenge challenge;
        RpMatchPlay play;
        if (rp_service_receive(exchange, i, Challenge, &challenge)) {
            RpRefereeDesc desc = {exchange->cartridge, &tug_rules, .match = challenge.match,
                                  .monsters[1].play = pull,
                                  .secret = exchange->seed + challenge.match};
            close_server(exchange);
            *server = (Server){rp_referee_new(&desc)};
            rp_service_send(exchange, Accepted, &(Accepted){challenge.match});
        } else if (server->referee && rp_service_receive(exchange, i, RpMatchPlay, &play)) {
            rp_referee_hear(server->referee, 0, &play);
        }
    }
    if (!server->referee) {
        return NULL;
    }
    rp_referee_tick(server->referee);
    for (RpMatchNews news; rp_referee_news(server->referee, 0, &server->cursor, &news);) {
        rp_service_send(exchange, RpMatchNews, &news);
    }
    return rp_referee_standing(server->referee).failure;
}

static const RpService service = {sizeof(Server), .exchange = serve, .close = close_server};

/* The game. */
RP_MATCH(Contest, Tug);
RP_STRUCT(World, (Contest, contest));

static void step(World *world, RpTick *tick) {
    const RpMatch *match = &world->contest.match;
    if (tick->number == 1 || (match->status == RP_MATCH_OVER && rp_pressed(tick, 0, RP_BUTTON_B))) {
        rp_send(tick, Challenge, &(Challenge){match->id + 1});
    }
    for (int i = 0; i < rp_message_count(tick); i++) {
        Accepted accepted;
        if (rp_receive(tick, i, Accepted, &accepted)) {
            rp_match_start(&world->contest, &(Tug){0}, accepted.match, 0);
        }
    }
    rp_match_step(tick, &world->contest, &tug_rules);
}

static void draw(const World *world, RpCanvas *canvas) {
    const RpMatch *match = &world->contest.match;
    float x = 160 - 7 * (float)world->contest.predicted.lead;
    rp_background(canvas, RP_PALETTE(1));
    rp_box(canvas, rp_rect(159, 70, 2, 60), RP_PALETTE(2));
    rp_line(canvas, rp_vec2(x - 50, 100), rp_vec2(x + 50, 100), RP_PALETTE(7), .thickness = 2);
    rp_sprite(canvas, SPRITE_FLY, rp_vec2(x, 100), .seconds = canvas->seconds, .scale = 2);
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(x - 60, 101), .scale = 2);
    rp_sprite(canvas, SPRITE_FROG, rp_vec2(x + 60, 101), .scale = 2, .flip_x = true,
              .palette = PALETTE_EMBER);
    const char *text = match->status == RP_MATCH_OVER
                           ? rp_format(canvas, "%s. %s plays again.", match->detail,
                                       rp_prompt(canvas, 0, RP_BUTTON_B))
                           : rp_format(canvas, "Tap %s to pull", rp_prompt(canvas, 0, RP_BUTTON_A));
    rp_text(canvas, text, rp_vec2(160, 30), .align = RP_ALIGN_CENTER);
}

RP_GAME(World, .id = "topic-referee", .palette = PALETTE_POND, .step = step, .draw = draw,
        .service = RP_SERVICE(service));
