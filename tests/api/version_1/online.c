/* Messages, a service, and a refereed match. */
#include "world.h"

enum { MATCH_ID = 7, FIRST_ROPE = 3 };

RP_STRUCT(Report, (int32_t, numbers, 8));

/* What a game with no service of its own names in RP_GAME. */
const RpLinkedService remote = RP_REMOTE;

static void step_tug(Tug *tug, RpTick *tick) {
    tug->rope += 2 * rp_held(tick, 0, CONFIRM) + rp_held(tick, 0, UP) - rp_held(tick, 1, CONFIRM);
    if (tick->number == 300) {
        rp_event(tick, "ending", "time");
    }
}

RP_MATCH_RULES(tug_rules, Tug, 2, step_tug);

typedef struct Tavern {
    RpReferee *referee;
    RpNewsCursor cursor;
} Tavern;

static void pull(const void *tug, RpBot *bot) {
    int *pulls = bot->memory;
    if (((const Tug *)tug)->rope > 0 && ++*pulls % 3 && rp_random_chance(&bot->rng, 0.8f)) {
        rp_bot_hold(bot, CONFIRM);
    }
}

static const char *open_tavern(RpExchange *exchange) {
    Tavern *self = exchange->memory;
    self->referee =
        rp_referee_new(&(RpRefereeDesc){.cartridge = exchange->cartridge,
                                        .rules = &tug_rules,
                                        .first = &(Tug){FIRST_ROPE},
                                        .match = MATCH_ID,
                                        .monsters[1] = {.play = pull, .memory_size = sizeof(int)},
                                        .secret = exchange->seed,
                                        .journal = NULL,
                                        .journal_size = 0});
    return exchange->folder && !*exchange->folder ? "the folder has no name" : NULL;
}

static const char *run_tavern(RpExchange *exchange) {
    Tavern *self = exchange->memory;
    RpVerdict verdict = RP_VERDICT_TAKEN;
    for (int i = 0; i < exchange->message_count; i++) {
        RpMatchPlay play;
        RpLogIn who;
        if (rp_service_receive(exchange, i, RpMatchPlay, &play)) {
            verdict = rp_referee_hear(self->referee, 0, &play);
        } else if (rp_service_receive(exchange, i, RpLogIn, &who)) {
            RpWelcome welcome = {0};
            rp_text_set(welcome.name, who.name);
            rp_service_send(exchange, RpWelcome, &welcome);
        }
    }
    rp_referee_tick(self->referee);
    for (RpMatchNews news; rp_referee_news(self->referee, 0, &self->cursor, &news);) {
        rp_service_send(exchange, RpMatchNews, &news);
    }
    RpStanding standing = rp_referee_standing(self->referee);
    Report report = {{verdict + exchange->tick, standing.clock, standing.sealed_tick,
                      ((const Tug *)standing.state)->rope, standing.missed[0], !standing.ending,
                      standing.journal && standing.journal_size >= self->cursor.offset,
                      ((const Tuning *)exchange->tuning)->metals.count}};
    rp_service_send(exchange, Report, &report);
    return standing.failure;
}

static void close_tavern(RpExchange *exchange) {
    rp_referee_free(((Tavern *)exchange->memory)->referee);
}

const RpService tavern = {.memory_size = sizeof(Tavern),
                          .open = open_tavern,
                          .exchange = run_tavern,
                          .close = close_tavern};

void use_server(World *world, RpTick *tick) {
    if (tick->number == 1) {
        rp_send(tick, RpLogIn, &(RpLogIn){.name = "Guest"});
        rp_match_start(&world->contest, &(Tug){FIRST_ROPE}, MATCH_ID, 0);
    }
    for (int i = 0; i < rp_message_count(tick); i++) {
        Report report;
        RpWelcome welcome;
        if (rp_receive(tick, i, Report, &report)) {
            KEEP(Report, report);
        } else if (rp_receive(tick, i, RpWelcome, &welcome)) {
            KEEP(RpWelcome, welcome);
        }
    }
    rp_match_step(tick, &world->contest, &tug_rules, .outer_seat = 1,
                  .idle = tick->number % 40 > 30, .also_held = 1u << UP);
    NOTE(world->contest.match.status, world->contest.sealed.rope, world->contest.predicted.rope);
}
