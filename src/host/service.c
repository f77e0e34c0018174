#include "host/service.h"

#include "core/messages.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WAITING_BYTES = 16 << 20, BYTES_PER_TICK = 64 << 10 };

static const RpService *service_of(const RpServiceRun *run) {
    return run->exchange.cartridge->game.service.service_;
}

void rp_service_send_(RpExchange *exchange, const RpType *type, const void *value) {
    RpServiceRun *run = exchange->run_;
    run->failed = run->failed ||
                  !rp_message_write(exchange->cartridge, type, value, &run->waiting, &run->failure);
    if (!run->failed && run->waiting.size > MAX_WAITING_BYTES) {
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
    free(run->exchange.memory);
    rp_bytes_free(&run->sent);
    rp_bytes_free(&run->waiting);
    *run = (RpServiceRun){0};
}

static bool open_service(RpServiceRun *run, RpError *error) {
    const RpService *service = service_of(run);
    if (!service->exchange) {
        return rp_fail(error, "RP_SERVICE needs a service with an .exchange function");
    }
    run->exchange.memory = rp_allocate(service->memory_size);
    run->exchange.tuning = run->exchange.cartridge->tuning;
    run->exchange.tick = 1;
    run->exchange.run_ = run;
    const char *problem = service->open ? service->open(&run->exchange) : NULL;
    bool fine = succeeded(run, problem, error);
    run->open = !problem;
    if (problem) {
        release(run);
    }
    return fine;
}

/* A tick that failed was never confirmed, and no tick's messages go twice. */
static void collect(RpServiceRun *run, const RpSimulation *simulation) {
    const RpEffects *effects = &simulation->effects;
    bool fresh = !simulation->failed && run->collected != simulation->clock.tick + 1;
    run->collected = run->exchange.tick = simulation->clock.tick + 1;
    run->exchange.tuning = run->exchange.cartridge->tuning;
    run->exchange.message_count = 0;
    rp_bytes_cut(&run->sent, 0);
    for (int i = 0; fresh && i < rp_effect_count(effects); i++) {
        const RpEffect *effect = rp_effect_at(effects, i);
        if (effect->kind == RP_EFFECT_SEND) {
            rp_bytes_add(&run->sent, effects->text.data + effect->name,
                         effect->detail - effect->name);
            run->exchange.message_count++;
        }
    }
}

static bool exchange_messages(RpServiceRun *run, const RpSimulation *simulation, RpInputs *inputs,
                              RpError *error) {
    RpBytes *waiting = &run->waiting;
    if (run->delivered) {
        memmove(waiting->data, waiting->data + run->delivered, waiting->size - run->delivered);
        rp_bytes_cut(waiting, waiting->size - run->delivered);
    }
    collect(run, simulation);
    const char *problem = service_of(run)->exchange(&run->exchange);
    RpReader row = {waiting->data, waiting->size};
    RpMessage message;
    for (int i = 0; i < RP_MAX_MESSAGES_PER_TICK && row.at < BYTES_PER_TICK; i++) {
        if (!rp_message_next(&row, &message)) {
            break;
        }
    }
    inputs->messages = waiting->data;
    inputs->messages_size = run->delivered = row.at;
    return succeeded(run, problem, error);
}

static void close_service(RpServiceRun *run, const RpSimulation *simulation) {
    collect(run, simulation);
    if (service_of(run)->close) {
        service_of(run)->close(&run->exchange);
    }
    release(run);
}

const RpServiceDriver rp_service_driver_ = {open_service, exchange_messages, close_service};
