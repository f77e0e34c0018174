#include "core/simulation.h"

#include "core/fields.h"
#include "core/inspect.h"

#include <reprise/state.h>

#include <stdlib.h>
#include <string.h>

RpError *rp_misuse(const RpTick *tick) {
    RpSimulation *simulation = tick->simulation_;
    bool first = !simulation->failed;
    simulation->failed = true;
    return first ? &simulation->failure : &simulation->ignored;
}

void rp_call(RpTick *tick, void (*function)(void *, RpTick *)) {
    const RpSimulation *simulation = tick->simulation_;
    if (function) {
        simulation->cartridge->program->call_step(function, simulation->state, tick);
    }
}

static RpTick begin_tick(RpSimulation *simulation) {
    rp_effects_clear(&simulation->effects);
    simulation->failed = false;
    return (RpTick){.number = simulation->clock.tick,
                    .seconds = 1 / (float)simulation->cartridge->game.tick_rate,
                    .seed = simulation->seed,
                    .tuning = simulation->cartridge->tuning,
                    .derived = simulation->derived,
                    .scratch = simulation->scratch,
                    .simulation_ = simulation};
}

static void refresh_derived(RpSimulation *simulation) {
    const RpDerived *derived = &simulation->cartridge->game.derived;
    if (derived->refresh_) {
        derived->refresh_(simulation);
    }
}

static bool end_tick(RpSimulation *simulation) {
    const RpType *type = simulation->cartridge->program->state;
    if (simulation->failed || !rp_check_value(type, simulation->state, &simulation->failure)) {
        simulation->failed = true;
        return rp_fail_within(&simulation->failure, "tick %d: ", (int)simulation->clock.tick);
    }
    refresh_derived(simulation);
    return true;
}

/* The first generator is rp_rng(seed). Each later one is seeded from the one before. A refereed
 * match's states must start as the referee's do. */
static void seed_generators(const RpType *type, void *value, uint64_t *seed) {
    if (rp_same_type(type, RP_TYPE(RpRng))) {
        *(RpRng *)value = rp_rng(*seed);
        *seed = ~((RpRng *)value)->state;
    } else if (type->kind == RP_KIND_ARRAY && !rp_is_scalar(type->element)) {
        for (int i = 0; i < type->capacity; i++) {
            seed_generators(type->element, rp_item_at(type, value, i), seed);
        }
    } else if (type->kind == RP_KIND_STRUCT && strcmp(type->fields->type->name, "RpMatch") != 0) {
        for (const RpField *field = type->fields; field < type->fields + type->count; field++) {
            seed_generators(field->type, rp_field_at(field, value), seed);
        }
    }
}

bool rp_simulation_open(RpSimulation *simulation, const RpCartridge *cartridge, RpStart start) {
    const RpType *type = cartridge->program->state;
    *simulation = (RpSimulation){cartridge, rp_allocate(type->size), start.seed};
    simulation->inputs.seats[0].joined = true;
    if (cartridge->game.scratch_size) {
        simulation->scratch = rp_allocate(cartridge->game.scratch_size);
    }
    seed_generators(type, simulation->state, &start.seed);
    if (cartridge->profile && start.profile) {
        memcpy(rp_field_at(cartridge->profile, simulation->state), start.profile,
               cartridge->profile->type->size);
    }
    RpTick tick = begin_tick(simulation);
    rp_scenes_start(&tick, start.scene);
    return end_tick(simulation);
}

bool rp_simulation_step(RpSimulation *simulation, const RpInputs *inputs) {
    const RpCartridge *cartridge = simulation->cartridge;
    simulation->clock.tick++;
    simulation->inputs = *inputs;
    simulation->inputs.seats[0].joined = true;
    RpTick tick = begin_tick(simulation);
    for (int seat = 0; seat < cartridge->game.players; seat++) {
        int entry = inputs->seats[seat].menu - 1;
        if (entry >= 0 && entry < cartridge->menu_count) {
            rp_call(&tick, cartridge->game.menu[entry].choose);
        }
    }
    rp_call(&tick, cartridge->game.step);
    rp_scenes_step(&tick);
    rp_tweens_step(&tick);
    for (int seat = 0; seat < cartridge->game.players; seat++) {
        simulation->clock.held[seat] = inputs->seats[seat].held;
    }
    return end_tick(simulation);
}

void rp_simulation_close(RpSimulation *simulation) {
    free(simulation->state);
    free(simulation->derived);
    free(simulation->derived_key);
    free(simulation->scratch);
    rp_effects_free(&simulation->effects);
    rp_effects_free(&simulation->match_effects);
    simulation->state = simulation->derived = simulation->derived_key = simulation->scratch = NULL;
}

uint64_t rp_simulation_hash(const RpSimulation *simulation) {
    return rp_hash(simulation->cartridge->program->state, simulation->state);
}

RpScenes *rp_simulation_scenes(const RpSimulation *simulation) {
    const RpField *member = simulation->cartridge->scenes;
    return member ? rp_field_at(member, simulation->state) : NULL;
}

size_t rp_simulation_size(const RpSimulation *simulation) {
    return sizeof(RpClock) + simulation->cartridge->program->state->size;
}

void rp_simulation_save(const RpSimulation *simulation, void *buffer) {
    memcpy(buffer, &simulation->clock, sizeof(RpClock));
    rp_snapshot_save(simulation->cartridge->program->state, simulation->state,
                     (char *)buffer + sizeof(RpClock));
}

void rp_simulation_restore(RpSimulation *simulation, const void *buffer) {
    memcpy(&simulation->clock, buffer, sizeof(RpClock));
    rp_snapshot_restore(simulation->cartridge->program->state, simulation->state,
                        (const char *)buffer + sizeof(RpClock));
    if (simulation->derived) {
        refresh_derived(simulation);
    }
}
