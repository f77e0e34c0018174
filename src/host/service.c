#include "host/service.h"

#include "host/login.h"
#include "host/remote.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WAITING_BYTES = 16 << 20, BYTES_PER_TICK = 64 << 10 };

static const RpService *service_of(const RpServiceRun *run) {
    return run->exchange.cartridge->game.service.service_;
}

void rp_service_send_(RpExchange *exchange, const RpType *type, const void *value) {
    RpServiceRun *run = exchange->run_;
    run->failed = run->failed ||
                  !rp_message_write(exchange->cartridge, type, value, &run->arrived, &run->failure);
    if (!run->failed && run->arrived.size + run->waiting.size > MAX_WAITING_BYTES) {
        run->failed = true;
        rp_fail(&run->failure, "more than %d MiB of its messages wait for the game; send fewer",
                MAX_WAITING_BYTES >> 20);
    }
}

bool rp_service_receive_(RpExchange *exchange, int index, const RpType *type, void *value) {
    RpServiceRun *run = exchange->run_;
    RpMessage message;
    if (run->failed ||
        !rp_message_find((RpReader){run->sent.data, run->sent.size}, index, type, &message)) {
        return false;
    }
    run->failed = !rp_message_read(exchange->cartridge, message, type, value, &run->failure);
    return !run->failed;
}

static bool succeeded(const RpServiceRun *run, const char *problem, RpError *error) {
    return (!problem && !run->failed) ||
           rp_fail(error, "the service: %.900s", problem ? problem : run->failure.text);
}

static void release(RpServiceRun *run) {
    rp_remote_close(run->remote);
    free(run->login);
    free(run->exchange.memory);
    rp_bytes_free(&run->sent);
    rp_bytes_free(&run->arrived);
    rp_bytes_free(&run->waiting);
    *run = (RpServiceRun){0};
}

static const char *open_linked(RpServiceRun *run, const RpServiceDesc *desc) {
    const RpService *service = service_of(run);
    if (!service->exchange) {
        return "RP_SERVICE needs a service with an .exchange function";
    }
    run->exchange.memory = rp_allocate(service->memory_size);
    run->exchange.seed = desc->seed;
    run->exchange.folder = desc->headless ? NULL : desc->save_folder;
    run->exchange.tuning = run->exchange.cartridge->tuning;
    run->exchange.tick = 1;
    run->exchange.run_ = run;
    return service->open ? service->open(&run->exchange) : NULL;
}

static bool open_service(RpServiceRun *run, const RpServiceDesc *desc, RpError *error) {
    const RpCartridge *cartridge = run->exchange.cartridge;
    bool fine = false;
    if (desc->server || !service_of(run)) {
        run->remote = rp_remote_open(cartridge, desc, error);
        fine = run->open = run->remote;
    } else {
        const char *problem = open_linked(run, desc);
        fine = succeeded(run, problem, error);
        run->open = !problem;
    }
    if (!run->open) {
        release(run);
        return false;
    }
    run->login = rp_allocate(sizeof *run->login);
    rp_login_open(run->login, cartridge, desc->server ? desc->server : "", desc->save_folder);
    return fine;
}

/* A tick that failed was never confirmed, and no tick's messages go twice. */
static void collect(RpServiceRun *run, const RpSimulation *simulation) {
    const RpEffects *effects = &simulation->effects;
    bool fresh = !simulation->failed && run->collected != simulation->clock.tick + 1;
    RpMessage message;
    run->collected = run->exchange.tick = simulation->clock.tick + 1;
    run->exchange.tuning = run->exchange.cartridge->tuning;
    rp_bytes_cut(&run->sent, 0);
    for (int i = 0; fresh && i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_SEND &&
            rp_message_next(
                &(RpReader){effects->text.data + effect->name, effect->detail - effect->name},
                &message)) {
            rp_login_send(run->login, message, &run->sent, &run->arrived);
        }
    }
    run->exchange.message_count = 0;
    for (RpReader row = {run->sent.data, run->sent.size}; rp_message_next(&row, &message);) {
        run->exchange.message_count++;
        if (run->remote) {
            rp_remote_send(run->remote, message);
        }
    }
}

static void deliver(RpServiceRun *run, RpInputs *inputs) {
    RpBytes *waiting = &run->waiting;
    RpMessage message;
    if (run->delivered) {
        memmove(waiting->data, waiting->data + run->delivered, waiting->size - run->delivered);
        rp_bytes_cut(waiting, waiting->size - run->delivered);
    }
    for (RpReader row = {run->arrived.data, run->arrived.size}; rp_message_next(&row, &message);) {
        rp_login_receive(run->login, message, waiting);
    }
    rp_bytes_cut(&run->arrived, 0);
    RpReader row = {waiting->data, waiting->size};
    for (int i = 0; i < RP_MAX_MESSAGES_PER_TICK && row.at < BYTES_PER_TICK; i++) {
        if (!rp_message_next(&row, &message)) {
            break;
        }
    }
    inputs->messages = waiting->data;
    inputs->messages_size = run->delivered = row.at;
}

/* What a game sends leaves before the wait for the next tick, and what came in that wait is taken.
 * A server that sends faster than the game takes is left unread. */
static bool exchange_with_remote(RpServiceRun *run, const RpEffects *effects, RpError *error) {
    bool has_room = run->waiting.size < MAX_WAITING_BYTES;
    bool fine = !has_room || rp_remote_poll(run->remote, &run->arrived, error);
    if (fine && rp_remote_await_tick(run->remote, rp_effects_clock_rate(effects)) && has_room) {
        fine = rp_remote_poll(run->remote, &run->arrived, error);
    }
    run->is_connected = rp_remote_is_wanted(run->remote);
    return fine;
}

static bool exchange_messages(RpServiceRun *run, const RpSimulation *simulation, RpInputs *inputs,
                              RpError *error) {
    collect(run, simulation);
    rp_login_take_typing(run->login, &simulation->effects, inputs);
    bool fine = run->remote ? exchange_with_remote(run, &simulation->effects, error)
                            : succeeded(run, service_of(run)->exchange(&run->exchange), error);
    deliver(run, inputs);
    return fine;
}

static void close_service(RpServiceRun *run, const RpSimulation *simulation) {
    collect(run, simulation);
    if (!run->remote && service_of(run)->close) {
        service_of(run)->close(&run->exchange);
    }
    release(run);
}

const RpServiceDriver rp_service_driver_ = {open_service, exchange_messages, close_service};
