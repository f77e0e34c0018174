/* The arena's server, behind a pretended delay. In the second duel the player is let in late, and
 * later their inputs are held up until long after the deadline. */
#include "arena.h"

#include <stdio.h>
#include <stdlib.h>

enum { DELAY_TICKS = 4, LATE_TICKS = 90, STALL_FROM = 150, STALL_UNTIL = 180, QUEUE = 64 };

typedef struct Server {
    RpReferee *referee;
    Offer offer;
    bool offered;
    RpNewsCursor cursor;
    RpMatchPlay plays[QUEUE];
    int32_t due[QUEUE];
    int queued;
    int heard;
} Server;

static const char *open_arena(RpExchange *exchange) {
    fprintf(stderr, "the service opened, %s\n", exchange->folder ? "with a folder" : "in memory");
    return getenv("ARENA_SHUT") ? "the arena is shut" : NULL;
}

static void begin_duel(RpExchange *exchange, int32_t round) {
    Server *server = exchange->memory;
    rp_referee_free(server->referee);
    *server = (Server){.offer = {(uint32_t)round, round % 2, exchange->seed + round, 300, 1000}};
    Duel first = duel_from(&server->offer);
    RpRefereeDesc desc = {exchange->cartridge, &duel_rules, &first, server->offer.match,
                          .secret = ~exchange->seed};
    desc.monsters[1 - server->offer.seat].play = duel_play;
    desc.monsters[1 - server->offer.seat].memory_size = sizeof(uint32_t);
    server->referee = rp_referee_new(&desc);
}

static void read_messages(RpExchange *exchange) {
    Server *server = exchange->memory;
    for (int i = 0; i < exchange->message_count; i++) {
        Ready ready;
        Report report;
        if (rp_service_receive(exchange, i, Ready, &ready)) {
            begin_duel(exchange, ready.round);
        } else if (rp_service_receive(exchange, i, Report, &report)) {
            uint64_t hash = rp_hash(RP_TYPE(Duel), rp_referee_standing(server->referee).state);
            rp_service_send(exchange, Ruling, &(Ruling){hash == report.hash});
        } else if (rp_service_receive(exchange, i, RpMatchPlay,
                                      &server->plays[server->queued % QUEUE])) {
            server->due[server->queued++ % QUEUE] = exchange->tick + DELAY_TICKS;
        }
    }
}

static const char *run_arena(RpExchange *exchange) {
    Server *server = exchange->memory;
    read_messages(exchange);
    int32_t clock = rp_referee_standing(server->referee).clock;
    bool troubled = server->offer.match == 2;
    bool stalled = troubled && clock >= STALL_FROM && clock < STALL_UNTIL;
    while (!stalled && server->heard < server->queued &&
           server->due[server->heard % QUEUE] <= exchange->tick) {
        rp_referee_hear(server->referee, server->offer.seat,
                        &server->plays[server->heard++ % QUEUE]);
    }
    rp_referee_tick(server->referee);
    if (!server->offered && (!troubled || clock >= LATE_TICKS)) {
        server->offered = true;
        rp_service_send(exchange, Offer, &server->offer);
    }
    RpMatchNews news;
    if (server->offered &&
        rp_referee_news(server->referee, server->offer.seat, &server->cursor, &news)) {
        rp_service_send(exchange, RpMatchNews, &news);
    }
    return rp_referee_standing(server->referee).failure;
}

static void close_arena(RpExchange *exchange) {
    rp_referee_free(((Server *)exchange->memory)->referee);
    fprintf(stderr, "the service closed\n");
}

const RpService arena_service = {sizeof(Server), open_arena, run_arena, close_arena};
